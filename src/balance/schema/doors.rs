//! What lies behind a mutation card: a twist, a prize, and perhaps an elite.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::Wave;
use super::fitting::fitting;
use super::{Effect, Enemy, Role, Zone, default};
use crate::balance::names::{Entry, Link, Name};
use crate::balance::units::{Count, Few, Percent, Pixels, Positive, Quantity, Seconds, Share};

/// How the three doors into a room differ.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Doors {
    /// The chance that one of a room's doors leads to its `layout`. The rest lead to rooms made from its `floor`.
    pub authored_percent: Share,
    /// The chance that a door leads to one of the room's `other_biomes`.
    pub other_biome_percent: Share,
    /// How many of the three have a twist, where any suits the room.
    pub twisted: Count,
    /// A door to a boss has one of these.
    #[serde(default)]
    pub boss_prizes: Vec<Link<Prize>>,
}

/// Paid on clearing the room behind a door, if its twist's goal has been met.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    /// Bullets, times the number of the room's row.
    #[serde(default)]
    pub bullets_per_room: Quantity,
    /// This much of maximum health, beyond the room's allowance.
    #[serde(default)]
    pub repair_percent: Share,
    /// The vault deals again this many more times in the run.
    #[serde(default)]
    pub rerolls: Count,
    /// The door names a family, whose cards are this many times as likely in the room's vault.
    pub family_weight: Option<Positive>,
}

impl Entry for Prize {
    const GROUP: &str = "prize";
}

fitting! {
    /// Lies on top of a room's waves. Its modifiers and rules are for the player.
    pub struct Twist in "twist" {
        /// `false` keeps it off all doors.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// The rows of the rooms that may have it.
        pub rooms: Vec<Few>,
        /// How likely it is, against the others that suit the room.
        #[serde(default = "default::positive::<1>")]
        pub weight: Positive,
        /// Its door has one of these.
        #[serde(default)]
        pub prizes: Vec<Link<Prize>>,
        /// These enemies join each of the room's waves.
        pub each_wave: Option<Wave>,
        /// An elite comes, and drops a relic.
        pub hunt: Option<Hunt>,
        /// Circles must be held for the prize.
        pub circles: Option<Circles>,
        /// Walls close in on the start pad.
        pub walls: Option<ClosingWalls>,
        /// Only the player's core lights the room.
        pub darkness: Option<Darkness>,
        /// Couriers cross the room, and must be caught for the prize.
        pub convoy: Option<Convoy>,
    }
}

/// The elite of a twist.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hunt {
    /// It is one of these that has reached its `first_room`.
    pub among: Vec<Link<Enemy>>,
    /// It comes with this wave, or with the last.
    pub wave: Few,
    /// Its health over that of any other elite, for each row of the rooms so far.
    pub health_percent_per_room: Percent,
}

/// Circles on the floor, one after another, which fill while a player is inside.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Circles {
    /// How many there are.
    pub count: Few,
    /// The size of each.
    pub radius: Pixels,
    /// How long each takes to fill.
    pub seconds: Seconds,
    /// What the player then does at its centre.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Walls of energy that wait, close, stay and open, over and over.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClosingWalls {
    /// Whatever is behind them is inside this zone.
    pub zone: Link<Zone>,
    /// The width that they leave.
    pub width: Pixels,
    /// The height that they leave.
    pub height: Pixels,
    /// How long they are open.
    pub open_seconds: Seconds,
    /// How long they take to close. They open four times as fast.
    pub closing_seconds: Seconds,
    /// How long they are closed.
    pub closed_seconds: Seconds,
}

/// How far the player can see. Warnings and hostile shots show everywhere.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Darkness {
    /// With a cold core.
    pub cold_radius: Pixels,
    /// With the core at its warning mark.
    pub hot_radius: Pixels,
}

/// Files of couriers. Each appears at one side of the room, aiming at the other.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Convoy {
    /// The courier.
    pub enemy: Link<Enemy>,
    /// How many files there are.
    pub files: Few,
    /// How many couriers each has.
    pub length: Few,
    /// The pause before each file.
    pub pause_seconds: Seconds,
    /// The time between two couriers.
    pub gap_seconds: Seconds,
    /// How many must be caught.
    pub catch: Few,
}

/// What makes an elite of an enemy. It also has two traits.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Elites {
    /// Its radius over the usual. None grows past 40 pixels.
    pub size_percent: Percent,
    /// Its health over the usual.
    pub health_percent: Percent,
    /// Its damage over the usual.
    pub damage_percent: Percent,
    /// What killing it pays in score over the usual.
    pub score_percent: Percent,
    /// The chance that a pack in a mission is led by one.
    #[serde(default)]
    pub mission_percent: Share,
    /// Enemies with one of these tags are never made one by chance.
    #[serde(default)]
    pub spares: Vec<Name>,
    /// The traits that none has.
    #[serde(default)]
    pub barred_traits: Vec<Name>,
}

impl Elites {
    /// So that it fits through any gap of three tiles.
    const GREATEST_RADIUS: f32 = 40.0;

    pub fn radius_of(&self, enemy: &Enemy) -> f32 {
        let usual = enemy.radius.get();
        self.size_percent.of(usual).min(Self::GREATEST_RADIUS).max(usual)
    }

    pub fn suits(&self, enemy: &Enemy) -> bool {
        enemy.role == Role::Regular && !enemy.tags.iter().any(|tag| self.spares.contains(tag))
    }
}
