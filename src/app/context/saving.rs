//! How saving stands for the player, and keeping it going.

use super::Context;
use crate::app::play::{Driver, Plan, Session};
use crate::language::say;
use crate::replay::Mode;
use crate::store::{SaveState, Takeover};

impl Context {
    /// What the screens go by.
    pub fn save_state(&self) -> SaveState {
        let ledger = self.session.as_ref().and_then(Session::ledger);
        self.saves.state(ledger.map(|ledger| ledger.mode))
    }

    /// For each frame. Returns whether the profile has given way to one that another copy saved.
    pub fn keep_saving(&mut self, dt: f32) -> bool {
        let is_replaced = self.saves.claim() && self.take_over_saving();
        self.saves.update(dt);
        self.pass_on_notices();
        is_replaced
    }

    /// For a page that can show no more: stores what it can, and says how that went.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn save_for_good(&mut self) -> String {
        let mode = self.session.as_ref().and_then(Session::ledger).map(|ledger| ledger.mode);
        self.salvage_run();
        self.saves.flush();
        match self.saves.state(mode) {
            SaveState::Stopped(why) => say!("farewell-unsaved", why = why),
            _ if mode.is_some_and(|mode| self.saves.suspended(mode).is_some()) => {
                say!("farewell-run")
            }
            _ => say!("farewell-saved"),
        }
    }

    fn pass_on_notices(&mut self) {
        for notice in self.saves.take_notices() {
            self.notices.announce(notice);
        }
    }

    fn take_over_saving(&mut self) -> bool {
        self.record();
        let takeover = self.saves.take_over(self.today);
        self.pass_on_notices();
        self.saves.reload(&mut self.settings);
        self.settings.value.clamp();
        self.settings.value.bindings.mend();
        let Takeover::Merged { ids } = takeover else { return false };
        if let Some(session) = &mut self.session
            && let Driver::Player(ledger) = &mut session.driver
        {
            if let Some(id) = ids.get(&ledger.id) {
                ledger.id = *id;
            } else {
                if ledger.mode == Mode::Campaign {
                    self.plan = Plan::default();
                }
                session.driver = Driver::Practice;
                self.notices.announce(say!("saving-practice"));
            }
        }
        true
    }
}
