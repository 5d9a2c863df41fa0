//! The replays of runs that are over.

use std::sync::Arc;

use super::{HISTORY, Saves};
use crate::language::say;
use crate::replay::{Replay, RunId};
use crate::store::batch::{Change, Stage};

impl Saves {
    /// Whether a run in the history can still be watched.
    pub fn has_replay(&self, id: RunId) -> bool {
        self.replays.contains(&self.history_file(id))
    }

    pub fn replay(&self, id: RunId) -> Result<Replay, String> {
        let bytes = self.writer.read(&self.history_file(id)).map_err(|error| error.to_string())?;
        Replay::from_bytes(&bytes.ok_or(say!("replay-gone"))?).map_err(|it| it.to_string())
    }

    pub(super) fn list_replays(&mut self) {
        let folder = self.path(HISTORY);
        let names = self.writer.store().list(&folder);
        self.replays = names.iter().map(|name| format!("{folder}/{name}")).collect();
    }

    /// Keeps a run's replay if the history wants it, and deletes those that have dropped out.
    pub(super) fn archive(&mut self, id: RunId, replay: Arc<Replay>) {
        // Runs are numbered by the profile, so the files that are there belong to the stored one.
        if !self.profile.is_saved() {
            return;
        }
        let most = self.room_for_replays;
        if self.profile().wants_replay(id, most) {
            let file = self.history_file(id);
            self.replays.insert(file.clone());
            self.writer.push(Change::write(file, Stage::AfterProfile, move || replay.to_bytes()));
        }

        // A file that has been renamed is left alone, and so are those of a profile that was lost.
        let is_stale = |other: RunId| {
            other.0.saturating_add(most as u64) <= id.0
                && !self.profile.value.wants_replay(other, most)
        };
        for file in self.replays.extract_if(.., |file| run_in(file).is_some_and(is_stale)) {
            self.writer.cancel(&file);
            self.writer.push(Change::remove(file, Stage::Tidying));
        }
    }

    /// The files that may go when the store is full, oldest first: neither pinned nor a best.
    pub(super) fn expendable_replays(&self) -> Vec<String> {
        let profile = self.profile();
        let is_a_best = |id| profile.bests().iter().any(|best| best.id == id);
        let ordinary = profile.history().rev().filter(|it| !it.pinned && !is_a_best(it.id));
        let files = ordinary.map(|record| self.history_file(record.id));
        files.filter(|file| self.replays.contains(file)).collect()
    }

    fn history_file(&self, RunId(number): RunId) -> String {
        self.path(&format!("{HISTORY}/run-{number:05}.replay"))
    }
}

fn run_in(file: &str) -> Option<RunId> {
    let (_, name) = file.rsplit_once('/')?;
    name.strip_prefix("run-")?.strip_suffix(".replay")?.parse().ok().map(RunId)
}
