//! What lingers on screen after events: jolts, particles, coins and the trail.

use std::collections::VecDeque;

use super::particles::Particles;
use crate::art::{Colour, Sprite, palette};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::{CoreState, View};
use crate::window::gfx::{Painter, SpriteQuad};
use crate::window::world::Jolts;
use crate::window::world::player::flame_colour;

const TRAIL_SECONDS: f32 = 0.32;
const COIN_SCATTER_SECONDS: f32 = 0.4;
const SMOKE_INTERVAL: f32 = 0.05;

pub struct Coin {
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: f32,
}

struct TrailPoint {
    at: Vec2,
    colour: Colour,
    born: f32,
}

pub struct Effects {
    /// Game time, which stands still in hit-stop.
    pub time: f32,
    pub particles: Particles,
    pub jolts: Jolts,
    pub(super) coins: Vec<Coin>,
    trail: VecDeque<TrailPoint>,
    smoke_at: f32,
    pub(super) rng: Stream,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            time: 0.0,
            particles: Particles::default(),
            jolts: Jolts::default(),
            coins: Vec::new(),
            trail: VecDeque::new(),
            smoke_at: 0.0,
            rng: Stream::new("", Purpose::Cosmetics, 0),
        }
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, view: View<'_>, blend: f32, dt: f32) -> bool {
        let player = view.player();
        let at = player.previous.lerp(player.position, blend);
        self.time += dt;
        self.particles.advance(dt);
        self.jolts.advance(dt);

        while self.trail.pop_front_if(|point| self.time - point.born > TRAIL_SECONDS).is_some() {}
        if dt > 0.0
            && (player.thrusting
                || self.trail.back().is_some_and(|last| last.colour != palette::CLEAR))
        {
            let warmth = player.heat / view.rules().core.shutdown.get();
            let colour = if player.thrusting { flame_colour(warmth) } else { palette::CLEAR };
            self.trail.push_back(TrailPoint { at, colour, born: self.time });
        }
        if player.core == CoreState::Shutdown && player.health > 0.0 && self.time >= self.smoke_at {
            self.smoke_at = self.time + SMOKE_INTERVAL;
            self.smoke(at, 1);
            self.sparks(at, Vec2::ZERO, 1, palette::HEAT);
        }
        self.advance_coins(at, dt)
    }

    /// They scatter, and then fly to the player `at`. Returns whether one has arrived.
    fn advance_coins(&mut self, at: Vec2, dt: f32) -> bool {
        for coin in &mut self.coins {
            coin.age += dt;
            coin.velocity = coin.velocity * (-5.0 * dt).exp();
            let pull = 2600.0 * (coin.age - COIN_SCATTER_SECONDS).max(0.0);
            coin.at += coin.velocity * dt + (at - coin.at).capped(pull * dt);
        }
        let landed = self
            .coins
            .extract_if(.., |coin| coin.age > COIN_SCATTER_SECONDS && coin.at.distance(at) < 12.0);
        landed.count() > 0
    }

    pub fn draw_trail(&self, painter: &mut Painter) {
        let life = |point: &TrailPoint| 1.0 - (self.time - point.born) / TRAIL_SECONDS;
        let light = |point: &TrailPoint| point.colour.glowing(0.55 * life(point));
        for (older, newer) in self.trail.iter().zip(self.trail.iter().skip(1)) {
            if older.colour != palette::CLEAR {
                let width = 2.0 + 10.0 * life(older);
                painter.fading_line([older.at, newer.at], [light(older), light(newer)], width);
            }
        }
    }

    pub fn draw_coins(&self, painter: &mut Painter) {
        for coin in &self.coins {
            let turn = 0.3 + 0.7 * (coin.age * 14.0).cos().abs();
            painter
                .sprite(SpriteQuad::new(Sprite::named("coin"), coin.at, 24.0).stretched(turn, 1.0));
        }
    }
}
