//! The enemies that have yet to come.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::enemy::Origin;
use super::twist::Elite;
use crate::balance::schema::Enemy;
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2};
use crate::rng::Stream;

/// Enemies that appear side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pack(pub Vec<Id<Enemy>>);

impl Pack {
    /// As many as come together, of one enemy from `pool`.
    pub fn pick(rules: &Rules, rng: &mut Stream, pool: &[Id<Enemy>]) -> Option<Self> {
        let kind = *rng.pick_weighted(pool, |id| rules.enemy[*id].weight.get())?;
        Some(Self(vec![kind; rules.enemy[kind].pack.get() as usize]))
    }

    /// In threat points.
    pub fn cost(&self, rules: &Rules) -> f32 {
        self.0.iter().map(|kind| rules.enemy[*kind].threat.get()).sum()
    }

    /// What need not die holds no wave up.
    pub fn threat(&self, rules: &Rules) -> f32 {
        let members = self.0.iter().map(|kind| &rules.enemy[*kind]);
        members.filter(|it| it.role.is_required()).map(|it| it.threat.get()).sum()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wave {
    pub packs: Vec<Pack>,
    /// It comes when this share of the threat of the one before is left.
    pub thinned: f32,
}

/// Shows where an enemy will appear.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Marker {
    pub kind: Id<Enemy>,
    pub at: Vec2,
    pub due: Ticks,
    pub origin: Origin,
    pub elite: Option<Elite>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spawner {
    /// How many waves the room has.
    pub count: u32,
    pub to_come: VecDeque<Wave>,
    /// The packs of the current wave that have no markers yet, and when they get them.
    pub queued: VecDeque<(Ticks, Pack)>,
    pub markers: Vec<Marker>,
    pub wave_began_at: Ticks,
    pub wave_threat: f32,
    pub rng: Stream,
}

impl Spawner {
    pub fn new(mut waves: Vec<Wave>, rng: Stream) -> Self {
        waves.retain(|wave| !wave.packs.is_empty());
        Self {
            count: waves.len() as u32,
            to_come: waves.into(),
            queued: VecDeque::new(),
            markers: Vec::new(),
            wave_began_at: Ticks::ZERO,
            wave_threat: 0.0,
            rng,
        }
    }

    pub fn begun(&self) -> u32 {
        self.count - self.to_come.len() as u32
    }

    pub fn is_exhausted(&self) -> bool {
        self.to_come.is_empty() && self.queued.is_empty() && self.markers.is_empty()
    }
}
