//! The profile, the suspended run and past replays, written in the order that pays each coin once.
//!
//! A run's replay is always stored before its coins are settled, and it is settled again at launch.
//! So a crash between the two writes loses nothing, and the ledger sees to it that nothing doubles.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::document::{Document, keep_aside};
use crate::progress::Profile;
use crate::replay::{Replay, ReplayError, RunId, Standing};
use crate::sim::Run;

const PROFILE_FORMAT: u64 = 1;
const PROFILE: &str = "profile";
const SUSPENDED: [&str; 2] = ["suspended/trial.replay", "suspended/trial.backup.replay"];
const HISTORY: &str = "replays";
/// Older replays of finished runs are deleted. One that has been renamed is left alone.
const KEPT_REPLAYS: usize = 100;
/// Play under changed tables keeps all of its progress in this folder.
const MODDED: &str = "modded/";

pub struct Saves {
    store: Box<dyn Store>,
    folder: &'static str,
    profile: Document<Profile>,
    suspended: Option<Replay>,
    /// False if the stored run belongs to a later version, and must stay as it is.
    may_suspend: bool,
    profile_is_unsaved: bool,
    /// The player has been told that saving fails.
    is_failing: bool,
    notices: Vec<String>,
}

impl Saves {
    /// With `modded`, opens the separate profile, which begins as a copy of the real one.
    pub fn open(mut store: Box<dyn Store>, modded: bool) -> Self {
        let mut notices = Vec::from_iter(store.caveat());
        let folder = if modded { MODDED } else { "" };
        let name = format!("{folder}{PROFILE}");
        let mut profile =
            Document::<Profile>::load(&mut *store, &name, PROFILE_FORMAT, &mut notices);
        if modded && profile.value == Profile::default() {
            profile.value =
                Document::load(&mut *store, PROFILE, PROFILE_FORMAT, &mut notices).value;
        }
        let may_suspend = profile.is_saved();
        let mut saves = Self {
            store,
            folder,
            profile,
            suspended: None,
            may_suspend,
            profile_is_unsaved: false,
            is_failing: false,
            notices,
        };
        if may_suspend {
            saves.recover_suspended();
        }
        saves
    }

    pub fn profile(&self) -> &Profile {
        &self.profile.value
    }

    pub fn change_profile<R>(&mut self, change: impl FnOnce(&mut Profile) -> R) -> R {
        let before = self.profile.value.clone();
        let result = change(&mut self.profile.value);
        self.profile_is_unsaved |= self.profile.value != before;
        self.flush();
        result
    }

    /// Tries again to write a profile that could not be written before.
    pub fn flush(&mut self) {
        if self.profile_is_unsaved {
            let saved = self.profile.save(&mut *self.store);
            self.profile_is_unsaved = saved.is_err();
            self.note(saved);
        }
    }

    /// Whether this is the separate profile of play under changed tables.
    pub fn is_modded(&self) -> bool {
        self.folder == MODDED
    }

    pub fn suspended(&self) -> Option<&Replay> {
        self.suspended.as_ref()
    }

    /// Opens the ledger for a new run, which takes the place of a suspended one.
    pub fn begin_run(&mut self) -> RunId {
        let replaced = self.suspended.take();
        if let Some(replay) = &replaced {
            self.archive(replay);
        }
        self.change_profile(|profile| {
            replaced.and_then(|replay| replay.id).into_iter().for_each(|id| profile.close(id));
            profile.begin_run()
        })
    }

    /// Stores the run as it stands and banks its coins. Call it as often as you like.
    pub fn record(&mut self, id: RunId, run: &Run) {
        if !self.profile().is_open(id) {
            return;
        }
        let mut replay = Replay::of(run);
        replay.id = Some(id);
        if self.may_suspend {
            let (files, bytes) = (SUSPENDED.map(|name| self.path(name)), replay.to_bytes());
            let written = files.iter().try_for_each(|file| self.store.write(file, &bytes));
            self.note(written);
        }
        self.settle(replay);
    }

    /// Keeps the replay of a run that does not count for the profile.
    pub fn record_practice(&mut self, run: &Run) {
        let written =
            self.store.write(&self.path("replays/practice.replay"), &Replay::of(run).to_bytes());
        self.note(written);
    }

