//! What lingers on screen after events: jolts, particles, coins and the trail.

use std::collections::{BTreeMap, VecDeque};

use super::bodies::flame_colour;
use super::painter::{Painter, Stamp};
use super::particles::Particles;
use crate::art::{Colour, Sprite, palette};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::{BodyId, CoreState, View};

const SPRING_STIFFNESS: f32 = 200.0;
const SPRING_DAMPING: f32 = 10.0;
const TRAIL_SECONDS: f32 = 0.32;
const COIN_SCATTER_SECONDS: f32 = 0.4;
const SMOKE_INTERVAL: f32 = 0.05;

/// What a blow or a shot has just done to a body's picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jolt {
    pub swell: f32,
    pub flash: f32,
    pub recoil: f32,
    swell_speed: f32,
}

impl Jolt {
    pub fn recoiling(recoil: f32) -> Self {
        Self { recoil, ..Self::default() }
    }

    /// A large body hardly gives under a blow, and would dazzle if it flashed as much.
    pub fn for_radius(self, radius: f32) -> Self {
        let give = (22.0 / radius).min(1.0).powi(2);
        Self { swell: self.swell * give, flash: self.flash * give, ..self }
    }

    /// Returns whether anything is left of it.
    fn settle(&mut self, dt: f32) -> bool {
        // Short steps keep the spring stable at any frame rate.
        let steps = (dt * 240.0).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.swell_speed -=
                (SPRING_STIFFNESS * self.swell + SPRING_DAMPING * self.swell_speed) * dt / steps;
            self.swell += self.swell_speed * dt / steps;
        }
        self.flash = (self.flash - 10.0 * dt).max(0.0);
        self.recoil = (self.recoil - 7.0 * dt).max(0.0);
        self.swell.abs() + self.swell_speed.abs() + self.flash + self.recoil > 0.01
    }
}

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
    pub(super) jolts: BTreeMap<BodyId, Jolt>,
    pub(super) coins: Vec<Coin>,
    trail: VecDeque<TrailPoint>,
    smoke_at: f32,
    pub(super) rng: Stream,
}

impl Effects {
    pub fn new() -> Self {
        let (particles, jolts, coins, trail) = Default::default();
        Self {
            time: 0.0,
            particles,
            jolts,
            coins,
            trail,
            smoke_at: 0.0,
            rng: Stream::new("", Purpose::Cosmetics, 0),
        }
    }

    pub fn jolt(&self, id: BodyId) -> Jolt {
        self.jolts.get(&id).copied().unwrap_or_default()
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, view: View<'_>, blend: f32, dt: f32) -> bool {
        let player = view.player();
        let at = player.previous.lerp(player.position, blend);
        self.time += dt;
        self.particles.advance(dt);
        self.jolts.retain(|_, jolt| jolt.settle(dt));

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
        let end = |point: &TrailPoint| (point.at, point.colour.glowing(0.55 * life(point)));
        for (older, newer) in self.trail.iter().zip(self.trail.iter().skip(1)) {
            if older.colour != palette::CLEAR {
                painter.fading_line(end(older), end(newer), 2.0 + 10.0 * life(older));
            }
        }
    }

    pub fn draw_coins(&self, painter: &mut Painter) {
        for coin in &self.coins {
            let turn = 0.3 + 0.7 * (coin.age * 14.0).cos().abs();
            painter.stamp(Stamp::new(Sprite::named("coin"), coin.at, 24.0).stretched(turn, 1.0));
        }
    }
}
