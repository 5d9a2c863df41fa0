//! `assets/rigs.toml`: the parts, legs and jets that move on a hull.
//!
//! Lengths are units of the hull's 128-unit canvas, from its centre, and angles are degrees, clockwise.

use serde::Deserialize;

use super::{Colour, Sprite};
use crate::math::Vec2;

/// The width of a body's canvas, in its own units.
pub const CANVAS: f32 = 128.0;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rig {
    pub turns: Turning,
    /// How far above the floor it floats.
    pub hover: f32,
    /// How far it rolls as it moves sideways, from 0 to 1.
    pub bank: f32,
    pub wind_up: Offset,
    pub strike: Offset,
    pub parts: Vec<Part>,
    pub legs: Option<Legs>,
    /// Nozzles, whose flames grow with its speed.
    pub jets: Vec<Vec2>,
    /// What joins it to its hull, if it is a part, or to the segment before it.
    pub arm: Option<Sprite>,
    pub entrance: Entrance,
}

/// How a hull arrives, if the tables give it time to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrance {
    /// It falls ever faster.
    #[default]
    Drop,
    /// It comes down ever more slowly.
    Descend,
    /// It breaks up through the floor.
    Rise,
    /// It gathers out of the air.
    Appear,
}

/// Which way the hull points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turning {
    /// Where it aims while it attacks, and otherwise between that and where it goes.
    #[default]
    Aim,
    Travel,
    Never,
    Spin,
}

/// How far something strays from its rest at the height of a motion.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Offset {
    pub shift: Vec2,
    pub turn: f32,
    /// A share of its size.
    pub grow: f32,
}

impl Offset {
    /// The sum of several motions, each as far along as its weight.
    pub fn blend(motions: impl IntoIterator<Item = (Self, f32)>) -> Self {
        motions.into_iter().fold(Self::default(), |sum, (motion, weight)| Self {
            shift: sum.shift + motion.shift * weight,
            turn: sum.turn + motion.turn * weight,
            grow: sum.grow + motion.grow * weight,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub sprite: Sprite,
    pub kind: PartKind,
    pub at: Vec2,
    pub turn: f32,
    pub size: f32,
    /// The point of its own canvas about which it turns.
    pub pivot: Vec2,
    pub copies: Copies,
    pub under: bool,
    /// It takes the body's colour.
    pub tinted: bool,
    /// It takes this colour instead.
    pub colour: Option<Colour>,
    /// In a fight it is embossed and outlined with the body. A flame is not.
    pub inked: bool,
    /// It unfolds as this phase begins.
    pub from_phase: u32,
    /// It flies off as this phase ends.
    pub until_phase: u32,
    /// It runs backward as the body moves, and starts again after this length, as a track does.
    pub tread: f32,
    /// Degrees a second, and more during an attack.
    pub spin: f32,
    /// A sway, `rate` times a second.
    pub idle: Offset,
    pub rate: f32,
    pub wind_up: Offset,
    pub strike: Offset,
    pub recoil: Offset,
    /// While the body takes more damage than usual.
    pub open: Offset,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            sprite: Sprite::named("unknown_part"),
            kind: PartKind::Plain,
            at: Vec2::ZERO,
            turn: 0.0,
            size: 1.0,
            pivot: Vec2::ZERO,
            copies: Copies::One,
            under: false,
            tinted: false,
            colour: None,
            inked: true,
            from_phase: 1,
            until_phase: u32::MAX,
            tread: 0.0,
            spin: 0.0,
            idle: Offset::default(),
            rate: 1.0,
            wind_up: Offset::default(),
            strike: Offset::default(),
            recoil: Offset::default(),
            open: Offset::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartKind {
    Plain,
    /// It turns to the aim, whichever way the hull points.
    Tracking,
    /// It tracks, and a drone's weapon may take its place.
    Gun,
    /// Plates fall off one by one as health is lost.
    Plate,
    /// Scars show one by one as health is lost, and smoke.
    Scar,
    /// It adds light, and more in a wind-up and in later phases.
    Lamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Copies {
    One,
    /// It, and its mirror image on the other flank.
    Mirrored,
    /// The same for the upper half of the sprite, so that a drawn pair of jaws can open.
    Halves,
    /// This many, evenly around the hull.
    Around(u8),
}

impl Copies {
    pub fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Mirrored | Self::Halves => 2,
            Self::Around(count) => count.into(),
        }
    }
}

/// Both flanks have the same legs. They step by the distance walked.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Legs {
    pub upper: Sprite,
    pub lower: Sprite,
    /// The length of a step.
    pub stride: f32,
    /// Scales the width of the limbs.
    pub girth: f32,
    pub each: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub hip: Vec2,
    pub foot: Vec2,
}

impl Rig {
    pub fn count(&self, kind: PartKind) -> usize {
        self.parts.iter().filter(|part| part.kind == kind).map(|part| part.copies.count()).sum()
    }

    /// `damage` is the share of its health that is lost. The first scar comes early.
    pub fn scars_shown(&self, damage: f32) -> usize {
        (damage * (self.count(PartKind::Scar) as f32 + 0.6) + 0.4) as usize
    }

    /// `health` is a share. The last plate goes while there is still some left.
    pub fn plates_lost(&self, health: f32) -> usize {
        let plates = self.count(PartKind::Plate);
        (((1.0 - health) * (plates + 1) as f32) as usize).min(plates)
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        let limbs = self.legs.iter().flat_map(|legs| [legs.upper, legs.lower]);
        self.parts.iter().map(|part| part.sprite).chain(limbs).chain(self.arm)
    }
}
