//! A sprite with its place, size, turn and tint.

use crate::art::{Colour, Sprite, Underlay, palette};
use crate::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct SpriteQuad {
    pub sprite: Sprite,
    pub at: Vec2,
    /// The width at which it is kept in the atlas. Animate `stretch`, never this.
    pub width: f32,
    pub stretch: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub tint: Colour,
    pub whiteness: f32,
    pub underlay: Option<Underlay>,
}

impl SpriteQuad {
    pub fn new(sprite: Sprite, at: Vec2, width: f32) -> Self {
        let stretch = Vec2::splat(1.0);
        let facing = Vec2::RIGHT;
        let tint = palette::WHITE;
        Self { sprite, at, width, stretch, facing, tint, whiteness: 0.0, underlay: None }
    }

    /// For soft sprites of any size, which all share one copy in the atlas.
    pub fn soft(sprite: Sprite, at: Vec2, width: f32) -> Self {
        const KEPT_WIDTH: f32 = 56.0;
        Self::new(sprite, at, KEPT_WIDTH).scaled(width / KEPT_WIDTH)
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn stretched(self, along: f32, across: f32) -> Self {
        Self { stretch: vec2(self.stretch.x * along, self.stretch.y * across), ..self }
    }

    pub fn facing(self, facing: Vec2) -> Self {
        Self { facing, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}
