//! What the player carries, found in the tables from the names in the setup and the carry.

use serde::{Deserialize, Serialize};

use super::setup::Setup;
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
    pub fn new(rules: &Rules, setup: &Setup, taken: &[String]) -> Self {
        let named = setup.drone.as_deref().and_then(|name| rules.drone.find(name));
        let drone = named.or(rules.player.drone.as_ref().map(|link| link.id));
        let weapon = rules.player.weapon.id;
        let mut kit =
            Self { drone, weapon, building: None, actives: Vec::new(), owned: Vec::new() };
        if let Some(id) = drone {
            let Drone { weapon, building, .. } = &rules.drone[id];
            let built_in = weapon
                .iter()
                .map(|it| Card::Weapon(it.id))
                .chain(building.iter().map(|it| Card::Building(it.id)));
            std::iter::once(Card::Drone(id)).chain(built_in).for_each(|card| kit.add(rules, card));
        }
        setup
            .gifts
            .iter()
            .chain(taken)
            .filter_map(|name| rules.card(name))
            .for_each(|card| kit.add(rules, card));
        kit
    }

    fn add(&mut self, rules: &Rules, card: Card) {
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
