//! The shape of the tables. Doc comments here become the designers' reference and JSON Schema.
//!
//! A key's default is part of the format: a replay from before the key existed relies on it.

mod attribute;
mod course;
mod economy;
mod effect;
mod enemy;
mod player;
mod target;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use attribute::{Attribute, PerAttribute};
pub use course::{Arena, Layout, Overtime, Room, Spawning};
pub use economy::{Economy, Shop};
pub use effect::{Amount, Effect, Weapon};
pub use enemy::{Enemy, Exit, Role, State, Steer};
pub use player::{Core, Player, Ram};
pub use target::{Across, Check, Measure, ShopLevel, Skill, Target};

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
        let joins = |enemy: &Enemy| {
            enemy.enabled
                && enemy.first_room.get() <= room
                && enemy.tags.iter().any(|own| own.as_str() == tag)
        };
        self.enemy.iter().filter(|(.., enemy)| joins(enemy)).map(|(id, ..)| id).collect()
    }

    /// What killing one of these pays in a room.
    pub fn coins_for(&self, enemy: &Enemy, room: u32) -> u32 {
        let base = enemy.coins_percent.of(self.economy.coins_per_kill.get());
        (base * self.room(room).coin_multiplier.get()).round() as u32
    }
}

/// `#[serde(default = "..")]` wants a function; these make one from a number.
mod default {
    use crate::balance::units::{Few, Percent, Pixels, Positive, Quantity, Radius, Speed};

    macro_rules! defaults {
        ($($name:ident: $unit:ident($inner:ty)),*) => {$(
            pub fn $name<const N: u32>() -> $unit {
                $unit(N as $inner)
            }
        )*};
    }

    defaults! {
        few: Few(u32), percent: Percent(f32), pixels: Pixels(f32), positive: Positive(f32),
        quantity: Quantity(f32), radius: Radius(f32), speed: Speed(f32)
    }

    pub fn yes() -> bool {
        true
    }
}
