//! A trial's ending, last shot: the drone climbs from the gods' tower into the morning.

use std::f32::consts::FRAC_PI_2;

use super::set::{Half, Orbit, Set, ramp};
use crate::art::noise::{luck, smooth};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, lerp, vec2};
use crate::window::gfx::SpriteQuad;

pub const SUNLIGHT: Colour = Colour::hex(0xffe9c0);
/// The sky's colours, each with its height from the middle of the canvas.
const SKY: [(f32, Colour); 5] = [
    (-380.0, Colour::hex(0x0d1440)),
    (-190.0, Colour::hex(0x2b2f72)),
    (-40.0, Colour::hex(0x8a4c86)),
    (50.0, Colour::hex(0xee8458)),
    (125.0, Colour::hex(0xffd080)),
];
/// From the farthest: where its valleys lie, how high it rises, and its colour.
const RIDGES: [(f32, f32, Colour); 4] = [
    (140.0, 80.0, Colour::hex(0xc0687a)),
    (185.0, 100.0, Colour::hex(0x76447a)),
    (245.0, 110.0, Colour::hex(0x3a2a5c)),
    (330.0, 130.0, Colour::hex(0x161433)),
];
const MIST: Colour = Colour::hex(0xf09a78);

/// `age` is the time since the drone came out.
pub fn draw(set: &mut Set<'_>, age: f32) {
    sky(set);
    let sun = set.at(300.0, 95.0 - 55.0 * ramp(age, -2.0, 10.0));
    set.rays(sun, 900.0, SUNLIGHT.glowing(0.13));
    set.glow(sun, 900.0, palette::HEAT.glowing(0.4));
    set.glow(sun, 300.0, SUNLIGHT.glowing(0.8));
    let rim = Vec::from_iter((0..40).map(|it| sun + Vec2::from_angle(it as f32 * 0.157_08) * 42.0));
    set.painter.polygon(&rim, |_| palette::WHITE);
    clouds(set, age);

    let summit = set.at(-330.0 - 2.0 * age, -62.0);
    for layer in 0..RIDGES.len() {
        if layer == 2 {
            tower(set, summit, age);
        }
        ridge(set, layer, age);
    }
    flight(set, summit, age);
}

fn sky(set: &mut Set<'_>) {
    let canvas = set.canvas;
    let middle = canvas.centre().y;
    set.painter.rect(canvas, SKY[0].1);
    for pair in SKY.windows(2) {
        let band = Rect { y: middle + pair[0].0, h: pair[1].0 - pair[0].0, ..canvas };
        set.sky(band, pair[0].1, pair[1].1);
    }
    let (horizon, gold) = SKY[SKY.len() - 1];
    set.painter.rect(Rect { y: middle + horizon, ..canvas }, gold);
    set.stars(Rect { h: canvas.h / 2.0 - 90.0, ..canvas }, 1.0);
}

fn clouds(set: &mut Set<'_>, age: f32) {
    for cloud in 0..26 {
        let low = luck(cloud, 1, 5);
        let x = (luck(cloud, 0, 5) - 0.5) * set.canvas.w * 1.2 - age * (9.0 - 6.0 * low);
        let at = set.at(x, -150.0 + 220.0 * low);
        let puff = SpriteQuad::soft(Sprite::named("smoke"), at, 260.0 + 240.0 * luck(cloud, 2, 5));
        let colour = Colour::hex(0x9a64a8).mix(SUNLIGHT, low * low).faded(0.4);
        set.painter.sprite(puff.stretched(1.0, 0.15 - 0.09 * low).tinted(colour));
    }
}

