//! What the players must do to clear a room, and how far they have got.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::math::Ticks;
use crate::rng::Stream;
use crate::sim::arena::BodyId;

/// `systems/objectives` holds all that differs between the two, so nothing else asks which it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Objective {
    /// Kill every wave.
    Waves(Alcoves),
    /// Bring every monolith down. This is a mission's.
    Siege(Siege),
}

/// Brings health orbs to a boss room's alcoves, one at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alcoves {
    pub waited: Ticks,
    pub rng: Stream,
}

/// How a mission stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Siege {
    /// The number of its `campaign.threat`.
    pub threat: u32,
    pub monoliths: u32,
    pub standing: u32,
    /// Fallen monoliths that have made their offer.
    pub paid: u32,
    pub fell_at: Ticks,
    /// The last phase for which each monolith has called its guard.
    pub guarded: BTreeMap<BodyId, u32>,
    pub next_sortie: Ticks,
    /// Threat points that the last sortie left over, or owes.
    pub purse: f32,
    pub rng: Stream,
}
