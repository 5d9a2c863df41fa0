use std::fmt;

use schemars::JsonSchema;
use serde::de::value::{F64Deserializer, MapAccessDeserializer};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use crate::balance::units::{Percent, Quantity};

/// A plain number, or a percentage of something.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Plain(Quantity),
    Scaled(Scaled),
}

/// A percentage of something. Unlike a plain number it grows with upgrades and mutations.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scaled {
    /// How much of it.
    pub percent: Percent,
    /// Of what.
    pub of: Basis,
}

/// What an amount is a percentage of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// The damage of whoever is behind the effect.
    Damage,
    /// The maximum health of the body that it acts on.
    Health,
    /// What the player's ram does.
    RamDamage,
    /// The heat of the player's core.
    Heat,
    /// The damage of the shot behind the effect, or else of one from the player's gun.
    Shot,
    /// The bullets that the player carries.
    Bullets,
    /// How fast the player is flying, in pixels a second.
    Speed,
}

impl Amount {
    pub fn given(self, basis: impl FnOnce(Basis) -> f32) -> f32 {
        match self {
            Self::Plain(number) => number.get(),
            Self::Scaled(Scaled { percent, of }) => percent.of(basis(of)),
        }
    }

    /// As far as it can be told from its owner's damage alone.
    pub fn with_damage(self, damage: f32) -> f32 {
        self.given(|basis| if basis == Basis::Damage { damage } else { 0.0 })
    }

    pub fn is_zero(self) -> bool {
        self.given(|_| 1.0) == 0.0
    }

    pub(super) fn full_damage() -> Self {
        Self::Scaled(Scaled { percent: Percent(100.0), of: Basis::Damage })
    }
}

/// Written out because an untagged enum would lose the place and the cause of a fault.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Amount;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a number or { percent = 100, of = \"damage\" }")
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Amount, E> {
                Quantity::deserialize(F64Deserializer::new(number)).map(Amount::Plain)
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Amount, A::Error> {
                Scaled::deserialize(MapAccessDeserializer::new(map)).map(Amount::Scaled)
            }
        }

        source.deserialize_any(Either)
    }
}
