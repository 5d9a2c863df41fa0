//! What a god's power does to the scene: the room darkens to its colour, under a great sigil.

use super::DrawContext;
use crate::app::fraction;
use crate::art::{Colour, Emblem, Sprite, palette};
use crate::balance::schema::School;
use crate::math::Vec2;
use crate::window::gfx::{CircleArc, Painter, Shader, SpriteQuad};

pub const AURA_WIDTH: f32 = 250.0;

pub struct Power<'a> {
    pub look: &'a Emblem,
    /// From 0 to 1: it opens quickly, holds, and fades.
    pub presence: f32,
    opening: f32,
}

impl<'a> Power<'a> {
    pub fn at_work(context: DrawContext<'a>) -> Option<Self> {
        let power = context.view.power()?;
        let opening = (power.age.seconds() * 3.0).min(1.0);
        let presence = opening * (power.left.seconds() * 1.5).min(1.0);
        Some(Self { look: context.looks.of::<School>(power.school), presence, opening })
    }

    /// Of all seats' powers, the one that colours the room.
    pub fn strongest(context: DrawContext<'a>) -> Option<Self> {
        context.seats().filter_map(Self::at_work).max_by(|a, b| a.presence.total_cmp(&b.presence))
    }

    /// With flashes turned down, the room changes less.
    pub fn grade(&self, context: DrawContext<'_>) -> Colour {
        self.look
            .colour
            .mix(palette::BLACK, 0.55)
            .faded(self.presence * (0.35 + 0.3 * fraction(context.settings.flash)))
    }

    /// On the floor, around the drone.
    pub fn draw_sigil(&self, painter: &mut Painter, at: Vec2, time: f32) {
        let radius = 300.0 * self.opening * (2.0 - self.opening);
        let light = self.look.colour.glowing(0.3 * self.presence);
        painter.set_shader(Shader::Blended);
        painter.inner_glow(CircleArc::whole(at, radius + 28.0), 56.0, light.shaded(0.6));
        painter.ring(at, radius + 28.0, 2.0, light.shaded(2.0));
        painter.reset();
        for place in 0..12 {
            let way = Vec2::from_angle(time * 0.35 + place as f32 * std::f32::consts::TAU / 12.0);
            let sign = if place % 2 == 0 { self.look.icon } else { Sprite::named("rune") };
            painter.sprite(
                SpriteQuad::soft(sign, at + way * radius, 40.0)
                    .facing(way.perpendicular())
                    .tinted(light.shaded(2.6)),
            );
        }
    }

    pub fn draw_aura(&self, painter: &mut Painter, at: Vec2, aim: Vec2, time: f32) {
        let Some(sprite) = self.look.sprite else { return };
        let facing = if self.look.follows_aim { aim } else { Vec2::from_angle(time * 0.9) };
        let swell = self.opening * (2.0 - self.opening) * (1.0 + 0.04 * (time * 6.0).sin());
        let colour = self.look.colour.mix(palette::WHITE, 0.15).glowing(self.presence);
        painter.sprite(
            SpriteQuad::new(sprite, at, AURA_WIDTH).facing(facing).scaled(swell).tinted(colour),
        );
    }
}
