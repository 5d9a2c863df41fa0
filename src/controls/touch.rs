//! Fingers on a screen, and what they amount to in a fight.

use super::Action;
use crate::math::Vec2;

/// The system's own number for a finger, from its landing to its lifting.
pub type FingerId = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: FingerId,
    pub phase: TouchPhase,
    /// In the window's real pixels.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    /// The system has taken it away, as for a call.
    Cancelled,
}

/// The sticks and buttons on the screen, read as a pad's would be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Thumbs {
    pub movement: Vec2,
    /// Zero while the drone is to aim itself.
    pub aim: Vec2,
    pub held: Actions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions([bool; Action::ALL.len()]);

impl Actions {
    pub fn add(&mut self, action: Action) {
        self.0[action as usize] = true;
    }

    pub fn has(self, action: Action) -> bool {
        self.0[action as usize]
    }
}
