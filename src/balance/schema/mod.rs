//! The shape of the tables. Doc comments here become the designers' reference and JSON Schema.
//!
//! A key's default is part of the format: a replay from before the key existed relies on it.

mod amount;
mod attribute;
mod card;
mod course;
mod economy;
mod effect;
mod enemy;
mod fitting;
mod kit;
mod player;
mod source;
mod stat;
mod state;
mod target;
mod twist;
mod weapon;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use amount::{Amount, Basis, Scaled};
pub use attribute::{Attribute, PerAttribute};
pub use card::Card;
pub use course::{Arena, Layout, Overtime, Room, Spawning, Squad};
pub use economy::{Economy, MOST_ACTIVES, Shop};
pub use effect::{Beam, Chain, Effect, Explode, Lay, Side, Summon, Zone};
pub use enemy::{Enemy, Role};
pub use fitting::{Condition, Fitting, Guard, Means, Modifiers, Rule, Subject, Trigger};
pub use kit::{Building, Drone, Perk, Relic, School, Spell, Tech, Vault};
pub use player::{Core, Player, Ram};
pub use source::Source;
pub use stat::{Stat, Stats};
pub use state::{Aim, Escort, Exit, State, Steer};
pub use target::{Across, Check, Measure, ShopLevel, Skill, Target};
pub use twist::{Biome, Status, Tier, Trait};
pub use weapon::{Weapon, fan};

use super::names::{Group, Id, Ordinal};

/// The top level of the tables.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The drone that the player flies.
    pub player: Player,
    /// The thruster core and its heat.
    pub core: Core,
    /// Hitting an enemy while thrusting.
    pub ram: Ram,
    /// Coins, score and salvage.
    pub economy: Economy,
    /// What coins buy between runs.
    pub shop: Shop,
    /// What all rooms share.
    pub arena: Arena,
    /// When and where enemies appear.
    pub spawning: Spawning,
    /// What ends a stalled fight.
    pub overtime: Overtime,
    /// Guns, the player's and the enemies' alike.
    pub weapon: Group<Weapon>,
    /// Everything that fights the player.
    pub enemy: Group<Enemy>,
    /// Circles on the floor that warn and then act.
    #[serde(default)]
    pub zone: Group<Zone>,
    /// What wears off, on enemies and the player alike.
    #[serde(default)]
    pub status: Group<Status>,
    /// Twists on mutation cards.
    #[serde(default, rename = "trait")]
    pub traits: Group<Trait>,
    /// The parts of the arena.
    #[serde(default)]
    pub biome: Group<Biome>,
    /// Levels of difficulty.
    #[serde(default)]
    pub tier: Group<Tier>,
    /// The technologies on offer after a room.
    #[serde(default)]
    pub vault: Vault,
    /// Technologies that are kept for the run.
    #[serde(default)]
    pub relic: Group<Relic>,
    /// Technologies that are placed in a fight.
    #[serde(default)]
    pub building: Group<Building>,
    /// Schools of spells, each with a god.
    #[serde(default)]
    pub school: Group<School>,
    /// Spells, from the shop.
    #[serde(default)]
    pub spell: Group<Spell>,
    /// Perks, from the shop.
    #[serde(default)]
    pub perk: Group<Perk>,
    /// Drones, from the shop.
    #[serde(default)]
    pub drone: Group<Drone>,
    /// Floor plans.
    pub layout: Group<Layout>,
    /// The rooms of a run, numbered from 1.
    pub room: BTreeMap<Ordinal, Room>,
    /// What `balance report` judges.
    #[serde(default)]
    pub target: Group<Target>,
}

impl Rules {
    pub fn last_room(&self) -> u32 {
        self.arena.rooms.get()
    }

    /// A room from 1 to [`Self::last_room`]; the checks see to it that all of them exist.
    pub fn room(&self, number: u32) -> &Room {
        &self.room[&Ordinal(number)]
    }

    /// The enemies that a wave may draw for `tag` in a room.
    pub fn pool(&self, tag: &str, room: u32) -> Vec<Id<Enemy>> {
        let joins =
            |enemy: &Enemy| enemy.enabled && enemy.first_room.get() <= room && enemy.has_tag(tag);
        self.enemy.iter().filter(|(.., enemy)| joins(enemy)).map(|(id, ..)| id).collect()
    }

    /// What all that the shop sells costs together.
    pub fn shop_value(&self) -> u64 {
        let slots = (0..).map_while(|owned| self.shop.slot_price(owned));
        let others = self.cards().filter_map(|card| self.card_price(card)).chain(slots);
        self.shop.value_of_ranks() + others.map(u64::from).sum::<u64>()
    }

    /// The tiers, easiest first.
    pub fn ladder(&self) -> Vec<Id<Tier>> {
        let mut tiers: Vec<_> = self.tier.iter().map(|(id, ..)| id).collect();
        tiers.sort_by_key(|id| self.tier[*id].rank.get());
        tiers
    }

    /// Every effect in the tables, also those that others pass on.
    pub fn effects(&self) -> Vec<&Effect> {
        let states = self.enemy.values().flat_map(|enemy| enemy.state.values());
        let mut all: Vec<&Effect> = (states.flat_map(State::effects))
            .chain(self.sources().flat_map(|source| self.fitting(source).effects()))
            .chain(self.weapon.values().flat_map(|weapon| weapon.then.iter().chain(&weapon.burst)))
            .chain(self.spell.values().flat_map(|spell| &spell.cast))
            .chain(self.zone.values().flat_map(|zone| zone.enter.iter().chain(&zone.inside)))
            .collect();
        let mut next = 0;
        while let Some(effect) = all.get(next) {
            all.extend(effect.then());
            next += 1;
        }
        all
    }

    /// What killing one of these pays in a room.
    pub fn coins_for(&self, enemy: &Enemy, room: u32) -> u32 {
        let base = enemy.coins_percent.of(self.economy.coins_per_kill.get());
        (base * self.room(room).coin_multiplier.get()).round() as u32
    }
}

/// `#[serde(default = "..")]` wants a function; these make one from a number.
mod default {
    use crate::balance::units::{
        Degrees, Few, Percent, Pixels, Positive, Quantity, Radius, Seconds, Share, Speed,
    };

    macro_rules! defaults {
        ($($name:ident: $unit:ident($inner:ty)),*) => {$(
            pub fn $name<const N: u32>() -> $unit {
                $unit(N as $inner)
            }
        )*};
    }

    defaults! {
        few: Few(u32), percent: Percent(f32), pixels: Pixels(f32), positive: Positive(f32),
        quantity: Quantity(f32), radius: Radius(f32), speed: Speed(f32), share: Share(f32),
        seconds: Seconds(f32), degrees: Degrees(f32)
    }

    pub fn yes() -> bool {
        true
    }
}
