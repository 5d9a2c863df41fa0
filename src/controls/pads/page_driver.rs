//! Pads in a browser.
//!
//! The page answers `pads` with a JSON array that has each connected `Gamepad` as
//! `{ "index": 0, "mapping": "standard", "axes": [..], "buttons": [each button's value] }`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::axes::{AxisRoles, Pair};
use super::state::{DIRECT_INPUT_ORDER, PadDriver, PadReport, PadState};
use crate::controls::PadButton::{self, *};
use crate::controls::PadId;
use crate::math::{Vec2, vec2};

/// An Xbox pad on Linux has these eleven, and `None` is its logo.
const XBOX_ORDER: [Option<PadButton>; 11] = [
    Some(A),
    Some(B),
    Some(X),
    Some(Y),
    Some(LeftBumper),
    Some(RightBumper),
    Some(Select),
    Some(Start),
    None,
    Some(LeftStick),
    Some(RightStick),
];

#[derive(Deserialize)]
struct Gamepad {
    index: PadId,
    mapping: String,
    axes: Vec<f32>,
    buttons: Vec<f32>,
}

pub struct PageDriver<Ask> {
    ask: Ask,
    connected: BTreeMap<PadId, AxisRoles>,
}

impl<Ask> PageDriver<Ask> {
    pub fn new(ask: Ask) -> Self {
        Self { ask, connected: BTreeMap::new() }
    }
}

impl<Ask: FnMut() -> Option<Vec<u8>>> PadDriver for PageDriver<Ask> {
    fn poll(&mut self) -> Vec<PadReport> {
        let answer = (self.ask)().unwrap_or_default();
        let pads: Vec<Gamepad> = serde_json::from_slice(&answer).unwrap_or_default();
        let gone = self.connected.extract_if(.., |id, _| pads.iter().all(|pad| pad.index != *id));
        let mut reports: Vec<_> = gone.map(|(id, _)| PadReport::Lost(id)).collect();
        for pad in pads {
            let roles = self.connected.entry(pad.index).or_insert_with(|| pad.likely_roles());
            reports.push(PadReport::State(pad.index, pad.state(roles)));
        }
        reports
    }
}

impl Gamepad {
    fn is_like_an_xbox_pad(&self) -> bool {
        self.buttons.len() == XBOX_ORDER.len()
    }

    fn likely_roles(&self) -> AxisRoles {
        AxisRoles::new(if self.is_like_an_xbox_pad() {
            [Pair::RxAndRy, Pair::ZAndRz]
        } else {
            [Pair::ZAndRz, Pair::RxAndRy]
        })
    }

    fn state(&self, roles: &mut AxisRoles) -> PadState {
        if self.mapping == "standard" {
            let [left, right] = [[0, 1], [2, 3]].map(|it| self.axes_at(it).unwrap_or_default());
            return PadState::standard(left, right, &self.buttons);
        }
        let order: &[_] =
            if self.is_like_an_xbox_pad() { &XBOX_ORDER } else { &DIRECT_INPUT_ORDER.map(Some) };
        let down = order.iter().zip(&self.buttons).filter(|(_, value)| **value > 0.5);
        roles.read(|pair| self.unmapped(pair), down.filter_map(|(button, _)| *button).collect())
    }

    /// A browser lists the axes of a pad that it does not know in the order X, Y, Z, RX, RY, RZ.
    /// On Linux it leaves out those that the pad lacks, and adds two for the d-pad.
    fn unmapped(&self, pair: Pair) -> Option<Vec2> {
        let count = self.axes.len();
        self.axes_at(match (pair, count) {
            (Pair::XAndY, _) => [0, 1],
            (Pair::ZAndRz, 4 | 6) => [2, 3],
            (Pair::ZAndRz, 8..) => [2, 5],
            (Pair::RxAndRy, 8..) => [3, 4],
            (Pair::FirstHat, 6 | 8) => [count - 2, count - 1],
            _ => return None,
        })
    }

    fn axes_at(&self, [x, y]: [usize; 2]) -> Option<Vec2> {
        Some(vec2(*self.axes.get(x)?, *self.axes.get(y)?))
    }
}
