use std::fmt;

use schemars::JsonSchema;
use serde::de::value::{F64Deserializer, MapAccessDeserializer};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use super::{Attribute, Enemy, PerAttribute, default};
use crate::balance::names::{Entry, Link};
use crate::balance::units::{
    Count, Degrees, Few, Percent, Pixels, Quantity, Radius, Seconds, Speed,
};

/// A plain number, or a percentage of one of its owner's attributes.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Plain(Quantity),
    Scaled(Scaled),
}

/// A percentage of an attribute. Unlike a plain number it grows with upgrades and mutations.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scaled {
    /// How much of it.
    pub percent: Percent,
    /// Which attribute.
    pub of: Attribute,
}

impl Amount {
    pub fn given(self, attributes: &PerAttribute<f32>) -> f32 {
        match self {
            Self::Plain(number) => number.get(),
            Self::Scaled(Scaled { percent, of }) => percent.of(attributes[of]),
        }
    }

    fn full_damage() -> Self {
        Self::Scaled(Scaled { percent: Percent(100.0), of: Attribute::Damage })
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

/// Something that happens at once.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Fires one volley along its aim.
    Fire(Fire),
    /// Hurts the other side within a radius.
    Explode(Explode),
    /// Calls enemies that share its aim, pay nothing and vanish with the room.
    Summon(Summon),
    /// It leaves the room, and pays nothing.
    Vanish,
}

/// Fires one volley along its aim.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    /// The gun.
    pub weapon: Link<Weapon>,
}

/// Hurts the other side within a radius.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Explode {
    /// The blast's reach.
    pub radius: Pixels,
    /// Damage to each body that it touches.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// The speed that it gives a body of mass 1.
    #[serde(default)]
    pub knockback: Speed,
}

/// Calls enemies that share its aim, pay nothing and vanish with the room.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    /// Which enemy.
    pub enemy: Link<Enemy>,
    /// How many.
    #[serde(default = "default::few::<1>")]
    pub count: Few,
}

/// A gun.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// Damage of each shot. A shot that kills flies on with what is left.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// The time between volleys, in the player's hands.
    #[serde(default)]
    pub interval_seconds: Seconds,
    /// Bullets that a volley costs the player.
    #[serde(default)]
    pub bullets: Count,
    /// Shots in a volley.
    #[serde(default = "default::few::<1>")]
    pub shots: Few,
    /// The angle between neighbouring shots of a volley.
    #[serde(default)]
    pub fan_degrees: Degrees,
    /// Each shot strays by up to this much either way.
    #[serde(default)]
    pub stray_degrees: Degrees,
    /// Pixels a second.
    pub speed: Speed,
    /// How much of a speed mutation its shots share in.
    #[serde(default)]
    pub mutated_speed_percent: Percent,
    /// How far a shot flies.
    #[serde(default = "default::pixels::<900>")]
    pub range: Pixels,
    /// The size of a shot.
    #[serde(default = "default::radius::<6>")]
    pub radius: Radius,
    /// The speed that a hit gives a body of mass 1.
    #[serde(default)]
    pub knockback: Speed,
}

impl Entry for Weapon {
    const GROUP: &str = "weapon";
}

impl Weapon {
    /// The angle of each shot of a volley from its aim, before it strays.
    pub fn fan(&self) -> impl Iterator<Item = f32> + use<> {
        let (shots, step) = (self.shots.get(), self.fan_degrees.radians());
        (0..shots).map(move |shot| (shot as f32 - (shots - 1) as f32 / 2.0) * step)
    }
}
