//! What a player carries.

use serde::{Deserialize, Serialize};

use crate::balance::schema::{Building, Card, Drone, MOST_ACTIVES, Spell, Weapon};
use crate::balance::{Id, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub drone: Option<Id<Drone>>,
    pub weapon: Id<Weapon>,
    /// The older weapon, on a drone that fires two.
    pub second: Option<Id<Weapon>>,
    pub building: Option<Id<Building>>,
    pub actives: Vec<Id<Spell>>,
    /// In the order in which they came, replaced weapons and buildings too.
    pub owned: Vec<Card>,
}

impl Kit {
    /// A drone with what is built into it.
    pub fn new(rules: &Rules, drone: Option<Id<Drone>>) -> Self {
        let weapon = rules.player.weapon.id;
        let mut kit = Self {
            drone,
            weapon,
            second: None,
            building: None,
            actives: Vec::new(),
            owned: Vec::new(),
        };
        if let Some(id) = drone {
            let drone = &rules.drone[id];
            let weapon = drone.weapon.as_ref().map(|link| Card::Weapon(link.id));
            let building = drone.building.as_ref().map(|link| Card::Building(link.id));
            for card in [Some(Card::Drone(id)), weapon, building].into_iter().flatten() {
                kit.add(rules, card);
            }
            kit.second = drone.second_weapon.as_ref().map(|link| link.id);
            kit.owned.extend(kit.second.map(Card::Weapon));
        }
        kit
    }

    pub fn add(&mut self, rules: &Rules, card: Card) {
        let is_new = !self.owned.contains(&card);
        match card {
            Card::Weapon(id) => self.take_up(rules, id),
            Card::Building(id) => self.building = Some(id),
            Card::Spell(id)
                if is_new && rules.spell[id].is_active() && self.actives.len() < MOST_ACTIVES =>
            {
                self.actives.push(id)
            }
            _ => {}
        }
        if is_new {
            self.owned.push(card);
        }
    }

    /// Of two weapons the older goes, unless the new one evolves from the other.
    fn take_up(&mut self, rules: &Rules, weapon: Id<Weapon>) {
        let is_evolving =
            rules.ingredients(Card::Weapon(weapon)).any(|it| it == Card::Weapon(self.weapon));
        if self.second.is_some() && !is_evolving {
            self.second = Some(self.weapon);
        }
        self.weapon = weapon;
    }

    /// The weapon or building that one more card would put away.
    pub fn replaced_by(&self, rules: &Rules, card: Card) -> Option<Card> {
        let mut grown = self.clone();
        grown.add(rules, card);
        self.carried().find(|old| grown.carried().all(|it| it != *old))
    }

    pub fn weapons(&self) -> impl Iterator<Item = Id<Weapon>> + use<> {
        std::iter::once(self.weapon).chain(self.second)
    }

    /// What is in use: the drone, the weapons, the building, and then the rest.
    pub fn carried(&self) -> impl Iterator<Item = Card> {
        let rest = self
            .owned
            .iter()
            .filter(|card| matches!(card, Card::Relic(_) | Card::Spell(_) | Card::Perk(_)));
        (self.drone.map(Card::Drone).into_iter())
            .chain(self.weapons().map(Card::Weapon))
            .chain(self.building.map(Card::Building))
            .chain(rest.copied())
    }
}
