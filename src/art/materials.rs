//! `assets/materials.toml`: what rooms are built of, and the fluids that move in and around them.

use serde::Deserialize;

use super::{Colour, Sprite};
use crate::math::Vec2;

/// Smaller plates would make a room slow to bake.
const SMALLEST_PITCH: f32 = 20.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub floor: FloorMaterial,
    pub wear: Wear,
    pub wall: WallMaterial,
    /// The fluid in the map's water, and that beyond its rim.
    pub water: String,
    pub depths: String,
    /// An effect that drifts over the whole room.
    pub weather: Option<String>,
}

/// One is picked from each list by chance, so naming a sprite twice makes it twice as common.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorMaterial {
    /// From one plate to the next. A plate's sprite is as wide as the first number.
    pub pitch: Vec2,
    /// How far every other row is shifted, as a share of a plate.
    pub stagger: f32,
    pub plates: Vec<Sprite>,
    /// Plates that lie together in a few large areas.
    #[serde(default)]
    pub patches: Vec<Sprite>,
    pub centrepiece: Option<Sprite>,
    /// Strips that cross the room.
    #[serde(default)]
    pub runs: Vec<Sprite>,
    #[serde(default)]
    pub inlays: Vec<Sprite>,
    #[serde(default)]
    pub decals: Vec<Sprite>,
    pub skirting: Option<Sprite>,
}

/// All numbers are from 0 to 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wear {
    /// Of what settles on the floor, most of all by walls: snow, rust or dust.
    pub colour: Colour,
    pub cover: f32,
    pub opacity: f32,
    /// How sharp and raised its edges are.
    pub relief: f32,
    pub grime: f32,
    pub cracks: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallMaterial {
    pub roof: Sprite,
    pub faces: Vec<Sprite>,
    pub lamp: Sprite,
    pub trims: Vec<Sprite>,
    pub rims: Vec<Sprite>,
    #[serde(default)]
    pub machines: Vec<Sprite>,
    #[serde(default)]
    pub caps: Vec<Sprite>,
    #[serde(default)]
    pub struts: Vec<Sprite>,
}

/// A moving pattern: a sum of noises that picks a colour from a ramp.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fluid {
    pub ramp: [Colour; 4],
    /// The sum at which each colour of the ramp is reached.
    pub stops: [f32; 4],
    #[serde(default)]
    pub clouds: f32,
    #[serde(default)]
    pub bubbles: f32,
    #[serde(default)]
    pub veins: f32,
    #[serde(default)]
    pub facets: f32,
    /// The pattern repeats after this many pixels.
    pub size: f32,
    /// In pixels a second.
    #[serde(default)]
    pub drift: Vec2,
    /// How much the pattern twists as it drifts.
    #[serde(default)]
    pub churn: f32,
    /// How much of the floor it hides, in a zone.
    #[serde(default = "whole")]
    pub opacity: f32,
    /// How much light it gives.
    #[serde(default)]
    pub light: f32,
}

fn whole() -> f32 {
    1.0
}

impl Material {
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        let Self { floor, wall, .. } = self;
        let lists = [&floor.plates, &floor.patches, &floor.runs, &floor.inlays, &floor.decals]
            .into_iter()
            .chain([&wall.faces, &wall.trims, &wall.rims])
            .chain([&wall.machines, &wall.caps, &wall.struts]);
        let singles = floor.centrepiece.into_iter().chain(floor.skirting);
        lists.flatten().copied().chain(singles).chain([wall.roof, wall.lamp])
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let Self { floor, wall, .. } = self;
        let needed = [
            ("floor.plates", &floor.plates),
            ("wall.faces", &wall.faces),
            ("wall.trims", &wall.trims),
            ("wall.rims", &wall.rims),
        ];
        if let Some((key, _)) = needed.iter().find(|(_, sprites)| sprites.is_empty()) {
            Err(format!("`{key}` needs at least one sprite"))
        } else if floor.pitch.x.min(floor.pitch.y) < SMALLEST_PITCH {
            Err(format!("`floor.pitch` is at least {SMALLEST_PITCH} each way"))
        } else {
            Ok(())
        }
    }
}

impl Fluid {
    pub(super) fn check(&self) -> Result<(), String> {
        if !self.stops.is_sorted_by(|lower, upper| lower < upper) {
            Err("each of `stops` must be above the one before".into())
        } else if self.size < 1.0 {
            Err("`size` is at least 1".into())
        } else {
            Ok(())
        }
    }
}
