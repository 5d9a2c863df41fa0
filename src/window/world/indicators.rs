//! What tells the player where to go: pad, doors, markers, pickups, arrows, crosshair.

use super::{DrawContext, twist};
use crate::art::{Colour, Font, Sprite, palette};
use crate::balance::schema::Role;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{CoreState, Phase};
use crate::window::gfx::{Painter, SpriteQuad};
use crate::window::room::Scenery;

/// Below this, the crosshair counts them.
const FEW_BULLETS: u32 = 100;
const ARROW_GAP: f32 = 30.0;
const ARROW_INSET: f32 = 22.0;
/// Arrows keep out from under the HUD's top row.
const HUD_DEPTH: f32 = 40.0;

pub fn pad(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, time, .. } = context;
    let at = view.pad();
    let width = view.rules().arena.pad_radius.get().min(150.0) * 2.9;
    if view.phase() != Phase::Approach {
        return;
    }
    let colour = palette::PLAYER;
    let pulse = (time * 0.8).fract();
    painter.sprite(
        SpriteQuad::soft(Sprite::named("glow"), at, width * 2.0).tinted(colour.glowing(0.3)),
    );
    painter.ring(at, width * (0.5 + 0.3 * pulse), 2.0, colour.faded(0.6 * (1.0 - pulse)));
    let ring = SpriteQuad::new(Sprite::named("pad_ring"), at, width);
    painter.sprite(ring.facing(Vec2::from_angle(time * 0.6)).tinted(colour));
    painter.sprite(SpriteQuad::new(Sprite::named("pad"), at, width).tinted(colour));
}

/// `open` is how far the leaves of the way in, and of the way out, have slid apart.
pub fn doors(painter: &mut Painter, scenery: &Scenery, open: [f32; 2]) {
    const LEAF: Vec2 = vec2(28.0, 36.0);
    for (door, open) in scenery.doors().into_iter().zip(open) {
        let Some(door) = door else { continue };
        for side in [1.0, -1.0] {
            let shown = 1.0 - 0.85 * open;
            let at = door - vec2(0.0, side * LEAF.y * (1.0 - shown / 2.0));
            painter.sprite(
                SpriteQuad::new(Sprite::named("door_leaf"), at, LEAF.x)
                    .stretched(1.0, side * shown),
            );
        }
        painter.sprite(
            SpriteQuad::soft(Sprite::named("glow"), door, 190.0 * open)
                .tinted(palette::PLAYER.glowing(0.6 * open)),
        );
    }
}

pub fn markers(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, time, .. } = context;
    for marker in view.markers() {
        let colour = looks.enemy(marker.kind).colour;
        let part = marker.progress;
        let reticle = SpriteQuad::soft(
            Sprite::named("spawn_marker"),
            marker.position,
            marker.radius * (4.6 - 1.6 * part),
        );
        let rift =
            SpriteQuad::soft(Sprite::named("shadow"), marker.position, 3.4 * marker.radius * part);
        painter.sprite(rift.tinted(palette::BLACK));
        painter.sprite(
            reticle.facing(Vec2::from_angle(time * 2.0)).tinted(colour.faded(0.2 + 0.55 * part)),
        );
        let spark = SpriteQuad::soft(
            Sprite::named("flare"),
            marker.position,
            4.0 * marker.radius * part.powi(4),
        );
        painter.sprite(spark.tinted(colour.glowing(1.0)));
    }
}

pub fn pickups(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, blend, time, .. } = context;
    for pickup in view.pickups() {
        if pickup.is_card {
            twist::draw_card(painter, context, &pickup);
            continue;
        }
        let at = pickup.previous.lerp(pickup.position, blend);
        if pickup.waits {
            let pulse = (time * 0.9).fract();
            painter.ring(at, 22.0 + 26.0 * pulse, 2.0, palette::HEALTH.faded(0.8 * (1.0 - pulse)));
        }
        painter.sprite(if pickup.heals {
            SpriteQuad::new(Sprite::named("pickup_health"), at, 52.0)
                .scaled(1.0 + 0.08 * (time * 5.0).sin())
        } else {
            SpriteQuad::new(Sprite::named("pickup_bullet"), at, 36.0)
                .facing(Vec2::from_angle(time * 9.0))
        });
    }
}

/// `stage` is the part of the room that is on screen.
pub fn arrows(painter: &mut Painter, context: DrawContext<'_>, stage: Rect) {
    let DrawContext { view, looks, .. } = context;
    let edge = Rect { y: stage.y + HUD_DEPTH, h: stage.h - HUD_DEPTH, ..stage }.inset(ARROW_INSET);
    let colour = |kind| looks.enemy(kind).colour;
    let enemies = view
        .enemies()
        .filter(|it| !matches!(it.role, Role::Block | Role::Part))
        .map(|enemy| (enemy.position, colour(enemy.kind), 1.0));
    let markers = view.markers().map(|marker| (marker.position, colour(marker.kind), 0.45));
    let waiting = view.pickups().filter(|it| it.waits);
    let orbs = waiting
        .map(|it| (it.position, if it.heals { palette::HEALTH } else { palette::COIN }, 1.0));
    let circle = view.twist().and_then(|it| it.circle).map(|it| (it.position, palette::COIN, 1.0));
    let wrecks = context.seats().filter(|it| it.view.player().wreck.is_some());
    let wrecks = wrecks.map(|it| (it.drone(), it.own_colour(), 1.0));
    let mut shown: Vec<(Vec2, Colour)> = Vec::new();
    for (position, colour, strength) in enemies
        .chain(markers)
        .chain(orbs)
        .chain(circle)
        .chain(wrecks)
        .filter(|(at, ..)| !stage.contains(*at))
    {
        let at = edge.nearest(position);
        // One arrow stands for a pack.
        if shown.iter().any(|it| it.1 == colour && it.0.distance(at) < ARROW_GAP) {
            continue;
        }
        shown.push((at, colour));
        let arrow = SpriteQuad::new(Sprite::named("arrow"), at, 26.0)
            .facing((position - at).unit_or(Vec2::RIGHT));
        painter.sprite(arrow.scaled(1.3).tinted(palette::VOID.faded(0.7 * strength)));
        painter.sprite(arrow.tinted(colour.faded(strength)));
    }
}

pub fn crosshair(painter: &mut Painter, context: DrawContext<'_>, at: Vec2) {
    let player = context.view.player();
    let recoil = context.motions.of(context.view.seat().body()).recoil;
    let pale = if context.view.is_a_team() { 0.0 } else { 0.5 };
    let colour = match player.core {
        CoreState::Online if player.dry => palette::HEAT,
        CoreState::Online => context.own_colour().mix(palette::WHITE, pale),
        _ => palette::MUTED.faded(0.6),
    };
    let font = Font::display(15.0);
    let bullets = player.bullets.to_string();
    let pen = at + vec2(30.0, 25.0);
    for (offset, colour) in [(vec2(0.0, 1.5), palette::BLACK.faded(0.7)), (Vec2::ZERO, colour)] {
        painter.sprite(
            SpriteQuad::new(Sprite::named("crosshair"), at + offset, 36.0)
                .scaled(1.0 + 0.25 * recoil)
                .tinted(colour),
        );
        if player.bullets < FEW_BULLETS {
            let icon =
                SpriteQuad::new(Sprite::named("icon_bullet"), pen + offset - vec2(8.0, 5.0), 12.0);
            painter.sprite(icon.tinted(colour));
            painter.text(&bullets, font, pen + offset, colour);
        }
    }
}
