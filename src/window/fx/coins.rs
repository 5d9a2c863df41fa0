//! Coins that scatter from a kill, and then fly to the nearest player.

use crate::art::Sprite;
use crate::math::Vec2;
use crate::rng::Stream;
use crate::window::gfx::{Painter, SpriteQuad};

const SCATTER_SECONDS: f32 = 0.4;

struct Coin {
    at: Vec2,
    velocity: Vec2,
    age: f32,
}

#[derive(Default)]
pub struct Coins(Vec<Coin>);

impl Coins {
    pub(super) fn scatter(&mut self, at: Vec2, count: u32, rng: &mut Stream) {
        for _ in 0..count {
            let velocity = rng.direction() * rng.between(120.0, 300.0);
            self.0.push(Coin { at, velocity, age: rng.between(-0.15, 0.0) });
        }
    }

    /// Returns whether one has reached the player.
    pub(super) fn advance(&mut self, players: &[Vec2], dt: f32) -> bool {
        let nearest = |to: Vec2| {
            players
                .iter()
                .copied()
                .min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
                .unwrap_or(to)
        };
        for coin in &mut self.0 {
            coin.age += dt;
            coin.velocity = coin.velocity * (-5.0 * dt).exp();
            let pull = 2600.0 * (coin.age - SCATTER_SECONDS).max(0.0);
            coin.at += coin.velocity * dt + (nearest(coin.at) - coin.at).capped(pull * dt);
        }
        let has_landed = |coin: &mut Coin| {
            coin.age > SCATTER_SECONDS && coin.at.distance(nearest(coin.at)) < 12.0
        };
        self.0.extract_if(.., has_landed).count() > 0
    }

    pub fn draw(&self, painter: &mut Painter) {
        for coin in &self.0 {
            let turn = 0.3 + 0.7 * (coin.age * 14.0).cos().abs();
            painter
                .sprite(SpriteQuad::new(Sprite::named("coin"), coin.at, 22.0).stretched(turn, 1.0));
        }
    }
}
