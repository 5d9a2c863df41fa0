//! The record of one room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::balance::Attribute;
use crate::math::Ticks;

/// How one room went, or is going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomReport {
    pub room: u32,
    pub cleared: bool,
    /// The length of the fight.
    pub ticks: Ticks,
    pub kills: u32,
    pub coins: u32,
    /// As the fight ended, before the room's income.
    pub bullets: u32,
    /// As the fight ended, to the nearest whole number but never 0 while alive. Release 1.0's runs round up.
    pub health: u32,
    pub ran_dry: bool,
    pub max_health: u32,
    pub score: u32,
    pub mutation: Option<Attribute>,
    pub shots: u32,
    /// Shots that hit something.
    pub hits: u32,
    pub rams: u32,
    pub shutdowns: u32,
    /// Ticks of the fight with no enemy alive.
    pub empty_ticks: Ticks,
    pub overtime: bool,
    /// The score to reach.
    pub par: u32,
    /// The names of the traits that its enemies had.
    pub traits: Vec<String>,
    pub damage_taken: u32,
    /// The health that enemies lost to each card, by its name, and to `ram`, `power` and `other`.
    pub damage: BTreeMap<String, u32>,
    /// The most enemies that died of one pull of the trigger.
    pub volley_kills: u32,
    pub casts: u32,
    /// Of gods' powers.
    pub releases: u32,
    /// Buildings put up.
    pub built: u32,
    /// Ticks of the fight with the core above its warning mark or shut down.
    pub hot_ticks: Ticks,
    /// Ticks of the fight with the core running hot.
    pub running_hot_ticks: Ticks,
    /// The most kills in one hot chain.
    pub longest_chain: u32,
    /// The median number of enemies alive over the fight's ticks, once it has ended.
    pub median_alive: u32,
    /// And the greatest.
    pub most_alive: u32,
    /// The name of its layout, or a fingerprint of a generated map. Release 1.0's runs have none.
    pub layout: Option<String>,
    /// The name of its twist.
    pub twist: Option<String>,
    /// The name of its door's prize, once that is won.
    pub prize: Option<String>,
    /// The technology that its elite dropped.
    pub found: Option<String>,
    /// The technology that was taken after it.
    pub taken: Option<String>,
    /// In a team, each player's part. The counts above are then the whole team's, and `bullets`,
    /// `health`, `found` and `taken` the first seat's.
    pub seats: Vec<SeatReport>,
}

/// How one room went for one player of a team.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SeatReport {
    pub kills: u32,
    pub damage_taken: u32,
    /// How often they became a wreck.
    pub wrecks: u32,
    /// How many wrecks of friends they restarted.
    pub rescues: u32,
}

impl RoomReport {
    /// Does nothing for a player alone.
    pub(crate) fn note_for(&mut self, seat: Seat, note: impl FnOnce(&mut SeatReport)) {
        self.seats.get_mut(seat.index()).map(note);
    }

    pub fn met_par(&self) -> bool {
        self.cleared && self.score >= self.par
    }
}
