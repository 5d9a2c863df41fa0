//! Reading the store, and finishing whatever a crash has left half done.

use std::sync::Arc;

use super::{PROFILE, PROFILE_FORMAT, Saves};
use crate::language::say;
use crate::progress::{Day, Profile};
use crate::replay::{Mode, Replay, ReplayError};
use crate::store::batch::{Change, Stage};
use crate::store::document::keep_aside;

impl Saves {
    /// Replaces the profile, the suspended runs and the history with what is stored.
    pub(super) fn load_progress(&mut self) {
        self.writer.forget_progress();
        self.profile.reload(self.writer.store().as_mut(), &mut self.notices);
        self.latest_stored_run = self.profile().latest_run();
        if self.is_modded() && self.profile.value == Profile::default() {
            self.profile.value = self.load(PROFILE, PROFILE_FORMAT).value;
        }
        self.edit_profile(Profile::note_unrecorded_victory);
        self.off_limits = if self.profile.is_saved() { Vec::new() } else { Mode::ALL.into() };
        self.list_replays();

        self.suspended.clear();
        let mut found: Vec<_> =
            Mode::ALL.iter().filter_map(|it| Some((*it, self.recover(*it)?))).collect();
        // In the order in which they began, or the ledger would take the earlier ones for paid.
        found.sort_by_key(|(_, replay)| replay.id);
        found.into_iter().for_each(|(mode, replay)| self.take_up(mode, replay));
    }

    /// The last good copy of a mode's stored run.
    fn recover(&mut self, mode: Mode) -> Option<Replay> {
        if self.off_limits.contains(&mode) {
            return None;
        }
        let mut damage = None;
        for file in self.slot(mode) {
            let read = self.writer.store().read(&file);
            let bytes = match read {
                Ok(None) => continue,
                Ok(Some(bytes)) => bytes,
                Err(error) => return self.leave_alone(mode, &file, &error),
            };
            match Replay::from_bytes(&bytes) {
                Ok(replay) => {
                    let notice = |kept| say!("store-run-recovered", kept = kept);
                    self.notices.extend(damage.map(notice));
                    return Some(replay);
                }
                Err(error @ ReplayError::Newer) => return self.leave_alone(mode, &file, &error),
                Err(error) => {
                    let aside = keep_aside(self.writer.store().as_mut(), &file, &bytes);
                    let Some(aside) = aside else {
                        return self.leave_alone(mode, &file, &error);
                    };
                    damage.get_or_insert(say!("store-kept", file = aside));
                    self.writer.push(Change::remove(file, Stage::Independent));
                }
            }
        }
        let notice = |kept| say!("store-run-lost", kept = kept);
        self.notices.extend(damage.map(notice));
        None
    }

    fn leave_alone(
        &mut self,
        mode: Mode,
        file: &str,
        why: &dyn std::fmt::Display,
    ) -> Option<Replay> {
        self.off_limits.push(mode);
        self.notices.push(say!("store-run-left-alone", file = file, cause = why.to_string()));
        None
    }

    fn take_up(&mut self, mode: Mode, mut replay: Replay) {
        let id = self.edit_profile(|profile| match replay.id {
            Some(id) => {
                profile.admit(id, mode, Day::default());
                id
            }
            None => profile.begin_run(mode, Day::default()),
        });
        replay.id = Some(id);
        if self.profile().is_open(id) {
            return self.settle(id, mode, Arc::new(replay));
        }
        // It has ended and been paid. What is in its slot may be from before its end.
        if !self.has_replay(id) {
            self.archive(id, Arc::new(replay));
        }
        self.vacate(mode);
    }
}
