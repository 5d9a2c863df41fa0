//! Going from the player's own profile to the modded one and back, without a new launch.

use super::{MODDED, PROFILE, PROFILE_FORMAT, SUSPENDED, Saves};
use crate::store::{Document, Store};

impl Saves {
    /// Writes all that waits. The error says why that cannot be done.
    pub fn catch_up(&mut self) -> Result<(), String> {
        self.flush();
        match (&self.guest, &self.failure) {
            (Some(guest), _) => Err(guest.why.clone()),
            (_, Some(failure)) => Err(failure.clone()),
            _ => Ok(()),
        }
    }

    /// [`Self::catch_up`] must have succeeded, or changes to the other profile are lost.
    pub fn open_profile(&mut self, modded: bool) {
        if modded != self.is_modded() {
            self.flush();
            self.folder = if modded { MODDED } else { "" };
            self.profile = Document::new(&self.path(PROFILE), PROFILE_FORMAT);
            self.load_progress();
            self.commit();
        }
    }

    /// After the store has been changed beneath it.
    pub fn read_again(&mut self) {
        self.load_progress();
        self.commit();
    }

    /// Whether the modded profile has a suspended run, while the player's own is open.
    pub fn has_a_modded_run_waiting(&self) -> bool {
        let files = || self.writer.store().list(&format!("{MODDED}{SUSPENDED}"));
        !self.is_modded() && files().iter().any(|name| name.ends_with(".replay"))
    }

    /// For what is no part of a profile. It waits for the store, so it is not for a fight.
    pub fn with_store<T>(&self, work: impl FnOnce(&mut dyn Store) -> T) -> T {
        work(self.writer.store().as_mut())
    }
}
