//! Runs in progress: each mode has one slot, and the profile's ledger pays them.

use std::sync::Arc;

use super::{HISTORY, SUSPENDED, Saves};
use crate::progress::Day;
use crate::replay::{Mode, Replay, RunId, Standing};
use crate::sim::Run;
use crate::store::batch::{Change, Stage};

impl Saves {
    pub fn suspended(&self, mode: Mode) -> Option<&Replay> {
        self.suspended.get(&mode).map(Arc::as_ref)
    }

    /// The suspended run that began last.
    pub fn latest(&self) -> Option<(Mode, &Replay)> {
        let latest = self.suspended.iter().max_by_key(|(_, replay)| replay.id);
        latest.map(|(mode, replay)| (*mode, replay.as_ref()))
    }

    /// Whether a suspended run was started with what the profile has bought.
    pub fn holds_purchases(&self) -> bool {
        self.suspended.keys().any(|mode| !matches!(mode, Mode::Daily | Mode::Stage))
    }

    /// Ends a mode's suspended run, if it has one.
    pub fn discard(&mut self, mode: Mode) {
        self.end_suspended(mode);
        self.commit();
    }

    /// Opens the ledger for a new run, which takes the place of its mode's suspended one.
    /// One that goes on from another has been `paid` for that part.
    pub fn begin_run(&mut self, mode: Mode, today: Day, paid: u64) -> RunId {
        self.remind_guest();
        self.end_suspended(mode);
        self.change_profile(|profile| profile.begin_sequel(mode, today, paid))
    }

    /// Stores the run as it stands and banks its coins. Call it as often as you like.
    pub fn record(&mut self, id: RunId, mode: Mode, run: &Run) {
        if self.profile().is_open(id) {
            self.keep(id, mode, Replay::of(run));
            self.commit();
        }
    }

    /// Keeps the replay of a run that does not count for the profile.
    pub fn record_practice(&mut self, run: &Run) {
        let file = self.path(&format!("{HISTORY}/practice.replay"));
        let replay = Replay::of(run);
        self.writer.push(Change::write(file, Stage::Independent, move || replay.to_bytes()));
        self.commit();
    }

    /// A mode's suspended run is kept twice.
    pub(super) fn slot(&self, mode: Mode) -> [String; 2] {
        ["", ".backup"].map(|copy| self.path(&format!("{SUSPENDED}/{}{copy}.replay", mode.name())))
    }

    pub(super) fn keep(&mut self, id: RunId, mode: Mode, mut replay: Replay) {
        replay.id = Some(id);
        let replay = Arc::new(replay);
        if !self.off_limits.contains(&mode) {
            // A launch pays in full for a run that the profile has not opened.
            let is_opened = id <= self.latest_stored_run;
            let stage = if is_opened { Stage::BeforeProfile } else { Stage::AfterProfile };
            let [file, backup] = self.slot(mode);
            let shared = replay.clone();
            self.writer
                .push(Change::write(file, stage, move || shared.to_bytes()).with_backup(backup));
        }
        self.settle(id, mode, replay);
    }

    pub(super) fn settle(&mut self, id: RunId, mode: Mode, replay: Arc<Replay>) {
        let rules = replay.tables().rules();
        let paid = self.edit_profile(|profile| profile.settle(rules, id, replay.summary()));
        if let Some(guest) = &mut self.guest {
            guest.note_run(id, mode, replay.clone(), paid);
        }
        if replay.summary().outcome == Standing::Unfinished {
            self.suspended.insert(mode, replay);
        } else {
            self.retire(id, mode, replay);
        }
    }

    pub(super) fn end_suspended(&mut self, mode: Mode) {
        if let Some(replay) = self.suspended.get(&mode).cloned()
            && let Some(id) = replay.id
        {
            self.edit_profile(|profile| profile.close(id, replay.summary()));
            self.retire(id, mode, replay);
        }
    }

    /// Moves a run that is over from its slot to the history.
    fn retire(&mut self, id: RunId, mode: Mode, replay: Arc<Replay>) {
        self.archive(id, replay);
        self.vacate(mode);
    }

    /// Until the profile is written, the stored run is the only proof of its coins.
    pub(super) fn vacate(&mut self, mode: Mode) {
        self.suspended.remove(&mode);
        if !self.off_limits.contains(&mode) {
            let [file, backup] = self.slot(mode);
            self.writer.push(Change::remove(file, Stage::AfterProfile).with_backup(backup));
        }
    }
}
