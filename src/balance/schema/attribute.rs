use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What an upgrade, a mutation or a shop rank raises.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    /// Maximum health.
    Health,
    /// Damage dealt.
    Damage,
    /// Move speed.
    Speed,
}

impl Attribute {
    /// In the order in which cards are dealt.
    pub const ALL: [Self; 3] = [Self::Health, Self::Damage, Self::Speed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Health => "health",
            Self::Damage => "damage",
            Self::Speed => "speed",
        }
    }
}

/// One value for each of the three attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PerAttribute<T> {
    pub health: T,
    pub damage: T,
    pub speed: T,
}

impl<T> PerAttribute<T> {
    pub fn from_fn(mut value: impl FnMut(Attribute) -> T) -> Self {
        let [health, damage, speed] = Attribute::ALL.map(&mut value);
        Self { health, damage, speed }
    }
}

impl<T> Index<Attribute> for PerAttribute<T> {
    type Output = T;

    fn index(&self, attribute: Attribute) -> &T {
        match attribute {
            Attribute::Health => &self.health,
            Attribute::Damage => &self.damage,
            Attribute::Speed => &self.speed,
        }
    }
}

impl<T> IndexMut<Attribute> for PerAttribute<T> {
    fn index_mut(&mut self, attribute: Attribute) -> &mut T {
        match attribute {
            Attribute::Health => &mut self.health,
            Attribute::Damage => &mut self.damage,
            Attribute::Speed => &mut self.speed,
        }
    }
}
