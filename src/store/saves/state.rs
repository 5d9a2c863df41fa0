//! Getting the queue into the store, and saying truthfully how that is going.

use super::Saves;
use crate::language::say;
use crate::replay::Mode;
use crate::store::batch::Report;

const RETRY_SECONDS: f32 = 2.0;

/// What would be left if the game ended now. No screen may say that something is saved without asking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// All that has been recorded is in the store.
    Saved,
    /// It is on its way there.
    Writing,
    /// It is not, for the reason in this sentence.
    Stopped(String),
}

impl SaveState {
    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::Stopped(_))
    }
}

impl Saves {
    /// For a player whose run is in this mode, or who has none.
    pub fn state(&self, mode: Option<Mode>) -> SaveState {
        if let Some(guest) = &self.guest {
            SaveState::Stopped(guest.why.clone())
        } else if !self.profile.is_saved() {
            SaveState::Stopped(say!("saving-no-profile"))
        } else if let Some(failure) = &self.failure {
            SaveState::Stopped(failure.clone())
        } else if mode.is_some_and(|mode| self.off_limits.contains(&mode)) {
            SaveState::Stopped(say!("saving-no-run"))
        } else if self.writer.is_empty() {
            SaveState::Saved
        } else {
            SaveState::Writing
        }
    }

    /// Whether coins and records are safe, as they may be even while a replay does not fit.
    pub fn is_profile_stored(&self) -> bool {
        self.guest.is_none()
            && self.profile.is_saved()
            && !self.writer.is_waiting(&self.profile.file())
    }

    /// For each frame: goes on writing, and now and then tries again what has failed.
    pub fn update(&mut self, dt: f32) {
        self.collect();
        self.seconds_since_failure += dt;
        if self.failure.is_none() || self.seconds_since_failure >= RETRY_SECONDS {
            self.commit();
        }
    }

    /// Waits until all that is queued has been written, or has failed once more.
    pub fn flush(&mut self) {
        self.wait();
        self.commit();
        self.wait();
    }

    /// Sends what is queued on its way.
    pub(super) fn commit(&mut self) {
        if self.guest.is_none() && self.writer.can_start() {
            self.writer.start(self.expendable_replays());
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some(report) = self.writer.collect() {
            self.note(report);
        }
    }

    fn wait(&mut self) {
        if let Some(report) = self.writer.wait() {
            self.note(report);
        }
    }

    /// Tells the player when saving starts to fail, and when it works again.
    fn note(&mut self, report: Report) {
        self.replays.retain(|file| !report.evicted.contains(file));
        if self.is_profile_stored() {
            self.latest_stored_run = self.profile().latest_run();
        }
        let failure = report.failure.map(|error| say!("saving-failed", cause = error.to_string()));
        match (&self.failure, &failure) {
            (None, Some(why)) => {
                self.notices.push(say!("saving-retries", why = why));
            }
            (Some(_), None) => self.notices.push(say!("saving-again")),
            _ => {}
        }
        self.failure = failure;
        self.seconds_since_failure = 0.0;
    }
}
