//! What a run has been told and what became of it: the makings of a replay.

use serde::{Deserialize, Serialize};

use super::carry::Carry;
use super::input::Input;
use crate::math::{TICKS_PER_SECOND, Ticks};

/// The door into one room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub tick: Ticks,
    pub carry: Carry,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    /// One for each tick.
    pub inputs: Vec<Input>,
    /// The low half of the state hash after each whole second.
    pub hashes: Vec<u32>,
    pub checkpoints: Vec<Checkpoint>,
}

impl Journal {
    pub fn ticks(&self) -> Ticks {
        Ticks(self.inputs.len() as u32)
    }

    /// The journal as it stood at `tick`.
    pub fn until(&self, tick: Ticks) -> Self {
        let seconds = (tick.0 / TICKS_PER_SECOND) as usize;
        Self {
            inputs: self.inputs.iter().take(tick.0 as usize).copied().collect(),
            hashes: self.hashes.iter().take(seconds).copied().collect(),
            checkpoints: self.checkpoints.iter().filter(|at| at.tick <= tick).cloned().collect(),
        }
    }
}
