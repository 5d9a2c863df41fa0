//! Random streams. PCG promises stable output and `rand`'s sampling does not, so sampling is ours.

use std::f32::consts::TAU;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::math::Vec2;

/// What a stream is for. Each has its own, so that one more shot does not change the next wave.
///
/// The numbers are part of the replay format.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Waves = 1,
    Placement = 2,
    Combat = 3,
    Bot = 4,
    Cosmetics = 5,
    Statistics = 6,
    Mutations = 7,
    Fixtures = 8,
    Vault = 9,
    Sorties = 10,
    Board = 11,
    Terrain = 12,
    Daily = 13,
    Floors = 30,
    Furnishing = 31,
    Doors = 20,
    Twists = 21,
    Reinforcements = 22,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: &str, purpose: Purpose, room: u32) -> Self {
        let lane = (purpose as u64) << 32 | u64::from(room);
        Self(Pcg32::new(xxh3_64_with_seed(seed.as_bytes(), lane), lane))
    }

    /// Stands for the stream's position without moving it.
    pub fn fingerprint(&self) -> u64 {
        self.0.clone().next_u64()
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From `-reach` to `reach`.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// An index below `count`; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Close to a normal distribution with mean 0 and deviation 1.
    pub fn bell(&mut self) -> f32 {
        self.spread(1.0) + self.spread(1.0) + self.spread(1.0)
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> f32,
    ) -> Option<&'a T> {
        let mut left = self.unit() * items.iter().map(&weight).sum::<f32>();
        let found = items.iter().find(|item| {
            left -= weight(item);
            left < 0.0
        });
        found.or(items.last())
    }

    /// As [`Self::pick_weighted`], with no rounding.
    pub fn pick_by_whole_weight<T>(&mut self, items: impl Iterator<Item = (T, u32)>) -> Option<T> {
        let items: Vec<(T, u32)> = items.collect();
        let mut left = self.below(items.iter().map(|(_, weight)| *weight as usize).sum());
        let is_it = |(_, weight): &(T, u32)| {
            let is_it = left < *weight as usize;
            left = left.saturating_sub(*weight as usize);
            is_it
        };
        items.into_iter().find(is_it).map(|(item, _)| item)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed that is easy to read out and type: eight letters and digits with no look-alikes.
pub fn seed_from(entropy: u64) -> String {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghjkmnpqrstuvwxyz2";
    let bits = xxh3_64_with_seed(&entropy.to_le_bytes(), 0);
    (0..8).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize % 32])).collect()
}
