//! Thinning the effects that a strong build sets off by the hundred. Nothing that hurts the player
//! passes through here.

use std::collections::BTreeMap;

use super::emitting::Burst;
use crate::math::Vec2;
use crate::window::world::share_among;

/// An effect counts against others of its name for at least this long.
const MEMORY_SECONDS: f32 = 0.4;
/// Up to this many of one name in that time play in full, and no more than the most play at all.
const FEW: usize = 4;
const MOST: usize = 28;
/// All names together dim each other beyond this many.
const FEW_OF_ALL: usize = 30;

/// An effect is dropped if one of its name has played this lately and this near.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub seconds: f32,
    pub pixels: f32,
}

struct Played {
    at: Vec2,
    end: Vec2,
    age: f32,
    seconds: f32,
}

#[derive(Default)]
pub struct Thinning(BTreeMap<String, Vec<Played>>);

impl Thinning {
    /// The burst as it may be played, if at all.
    pub fn admit(&mut self, name: &str, burst: Burst, spacing: Spacing) -> Option<Burst> {
        let all = self.0.values().map(Vec::len).sum();
        let alike = self.0.entry(name.to_owned()).or_default();
        // So that two which point apart from one place both play.
        let end = burst.end + burst.direction * spacing.pixels.min(30.0);
        let covers = |it: &Played| {
            it.age < spacing.seconds
                && it.at.distance(burst.at).max(it.end.distance(end)) < spacing.pixels
        };
        if alike.len() >= MOST || alike.iter().any(covers) {
            return None;
        }
        let seconds = spacing.seconds.max(MEMORY_SECONDS);
        alike.push(Played { at: burst.at, end, age: 0.0, seconds });
        let share = share_among(alike.len(), FEW) * share_among(all, FEW_OF_ALL);
        Some(Burst { share, ..burst })
    }

    pub fn advance(&mut self, dt: f32) {
        for played in self.0.values_mut() {
            played.iter_mut().for_each(|it| it.age += dt);
            played.retain(|it| it.age < it.seconds);
        }
    }
}
