//! Moments in the middle of a long room, so that seeking and resuming need not play all of it.
//!
//! A snapshot is a short cut and never the record. One that cannot be used is passed over.

mod soundness;
mod state;
#[cfg(test)]
mod tests;

use state::State;

use super::actors::Actors;
use super::journal::Journal;
use super::run::Run;
use crate::math::{TICKS_PER_SECOND, Ticks};

/// Counts up whenever a type that [`State`] holds changes. Snapshots of other layouts are not read.
pub const SNAPSHOT_LAYOUT: u16 = 1;

/// The work between two snapshots: about a tenth of a second, and more than an ordinary room takes.
const STRIDE: Work = Work(14_000_000);
/// A snapshot costs as much as a few ticks, so even the fullest room waits this long for the next.
const BEAT: Ticks = Ticks(2 * TICKS_PER_SECOND);
const MOST_STATE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub tick: Ticks,
    pub state: Vec<u8>,
}

impl Snapshot {
    /// In a file, with its tick and its length.
    pub fn size(&self) -> usize {
        self.state.len() + 8
    }
}

/// What ticks cost to play, in units of one tile of a search for a way. It is counted and not
/// timed, because the simulation has no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Work(u64);

impl Work {
    pub fn add_tick(&mut self, actors: &Actors, effects: u32, tiles_searched: usize) {
        const TICK: u64 = 150;
        const BODY: u64 = 40;
        const EFFECT: u64 = 40;
        const LESSER_THING: u64 = 15;
        let lesser = actors.shots.len() + actors.zones.len() + actors.pickups.len();
        self.0 += TICK
            + BODY * u64::from(actors.world.len())
            + EFFECT * u64::from(effects)
            + LESSER_THING * lesser as u64
            + tiles_searched as u64;
    }
}

impl Run {
    pub(super) fn take_snapshot_if_due(&mut self) {
        if self.room.work >= STRIDE
            && self.tick().0.is_multiple_of(BEAT.0)
            && let Some(state) = self.state()
        {
            self.room.work = Work::default();
            if state.len() <= MOST_STATE_BYTES {
                self.journal.keep(Snapshot { tick: self.tick(), state });
            }
        }
    }

    fn state(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&State::of(self)?).ok()
    }

    /// Takes a run from the door of a room to a snapshot of that room, if it agrees with `journal`.
    pub(crate) fn restored(self, snapshot: &Snapshot, journal: &Journal) -> Option<Self> {
        let mut run = self.in_state(&snapshot.state)?;
        run.journal = journal.until(snapshot.tick);
        (run.journal.hashes.last() == Some(&(run.hash() as u32))).then_some(run)
    }

    fn in_state(mut self, bytes: &[u8]) -> Option<Self> {
        let bytes = Some(bytes).filter(|bytes| bytes.len() <= MOST_STATE_BYTES)?;
        let state = postcard::from_bytes::<State>(bytes).ok().filter(|it| it.suits(&self))?;
        state.put_into(&mut self);
        Some(self)
    }
}
