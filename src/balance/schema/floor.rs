//! What the room generator works from: kinds of floor, and the pieces that it puts on them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::default;
use crate::balance::names::{Entry, Id, Name};
use crate::balance::stencil::Stencil;
use crate::balance::units::{Few, Pixels, Several, Share, Span};

pub type FloorId = Id<Floor>;

/// A kind of generated room. Counts include the copies that symmetry makes.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    /// It is made of the pieces that have this tag.
    pub pieces: Name,
    /// Widths to pick from, in tiles, with the walls and without recesses. An even one gains a tile.
    pub columns: Vec<Span>,
    /// Heights to pick from, in the same way.
    pub rows: Vec<Span>,
    /// It aims for this many pieces that stand free.
    #[serde(default)]
    pub islands: Several,
    /// It aims for up to this many pieces against its walls and in them.
    #[serde(default)]
    pub wall_pieces: Several,
    /// It aims for this many of the biome's hazards.
    #[serde(default)]
    pub hazards: Several,
    /// It has at least this many alcoves.
    #[serde(default)]
    pub alcoves: Several,
    /// A body of this radius can stand on the pad, and get to most of the room from there.
    #[serde(default)]
    pub boss_radius: Pixels,
    /// At least this much of it is open ground, with two free tiles on every side.
    #[serde(default = "default::share::<20>")]
    pub open_percent: Share,
}

impl Entry for Floor {
    const GROUP: &str = "floor";
}

/// A part of a room, drawn as a layout is.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Where in a room it goes.
    pub place: Placing,
    /// Floors and missions that name one of these tags may use it.
    pub tags: Vec<Name>,
    /// A room takes one of its landmark's themes, and then only pieces that have that theme or none.
    #[serde(default)]
    pub themes: Vec<Name>,
    /// How likely it is to be picked, against others for its place.
    #[serde(default = "default::few::<2>")]
    pub weight: Few,
    /// Rows of tiles, with no `@`. Only a landmark may have a `P`.
    #[schemars(with = "String")]
    pub map: Stencil,
}

impl Entry for Piece {
    const GROUP: &str = "piece";
}

/// Where in a room a piece goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    /// In the middle, around the pad. Each room has one, and is symmetrical in a way that it is.
    Landmark,
    /// In a corner, where it shapes the outline. It is drawn for the top left.
    Corner,
    /// Against a wall. It is drawn for the top one.
    Side,
    /// Dug into a wall. It is drawn for the top one, so its last row opens on the room.
    Recess,
    /// On the open floor, with a lane all around it.
    Island,
}
