//! The steps that a weapon's shots go through in flight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Weapon;
use crate::balance::names::Link;
use crate::balance::units::{Seconds, Speed, Turn};

pub const MOST_STEPS: usize = 12;

/// One step of a shot's pattern. With only `seconds`, the shot goes on as it is.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// How long it lasts, and at least a tick.
    #[serde(default)]
    pub seconds: Seconds,
    /// What the shot turns to as the step begins.
    pub face: Option<Face>,
    /// It then turns by this much at once, clockwise if positive.
    #[serde(default)]
    pub turn_degrees: Turn,
    /// It turns steadily through the step, clockwise if positive.
    #[serde(default)]
    pub curve_degrees_per_second: Turn,
    /// Its speed changes evenly to this by the step's end. With 0 it comes to a halt.
    pub speed: Option<Speed>,
    /// At the step's end it becomes a volley of this weapon. Only the last step may split.
    pub split: Option<Link<Weapon>>,
}

impl Step {
    pub fn ticks(&self) -> f32 {
        self.seconds.ticks().0.max(1) as f32
    }
}

/// What a shot turns to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    /// The nearest foe within the weapon's `range`.
    Foe,
    /// The way in which its volley was aimed, so that a fan goes on as a wall.
    Aim,
}

/// Which shots of a volley turn and curve the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mirror {
    /// Every second one, so that neighbours cross.
    Alternate,
    /// Those to the right of the aim, so that a clockwise curve closes the fan like pincers.
    Halves,
}

impl Mirror {
    /// For the shot at `place`, counted from the left of a volley of `count`.
    pub fn flips(self, place: u32, count: u32) -> bool {
        match self {
            Self::Alternate => place % 2 == 1,
            Self::Halves => 2 * place >= count,
        }
    }
}
