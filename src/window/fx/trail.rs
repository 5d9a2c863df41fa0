//! The ribbon that the thrusters leave.

use std::collections::VecDeque;

use crate::art::{Colour, palette};
use crate::math::Vec2;
use crate::sim::View;
use crate::window::gfx::Painter;
use crate::window::world::player::flame_colour;

const SECONDS: f32 = 0.36;

struct Point {
    at: Vec2,
    colour: Colour,
    age: f32,
}

/// Oldest first.
#[derive(Default)]
pub struct Trail(VecDeque<Point>);

impl Trail {
    pub(super) fn advance(&mut self, view: View<'_>, at: Vec2, dt: f32) {
        let player = view.player();
        self.0.iter_mut().for_each(|point| point.age += dt);
        self.0.retain(|point| point.age < SECONDS);
        let is_open = self.0.back().is_some_and(|last| last.colour != palette::CLEAR);
        if dt > 0.0 && (player.thrusting || is_open) {
            let warmth = player.heat / view.rules().core.shutdown.get();
            let colour = if player.thrusting { flame_colour(warmth) } else { palette::CLEAR };
            self.0.push_back(Point { at, colour, age: 0.0 });
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let life = |point: &Point| 1.0 - point.age / SECONDS;
        let light = |point: &Point| point.colour.glowing(0.6 * life(point));
        for (older, newer) in self.0.iter().zip(self.0.iter().skip(1)) {
            if older.colour != palette::CLEAR {
                let width = 2.0 + 11.0 * life(older);
                painter.fading_line([older.at, newer.at], [light(older), light(newer)], width);
            }
        }
    }
}
