//! The drone of a run that is being raced.

use super::figure::{self, Pose};
use super::player::{PLAYER_WIDTH, draw_flame};
use super::{DrawContext, Motion};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Vec2, vec2};
use crate::replay::Ghost;
use crate::window::gfx::{Painter, SpriteQuad};

/// As light alone, so that it hides nothing and passes for nothing solid.
const PALE: Colour = Colour::hex(0xb8ccff);

pub fn draw(painter: &mut Painter, context: DrawContext<'_>, ghost: &Ghost) {
    let DrawContext { view, looks, blend, time, .. } = context;
    let Some(seen) = ghost.pose(view) else { return };
    let at = seen.previous.lerp(seen.position, blend);
    let aim = Vec2::from_angle(seen.facing);
    let mut motion = Motion::default();
    motion.heading = seen.facing;
    let tint = PALE.glowing(0.55 + 0.08 * (5.0 * time).sin());
    let pose =
        Pose { aim, motion, tint, ..Pose::resting(at, view.player().radius * PLAYER_WIDTH, time) };
    if seen.is_thrusting {
        let heading = (seen.position - seen.previous).unit_or(aim);
        draw_flame(painter, &Pose { scale: 0.6, ..pose }, heading, 1.0);
    }
    figure::draw(painter, &looks.drone(ghost.drone.as_deref()).painted(Some(palette::WHITE)), pose);
    let sign = SpriteQuad::new(Sprite::named("icon_ghost"), at - vec2(0.0, 52.0), 20.0);
    painter.sprite(sign.tinted(PALE.faded(0.75)));
}
