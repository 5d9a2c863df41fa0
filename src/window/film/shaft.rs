//! A trial's ending, second shot: the flight back through every door, towards a growing light.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::daylight::SUNLIGHT;
use super::set::Set;
use crate::app::Escape;
use crate::art::noise::luck;
use crate::art::{Colour, Font, palette};
use crate::math::{Vec2, vec2};
use crate::window::gfx::Transform;

const SIDES: usize = 8;
/// The radius of a door that is one door's distance away.
const DOOR_RADIUS: f32 = 560.0;
/// A door is out of sight once it is this near.
const NEAREST: f32 = 0.12;

pub fn draw(set: &mut Set<'_>, escape: &Escape) {
    let part = (set.now - Escape::FLIGHT.start) / (Escape::FLIGHT.end - Escape::FLIGHT.start);
    let count = escape.doors.len();
    // Ten doors pass at under three a second, which is as fast as anything large may flash.
    let flown = (count as f32 + 1.0) * (0.9 * part + 0.1 * part * part);
    let exit = set.at(26.0 * (1.3 * set.now).sin(), -70.0);
    set.painter.rect(set.canvas, palette::VOID.mix(SUNLIGHT, 0.9));
    for (index, &colour) in escape.doors.iter().enumerate().rev() {
        let distance = index as f32 + 1.2 - flown;
        if distance > NEAREST {
            door(set, exit, distance, colour, count - index);
        }
    }
    set.glow(exit, 260.0 + 900.0 * part * part, SUNLIGHT.glowing(0.35 + 0.4 * part));
    set.rays(exit, 300.0 + 700.0 * part, SUNLIGHT.glowing(0.1 + 0.15 * part));
    streaks(set, exit, flown);

    let drone = set.at(-50.0 * (1.3 * set.now).sin(), 80.0 - 90.0 * part * part);
    let heading = -FRAC_PI_2 - 0.22 * (1.3 * set.now).cos();
    set.drone(drone, 170.0 - 70.0 * part * part, heading, 1.0);
}

/// Its frame, and the walls from there to the door before it.
fn door(set: &mut Set<'_>, centre: Vec2, distance: f32, colour: Colour, number: usize) {
    let radius = DOOR_RADIUS / distance;
    let outer = if distance > 1.0 + NEAREST { DOOR_RADIUS / (distance - 1.0) } else { 6000.0 };
    let roll = 0.05 * (0.9 * set.now).sin();
    let corner = |side: usize, radius: f32| {
        centre + Vec2::from_angle(TAU * (side as f32 + 0.5) / SIDES as f32 + roll) * radius
    };
    let haze = |colour: Colour| colour.mix(SUNLIGHT, (0.05 * (distance - 2.0)).min(0.5));
    for side in 0..SIDES {
        let facet = if side % 2 == 0 { 1.0 } else { 0.72 };
        let mut band = |[from, to]: [f32; 2], near: Colour, far: Colour| {
            let [near, far] = [near, far].map(|it| haze(it.shaded(facet)));
            set.painter.quad([
                (corner(side, from), far),
                (corner(side + 1, from), far),
                (corner(side + 1, to), near),
                (corner(side, to), near),
            ]);
        };
        band([radius, outer], palette::VOID, palette::FLOOR.mix(colour, 0.22));
        band([0.88 * radius, radius], palette::WALL, palette::VOID);
        band([0.865 * radius, 0.885 * radius], colour, colour.mix(palette::WHITE, 0.6));
        let seam = [corner(side, radius), corner(side, outer)];
        set.painter.fading_line(seam, [colour.glowing(0.5), palette::CLEAR], 2.0);
        let lamp = corner(side, 0.94 * radius).lerp(corner(side + 1, 0.94 * radius), 0.5);
        set.glow(lamp, 0.16 * radius.min(900.0), colour.glowing(0.8));
    }
    // The letters keep one size in the atlas, and are scaled as they are drawn.
    let font = Font::display(48.0);
    let text = number.to_string();
    let sign = centre - vec2(0.0, 0.95 * radius);
    let scale = (radius / 420.0).min(3.0);
    let pen = sign - vec2(set.painter.text_width(&text, font) / 2.0, 0.0);
    set.painter.transform = Some(Transform {
        pivot: sign,
        shift: Vec2::ZERO,
        stretch: Vec2::splat(scale),
        turn: Vec2::RIGHT,
    });
    set.painter.text(&text, font, pen, colour.mix(palette::WHITE, 0.5));
    set.painter.transform = None;
}

fn streaks(set: &mut Set<'_>, centre: Vec2, flown: f32) {
    for streak in 0..60 {
        let way = Vec2::from_angle(TAU * luck(streak, 0, 4));
        let life = (0.6 * flown + luck(streak, 1, 4)).fract();
        let ends = [1.0, 0.72].map(|end| centre + way * (end * (60.0 + 1000.0 * life * life)));
        set.painter.fading_line(ends, [SUNLIGHT.glowing(0.5 * life), palette::CLEAR], 2.0);
    }
}
