//! What tells the player where to go: pad, markers, pickups, arrows, crosshair.

use super::painter::{Painter, Stamp};
use crate::art::{Font, Sprite, looks, palette};
use crate::balance::schema::Role;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{CoreState, Phase, PlayerView, View};

const ARROW_INSET: f32 = 22.0;
/// Arrows keep out from under the HUD's top row.
const HUD_DEPTH: f32 = 74.0;

pub fn pad(painter: &mut Painter, view: View<'_>, time: f32) {
    let (at, width) = (view.pad(), view.rules().arena.pad_radius.get().min(150.0) * 2.9);
    let is_waiting = view.phase() == Phase::Approach;
    let colour = if is_waiting { palette::PLAYER } else { palette::STEEL.faded(0.3) };
    if is_waiting {
        let pulse = (time * 0.8).fract();
        painter
            .stamp(Stamp::soft(Sprite::named("glow"), at, width * 2.0).tinted(colour.glowing(0.3)));
        painter.ring(at, width * (0.5 + 0.3 * pulse), 2.0, colour.faded(0.6 * (1.0 - pulse)));
        painter.stamp(
            Stamp::new(Sprite::named("pad_ring"), at, width)
                .facing(Vec2::from_angle(time * 0.6))
                .tinted(colour),
        );
    }

    painter.stamp(Stamp::new(Sprite::named("pad"), at, width).tinted(colour));
}

pub fn markers(painter: &mut Painter, view: View<'_>, time: f32) {
    for marker in view.markers() {
        let (colour, part) = (looks().enemy(marker.kind).colour, marker.progress);
        let reticle = Stamp::soft(
            Sprite::named("spawn_marker"),
            marker.position,
            marker.radius * (4.6 - 1.6 * part),
        );
        painter.stamp(
            reticle.facing(Vec2::from_angle(time * 2.0)).tinted(colour.faded(0.35 + 0.55 * part)),
        );
    }
}

pub fn pickups(painter: &mut Painter, view: View<'_>, blend: f32, time: f32) {
    for pickup in view.pickups() {
        let at = pickup.previous.lerp(pickup.position, blend);
        if pickup.waits {
            let pulse = (time * 0.9).fract();
            painter.ring(at, 22.0 + 26.0 * pulse, 2.0, palette::HEALTH.faded(0.8 * (1.0 - pulse)));
        }
        painter.stamp(match pickup.heals {
            true => Stamp::new(Sprite::named("pickup_health"), at, 52.0)
                .scaled(1.0 + 0.08 * (time * 5.0).sin()),
            false => Stamp::new(Sprite::named("pickup_bullet"), at, 36.0)
                .facing(Vec2::from_angle(time * 9.0)),
        });
    }
}

/// `stage` is the part of the room that is on screen.
pub fn arrows(painter: &mut Painter, view: View<'_>, stage: Rect) {
    let edge = Rect { y: stage.y + HUD_DEPTH, h: stage.h - HUD_DEPTH, ..stage }.inset(ARROW_INSET);
    let colour = |kind| looks().enemy(kind).colour;
    let enemies = view
        .enemies()
        .filter(|it| it.role != Role::Block)
        .map(|enemy| (enemy.position, colour(enemy.kind), 1.0));
    let markers = view.markers().map(|marker| (marker.position, colour(marker.kind), 0.45));
    let orbs = view.pickups().filter(|it| it.waits).map(|orb| (orb.position, palette::HEALTH, 1.0));
    for (position, colour, strength) in
        enemies.chain(markers).chain(orbs).filter(|(at, ..)| !stage.contains(*at))
    {
        let at = edge.nearest(position);
        let arrow = Stamp::new(Sprite::named("arrow"), at, 26.0)
            .facing((position - at).unit_or(Vec2::RIGHT));
        painter.stamp(arrow.scaled(1.3).tinted(palette::VOID.faded(0.7 * strength)));
        painter.stamp(arrow.tinted(colour.faded(strength)));
    }
}

pub fn crosshair(painter: &mut Painter, at: Vec2, player: &PlayerView, recoil: f32) {
    let colour = match player.core {
        CoreState::Online if player.dry => palette::HEAT,
        CoreState::Online => palette::PLAYER.mix(palette::WHITE, 0.5),
        _ => palette::MUTED.faded(0.6),
    };
    let (font, bullets, pen) =
        (Font::display(15.0), player.bullets.to_string(), at + vec2(19.0, 23.0));
    for (offset, colour) in [(vec2(0.0, 1.5), palette::BLACK.faded(0.7)), (Vec2::ZERO, colour)] {
        painter.stamp(
            Stamp::new(Sprite::named("crosshair"), at + offset, 36.0)
                .scaled(1.0 + 0.25 * recoil)
                .tinted(colour),
        );
        painter.text(&bullets, font, pen + offset, colour);
    }
}
