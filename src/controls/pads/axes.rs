//! Which of an unmapped pad's axes are sticks, and which are triggers.
//!
//! Pads do not agree on that, but a stick rests in the middle and a trigger at its minimum. So a
//! pair of axes does nothing until it has been seen at rest. That also covers the zeros that stand
//! in for a pad's values before its first report, which would read as up and left.

use super::state::PadState;
use crate::controls::PadButton;
use crate::math::Vec2;

/// How far from the middle or the minimum an axis may rest, in a range from -1 to 1.
const SLACK: f32 = 0.35;

/// Two axes that go together, by their names in the HID standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    XAndY,
    ZAndRz,
    RxAndRy,
    #[cfg(target_os = "linux")]
    BrakeAndGas,
    /// The triggers of Valve's pads.
    #[cfg(target_os = "linux")]
    ThirdHat,
    /// The d-pad.
    FirstHat,
}

const TRIGGERS: &[Pair] = &[
    #[cfg(target_os = "linux")]
    Pair::BrakeAndGas,
    #[cfg(target_os = "linux")]
    Pair::ThirdHat,
    Pair::ZAndRz,
    Pair::RxAndRy,
];

pub struct AxisRoles {
    /// Where the right stick may be, with the likelier first.
    candidates: [Pair; 2],
    left: Option<Pair>,
    right: Option<Pair>,
    triggers: Option<Pair>,
}

impl AxisRoles {
    pub fn new(candidates: [Pair; 2]) -> Self {
        Self { candidates, left: None, right: None, triggers: None }
    }

    /// `axes` gives each pair that the pad has, from -1 to 1. `held` are its other buttons.
    pub fn read(
        &mut self,
        axes: impl Fn(Pair) -> Option<Vec2>,
        mut held: Vec<PadButton>,
    ) -> PadState {
        self.learn(&axes);
        let pulls = self.triggers.and_then(&axes);
        if pulls.is_some() {
            // Such a trigger also has a switch, which closes at the lightest touch or the hardest.
            held.retain(|it| ![PadButton::LeftTrigger, PadButton::RightTrigger].contains(it));
        }
        held.extend(axes(Pair::FirstHat).into_iter().flat_map(d_pad));
        PadState {
            left: self.left.and_then(&axes).unwrap_or_default(),
            right: self.right.and_then(&axes).unwrap_or_default(),
            triggers: pulls.map_or([0.0; 2], |it| [it.x, it.y].map(|axis| (axis + 1.0) / 2.0)),
            held,
        }
    }

    fn learn(&mut self, axes: impl Fn(Pair) -> Option<Vec2>) {
        let resting_at = |rest: f32, pairs: &[Pair]| {
            let is_near = |it: Vec2| (it.x - rest).abs() < SLACK && (it.y - rest).abs() < SLACK;
            let mut free = pairs.iter().copied().filter(|pair| Some(*pair) != self.right);
            free.find(|pair| axes(*pair).is_some_and(is_near))
        };
        let right = self.right.or(resting_at(0.0, &self.candidates));
        self.left = self.left.or(resting_at(0.0, &[Pair::XAndY]));
        // Until the right stick is known, a pair at its minimum could be that stick.
        self.triggers = self.triggers.or(right.and(resting_at(-1.0, TRIGGERS)));
        self.right = right;
    }
}

fn d_pad(hat: Vec2) -> impl Iterator<Item = PadButton> {
    let ways = [
        (PadButton::Up, -hat.y),
        (PadButton::Down, hat.y),
        (PadButton::Left, -hat.x),
        (PadButton::Right, hat.x),
    ];
    ways.into_iter().filter(|(_, lean)| *lean > 0.5).map(|(way, _)| way)
}
