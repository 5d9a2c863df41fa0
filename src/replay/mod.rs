//! Recorded runs. A replay carries its own tables, so tuning the game never breaks one.

mod columns;
mod file_name;
mod format;
mod ghost;
mod playback;
pub(crate) mod script;
mod shortcuts;
mod summary;
mod timeline;
pub(crate) mod transcript;

use serde::{Deserialize, Serialize};

pub use file_name::file_name;
pub use format::{MOST_FILE_BYTES, ReplayError, is_replay};
pub use ghost::{Gap, Ghost};
pub use playback::Desync;
pub use summary::{SeatSummary, Standing, Summary};
pub use timeline::Mark;

use crate::balance::Tables;
pub use crate::balance::schema::Mode;
use crate::math::Ticks;
use crate::sim::{Input, Journal, PerSeat, Run, Seat, Setup};

/// Ties a recording to a profile's ledger. Watched and arranged runs have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(pub u64);

/// All that is needed to play a run again, and to tell whether it went the same way.
///
/// ```
/// use ten_rounds::{Bot, Replay, Run, Setup, Tables};
/// let mut run = Run::new(&Tables::shipped(), Setup::new("demo"))?;
/// Bot::default().play(&mut run);
/// let bytes = Replay::of(&run).to_bytes();
/// assert_eq!(Replay::from_bytes(&bytes)?.verify()?.hash(), run.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    tables: Tables,
    setup: Setup,
    journal: Journal,
    summary: Summary,
    pub(crate) id: Option<RunId>,
}

impl Replay {
    /// The run so far. Every run keeps its own record, so this can be asked for at any time.
    pub fn of(run: &Run) -> Self {
        Self {
            tables: run.tables().clone(),
            setup: run.setup().clone(),
            journal: run.journal().clone(),
            summary: Summary::of(run),
            id: None,
        }
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The first seat's, one for each tick.
    pub fn inputs(&self) -> &[Input] {
        self.inputs_of(Seat::FIRST)
    }

    /// One for each tick, or none if the run has no such seat.
    pub fn inputs_of(&self, seat: Seat) -> &[Input] {
        self.journal.inputs.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    /// Every seat's input for each tick in turn.
    pub(crate) fn rows(&self) -> impl Iterator<Item = PerSeat<Input>> {
        (0..).map_while(|tick| self.inputs_at(Ticks(tick)))
    }

    pub(crate) fn inputs_at(&self, tick: Ticks) -> Option<PerSeat<Input>> {
        self.journal.inputs_at(tick)
    }

    /// The low half of the state's hash after each whole second.
    pub(crate) fn hashes(&self) -> &[u32] {
        &self.journal.hashes
    }

    /// How the recording says that the run went. [`Self::verify`] finds out.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}
