//! What a driver says of its pads.

use std::sync::mpsc::Receiver;

use crate::controls::PadButton::{self, *};
use crate::controls::PadId;
use crate::math::Vec2;

/// The order of the W3C's standard layout.
#[cfg(any(not(target_os = "linux"), test))]
const STANDARD_ORDER: [PadButton; 16] = [
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
];

/// How most pads with no driver of their own number their buttons.
#[cfg(any(target_os = "linux", target_arch = "wasm32", test))]
pub const DIRECT_INPUT_ORDER: [PadButton; 12] = [
    X,
    A,
    B,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
];

/// As the hardware has it. Dead zones and thresholds are the watcher's, and so the same everywhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    /// Sticks run from -1 to 1, with `y` growing downward.
    pub left: Vec2,
    pub right: Vec2,
    /// Left and right, from 0 to 1. A trigger that is only a switch is in `held` instead.
    pub triggers: [f32; 2],
    pub held: Vec<PadButton>,
}

impl PadState {
    /// From a value for each button of the standard layout, which browsers and gilrs map pads to.
    #[cfg(any(not(target_os = "linux"), test))]
    pub fn standard(left: Vec2, right: Vec2, values: &[f32]) -> Self {
        let mut state = Self { left, right, ..Self::default() };
        for (button, &value) in STANDARD_ORDER.into_iter().zip(values) {
            match button {
                LeftTrigger => state.triggers[0] = value,
                RightTrigger => state.triggers[1] = value,
                _ if value > 0.5 => state.held.push(button),
                _ => {}
            }
        }
        state
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadReport {
    State(PadId, PadState),
    Lost(PadId),
}

pub trait PadDriver {
    /// All that has happened since the last call, in order.
    fn poll(&mut self) -> Vec<PadReport>;
}

/// A driver that runs on threads of its own.
impl PadDriver for Receiver<PadReport> {
    fn poll(&mut self) -> Vec<PadReport> {
        self.try_iter().collect()
    }
}
