//! Circles on the floor that warn and then act: hazards, spells, fuses and trails.

use serde::{Deserialize, Serialize};

use super::agent::EffectContext;
use crate::balance::{Id, schema};
use crate::math::Ticks;

/// A safety limit: with this many in the room, no more are laid.
pub const MOST_ZONES: usize = 400;

/// What a zone is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ZoneState {
    /// Only a hazard rests.
    Resting,
    Warning,
    Acting,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Zone {
    pub kind: Id<schema::Zone>,
    pub context: EffectContext,
    pub state: ZoneState,
    pub age: Ticks,
    /// How long this state lasts.
    pub length: Ticks,
    /// While it acts, the age at which it next does so.
    pub next_beat: Ticks,
    pub is_hazard: bool,
}

impl Zone {
    pub fn turn_to(&mut self, state: ZoneState, length: Ticks) {
        self.state = state;
        self.age = Ticks::ZERO;
        self.length = length;
        self.next_beat = Ticks::ZERO;
    }

    pub fn is_on_a_beat(&self) -> bool {
        self.state == ZoneState::Acting && self.age >= self.next_beat
    }

    pub fn is_spent(&self) -> bool {
        self.state == ZoneState::Resting && !self.is_hazard
    }
}
