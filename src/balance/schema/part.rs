//! What an enemy carries: parts on its hull, and segments behind it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Enemy, default};
use crate::balance::names::{Entry, Link};
use crate::balance::units::{Few, Offset, Pixels, Share, Turn};
use crate::math::{Vec2, vec2};

pub const MOST_MOUNTS: usize = 12;
pub const MOST_SEGMENTS: u32 = 24;

/// A place on a hull, and the part that rides there.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mount {
    /// The part. Its states are its own, but it does not steer.
    pub enemy: Link<Enemy>,
    /// How far in front of the hull's centre it sits; behind if negative.
    #[serde(default)]
    pub ahead: Offset,
    /// How far to the hull's right it sits; to the left if negative.
    #[serde(default)]
    pub right: Offset,
    /// It is fixed at this angle from the hull's front, clockwise. Without this it is a turret.
    pub facing_degrees: Option<Turn>,
    /// The mount circles the hull, clockwise if positive, instead of turning with it.
    pub orbit_degrees_per_second: Option<Turn>,
    /// The hull takes this much of the damage that the part takes.
    #[serde(default)]
    pub passes_percent: Share,
    /// It unfolds as this phase begins.
    #[serde(default = "default::few::<1>")]
    pub from_phase: Few,
}

impl Entry for Mount {
    const GROUP: &str = "part";
}

impl Mount {
    /// From the centre of a hull that faces right.
    pub fn offset(&self) -> Vec2 {
        vec2(self.ahead.get(), self.right.get())
    }
}

/// Segments that follow a head, each behind the one before. The gap that one leaves closes up.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tail {
    /// Each segment. Its states are its own, but it does not steer.
    pub enemy: Link<Enemy>,
    /// How many.
    pub count: Few,
    /// One more segment, at the end.
    pub tip: Option<Link<Enemy>>,
    /// From the centre of one to the next. Behind a larger body it is that much more.
    pub spacing: Pixels,
    /// Each is fixed at this angle from the way to the one before. Without this they are turrets.
    pub facing_degrees: Option<Turn>,
    /// The head takes this much of the damage that a segment takes.
    #[serde(default)]
    pub passes_percent: Share,
}

impl Tail {
    /// From the head back.
    pub fn segments(&self) -> impl Iterator<Item = &Link<Enemy>> {
        std::iter::repeat_n(&self.enemy, self.count.get() as usize).chain(&self.tip)
    }
}