    pub fn load<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        name: &str,
        format: u64,
    ) -> Document<T> {
        Document::load(&mut *self.store, name, format, &mut self.notices)
    }

    pub fn save<T: Serialize + DeserializeOwned + Default>(&mut self, document: &Document<T>) {
        let saved = document.save(&mut *self.store);
        self.note(saved);
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.folder)
    }

    fn settle(&mut self, replay: Replay) {
        if let Some(id) = replay.id {
            self.change_profile(|profile| profile.settle(id, replay.summary()));
        }
        if replay.summary().outcome == Standing::Unfinished {
            self.suspended = Some(replay);
        } else {
            self.suspended = None;
            // Until the profile is safe, the stored run is the only proof of its coins.
            if !self.profile_is_unsaved {
                self.archive(&replay);
            }
        }
    }

    fn recover_suspended(&mut self) {
        let mut damage = None;
        for file in SUSPENDED.map(|name| self.path(name)) {
            let bytes = match self.store.read(&file) {
                Ok(None) => continue,
                Ok(Some(bytes)) => bytes,
                Err(error) => return self.leave_alone(&file, &error),
            };
            match Replay::from_bytes(&bytes) {
                Ok(replay) => {
                    let notice = |kept| {
                        format!(
                            "The suspended run was damaged, so its last good copy was loaded. {kept}"
                        )
                    };
                    self.notices.extend(damage.map(notice));
                    return self.take_up(replay);
                }
                Err(error @ ReplayError::Newer) => return self.leave_alone(&file, &error),
                Err(error) => {
                    let Some(aside) = keep_aside(&mut *self.store, &file, &bytes) else {
                        return self.leave_alone(&file, &error);
                    };
                    damage.get_or_insert(format!("The bad file is kept as {aside}."));
                    let removed = self.store.remove(&file);
                    self.note(removed);
                }
            }
        }
        let notice =
            |kept| format!("The suspended run was damaged and is lost; its coins are not. {kept}");
        self.notices.extend(damage.map(notice));
    }

    fn leave_alone(&mut self, file: &str, why: &dyn std::fmt::Display) {
        self.may_suspend = false;
        self.notices
            .push(format!("{file} is left as it is, and new runs cannot be suspended: {why}."));
    }

    fn take_up(&mut self, mut replay: Replay) {
        let id = self.change_profile(|profile| profile.admit(replay.id));
        replay.id = Some(id);
        match self.profile().is_open(id) {
            true => self.settle(replay),
            // It has ended and been paid. What is stored may be from before its end.
            false => self.archive(&replay),
        }
    }

    /// Moves the stored run into the history.
    fn archive(&mut self, replay: &Replay) {
        let (Some(RunId(number)), true) = (replay.id, self.may_suspend) else { return };
        let history = self.path(HISTORY);
        let (file, stored) =
            (format!("{history}/run-{number:05}.replay"), SUSPENDED.map(|name| self.path(name)));
        let is_there = matches!(self.store.read(&file), Ok(Some(_)));
        let copied = if is_there { Ok(()) } else { self.store.write(&file, &replay.to_bytes()) };
        // The backup goes first, or a crash in between would leave an older moment in charge.
        let moved =
            copied.and_then(|()| stored.iter().rev().try_for_each(|file| self.store.remove(file)));
        self.note(moved);

        let numbered = |name: String| {
            let number: u64 = name.strip_prefix("run-")?.strip_suffix(".replay")?.parse().ok()?;
            Some((number, name))
        };
        let mut kept: Vec<_> = self.store.list(&history).into_iter().filter_map(numbered).collect();
        kept.retain(|(other, _)| *other < number);
        kept.sort();
        for (_, name) in kept.iter().rev().skip(KEPT_REPLAYS - 1) {
            // One that cannot be deleted only takes up room.
            let _ = self.store.remove(&format!("{history}/{name}"));
        }
    }

    /// Tells the player when saving starts to fail, and not again until it has worked.
    fn note(&mut self, result: io::Result<()>) {
        if let (Err(error), false) = (&result, self.is_failing) {
            self.notices.push(format!(
                "Could not save: {error}. Your last save is whole, and you can play on."
            ));
        }
        self.is_failing = result.is_err() || self.profile_is_unsaved;
    }
}
