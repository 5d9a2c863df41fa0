//! A fight's touch controls: two sticks that float to the thumbs, and buttons along one edge.
//! All places are in canvas units.

use crate::app::ui::TARGET;
use crate::controls::{Action, FingerId, Thumbs};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::View;

/// A stick is at its full this far from where the thumb came down.
pub const STICK_RADIUS: f32 = 48.0;
/// Past this, the stick that flies also thrusts.
pub const THRUST_RADIUS: f32 = 112.0;
/// A stick trails a thumb that has gone this far past its rim, so that turning back is quick.
const TRAIL: f32 = 22.0;
/// Within this, the aiming thumb leaves the aim to the drone.
const SELF_AIM_RADIUS: f32 = 16.0;
const DEAD_RADIUS: f32 = 5.0;

const PITCH: f32 = TARGET + 8.0;
const MARGIN: f32 = 8.0;

pub struct ThumbLayout {
    canvas: Rect,
    is_mirrored: bool,
    pub buttons: Vec<(Action, Rect)>,
}

impl ThumbLayout {
    /// `view` is from the seat of whoever holds the screen.
    pub fn new(canvas: Rect, view: View<'_>, is_mirrored: bool) -> Self {
        // Above the status line, and a team's plates.
        let floor = canvas.bottom() - if view.is_a_team() { 82.0 } else { 24.0 };
        let cell = |(column, row): (f32, f32)| {
            let inward = MARGIN + PITCH * column;
            let x = if is_mirrored { canvas.x + inward } else { canvas.right() - inward - TARGET };
            Rect::new(x, floor - TARGET - PITCH * row, TARGET, TARGET)
        };
        let spell_cells = [(0.0, 1.0), (0.0, 2.0), (0.0, 3.0), (1.0, 1.0)].map(cell);
        let spells = Action::SPELLS.into_iter().zip(spell_cells).take(view.spells().count());
        let build = view.building().map(|_| (Action::Build, cell((1.0, 0.0))));
        let always = [
            (Action::Thrust, cell((0.0, 0.0))),
            (Action::Pause, Rect::new(canvas.x + MARGIN, canvas.y + 82.0, TARGET, TARGET)),
        ];
        Self {
            canvas,
            is_mirrored,
            buttons: always.into_iter().chain(spells).chain(build).collect(),
        }
    }

    /// Where a stick is drawn while no thumb is on it.
    pub fn rest(&self, stick: Grip) -> Vec2 {
        let (outward, inset) = if stick == Grip::Move { (-1.0, 130.0) } else { (1.0, 235.0) };
        let side = if self.is_mirrored { -outward } else { outward };
        vec2(
            self.canvas.centre().x + side * (self.canvas.w / 2.0 - inset),
            self.canvas.bottom() - 200.0,
        )
    }

    pub fn grip_at(&self, at: Vec2) -> Grip {
        match self.buttons.iter().find(|(_, rect)| rect.inset(-4.0).contains(at)) {
            Some((action, _)) => Grip::Button(*action),
            None if (at.x < self.canvas.centre().x) != self.is_mirrored => Grip::Move,
            None => Grip::Aim,
        }
    }
}

/// What a thumb holds, which is settled where it comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Move,
    Aim,
    Button(Action),
}

#[derive(Clone, Copy, Debug)]
pub struct Thumb {
    finger: FingerId,
    grip: Grip,
    pub centre: Vec2,
    pub at: Vec2,
}

/// The thumbs that are down.
#[derive(Debug, Default)]
pub struct Grips(Vec<Thumb>);

impl Grips {
    /// A second thumb on a stick takes it over.
    pub fn land(&mut self, finger: FingerId, grip: Grip, at: Vec2) {
        self.0.retain(|thumb| thumb.finger != finger && thumb.grip != grip);
        self.0.push(Thumb { finger, grip, centre: at, at });
    }

    pub fn slide(&mut self, finger: FingerId, to: Vec2) {
        for thumb in self.0.iter_mut().filter(|thumb| thumb.finger == finger) {
            let rim = if thumb.grip == Grip::Move { THRUST_RADIUS } else { STICK_RADIUS };
            thumb.at = to;
            thumb.centre = to - (to - thumb.centre).capped(rim + TRAIL);
        }
    }

    pub fn lift(&mut self, finger: FingerId) {
        self.0.retain(|thumb| thumb.finger != finger);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn on(&self, grip: Grip) -> Option<Thumb> {
        self.0.iter().find(|thumb| thumb.grip == grip).copied()
    }

    pub fn read(&self) -> Thumbs {
        let mut thumbs = Thumbs::default();
        for thumb in &self.0 {
            let lean = thumb.at - thumb.centre;
            match thumb.grip {
                Grip::Move if lean.length() < DEAD_RADIUS => {}
                Grip::Move => {
                    thumbs.movement = (lean / STICK_RADIUS).capped(1.0);
                    if lean.length() > THRUST_RADIUS {
                        thumbs.held.add(Action::Thrust);
                    }
                }
                Grip::Aim => {
                    thumbs.held.add(Action::Fire);
                    if lean.length() > SELF_AIM_RADIUS {
                        thumbs.aim = lean.unit();
                    }
                }
                Grip::Button(action) => thumbs.held.add(action),
            }
        }
        thumbs
    }
}
