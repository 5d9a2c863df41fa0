//! The profile, the suspended run and past replays, written in the order that pays each coin once.
//!
//! A run's replay is always stored before its coins are settled, and it is settled again at launch.
//! So a crash between the two writes loses nothing, and the ledger sees to it that nothing doubles.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::document::{Document, keep_aside};
use crate::progress::{Day, Profile};
use crate::replay::{Mode, Replay, ReplayError, RunId, Standing};
use crate::sim::Run;

const PROFILE_FORMAT: u64 = 1;
const PROFILE: &str = "profile";

const HISTORY: &str = "replays";
const CRASH: &str = "replays/crash.replay";
/// Play under changed tables keeps all of its progress in this folder.
const MODDED: &str = "modded/";

pub struct Saves {
    store: Box<dyn Store>,
    folder: &'static str,
    profile: Document<Profile>,
    suspended: BTreeMap<Mode, Replay>,
    /// The modes whose stored run belongs to a later version, and must stay as it is.
    off_limits: Vec<Mode>,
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
        let off_limits = if profile.is_saved() { Vec::new() } else { Mode::ALL.into() };
        let mut saves = Self {
            store,
            folder,
            profile,
            suspended: BTreeMap::new(),
            off_limits,
            profile_is_unsaved: false,
            is_failing: false,
            notices,
        };
        let mut found: Vec<_> =
            Mode::ALL.iter().filter_map(|it| Some((*it, saves.recover(*it)?))).collect();
        // In the order in which they began, or the ledger would take the earlier ones for paid.
        found.sort_by_key(|(_, replay)| replay.id);
        found.into_iter().for_each(|(mode, replay)| saves.take_up(mode, replay));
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

    pub fn suspended(&self, mode: Mode) -> Option<&Replay> {
        self.suspended.get(&mode)
    }

    /// The suspended run that began last.
    pub fn latest(&self) -> Option<(Mode, &Replay)> {
        self.suspended.iter().max_by_key(|(_, replay)| replay.id).map(|(mode, it)| (*mode, it))
    }

    /// Whether a suspended run was started with what the profile has bought.
    pub fn holds_purchases(&self) -> bool {
        self.suspended.keys().any(|mode| !matches!(mode, Mode::Daily | Mode::Stage))
    }

    /// Ends a mode's suspended run, if it has one.
    pub fn discard(&mut self, mode: Mode) {
        if let Some(replay) = self.suspended.remove(&mode)
            && let Some(id) = replay.id
        {
            self.change_profile(|profile| profile.close(id, replay.summary()));
            self.archive(mode, &replay);
        }
    }

    /// Opens the ledger for a new run, which takes the place of its mode's suspended one.
    pub fn begin_run(&mut self, mode: Mode, today: Day) -> RunId {
        self.notices.extend(self.store.caveat().filter(|it| !self.notices.contains(it)));
        self.discard(mode);
        self.change_profile(|profile| profile.begin_run(mode, today))
    }

    /// Stores the run as it stands and banks its coins. Call it as often as you like.
    pub fn record(&mut self, id: RunId, mode: Mode, run: &Run) {
        if !self.profile().is_open(id) {
            return;
        }
        let mut replay = Replay::of(run);
        replay.id = Some(id);
        if !self.off_limits.contains(&mode) {
            let bytes = replay.to_bytes();
            let written =
                self.slot(mode).iter().try_for_each(|file| self.store.write(file, &bytes));
            self.note(written);
        }
        self.settle(mode, replay);
    }

    /// The replay of a run in the history.
    pub fn replay(&self, id: RunId) -> Result<Replay, String> {
        let bytes = self.store.read(&self.history_file(id)).map_err(|error| error.to_string())?;
        Replay::from_bytes(&bytes.ok_or("its replay is no longer kept")?)
            .map_err(|it| it.to_string())
    }

    /// Keeps the replay of a run that does not count for the profile.
    pub fn record_practice(&mut self, run: &Run) {
        let written =
            self.store.write(&self.path("replays/practice.replay"), &Replay::of(run).to_bytes());
        self.note(written);
    }

    /// After a panic: writes the profile, and says where it is.
    pub fn rescue_profile(&mut self) -> String {
        let saved = self.profile.save(&mut *self.store);
        if self.profile.is_saved() {
            self.whereabouts("Your profile", &format!("{PROFILE}.json"), saved)
        } else {
            "Your profile is as it was before this launch.".into()
        }
    }

    /// Likewise for the run so far.
    pub fn rescue_run(&mut self, run: &Run) -> String {
        let written = self.store.write(&self.path(CRASH), &Replay::of(run).to_bytes());
        self.whereabouts("The run so far", CRASH, written)
    }

