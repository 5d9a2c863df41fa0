//! Saving what can be saved when the game panics.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::App;
use super::session::Driver;
use crate::replay::Replay;

impl App {
    /// Does `work`. If that panics, the error says what was saved and where, and the app is of no further use.
    pub fn guarded(&mut self, work: impl FnOnce(&mut Self)) -> Result<(), String> {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_ok() {
            return Ok(());
        }
        // Whatever has panicked may do so again, and the profile must not depend on it.
        let run = catch_unwind(AssertUnwindSafe(|| self.rescue_run())).unwrap_or_default();
        let profile = self.saves.rescue_profile();
        let lines = ["the game has crashed, which is a bug.".into(), profile].into_iter();
        Err(lines.chain(run).collect::<Vec<_>>().join("\n"))
    }

    fn rescue_run(&mut self) -> Option<String> {
        let session = self.session.take().filter(|it| !it.is_a_recording())?;
        // The last tick may be half done. Playing the room again stops just short of it.
        let run = Replay::of(&session.run).seek(session.run.tick()).unwrap_or(session.run);
        if let Driver::Person(Some(ledger)) = session.driver {
            self.saves.record(ledger, &run);
        }
        Some(self.saves.rescue_run(&run))
    }
}
