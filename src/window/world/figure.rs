//! Any body's picture: a shadow, a hull and one moving part.

use std::f32::consts::PI;

use super::jolt::Jolt;
use crate::art::{Colour, Look, Motion, Sprite, Underlay, palette};
use crate::math::{Vec2, vec2};
use crate::window::gfx::{Disc, Material, Painter, SpriteQuad};

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub facing: Vec2,
    pub width: f32,
    pub scale: f32,
    pub time: f32,
    /// From 0 to 1 as it winds up.
    pub tension: f32,
    pub jolt: Jolt,
    pub tint: Colour,
    /// Drawn under the hull.
    pub underlay: Option<Underlay>,
}

impl Pose {
    /// Facing right, with nothing done to it.
    pub fn resting(at: Vec2, width: f32, time: f32) -> Self {
        Self {
            at,
            facing: Vec2::RIGHT,
            width,
            scale: 1.0,
            time,
            tension: 0.0,
            jolt: Jolt::default(),
            tint: palette::WHITE,
            underlay: None,
        }
    }

    /// Facing up and swaying, as in a portrait.
    pub fn idling(at: Vec2, width: f32, time: f32) -> Self {
        let facing = Vec2::from_angle(-PI / 2.0 + 0.12 * (time * 0.7).sin());
        let at = at + vec2(0.0, width * 0.012 * (time * 1.7).sin());
        let jolt = Jolt::recoiling(0.25 + 0.25 * (time * 2.3).sin());
        Self { facing, jolt, ..Self::resting(at, width, time) }
    }

    fn quad(&self, sprite: Sprite) -> SpriteQuad {
        let at = self.at - self.facing * (self.jolt.recoil * self.width / 24.0);
        let quad = SpriteQuad::new(sprite, at, self.width).facing(self.facing).tinted(self.tint);
        SpriteQuad {
            whiteness: self.jolt.flash.min(1.0),
            ..quad.scaled(self.scale * (1.0 + self.jolt.swell))
        }
    }
}

pub fn shadows<'a>(painter: &mut Painter, poses: impl IntoIterator<Item = &'a Pose>, height: f32) {
    for pose in poses {
        let at = pose.at + vec2(4.0, 7.0) * (height + 8.0 * (pose.scale - 1.0).max(0.0));
        painter.disc(at, pose.width * pose.scale * 0.26, Disc::new(palette::BLACK, 0.85, 0.0));
    }
    painter.set_material(Material::Sprites);
}

pub fn draw(painter: &mut Painter, look: &Look, pose: &Pose) {
    let Some(part) = look.part else {
        return painter.sprite(pose.quad(look.sprite).facing(Vec2::from_angle(pose.time * 7.0)));
    };
    let hull = SpriteQuad { underlay: pose.underlay, ..pose.quad(look.sprite) };
    painter.sprite(if matches!(look.motion, Motion::Aim) {
        hull.facing(Vec2::RIGHT)
    } else {
        hull
    });
    let part = pose.quad(part);
    let wave = |rate: f32| (pose.time * rate).sin();
    painter.sprite(match look.motion {
        Motion::Spin => part.facing(Vec2::from_angle(pose.time * 2.5 + 6.0 * pose.tension)),
        Motion::Pulse => part.scaled(1.0 + 0.06 * wave(4.0) + 0.3 * pose.tension),
        Motion::Bite => part.stretched(1.0, 0.95 + 0.1 * wave(11.0) + 0.35 * pose.tension),
        Motion::Flutter => part.stretched(1.0, 0.88 + 0.17 * wave(38.0)),
        Motion::Recoil | Motion::Aim => {
            let back = (pose.jolt.recoil + pose.tension) * pose.width / 22.0;
            SpriteQuad { at: part.at - pose.facing * back, ..part }
        }
    });
}