    fn whereabouts(&self, what: &str, name: &str, written: io::Result<()>) -> String {
        match (written, self.store.caveat()) {
            (Ok(()), None) => format!("{what} is saved in {}", self.store.locate(&self.path(name))),
            (Ok(()), Some(_)) => format!("{what} was not saved, because this copy saves nothing."),
            (Err(error), _) => format!("{what} could not be saved: {error}."),
        }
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

    /// A mode's suspended run is kept twice.
    fn slot(&self, mode: Mode) -> [String; 2] {
        ["", ".backup"].map(|copy| self.path(&format!("suspended/{}{copy}.replay", mode.name())))
    }

    fn history_file(&self, RunId(number): RunId) -> String {
        self.path(&format!("{HISTORY}/run-{number:05}.replay"))
    }

    fn settle(&mut self, mode: Mode, replay: Replay) {
        if let Some(id) = replay.id {
            self.change_profile(|profile| {
                profile.settle(replay.tables().rules(), id, replay.summary())
            });
        }
        if replay.summary().outcome == Standing::Unfinished {
            self.suspended.insert(mode, replay);
        } else {
            self.suspended.remove(&mode);
            // Until the profile is safe, the stored run is the only proof of its coins.
            if !self.profile_is_unsaved {
                self.archive(mode, &replay);
            }
        }
    }

    /// The last good copy of a mode's stored run.
    fn recover(&mut self, mode: Mode) -> Option<Replay> {
        if self.off_limits.contains(&mode) {
            return None;
        }
        let mut damage = None;
        for file in self.slot(mode) {
            let bytes = match self.store.read(&file) {
                Ok(None) => continue,
                Ok(Some(bytes)) => bytes,
                Err(error) => return self.leave_alone(mode, &file, &error),
            };
            match Replay::from_bytes(&bytes) {
                Ok(replay) => {
                    let notice = |kept| {
                        format!(
                            "The suspended run was damaged, so its last good copy was loaded. {kept}"
                        )
                    };
                    self.notices.extend(damage.map(notice));
                    return Some(replay);
                }
                Err(error @ ReplayError::Newer) => return self.leave_alone(mode, &file, &error),
                Err(error) => {
                    let Some(aside) = keep_aside(&mut *self.store, &file, &bytes) else {
                        return self.leave_alone(mode, &file, &error);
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
        None
    }

    fn leave_alone(
        &mut self,
        mode: Mode,
        file: &str,
        why: &dyn std::fmt::Display,
    ) -> Option<Replay> {
        self.off_limits.push(mode);
        self.notices
            .push(format!("{file} is left as it is, and such runs cannot be suspended: {why}."));
        None
    }

    fn take_up(&mut self, mode: Mode, mut replay: Replay) {
        let id = self.change_profile(|profile| match replay.id {
            Some(id) => {
                profile.admit(id, mode, Day::default());
                id
            }
            None => profile.begin_run(mode, Day::default()),
        });
        replay.id = Some(id);
        if self.profile().is_open(id) {
            self.settle(mode, replay)
        } else {
            // It has ended and been paid. What is stored may be from before its end.
            self.archive(mode, &replay)
        }
    }

    /// Moves the stored run into the history, and deletes the replays that have dropped out of it.
    fn archive(&mut self, mode: Mode, replay: &Replay) {
        let Some(id) = replay.id.filter(|_| !self.off_limits.contains(&mode)) else { return };
        let file = self.history_file(id);
        let most = self.store.room_for_replays();
        let is_wanted =
            self.profile().wants_replay(id, most) && !matches!(self.store.read(&file), Ok(Some(_)));
        let copied = if is_wanted { self.store.write(&file, &replay.to_bytes()) } else { Ok(()) };
        // The backup goes first, or a crash in between would leave an older moment in charge.
        let slot = self.slot(mode);
        let moved =
            copied.and_then(|()| slot.iter().rev().try_for_each(|file| self.store.remove(file)));
        self.note(moved);

        // A file that has been renamed is left alone, and so are those of a profile that was lost.
        let numbered =
            |name: String| name.strip_prefix("run-")?.strip_suffix(".replay")?.parse().ok();
        let is_stale = |other: &RunId| {
            other.0.saturating_add(most as u64) <= id.0
                && !self.profile().wants_replay(*other, most)
        };
        let listed = self.store.list(&self.path(HISTORY)).into_iter().filter_map(numbered);
        for stale in listed.map(RunId).filter(is_stale).collect::<Vec<_>>() {
            // One that cannot be deleted only takes up room.
            let _ = self.store.remove(&self.history_file(stale));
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
