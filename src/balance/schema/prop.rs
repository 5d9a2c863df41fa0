//! Props, and the legend that says which character of a map stands for which.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Loot, Means, Rules, Zone, default};
use crate::balance::map::{TILE, Tile, is_prop_mark};
use crate::balance::names::{Entry, Id, Link};
use crate::balance::units::{Few, Positive, Quantity, Radius, Speed};
use crate::math::{Vec2, vec2};

/// Something that stands on one tile of a map, is on nobody's side, and acts on both.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// Its character in a map: a letter other than `P`, or one of `<`, `>` and `^`. With four, it faces right, down, left or up.
    #[schemars(with = "String")]
    pub mark: Marks,
    /// It lies flat, and carries bodies the way that it faces at this speed. Any other prop is solid.
    pub conveys: Option<Speed>,
    /// The size of the circle that stops bodies and shots, up to 20.
    #[serde(default = "default::radius::<18>")]
    pub radius: Radius,
    /// Health in room 1. Without this, only a boss can break it.
    pub health: Option<Positive>,
    /// Health added for each room cleared.
    #[serde(default)]
    pub health_per_room: Quantity,
    /// Only damage done in one of these ways hurts it. Without this, any does.
    #[serde(default)]
    pub hurt_by: Vec<Means>,
    /// It throws back bodies at this speed, and turns shots away.
    pub bounce: Option<Speed>,
    /// The zone that it lays once its health is gone. It stands until the zone's warning ends.
    pub leaves: Option<Link<Zone>>,
    /// That zone is the player's, so its foes are the enemies. Otherwise it is a hazard.
    #[serde(default)]
    pub friendly: bool,
    /// The damage that the zone's effects take a percentage of, in room 1.
    #[serde(default)]
    pub damage: Quantity,
    /// Damage added for each room cleared.
    #[serde(default)]
    pub damage_per_room: Quantity,
    /// What it drops if the player's ram breaks it.
    pub loot: Option<Loot>,
    /// A generated room has no more than this many.
    pub most: Option<Few>,
}

impl Entry for Prop {
    const GROUP: &str = "prop";
}

impl Prop {
    /// It fills its tile.
    pub const LARGEST_RADIUS: f32 = TILE / 2.0;

    pub fn is_solid(&self) -> bool {
        self.conveys.is_none()
    }

    pub fn health_in(&self, room: u32) -> Option<f32> {
        self.health.map(|health| grown(health.get(), self.health_per_room, room))
    }

    pub fn damage_in(&self, room: u32) -> f32 {
        grown(self.damage.get(), self.damage_per_room, room)
    }

    pub fn is_hurt_by(&self, means: Means) -> bool {
        self.health.is_some() && (self.hurt_by.is_empty() || self.hurt_by.contains(&means))
    }
}

fn grown(first: f32, per_room: Quantity, room: u32) -> f32 {
    first + per_room.get() * room.saturating_sub(1) as f32
}

/// A prop's one character, or one for each of [`Tile::SIDES`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Marks(String);

impl Marks {
    pub fn all(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// The character for a prop that faces this way.
    pub fn facing(&self, way: (i32, i32)) -> u8 {
        let side = Tile::SIDES.iter().position(|side| *side == way).unwrap_or(0);
        self.all()[side % self.all().len()]
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(marks: String) -> Result<Self, Self::Error> {
        let bytes = marks.as_bytes();
        if !marks.chars().all(is_prop_mark) {
            Err("a prop's mark is a letter other than `P`, or one of `<`, `>` and `^`")
        } else if !matches!(bytes.len(), 1 | 4) {
            Err("a prop has one mark, or four: for right, down, left and up")
        } else if (1..bytes.len()).any(|at| bytes[..at].contains(&bytes[at])) {
            Err("a prop's four marks must differ")
        } else {
            Ok(Self(marks))
        }
    }
}

/// What a character of a map stands for.
#[derive(Clone, Copy, Debug)]
pub struct MarkedProp<'a> {
    pub kind: Id<Prop>,
    pub prop: &'a Prop,
    /// One of [`Tile::SIDES`].
    pub way: (i32, i32),
}

impl MarkedProp<'_> {
    pub fn facing(&self) -> Vec2 {
        vec2(self.way.0 as f32, self.way.1 as f32)
    }
}

impl Rules {
    /// Looks a character of a map up in the legend.
    pub fn prop_marked(&self, mark: u8) -> Option<MarkedProp<'_>> {
        if !is_prop_mark(mark.into()) {
            return None;
        }
        self.prop.iter().find_map(|(kind, _, prop)| {
            let side = prop.mark.all().iter().position(|own| *own == mark)?;
            Some(MarkedProp { kind, prop, way: Tile::SIDES[side] })
        })
    }

    /// Whether a character of a map stops a body: wall, water or a solid prop.
    pub fn is_obstacle(&self, mark: u8) -> bool {
        matches!(mark, b'#' | b'~') || self.prop_marked(mark).is_some_and(|it| it.prop.is_solid())
    }
}
