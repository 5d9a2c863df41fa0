//! The drone, with its flame, its god's power and its heat.

use std::f32::consts::PI;

use super::DrawContext;
use super::bodies::{Bodies, draw_shield};
use super::figure::{self, Pose};
use crate::app::fraction;
use crate::art::{Colour, Motion, Sprite, palette};
use crate::balance::schema::School;
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, CoreState, PlayerView};
use crate::window::gfx::{CircleArc, Disc, Material, Painter, SpriteQuad};

/// The sprite's width for each pixel of hit radius.
pub const PLAYER_WIDTH: f32 = 5.4;
pub const POWER_WIDTH: f32 = 190.0;

impl Bodies<'_> {
    /// What a god puts around the drone: it bursts open, holds, and fades.
    fn draw_power(&self, painter: &mut Painter, pose: &Pose) {
        let DrawContext { view, looks, .. } = self.context;
        let Some(power) = view.power() else { return };
        let look = looks.of::<School>(power.school);
        let opening = (power.age.seconds() * 4.0).min(1.0);
        let presence = (power.left.seconds() * 1.5).min(1.0);
        let facing = match look.motion {
            Motion::Aim => pose.facing,
            Motion::Spin => Vec2::from_angle(pose.time * 0.9),
            _ => Vec2::RIGHT,
        };
        let sprite = look.sprite.unwrap_or(Sprite::named("pad_ring"));
        let aura = SpriteQuad::new(sprite, pose.at, POWER_WIDTH).facing(facing);
        let swell = opening * (2.0 - opening) * (1.0 + 0.04 * (pose.time * 6.0).sin());
        painter.sprite(aura.scaled(swell).tinted(look.colour.faded(0.8 * presence)));
    }

    pub fn draw_player(&self, painter: &mut Painter, player: &PlayerView) {
        let DrawContext { view, looks, settings, jolts, blend, time } = self.context;
        let at = player.previous.lerp(player.position, blend);
        let warmth = player.heat / view.rules().core.shutdown.get();
        let blinks = player.safe && (time * 10.0).fract() < 0.5;
        let mut jolt = jolts.of(BodyId::PLAYER);
        // It blinks white and never dim: just after a hit is when it must be easiest to find.
        jolt.flash = jolt.flash.max(0.6 * f32::from(blinks) * fraction(settings.flash));
        let tint = match player.core {
            CoreState::Shutdown => palette::WHITE.shaded(0.7),
            _ => palette::WHITE,
        };
        let facing = Vec2::from_angle(player.facing);
        let width = player.radius * PLAYER_WIDTH;
        let pose = Pose { facing, jolt, tint, ..Pose::resting(at, width, time) };
        let look = looks.drone(view.drone());
        let lamp = if player.core == CoreState::Shutdown { palette::HEAT } else { look.colour };
        painter.disc(at, 58.0, Disc::new(lamp.glowing(1.0), 0.22, 0.0));
        figure::shadows(painter, [&pose], 1.0);
        if player.safe {
            painter.ring(at, player.radius + 15.0, 2.0, palette::PLAYER);
        }
        if player.thrusting {
            draw_flame(painter, &pose, player.velocity.unit_or(facing), warmth);
        }
        self.draw_power(painter, &pose);
        figure::draw(painter, look, &pose);
        if let Some(shield) = view.player_shield() {
            draw_shield(painter, &pose, player.radius, shield, look.colour);
        }
        if settings.high_contrast {
            painter.ring(at, player.radius + 12.0, 2.5, palette::WHITE);
        }
        if warmth > 0.0 {
            painter.set_material(Material::Blended);
            self.heat_arc(painter, at, player, warmth);
            painter.set_material(Material::Sprites);
        }
        self.draw_statuses(painter, BodyId::PLAYER, at + vec2(0.0, player.radius + 22.0));
    }

    /// Heat shows where the eyes are.
    fn heat_arc(&self, painter: &mut Painter, at: Vec2, player: &PlayerView, warmth: f32) {
        const START: f32 = 0.75 * PI;
        const SWEEP: f32 = 1.5 * PI;
        let core = &self.context.view.rules().core;
        let radius = player.radius + 21.0;
        let presence = (warmth * 12.0).min(1.0);
        let colour = match player.core {
            CoreState::Shutdown => palette::ENEMY,
            _ if player.hot => palette::HEAT.mix(palette::WHITE, 0.45),
            _ => palette::HEAT,
        };
        let gauge = CircleArc { centre: at, radius, start: START, sweep: SWEEP };
        painter.arc(gauge, 5.0, palette::STEEL.faded(0.7 * presence));
        let width = if player.hot { 6.0 } else { 4.5 };
        painter.arc(CircleArc { sweep: SWEEP * warmth, ..gauge }, width, colour.faded(presence));
        let mark = if player.core == CoreState::Shutdown {
            core.recovery.get()
        } else {
            core.warning.get()
        };
        let out = Vec2::from_angle(START + SWEEP * mark / core.shutdown.get());
        painter.line(
            at + out * (radius - 5.0),
            at + out * (radius + 5.0),
            2.0,
            palette::TEXT.faded(presence),
        );
    }
}

fn draw_flame(painter: &mut Painter, pose: &Pose, heading: Vec2, warmth: f32) {
    let length = 64.0 + 9.0 * (pose.time * 53.0).sin();
    let at = pose.at - heading * (6.0 + 0.44 * length);
    let flame = SpriteQuad::soft(Sprite::named("flame"), at, length).facing(heading);
    painter.sprite(flame.tinted(flame_colour(warmth)));
    painter.sprite(flame.stretched(0.8, 0.45).tinted(palette::WHITE.glowing(0.8)));
}

/// Flames and trails whiten with heat.
pub fn flame_colour(warmth: f32) -> Colour {
    palette::HEAT.mix(palette::WHITE, warmth * warmth)
}
