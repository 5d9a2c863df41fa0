//! Changing which mods the game plays under, while it runs.

use std::path::PathBuf;

use super::{Context, Remembered};
use crate::language::say;
use crate::mods::{Library, Mod, ModError};
use crate::store::Store;
use crate::text::printable;

#[derive(Default)]
pub struct Mods {
    pub library: Library,
    /// The tables come from the command line, so the library is only listed.
    pub are_set_aside: bool,
    /// Where a player would look for a mod on their disk.
    pub downloads: Option<PathBuf>,
    /// The modded profile is open only for the sake of its suspended run.
    pub is_visiting: bool,
}

impl Context {
    /// Returns its place in the library, unless it was refused.
    pub fn install_mod(&mut self, new: Result<Mod, ModError>) -> Option<usize> {
        let installed = new.map_err(|error| error.brief()).and_then(|new| {
            self.change_mods(|library, store| library.install(store, &new).map_err(|it| it.brief()))
        });
        match &installed {
            Ok(place) => {
                let name = printable(&self.mods.library.mods()[*place].name);
                self.notices.post(say!("mods-installed", name = name));
            }
            Err(cause) => self.refuse_for("cannot-add-mod", cause),
        }
        installed.ok()
    }

    /// As [`Self::change_mods`], and the player is told if it fails.
    pub fn arrange_mods(
        &mut self,
        change: impl FnOnce(&mut Library, &mut dyn Store) -> Result<(), String>,
    ) {
        if let Err(cause) = self.change_mods(change) {
            self.refuse_for("cannot-change-mods", &cause);
        }
    }

    pub fn refuse_for(&mut self, message: &str, cause: &str) {
        self.notices.post(say!(message, cause = cause.trim_end_matches('.')));
        self.refuse();
    }

    /// Stores a change to the library, and takes on the game that it now makes. Any run is put away.
    pub(super) fn change_mods<T>(
        &mut self,
        change: impl FnOnce(&mut Library, &mut dyn Store) -> Result<T, String>,
    ) -> Result<T, String> {
        self.record();
        self.saves.catch_up()?;
        let result = self.saves.with_store(|store| change(&mut self.mods.library, store))?;
        self.leave_run();
        let game = self.mods.library.load();
        if !self.mods.are_set_aside {
            self.mods.is_visiting = false;
            self.saves.open_profile(game.has_other_rules());
            self.tables = game.tables;
            self.assets = game.assets;
            self.keep_speaking();
            // Some of it names entries by their places in the old tables.
            self.remembered = Remembered::default();
            self.review_feats();
        }
        Ok(result)
    }

    /// A run carries its own tables, so it can go on after its mods have gone.
    pub fn visit_modded_profile(&mut self) -> bool {
        match self.saves.catch_up() {
            Ok(()) => {
                self.saves.open_profile(true);
                self.mods.is_visiting = true;
            }
            Err(cause) => self.refuse_for("cannot-continue", &cause),
        }
        self.mods.is_visiting
    }

    /// Returns whether the player's own profile has come back.
    pub fn end_visit(&mut self) -> bool {
        let is_over = self.mods.is_visiting
            && self.session.is_none()
            && !self.save_state().is_stopped()
            && self.saves.catch_up().is_ok();
        if is_over {
            self.mods.is_visiting = false;
            self.saves.open_profile(false);
        }
        is_over
    }
}
