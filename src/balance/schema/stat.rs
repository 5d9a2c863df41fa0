use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Attribute;

macro_rules! stats {
    ($($(#[$doc:meta])* $stat:ident = $usual:literal,)*) => {
        /// A number of a body's that fittings change: (base + adds) × (1 + percents).
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
        )]
        #[serde(rename_all = "snake_case")]
        pub enum Stat {
            $($(#[$doc])* $stat,)*
        }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat),*];
        }

        impl Stats {
            /// Before a body's own numbers are filled in.
            pub const USUAL: Self = Self([$($usual),*]);
        }
    };
}

stats! {
    /// Maximum health.
    Health = 0.0,
    /// What attacks take a percentage of.
    Damage = 0.0,
    /// Pixels a second.
    Speed = 0.0,
    /// From 100. It quickens the player's gun, and an enemy's pauses but never its telegraphs.
    AttackSpeed = 100.0,
    /// From 100.
    DamageTaken = 100.0,
    /// From 100.
    KnockbackTaken = 100.0,
    /// What the player's ram does.
    RamDamage = 0.0,
    /// Heat that the player's core loses each second.
    Cooling = 0.0,
}

impl From<Attribute> for Stat {
    fn from(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Health => Self::Health,
            Attribute::Damage => Self::Damage,
            Attribute::Speed => Self::Speed,
        }
    }
}

/// A value for each stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats([f32; Stat::ALL.len()]);

impl Stats {
    pub const ZERO: Self = Self([0.0; Stat::ALL.len()]);

    /// A stat that starts from 100, as a multiplier.
    pub fn factor(&self, stat: Stat) -> f32 {
        self[stat] / 100.0
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}
