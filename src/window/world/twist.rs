//! A room's twist: its circle, its closing walls, its darkness and its elite's card.

use std::f32::consts::{PI, TAU};

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Ticks, Vec2, vec2};
use crate::sim::{Enclosure, PickupView};
use crate::window::gfx::{CircleArc, Painter, Shader, SpriteQuad, corners_of};

const DARK: Colour = Colour::hex(0x020308);
/// Enough is left to make out a wall.
const DARKNESS: f32 = 0.94;
const DUSK: Ticks = Ticks::from_seconds(1.2);
const RAYS: u32 = 48;
const PYLON_PITCH: f32 = 80.0;

pub fn draw_circle(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, time, .. } = context;
    let Some(circle) = view.twist().and_then(|it| it.circle) else { return };
    let at = circle.position;
    let is_held = view.player().position.distance(at) <= circle.radius;
    let strength = if is_held { 1.0 } else { 0.55 + 0.15 * (time * 4.0).sin() };
    let colour = palette::COIN;
    let whole = CircleArc::whole(at, circle.radius);
    painter.inner_glow(
        whole,
        circle.radius * (0.2 + 0.8 * circle.progress),
        colour.glowing(0.22 * strength),
    );
    painter.arc(whole, 2.0, colour.faded(strength));
    let filled = CircleArc { start: -PI / 2.0, sweep: TAU * circle.progress, ..whole };
    painter.arc(
        CircleArc { radius: circle.radius + 7.0, ..filled },
        7.0,
        colour.mix(palette::WHITE, 0.35),
    );
    let turn = Vec2::from_angle(0.3 * time + 4.0 * circle.progress);
    let ring = SpriteQuad::stepped(Sprite::named("hold_ring"), at, 1.9 * circle.radius);
    painter.sprite(ring.facing(turn).tinted(colour.faded(0.5 * strength)));
    painter.sprite(
        SpriteQuad::new(Sprite::named("icon_flag"), at, 34.0).tinted(colour.faded(0.6 * strength)),
    );
}

pub fn draw_walls(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, time, .. } = context;
    let Some(ground) = view.twist().and_then(|it| it.enclosure).map(Enclosure::rect) else {
        return;
    };
    let room = view.walls().bounds();
    if ground == room {
        return;
    }
    let field = palette::DANGER.mix(palette::VOID, 0.6).faded(0.42);
    let rim = palette::DANGER.faded(0.5);
    let fringe = Rect::around(ground.centre(), ground.size() + Vec2::splat(70.0));
    painter.set_shader(Shader::Blended);
    between(painter, (corners_of(ground), rim), (corners_of(fringe), field));
    between(painter, (corners_of(fringe), field), (corners_of(room.inset(-400.0)), field));
    painter.reset();
    // Ripples that run in on the wall tell which side is safe.
    for ripple in 0..3 {
        let part = (time * 0.7 + ripple as f32 / 3.0).fract();
        let outline = corners_of(ground.inset(-90.0 * (1.0 - part)));
        painter.outline(&outline, 1.5, palette::DANGER.faded(0.5 * part));
    }
    painter.outline(&corners_of(ground), 5.0, palette::DANGER);
    painter.outline(&corners_of(ground), 1.5, palette::WHITE.faded(0.8));
    let corners = corners_of(ground);
    for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
        let inward = (to - from).unit().perpendicular();
        let middle = from.lerp(to, 0.5);
        let count = (from.distance(to) / 2.0 / PYLON_PITCH) as i32;
        for place in -count..=count {
            let at = middle + (to - from).unit() * (PYLON_PITCH * place as f32);
            painter.sprite(SpriteQuad::new(Sprite::named("wall_pylon"), at, 34.0).facing(inward));
        }
    }
}

/// The band between two outlines with as many corners.
fn between<const N: usize>(
    painter: &mut Painter,
    inner: ([Vec2; N], Colour),
    outer: ([Vec2; N], Colour),
) {
    for (from, to) in (0..N).map(|from| (from, (from + 1) % N)) {
        painter.quad([
            (inner.0[from], inner.1),
            (inner.0[to], inner.1),
            (outer.0[to], outer.1),
            (outer.0[from], outer.1),
        ]);
    }
}

pub fn is_dark(context: DrawContext<'_>) -> bool {
    context.view.twist().is_some_and(|it| it.light.is_some())
}

/// The lights go out as the fight starts. Beyond the drone's glow, only eyes show.
pub fn draw_darkness(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, blend, .. } = context;
    let Some(reach) = view.twist().and_then(|it| it.light) else { return };
    let player = view.player();
    let at = player.previous.lerp(player.position, blend);
    let dusk = view.report().ticks.part_of(DUSK);
    let dark = DARK.faded(DARKNESS * dusk);
    let ring = |radius: f32| -> [Vec2; RAYS as usize] {
        std::array::from_fn(|ray| at + Vec2::from_angle(TAU * ray as f32 / RAYS as f32) * radius)
    };
    let dim = palette::HEAT.shaded(0.06).faded(0.55 * dusk);
    painter.set_shader(Shader::Blended);
    between(painter, (ring(0.6 * reach), palette::CLEAR), (ring(0.95 * reach), dim));
    between(painter, (ring(0.95 * reach), dim), (ring(1.12 * reach), dark));
    between(painter, (ring(1.12 * reach), dark), (ring(reach + 3000.0), dark));
    painter.reset();
    for enemy in view.enemies() {
        let place = enemy.previous.lerp(enemy.position, blend);
        let hidden = ((place.distance(at) / reach - 0.8) * 4.0).clamp(0.0, 1.0) * dusk;
        let glint = looks.enemy(enemy.kind).colour.mix(palette::WHITE, 0.25).faded(0.9 * hidden);
        let eyes =
            SpriteQuad::new(Sprite::named("eyes"), place, 26.0).scaled(0.55 + enemy.radius / 40.0);
        painter.sprite(eyes.facing(enemy.facing).tinted(glint));
    }
}

pub fn draw_card(painter: &mut Painter, context: DrawContext<'_>, pickup: &PickupView) {
    let DrawContext { view, looks, blend, time, .. } = context;
    let floor = pickup.previous.lerp(pickup.position, blend);
    let at = floor - vec2(0.0, 4.0 + 4.0 * (time * 3.0).sin());
    let pulse = (time * 0.9).fract();
    painter.sprite(
        SpriteQuad::soft(Sprite::named("glow"), floor, 170.0).tinted(palette::COIN.glowing(0.5)),
    );
    painter.ring(floor, 30.0 + 34.0 * pulse, 2.0, palette::COIN.faded(0.8 * (1.0 - pulse)));
    painter.sprite(SpriteQuad::new(Sprite::named("pickup_card"), at, 64.0));
    let card = view.door().elite.and_then(|elite| view.rules().card(&elite.card?));
    if let Some((icon, colour)) = card.map(|card| looks.card(view.rules(), card)) {
        painter.sprite(SpriteQuad::new(icon, at, 28.0).tinted(colour.mix(palette::WHITE, 0.4)));
    }
}
