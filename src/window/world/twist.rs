//! A room's twist: its circle, its closing walls, its darkness and its elite's card.

use std::f32::consts::{PI, TAU};

use super::{DrawContext, team};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Ticks, Vec2, vec2};
use crate::sim::{Enclosure, PerSeat, PickupView};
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
    let is_held = view.nearest_to(at).player().position.distance(at) <= circle.radius;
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

/// A drone's glow in the dark.
#[derive(Clone, Copy)]
struct Lamp {
    at: Vec2,
    reach: f32,
}

/// The shade at shares of a lamp's reach, from the inside out.
fn shades(dusk: f32) -> [(f32, Colour); 3] {
    let dim = palette::HEAT.shaded(0.06).faded(0.55 * dusk);
    [(0.6, palette::CLEAR), (0.95, dim), (1.12, DARK.faded(DARKNESS * dusk))]
}

/// As a share of the reach of the lamp that lights it best.
fn remoteness(lamps: &[Lamp], place: Vec2) -> f32 {
    lamps.iter().map(|lamp| place.distance(lamp.at) / lamp.reach.max(1.0)).fold(f32::MAX, f32::min)
}

fn shade_around(painter: &mut Painter, Lamp { at, reach }: Lamp, dusk: f32) {
    let ring = |(share, colour): (f32, Colour)| -> ([Vec2; RAYS as usize], Colour) {
        let way = |ray: usize| Vec2::from_angle(TAU * ray as f32 / RAYS as f32);
        (std::array::from_fn(|ray| at + way(ray) * (share * reach)), colour)
    };
    let [clear, dim, dark] = shades(dusk);
    for (inner, outer) in
        [(clear, dim), (dim, dark), (dark, (1.0 + 3000.0 / reach.max(1.0), dark.1))]
    {
        between(painter, ring(inner), ring(outer));
    }
}

/// Rings would darken each other's light, so several lamps are shaded on a grid.
fn shade_among(painter: &mut Painter, lamps: &[Lamp], dusk: f32) {
    const CELL: f32 = 28.0;
    let [clear, dim, dark] = shades(dusk);
    let shade = |place: Vec2| {
        let share = remoteness(lamps, place);
        let (from, to) = if share < dim.0 { (clear, dim) } else { (dim, dark) };
        (place, from.1.mix(to.1, (share - from.0) / (to.0 - from.0)))
    };
    let area = painter.visible();
    for row in 0..=(area.h / CELL) as u32 {
        for column in 0..=(area.w / CELL) as u32 {
            let cell = Rect::new(CELL * column as f32, CELL * row as f32, CELL, CELL);
            painter.quad(corners_of(cell.moved(area.corner())).map(shade));
        }
    }
}

/// The lights go out as the fight starts. Beyond the drones' glow, only eyes show.
pub fn draw_darkness(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, blend, .. } = context;
    let lamp = |it: DrawContext<'_>| Some(Lamp { at: it.drone(), reach: it.view.twist()?.light? });
    let lamps: PerSeat<Lamp> = view.flying().filter_map(|it| lamp(context.from(it))).collect();
    let dusk = view.report().ticks.part_of(DUSK);
    painter.set_shader(Shader::Blended);
    match lamps[..] {
        [only] => shade_around(painter, only, dusk),
        _ => shade_among(painter, &lamps, dusk),
    }
    painter.reset();
    for enemy in view.enemies() {
        let place = enemy.previous.lerp(enemy.position, blend);
        let hidden = ((remoteness(&lamps, place) - 0.8) * 4.0).clamp(0.0, 1.0) * dusk;
        let glint = looks.enemy(enemy.kind).colour.mix(palette::WHITE, 0.25).faded(0.9 * hidden);
        let eyes =
            SpriteQuad::new(Sprite::named("eyes"), place, 26.0).scaled(0.55 + enemy.radius / 40.0);
        painter.sprite(eyes.facing(enemy.facing).tinted(glint));
    }
}

pub fn draw_card(painter: &mut Painter, context: DrawContext<'_>, pickup: &PickupView) {
    let owner = pickup.owner.and_then(|seat| context.view.from_seat(seat));
    let context = owner.map_or(context, |view| context.from(view));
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
    if view.is_a_team() {
        team::marker(painter, context, at - vec2(0.0, 42.0), 22.0);
    }
}
