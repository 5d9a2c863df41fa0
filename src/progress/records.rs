//! Finished runs: the latest ones, and the best for each mode, tier and drone.

use serde::{Deserialize, Serialize};

use super::{Day, OpenRun, Profile, Unknown};
use crate::balance::Rules;
use crate::math::Ticks;
use crate::replay::{Mode, RunId, Summary};
use crate::sim::Cause;

/// The history holds this many runs beside the pinned ones.
pub const LONGEST_HISTORY: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: RunId,
    pub mode: Mode,
    /// When it began.
    pub day: Day,
    pub seed: String,
    pub tier: Option<String>,
    pub drone: Option<String>,
    #[serde(default)]
    pub pact_level: u32,
    /// The last room entered, or a mission's sector.
    pub reached: u32,
    /// `None` for a win.
    pub cause: Option<Cause>,
    pub score: u64,
    pub coins: u64,
    pub ticks: Ticks,
    /// It stays in the history, and its replay is never deleted.
    pub pinned: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Record {
    fn class(&self) -> (Mode, &Option<String>, &Option<String>) {
        (self.mode, &self.tier, &self.drone)
    }

    /// A win beats a loss, then the further the better, and then pacts and score decide.
    fn merit(&self) -> (bool, u32, u32, u64) {
        (self.cause.is_none(), self.reached, self.pact_level, self.score)
    }

    pub(super) fn rooms_cleared(&self) -> u32 {
        let is_won = self.cause.is_none();
        match self.mode {
            Mode::Campaign | Mode::Stage => is_won.into(),
            _ => self.reached.saturating_sub((!is_won).into()),
        }
    }

    /// With the player's own drone, which a Daily's is not.
    pub(super) fn has_cleared_a_trial(&self, rules: &Rules) -> bool {
        matches!(self.mode, Mode::Trial | Mode::Endless)
            && self.rooms_cleared() >= rules.last_room()
    }
}

impl Profile {
    /// Latest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.history.iter().rev()
    }

    /// By mode, and within a mode best first.
    pub fn bests(&self) -> &[Record] {
        &self.bests
    }

    pub fn best_in(&self, mode: Mode) -> Option<&Record> {
        self.bests.iter().find(|best| best.mode == mode)
    }

    /// The best Daily run on one date's seed.
    pub fn best_of(&self, day: Day) -> Option<&Record> {
        let seed = day.to_string();
        self.history()
            .filter(|it| it.mode == Mode::Daily && it.seed == seed)
            .max_by_key(|it| it.merit())
    }

    /// Whether the run is among the `latest`, pinned or a best.
    pub fn wants_replay(&self, id: RunId, latest: usize) -> bool {
        let (pinned, others): (Vec<_>, Vec<_>) = self.history().partition(|record| record.pinned);
        others
            .into_iter()
            .take(latest)
            .chain(pinned)
            .chain(&self.bests)
            .any(|record| record.id == id)
    }

    pub fn toggle_pin(&mut self, id: RunId) {
        let records = self.history.iter_mut().filter(|record| record.id == id);
        records.for_each(|record| record.pinned = !record.pinned);
    }

    pub(super) fn note_result(&mut self, run: &OpenRun, summary: &Summary) {
        let record = Record {
            id: run.id,
            mode: run.mode,
            day: run.day,
            seed: summary.seed.clone(),
            tier: summary.tier.clone(),
            drone: summary.drone.clone(),
            pact_level: summary.pact_level,
            reached: summary.sector.unwrap_or(summary.room),
            cause: (!summary.is_victory())
                .then(|| summary.cause.clone().unwrap_or(Cause::Abandoned)),
            score: summary.score,
            coins: summary.coins,
            ticks: summary.fight_ticks(),
            pinned: false,
            unknown: Unknown::new(),
        };
        let is_rival = |best: &Record| best.class() == record.class();
        if self.bests.iter().all(|best| !is_rival(best) || best.merit() < record.merit()) {
            self.bests.retain(|best| !is_rival(best));
            self.bests.push(record.clone());
            self.bests.sort_by_key(|best| (best.mode, std::cmp::Reverse(best.merit())));
        }
        self.history.push(record);
        let mut spare =
            self.history.iter().filter(|it| !it.pinned).count().saturating_sub(LONGEST_HISTORY);
        self.history.retain(|record| {
            let goes = spare > 0 && !record.pinned;
            spare -= usize::from(goes);
            !goes
        });
    }
}
