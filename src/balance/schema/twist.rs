//! What makes one fight unlike another: statuses, traits, biomes and tiers.

use super::fitting::fitting;
use super::{Enemy, Role, Zone, default};
use crate::balance::names::{Link, Name};
use crate::balance::units::{Count, Few, Percent, Quantity, Seconds};

fitting! {
    /// Something that wears off. Its rules' damage is that of whoever gave it, times its stacks.
    pub struct Status in "status" {
        /// How long it lasts after it was last given.
        #[serde(default = "default::seconds::<1>")]
        pub seconds: Seconds,
        /// It lasts as long as the room instead.
        #[serde(default)]
        pub permanent: bool,
        /// Giving it again adds a stack, up to this many. Each stack adds its modifiers and its damage again.
        #[serde(default = "default::few::<1>")]
        pub most_stacks: Few,
        /// It is one that everybody knows, so cards name it instead of spelling it out.
        #[serde(default)]
        pub ailment: bool,
    }
}

fitting! {
    /// It is on a mutation card, for the room's regular enemies. Bosses and summons have none.
    pub struct Trait in "trait" {
        /// `false` keeps it off all cards.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// Enemies with one of these tags go without it.
        #[serde(default)]
        pub spares: Vec<Name>,
        /// Scales the bounty of the card that it is on.
        #[serde(default = "default::percent::<100>")]
        pub bounty_percent: Percent,
    }
}

impl Trait {
    pub fn suits(&self, enemy: &Enemy) -> bool {
        enemy.role == Role::Regular && !enemy.tags.iter().any(|tag| self.spares.contains(tag))
    }
}

fitting! {
    /// A part of the arena, with a hazard and a rule for the player.
    pub struct Biome in "biome" {
        /// The zone that stands on each `*` of a layout.
        pub hazard: Option<Link<Zone>>,
        /// The damage that the hazard takes a percentage of.
        #[serde(default = "default::quantity::<10>")]
        pub hazard_damage: Quantity,
        /// Its modifiers and rules are for the enemies, too.
        #[serde(default)]
        pub for_everyone: bool,
    }
}

fitting! {
    /// A level of difficulty. Its modifiers and rules are for every enemy.
    pub struct Tier in "tier" {
        /// Its place on the ladder, from 1.
        pub rank: Few,
        /// It opens with a win on the tier below.
        #[serde(default)]
        pub locked: bool,
        /// Scales all coins.
        #[serde(default = "default::percent::<100>")]
        pub coins_percent: Percent,
        /// Traits that each room has beside its card's.
        #[serde(default)]
        pub traits: Count,
        /// The first room with those.
        #[serde(default = "default::few::<2>")]
        pub traits_from_room: Few,
    }
}
