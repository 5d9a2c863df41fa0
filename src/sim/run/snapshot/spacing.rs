//! How far apart snapshots are. That is counted in work and not timed, because the simulation has no clock.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::Snapshot;
use crate::sim::state::Battlefield;

/// What ticks cost to play, in units of one tile of a search for a way.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Work(u64);

impl Work {
    /// From one snapshot to the next: about 40 ms, which few ordinary rooms take.
    pub const STRIDE: Self = Self(7_000_000);

    pub fn add_tick(&mut self, field: &Battlefield, effects: u32, tiles_searched: usize) {
        const TICK: u64 = 150;
        const BODY: u64 = 40;
        const EFFECT: u64 = 40;
        const LESSER_THING: u64 = 15;
        let lesser = field.shots.count() + field.zones.len() + field.pickups.len();
        self.0 += TICK
            + BODY * field.actors.count_tangible() as u64
            + EFFECT * u64::from(effects)
            + LESSER_THING * lesser as u64
            + tiles_searched as u64;
    }
}

/// A number of [`Work::STRIDE`]s. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strides(pub u32);

impl Strides {
    pub const ONE: Self = Self(1);
    pub const MOST: Self = Self(u32::MAX);
}

impl Add for Strides {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// The fewest that open no gap wider than `widest`. The latest stays, because resuming starts from it.
pub fn thinned(snapshots: &[Snapshot], widest: Strides) -> Vec<Snapshot> {
    let mut kept = Vec::new();
    let mut gap = Strides::default();
    for (place, snapshot) in snapshots.iter().enumerate() {
        gap = gap + snapshot.gap;
        if snapshots.get(place + 1).is_none_or(|next| gap + next.gap > widest) {
            kept.push(Snapshot { gap: std::mem::take(&mut gap), ..snapshot.clone() });
        }
    }
    kept
}
