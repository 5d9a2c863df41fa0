//! All that changes after a room's door.

use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::census::Census;
use super::facts::RoomFacts;
use super::objective::Objective;
use super::pickups::Pickup;
use super::props::Props;
use super::report::RoomReport;
use super::shots::Shots;
use super::twist::TwistState;
use super::waves::Spawner;
use super::zones::Zone;
use crate::math::Ticks;
use crate::rng::Stream;

#[derive(Clone, Serialize, Deserialize)]
pub struct RoomState {
    /// Ticks since the players came in.
    pub now: Ticks,
    pub field: Battlefield,
    pub spawner: Spawner,
    pub objective: Objective,
    pub twist: TwistState,
}

/// The part of a room that a hit or an effect may change.
#[derive(Clone, Serialize, Deserialize)]
pub struct Battlefield {
    pub actors: Actors,
    pub shots: Shots,
    pub zones: Vec<Zone>,
    pub pickups: Vec<Pickup>,
    pub props: Props,
    pub facts: RoomFacts,
    pub report: RoomReport,
    pub census: Census,
    /// When a required enemy last reached a new lowest health.
    pub progress_at: Ticks,
    pub rng: Stream,
}
