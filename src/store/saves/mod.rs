//! The profile, the suspended runs and past replays: as the game knows them, and on their way to the store.
//!
//! No change waits for the store. Each takes effect here at once and is queued, and
//! [`Saves::state`] says how far the store is behind.
//!
//! A run's replay is stored before its coins are settled, and it is settled again at launch.
//! So a crash between the two writes loses nothing, and the ledger sees to it that nothing doubles.

mod guest;
mod history;
mod profiles;
mod recovery;
mod rescue;
mod runs;
mod state;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use guest::Guest;
pub use guest::Takeover;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use state::SaveState;

use super::Store;
use super::batch::Stage;
use super::document::Document;
use super::writer::Writer;
use crate::progress::Profile;
use crate::replay::{Mode, Replay, RunId};

const PROFILE_FORMAT: u64 = 1;
const PROFILE: &str = "profile";
const SUSPENDED: &str = "suspended";
const HISTORY: &str = "replays";
/// Play under changed tables keeps all of its progress in this folder.
const MODDED: &str = "modded/";

/// Every folder that is written to.
pub fn folders() -> impl Iterator<Item = String> {
    ["", MODDED].into_iter().flat_map(|top| ["", SUSPENDED, HISTORY].map(|it| format!("{top}{it}")))
}

pub struct Saves {
    writer: Writer,
    folder: &'static str,
    room_for_replays: usize,

    profile: Document<Profile>,
    /// The last run that the profile in the store is known to have opened.
    latest_stored_run: RunId,
    suspended: BTreeMap<Mode, Arc<Replay>>,
    /// The modes whose stored run belongs to a later version, and must stay as it is.
    off_limits: Vec<Mode>,
    /// The files of the history.
    replays: BTreeSet<String>,

    /// While this copy of the game may not write.
    guest: Option<Guest>,
    /// Why the last batch was not written whole.
    failure: Option<String>,
    seconds_since_failure: f32,
    notices: Vec<String>,
}

impl Saves {
    /// With `modded`, opens the separate profile, which begins as a copy of the real one.
    pub fn open(mut store: Box<dyn Store>, modded: bool) -> Self {
        let claim = store.claim();
        if claim.is_ok() {
            super::SaveFile::undo_unfinished_import(store.as_mut());
        }
        let folder = if modded { MODDED } else { "" };
        let mut saves = Self {
            room_for_replays: store.room_for_replays(),
            writer: Writer::new(store),
            folder,
            profile: Document::new(&format!("{folder}{PROFILE}"), PROFILE_FORMAT),
            latest_stored_run: RunId(0),
            suspended: BTreeMap::new(),
            off_limits: Vec::new(),
            replays: BTreeSet::new(),
            guest: None,
            failure: None,
            seconds_since_failure: 0.0,
            notices: Vec::new(),
        };
        match claim {
            Ok(()) => saves.load_progress(),
            Err(why) => saves.load_as_guest(why),
        }
        saves.commit();
        saves
    }

    pub fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub fn change_profile<R>(&mut self, change: impl FnOnce(&mut Profile) -> R) -> R {
        let result = self.edit_profile(change);
        self.commit();
        result
    }

    /// Whether this is the separate profile of play under changed tables.
    pub fn is_modded(&self) -> bool {
        self.folder == MODDED
    }

    pub fn load<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        name: &str,
        format: u64,
    ) -> Document<T> {
        Document::load(self.writer.store().as_mut(), name, format, &mut self.notices)
    }

    /// Takes on what another copy has stored, unless this one has a change of its own to write.
    pub fn reload<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        document: &mut Document<T>,
    ) {
        if !self.writer.is_waiting(&document.file()) {
            document.reload(self.writer.store().as_mut(), &mut self.notices);
        }
    }

    pub fn save<T: Serialize + DeserializeOwned + Default>(&mut self, document: &Document<T>) {
        if let Some(change) = document.change(Stage::Independent) {
            self.writer.push(change);
            self.commit();
        }
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Only queues the write, so that it is in one batch with what belongs to it.
    fn edit_profile<R>(&mut self, change: impl FnOnce(&mut Profile) -> R) -> R {
        let before = self.profile.value.clone();
        let result = change(&mut self.profile.value);
        if self.profile.value != before
            && let Some(change) = self.profile.change(Stage::Profile)
        {
            self.writer.push(change);
        }
        result
    }

    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.folder)
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}
