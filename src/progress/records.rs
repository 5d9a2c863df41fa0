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
    /// How many seats it had beside the first.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub friends: u32,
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

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Record {
    pub fn is_of_a_team(&self) -> bool {
        self.friends > 0
    }

    /// A team flies several drones, and so has its size in place of one.
    fn class(&self) -> (Mode, &Option<String>, Option<&String>, u32) {
        let drone = self.drone.as_ref().filter(|_| !self.is_of_a_team());
        (self.mode, &self.tier, drone, self.friends)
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
            && !self.is_of_a_team()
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
        self.bests.iter().find(|best| best.mode == mode && !best.is_of_a_team())
    }

    /// The best Daily run on one date's seed.
    pub fn best_of(&self, day: Day) -> Option<&Record> {
        let seed = day.to_string();
        self.history()
            .filter(|it| it.mode == Mode::Daily && it.seed == seed)
            .max_by_key(|it| it.merit())
    }

    /// The run with the best score among those in the history that have cleared a stage.
    pub fn best_of_stage(&self, room: u32) -> Option<&Record> {
        let is_a_clear =
            |it: &&Record| it.mode == Mode::Stage && it.reached == room && it.cause.is_none();
        self.history().filter(is_a_clear).max_by_key(|it| it.score)
    }

    /// The runs that are kept to be raced: the best of each stage, and of the latest Daily.
    fn ghosts(&self) -> Vec<RunId> {
        let stages = self.stage_best.keys().filter_map(|room| self.best_of_stage(*room));
        let daily = self.history().find(|it| it.mode == Mode::Daily);
        stages.chain(daily.and_then(|it| self.best_of(it.day))).map(|it| it.id).collect()
    }

    /// Whether the run is among the `latest`, pinned, a best or a ghost.
    pub fn wants_replay(&self, id: RunId, latest: usize) -> bool {
        let (pinned, others): (Vec<_>, Vec<_>) = self.history().partition(|record| record.pinned);
        others
            .into_iter()
            .take(latest)
            .chain(pinned)
            .chain(&self.bests)
            .any(|record| record.id == id)
            || self.ghosts().contains(&id)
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
            friends: summary.players.saturating_sub(1),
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
        let ghosts = self.ghosts();
        let mut spare =
            self.history.iter().filter(|it| !it.pinned).count().saturating_sub(LONGEST_HISTORY);
        self.history.retain(|record| {
            let goes = spare > 0 && !record.pinned && !ghosts.contains(&record.id);
            spare -= usize::from(goes);
            !goes
        });
    }
}
