use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Biome, Enemy, Floor, Tier, default};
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
    /// The tier of a run that names none.
    pub tier: Option<Link<Tier>>,
    /// While a boss lives, a health orb comes to an alcove this long after the last was taken.
    #[serde(default = "default::seconds::<12>")]
    pub orb_seconds: Seconds,
    /// How much of the player's maximum health that orb heals.
    #[serde(default = "default::share::<10>")]
    pub orb_health_percent: Share,
    /// The least that modifiers can bring anyone's damage taken to. They add up, and could otherwise reach zero.
    #[serde(default = "default::share::<25>")]
    pub least_damage_taken_percent: Share,
    /// A stage is played with this many shop ranks for each room before it.
    #[serde(default = "default::quantity::<2>")]
    pub stage_ranks_per_room: Quantity,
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
    /// Rows of 40-pixel tiles: `#` wall, `.` floor, `~` water, `*` hazard, `+` alcove, one `@` entry and one `P` start pad.
    #[schemars(with = "String")]
    #[serde(with = "crate::balance::shared_map")]
    pub map: Arc<Map>,
}

impl Entry for Layout {
    const GROUP: &str = "layout";
}

/// One fight, and the choices around it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// Its authored floor plan, for Stages, arranged scenes and some doors.
    pub layout: Link<Layout>,
    /// The kind of room that is generated behind its doors. A layer that sets `layout`, or redraws it, and not this takes it away.
    pub floor: Option<Link<Floor>>,
    /// The part of the arena that it lies in.
    pub biome: Option<Link<Biome>>,
    /// The biomes that its doors may lead to instead. A layer that sets `biome` and not this empties it.
    #[serde(default)]
    pub other_biomes: Vec<Name>,
    /// Par is this much of the value of what the room spawns, to the nearest 100.
    #[serde(default = "default::percent::<75>")]
    pub par_percent: Percent,
    /// Overrides the computed par. The game and `balance check` say so.
    pub par: Option<Count>,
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
    /// Each card also carries a trait.
    #[serde(default)]
    pub traits: bool,
    /// The usual bounty of a card that pays coins, on clearing the room.
    #[serde(default)]
    pub bounty_coins: Count,
    /// The usual bounty of a card that pays bullets, at once.
    #[serde(default)]
    pub bounty_bullets: Count,
}

impl Mutation {
    pub fn percent(&self, attribute: Attribute) -> f32 {
        match attribute {
            Attribute::Health => self.health_percent.get(),
            Attribute::Damage => self.damage_percent.get(),
            Attribute::Speed => self.speed_percent.get(),
        }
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
    pub fixed: Squad,
    /// Squads written like `fixed`. The seed picks one, and its members appear side by side.
    #[serde(default)]
    pub one_of: Vec<Squad>,
    /// For each of these tags, one pack of an enemy that has it.
    #[serde(default)]
    pub pick: Vec<Name>,
    /// Threat points to spend at random on enemies with each tag.
    #[serde(default)]
    pub draw: BTreeMap<Name, Points>,
    /// Instead of `spawning.thinned_percent`, for this wave's arrival. With 0 it follows a lull.
    pub thinned_percent: Option<Share>,
}

/// Enemies, and how many of each.
pub type Squad = BTreeMap<Link<Enemy>, Headcount>;

impl Wave {
    pub fn squads(&self) -> impl Iterator<Item = &Squad> {
        std::iter::once(&self.fixed).chain(&self.one_of)
    }

    pub fn tags(&self) -> impl Iterator<Item = &Name> {
        self.pick.iter().chain(self.draw.keys())
    }
}

impl Room {
    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        self.wave.values().filter(|wave| wave.enabled)
    }

    /// Its par, when what it spawns is worth `value`.
    pub fn par_for(&self, value: f64) -> u32 {
        let share = (value * f64::from(self.par_percent.get()) / 100.0) as u32;
        self.par.map_or(share.saturating_add(50) / 100 * 100, Count::get)
    }
}
