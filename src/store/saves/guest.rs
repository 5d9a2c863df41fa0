//! Playing while another copy of the game owns the store, and taking over when it closes.

use std::collections::BTreeMap;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::Saves;
use crate::language::say;
use crate::progress::Day;
use crate::replay::{Mode, Replay, RunId};

/// A copy that may not write. Its changes stay queued.
pub struct Guest {
    /// A sentence.
    pub why: String,
    /// Of the progress that it loaded.
    fingerprint: Vec<Option<u64>>,
    /// The owner knows the runs up to this one by the same ids.
    latest_shared_run: RunId,
    played: BTreeMap<RunId, PlayedRun>,
}

struct PlayedRun {
    mode: Mode,
    replay: Arc<Replay>,
    /// The coins that it has been paid here.
    paid: u64,
}

/// How a guest has become the owner.
#[derive(Debug)]
pub enum Takeover {
    /// The store was as it had loaded it, so all that it has stands.
    Whole,
    /// The store had changed. That stands, and the guest's runs have been added to it.
    Merged {
        /// The new id of each run that still counts, by its old one.
        ids: BTreeMap<RunId, RunId>,
    },
}

impl Guest {
    pub fn note_run(&mut self, id: RunId, mode: Mode, replay: Arc<Replay>, paid: u64) {
        let earlier = self.played.get(&id).map_or(0, |run| run.paid);
        self.played.insert(id, PlayedRun { mode, replay, paid: earlier.saturating_add(paid) });
    }
}

impl Saves {
    /// For a guest: whether the store has become ours. If so, [`Self::take_over`] must follow.
    pub fn claim(&mut self) -> bool {
        let Some(guest) = &mut self.guest else { return false };
        self.writer.store().claim().map_err(|why| guest.why = why).is_ok()
    }

    pub fn take_over(&mut self, today: Day) -> Takeover {
        let Some(guest) = self.guest.take() else { return Takeover::Whole };
        // A guest cannot set a damaged file aside, so the owner must read it again.
        if guest.fingerprint == self.fingerprint() && self.off_limits.is_empty() {
            self.notices.push(say!("saving-on"));
            return Takeover::Whole;
        }
        self.notices.push(say!("saving-merged"));
        let own_profile = self.profile().clone();
        self.load_progress();
        let mut ids = BTreeMap::new();
        for (id, run) in guest.played {
            let is_over = !own_profile.is_open(id);
            let new_id = if id <= guest.latest_shared_run {
                self.merge_shared_run(id, run, is_over)
            } else {
                self.merge_own_run(run, is_over, today)
            };
            ids.extend(new_id.map(|new_id| (id, new_id)));
        }
        Takeover::Merged { ids }
    }

    pub(super) fn load_as_guest(&mut self, why: String) {
        // Taken first, so that a write during the loading counts as a change.
        let fingerprint = self.fingerprint();
        self.notices.push(reminder(&why));
        self.load_progress();
        let latest_shared_run = self.profile().latest_run();
        let mut guest = Guest { why, fingerprint, latest_shared_run, played: BTreeMap::new() };
        for (mode, replay) in &self.suspended {
            if let Some(id) = replay.id {
                guest.note_run(id, *mode, replay.clone(), 0);
            }
        }
        self.guest = Some(guest);
    }

    pub(super) fn remind_guest(&mut self) {
        let notice = self.guest.as_ref().map(|guest| reminder(&guest.why));
        self.notices.extend(notice.filter(|it| !self.notices.contains(it)));
    }

    fn fingerprint(&self) -> Vec<Option<u64>> {
        let slots = Mode::ALL.iter().flat_map(|mode| self.slot(*mode));
        let store = self.writer.store();
        let hash = |file: String| Some(xxh3_64(&store.read(&file).ok()??));
        slots.chain([self.profile.file()]).map(hash).collect()
    }

    /// Both copies had this run. The one that has gone further stands, and the ledger pays it once.
    fn merge_shared_run(&mut self, id: RunId, run: PlayedRun, is_over: bool) -> Option<RunId> {
        let theirs = self.suspended(run.mode).filter(|it| it.id == Some(id))?;
        if theirs.summary().ticks > run.replay.summary().ticks {
            return None;
        }
        self.keep(id, run.mode, Arc::unwrap_or_clone(run.replay));
        if is_over {
            self.end_suspended(run.mode);
        }
        Some(id)
    }

    /// It is paid in any case, but goes on only if that replaces no other run.
    fn merge_own_run(&mut self, run: PlayedRun, is_over: bool, today: Day) -> Option<RunId> {
        let mut replay = Arc::unwrap_or_clone(run.replay);
        let paid_before = replay.summary().coins.saturating_sub(run.paid);
        let id = self.edit_profile(|profile| profile.begin_sequel(run.mode, today, paid_before));
        // A mission belongs to the guest's campaign, which is gone.
        let is_mission = run.mode == Mode::Campaign;
        if !is_over && !is_mission && self.suspended(run.mode).is_none() {
            self.keep(id, run.mode, replay);
            return Some(id);
        }
        self.edit_profile(|profile| profile.pay_off(replay.tables().rules(), id, replay.summary()));
        replay.id = Some(id);
        self.archive(id, Arc::new(replay));
        (is_over && !is_mission).then_some(id)
    }
}

fn reminder(why: &str) -> String {
    say!("saving-off", why = why)
}
