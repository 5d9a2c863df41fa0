//! Moments in the middle of a long room, so that seeking and resuming need not play all of it.
//!
//! A snapshot is a short cut and never the record. One that cannot be used is passed over.

mod layout_1;
mod soundness;
mod spacing;
mod state;
#[cfg(test)]
pub(super) mod tests;

use serde::{Deserialize, Serialize};

pub use spacing::{Strides, Work, thinned};
use state::State;

use super::journal::Journal;
use super::lifecycle::Run;
use crate::balance::Rules;
use crate::math::{TICKS_PER_SECOND, Ticks};

/// Counts up whenever a type that [`State`] holds changes. A released layout gets a migration.
pub const SNAPSHOT_LAYOUT: u16 = 2;

/// A snapshot costs as much as a few ticks, so even the fullest room waits this long for the next.
const BEAT: Ticks = Ticks(2 * TICKS_PER_SECOND);
const MOST_STATE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: Ticks,
    /// From the one before, or from the door.
    pub gap: Strides,
    pub state: Vec<u8>,
}

impl Snapshot {
    /// In a file, at most.
    pub fn size(&self) -> usize {
        self.state.len() + 16
    }

    /// In today's layout, if `layout` is that or a released one.
    pub(crate) fn migrated(self, layout: u16, rules: &Rules) -> Option<Self> {
        match layout {
            SNAPSHOT_LAYOUT => Some(self),
            1 => Some(Self { state: layout_1::migrated(&self.state, rules)?, ..self }),
            _ => None,
        }
    }
}

impl Run {
    pub(super) fn take_snapshot_if_due(&mut self) {
        if self.room.work >= Work::STRIDE
            && self.tick().0.is_multiple_of(BEAT.0)
            && let Some(state) = self.state()
        {
            self.room.work = Work::default();
            if state.len() <= MOST_STATE_BYTES {
                self.journal.keep(Snapshot { tick: self.tick(), gap: Strides::ONE, state });
            }
        }
    }

    pub(crate) fn state(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&State::of(self)?).ok()
    }

    /// Takes a run from the door of a room to a snapshot of that room, if it agrees with `journal`.
    pub(crate) fn restored(self, snapshot: &Snapshot, journal: &Journal) -> Option<Self> {
        let mut run = self.in_state(&snapshot.state)?;
        run.journal = journal.until(snapshot.tick);
        (run.journal.hashes.last() == Some(&(run.hash() as u32))).then_some(run)
    }

    pub(crate) fn in_state(mut self, bytes: &[u8]) -> Option<Self> {
        let bytes = Some(bytes).filter(|bytes| bytes.len() <= MOST_STATE_BYTES)?;
        let state = postcard::from_bytes::<State>(bytes).ok().filter(|it| it.suits(&self))?;
        state.put_into(&mut self);
        Some(self)
    }
}
