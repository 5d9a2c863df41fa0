//! What a player carries.

use serde::{Deserialize, Serialize};

use crate::balance::schema::{Building, Card, Drone, MOST_ACTIVES, Spell, Weapon};
use crate::balance::{Id, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub drone: Option<Id<Drone>>,
    pub weapon: Id<Weapon>,
    pub building: Option<Id<Building>>,
    pub actives: Vec<Id<Spell>>,
    /// In the order in which they came, replaced weapons and buildings too.
    pub owned: Vec<Card>,
}

impl Kit {
    /// A drone with what is built into it.
    pub fn new(rules: &Rules, drone: Option<Id<Drone>>) -> Self {
        let weapon = rules.player.weapon.id;
        let mut kit =
            Self { drone, weapon, building: None, actives: Vec::new(), owned: Vec::new() };
        if let Some(id) = drone {
            let drone = &rules.drone[id];
            let weapon = drone.weapon.as_ref().map(|link| Card::Weapon(link.id));
            let building = drone.building.as_ref().map(|link| Card::Building(link.id));
            for card in [Some(Card::Drone(id)), weapon, building].into_iter().flatten() {
                kit.add(rules, card);
            }
        }
        kit
    }

    pub fn add(&mut self, rules: &Rules, card: Card) {
        let is_new = !self.owned.contains(&card);
        match card {
            Card::Weapon(id) => self.weapon = id,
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

    /// What is in use: the drone, the weapon, the building, and then the rest.
    pub fn carried(&self) -> impl Iterator<Item = Card> {
        let rest = self
            .owned
            .iter()
            .filter(|card| matches!(card, Card::Relic(_) | Card::Spell(_) | Card::Perk(_)));
        (self.drone.map(Card::Drone).into_iter())
            .chain([Card::Weapon(self.weapon)])
            .chain(self.building.map(Card::Building))
            .chain(rest.copied())
    }
}
