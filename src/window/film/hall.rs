//! A trial's ending, first shot: the gods hold the drone by threads of light, and go dark one by one.

use std::f32::consts::FRAC_PI_2;

use super::set::{Set, ramp};
use crate::app::Escape;
use crate::art::noise::luck;
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::SpriteQuad;

const MASK_WIDTH: f32 = 210.0;
/// Where the floor meets the wall, below the middle of the canvas.
const SKIRTING: f32 = 70.0;

struct God {
    mask: Sprite,
    colour: Colour,
    at: Vec2,
    /// Seconds since it fell, and negative before that.
    age: f32,
}

impl God {
    fn life(&self) -> f32 {
        1.0 - ramp(self.age, 0.0, 0.45)
    }
}

pub fn draw(set: &mut Set<'_>, escape: &Escape) {
    let lift = ramp(set.now, Escape::FLIGHT.start - 0.9, Escape::FLIGHT.start + 0.3);
    let drone = set.at(0.0, 140.0 + 4.0 * (1.7 * set.now).sin() - 620.0 * lift * lift);
    let gods = gods(set, escape);
    floor(set);
    gods.iter().for_each(|god| alcove(set, god));
    gods.iter().for_each(|god| thread(set, god, drone));
    gods.iter().for_each(|god| mask(set, god));
    let freedom = ramp(set.now, Escape::FALLS.start, Escape::FALLS.end);
    set.glow(drone, 420.0, set.story.drone.colour.glowing(0.08 + 0.22 * freedom));
    set.drone(drone, 150.0, -FRAC_PI_2, ramp(lift, 0.0, 0.2));
}

/// In an arch. They fall from its ends inward, so that the highest is the last.
fn gods(set: &Set<'_>, escape: &Escape) -> Vec<God> {
    let count = escape.gods.len();
    let god = |(index, &(mask, colour)): (usize, &(Sprite, Colour))| {
        let column = if index % 2 == 0 { index / 2 } else { count - 1 - index / 2 };
        let across = (column as f32 + 0.5) / count as f32 * 2.0 - 1.0;
        let bob = 5.0 * (0.9 * set.now + 2.0 * index as f32).sin();
        let at = set.at(460.0 * across, -200.0 + 190.0 * across * across + bob);
        God { mask, colour, at, age: set.now - escape.fall_of(index) }
    };
    escape.gods.iter().enumerate().map(god).collect()
}

fn floor(set: &mut Set<'_>) {
    let canvas = set.canvas;
    let skirting = set.at(0.0, SKIRTING);
    let floor = Rect { y: skirting.y, h: canvas.bottom() - skirting.y, ..canvas };
    set.sky(canvas, palette::BLACK, palette::FLOOR);
    set.sky(floor, palette::WALL.shaded(0.6), palette::VOID);
    let seam = palette::VOID.faded(0.8);
    for lane in -14..=14 {
        let far = skirting + vec2(70.0 * lane as f32, 0.0);
        let near = vec2(far.x + 0.6 * floor.h * lane as f32, floor.bottom());
        set.painter.line(far, near, 2.0, seam);
    }
    for row in 0..8 {
        let y = floor.y + 9.0 * (row * row) as f32;
        set.painter.rect(Rect { y, h: 2.0, ..floor }, seam);
    }
}

/// The pillar behind a god, and the light that it casts.
fn alcove(set: &mut Set<'_>, god: &God) {
    let foot = vec2(god.at.x, set.at(0.0, SKIRTING).y);
    let pillar = Rect::new(foot.x - 58.0, set.canvas.y, 116.0, foot.y - set.canvas.y);
    let lit = palette::FLOOR.mix(god.colour, 0.2 * god.life());
    set.sky(pillar, palette::BLACK, lit);
    for x in [0.0, 20.0, 93.0, 113.0] {
        let rib = Rect { x: pillar.x + x, w: 3.0, ..pillar };
        set.sky(rib, palette::CLEAR, palette::WALL.mix(god.colour, 0.6 * god.life()));
    }
    let pool = SpriteQuad::soft(Sprite::named("glow"), foot + vec2(0.0, 50.0), 420.0);
    set.painter.sprite(pool.stretched(1.0, 0.4).tinted(god.colour.glowing(0.25 * god.life())));
    set.glow(god.at, 440.0, god.colour.glowing(0.3 * god.life()));
}

/// It hums while the god lives, and whips back when it snaps.
fn thread(set: &mut Set<'_>, god: &God, drone: Vec2) {
    const PIECES: i32 = 18;
    let life = god.life();
    let aside = (drone - god.at).unit().perpendicular();
    let point = |piece: i32| {
        let along = piece as f32 / PIECES as f32;
        let sway = (along * 14.0 - set.now * 9.0 + god.at.x).sin() * along * (1.0 - along);
        god.at.lerp(drone, along * life) + aside * (sway * (14.0 + 120.0 * (1.0 - life)))
    };
    for piece in 0..PIECES {
        let [from, to] = [piece, piece + 1].map(point);
        set.painter.line(from, to, 7.0, god.colour.glowing(0.22 * life));
        set.painter.line(from, to, 2.0, god.colour.mix(palette::WHITE, 0.5).glowing(life));
    }
}

fn mask(set: &mut Set<'_>, god: &God) {
    let life = god.life();
    let strain = ramp(god.age, -0.7, 0.0) * life;
    let slump = ramp(god.age, 0.0, 1.1);
    let at = god.at + vec2(3.0 * strain * (55.0 * set.now).sin(), 46.0 * slump);
    let lean = (luck(god.at.x as i32, 0, 3) - 0.5).signum() * 0.22 * slump;
    // What shows through the eyes.
    let shape = SpriteQuad::new(god.mask, at, MASK_WIDTH).facing(Vec2::from_angle(lean));
    set.glow(at, 120.0, god.colour.mix(palette::WHITE, 0.7).glowing(2.0 * life));
    set.painter.sprite(shape.tinted(palette::STEEL.shaded(0.8).mix(god.colour, life)));
    set.burst(god.at, god.age, 150.0, god.colour);
}
