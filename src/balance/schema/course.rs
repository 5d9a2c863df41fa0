use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Enemy, default};
use crate::balance::map::Map;
use crate::balance::names::{Entry, Link, Name, Ordinal};
use crate::balance::units::{
    Count, Few, Headcount, Percent, Pixels, Points, Positive, Quantity, Seconds, Share, Speed,
};

/// What all rooms share.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    /// Clearing this many rooms wins a run.
    pub rooms: Few,
    /// The fight starts when the drone's centre comes this near the start pad's.
    pub pad_radius: Pixels,
    /// The pause between the last kill and the cards.
    pub cleared_seconds: Seconds,
    /// How long a loose bullet tumbles before it flies to the player.
    pub pickup_delay_seconds: Seconds,
    /// How fast it then flies.
    pub pickup_speed: Speed,
}

/// When and where enemies appear.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spawning {
    /// How long a marker shows before its enemy appears.
    pub marker_seconds: Seconds,
    /// Markers are placed at least this far from the player.
    pub nearest: Pixels,
    /// And no further than this, where the room allows.
    pub farthest: Pixels,
    /// If the player is this near when an enemy is due, its marker moves elsewhere.
    pub keep_clear: Pixels,
    /// The members of a pack appear within this of its leader.
    pub pack_radius: Pixels,
    /// The next wave comes when this much of the last one's threat is left.
    pub thinned_percent: Share,
    /// Or after this long, however many are left.
    pub longest_wave_seconds: Seconds,
}

/// In a long fight the arena hurts a player who makes no progress.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Overtime {
    /// Whether there is overtime at all.
    pub enabled: bool,
    /// How long a fight must have lasted.
    pub after_seconds: Seconds,
    /// How long no required enemy must have reached a new lowest health.
    pub stall_seconds: Seconds,
    /// How long the arena warns before it hurts.
    pub warning_seconds: Seconds,
    /// The first second's damage; each further second adds as much again.
    pub damage: Positive,
}

/// A floor plan.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// Rows of 40-pixel tiles: `#` wall, `.` floor, one `@` entry and one `P` start pad.
    #[schemars(with = "String")]
    #[serde(with = "shared")]
    pub map: Arc<Map>,
}

impl Entry for Layout {
    const GROUP: &str = "layout";
}

mod shared {
    use super::{Arc, Deserialize, Map, Serialize};

    pub fn serialize<S: serde::Serializer>(map: &Map, sink: S) -> Result<S::Ok, S::Error> {
        map.serialize(sink)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Arc<Map>, D::Error> {
        Map::deserialize(source).map(Arc::new)
    }
}

/// One fight, and the choices around it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// Its floor plan.
    pub layout: Link<Layout>,
    /// Bullets paid on clearing it.
    #[serde(default)]
    pub income: Count,
    /// Multiplies the coins of each kill.
    pub coin_multiplier: Quantity,
    /// The upgrades on offer after it.
    #[serde(default)]
    pub upgrade: Upgrade,
    /// The mutations on offer before it.
    #[serde(default)]
    pub mutation: Mutation,
    /// Scales the threat points that its waves draw.
    #[serde(default = "default::percent::<100>")]
    pub crowd_percent: Percent,
    /// The packs of one wave arrive spread over this long.
    #[serde(default)]
    pub wave_seconds: Seconds,
    /// Its waves, in number order.
    pub wave: BTreeMap<Ordinal, Wave>,
}

/// One of three, for bullets.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// The price in bullets.
    pub price: Count,
    /// Maximum health added. This card also heals to full.
    pub health: Quantity,
    /// Damage added.
    pub damage: Quantity,
    /// Speed added.
    pub speed_percent: Percent,
}

impl Upgrade {
    pub fn amount(&self, attribute: Attribute) -> f32 {
        match attribute {
            Attribute::Health => self.health.get(),
            Attribute::Damage => self.damage.get(),
            Attribute::Speed => self.speed_percent.get(),
        }
    }
}

/// One of three, for every enemy of one room.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mutation {
    /// Health added.
    pub health_percent: Percent,
    /// Damage added.
    pub damage_percent: Percent,
    /// Speed added.
    pub speed_percent: Percent,
}

impl Mutation {
    pub fn percent(&self, attribute: Attribute) -> f32 {
        match attribute {
            Attribute::Health => self.health_percent.get(),
            Attribute::Damage => self.damage_percent.get(),
            Attribute::Speed => self.speed_percent.get(),
        }
    }

    /// What `attribute` is multiplied by when `chosen` is the room's mutation.
    pub fn factor(&self, chosen: Option<Attribute>, attribute: Attribute) -> f32 {
        if chosen == Some(attribute) { 1.0 + self.percent(attribute) / 100.0 } else { 1.0 }
    }
}

/// Enemies that arrive together.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// `false` leaves the wave out.
    #[serde(default = "default::yes")]
    pub enabled: bool,
    /// Enemies that always come, and how many of each.
    #[serde(default)]
    pub fixed: BTreeMap<Link<Enemy>, Headcount>,
    /// Threat points to spend at random on enemies with each tag.
    #[serde(default)]
    pub draw: BTreeMap<Name, Points>,
}

impl Room {
    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        self.wave.values().filter(|wave| wave.enabled)
    }
}