/// Nearer ones slide by faster.
fn ridge(set: &mut Set<'_>, layer: usize, age: f32) {
    const STEP: f32 = 8.0;
    let (valley, rise, colour) = RIDGES[layer];
    let canvas = set.canvas;
    let foot = canvas.centre().y + valley + 50.0;
    let slide = age * (0.5 + layer as f32).powi(2) * 0.6;
    let crest = |step: i32| {
        let x = step as f32 * STEP;
        let peaks = |width: f32| {
            let along = vec2(x / width + 100.0, 0.0);
            1.0 - (2.0 * smooth(along, 256, layer as u32) - 1.0).abs()
        };
        let height = 0.72 * peaks(330.0) + 0.22 * peaks(90.0) + 0.06 * peaks(27.0);
        canvas.centre() + vec2(x - slide, valley - rise * height)
    };
    let misty = colour.mix(MIST, 0.5 - 0.15 * layer as f32);
    let reach = ((canvas.w / 2.0 + slide) / STEP) as i32 + 1;
    for step in -reach..reach {
        let [left, right] = [step, step + 1].map(crest);
        let top = |at: Vec2| (at, misty.mix(colour, (foot - at.y) / rise));
        let bottom = |at: Vec2| (vec2(at.x, foot), misty);
        set.painter.quad([top(left), top(right), bottom(right), bottom(left)]);
        // Slopes that face the sun catch it.
        let lit = ((right.y - left.y) / STEP + 0.2).clamp(0.0, 0.6);
        set.painter.line(left, right, 1.5, colour.mix(SUNLIGHT, lit));
    }
    set.painter.rect(Rect { y: foot, ..canvas }, misty);
}

fn tower(set: &mut Set<'_>, summit: Vec2, age: f32) {
    for puff in 0..22 {
        let life = (0.07 * age + puff as f32 / 22.0).fract();
        let drift = vec2(-190.0 * life * life + 24.0 * (luck(puff, 0, 6) - 0.5), -230.0 * life);
        let smoke = SpriteQuad::soft(Sprite::named("smoke"), summit + drift, 30.0 + 150.0 * life);
        let colour = RIDGES[3].2.faded(0.5 * (1.0 - life) * ramp(life, 0.0, 0.08));
        set.painter.sprite(smoke.facing(Vec2::from_angle(puff as f32)).tinted(colour));
    }
    set.glow(summit, 90.0, palette::HEAT.glowing(0.5));
    set.painter.sprite(SpriteQuad::new(
        Sprite::named("scene_tower"),
        summit + vec2(0.0, 140.0),
        220.0,
    ));
}

/// From the tower's top, in an arc towards the viewer.
fn flight(set: &mut Set<'_>, summit: Vec2, age: f32) {
    let hover = set.at(0.0, -30.0 + 6.0 * (1.3 * age).sin());
    let turn = set.at(-330.0, -330.0);
    let swoop = set.at(0.0, 190.0);
    let path = |part: f32| {
        let bend = turn.lerp(swoop, part);
        summit
            .lerp(turn, part)
            .lerp(bend, part)
            .lerp(bend.lerp(swoop.lerp(hover, part), part), part)
    };
    let part = ramp(age, -0.2, 3.8);
    let trail = set.story.drone.colour.mix(palette::WHITE, 0.5);
    let fresh = 1.0 - ramp(age, 3.0, 6.0);
    for piece in 0..48 {
        let [from, to] = [piece, piece + 1].map(|it| part * it as f32 / 48.0);
        set.painter.line(path(from), path(to), 1.5 + 7.0 * from, trail.glowing(0.5 * fresh));
    }
    let at = path(part);
    let way = path(part + 0.01) - at;
    let heading = way.unit().lerp(Vec2::from_angle(-FRAC_PI_2), ramp(part, 0.9, 1.0)).angle();
    let orbit = Orbit { centre: at + vec2(0.0, 14.0), radii: vec2(215.0, 92.0), tilt: -0.14 };
    let shown = ramp(age, 3.4, 5.6);
    set.cards(orbit, Half::Far, 46.0, shown);
    set.drone(at, lerp(24.0, 250.0, part * part), heading, 1.0 - 0.45 * ramp(age, 3.0, 4.5));
    set.cards(orbit, Half::Near, 46.0, shown);
}
