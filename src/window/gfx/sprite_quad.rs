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
    pub paint: Option<Colour>,
    /// Embossed, with a dark line around it in place of its glow.
    pub is_inked: bool,
    pub is_upper_half: bool,
    /// It is neither stretched nor turned askew, so it can be kept pixel for pixel.
    pub is_upright: bool,
}

impl SpriteQuad {
    pub const SOFT_WIDTH: f32 = 56.0;

    pub fn new(sprite: Sprite, at: Vec2, width: f32) -> Self {
        let stretch = Vec2::splat(1.0);
        let facing = Vec2::RIGHT;
        let tint = palette::WHITE;
        Self {
            sprite,
            at,
            width,
            stretch,
            facing,
            tint,
            whiteness: 0.0,
            underlay: None,
            paint: None,
            is_inked: false,
            is_upper_half: false,
            is_upright: false,
        }
    }

    /// For soft sprites of any size, which all share one copy in the atlas.
    pub fn soft(sprite: Sprite, at: Vec2, width: f32) -> Self {
        Self::new(sprite, at, Self::SOFT_WIDTH).scaled(width / Self::SOFT_WIDTH)
    }

    /// For sharp sprites of any size, which share a few copies in the atlas, half an octave apart.
    pub fn stepped(sprite: Sprite, at: Vec2, width: f32) -> Self {
        let kept = ((2.0 * width.clamp(16.0, 256.0).log2()).round() / 2.0).exp2();
        Self::new(sprite, at, kept).scaled(width / kept)
    }

    /// How far from its place it may show.
    pub fn reach(&self) -> f32 {
        self.width * self.stretch.x.abs().max(self.stretch.y.abs()) * 0.71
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
