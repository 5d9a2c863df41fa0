//! Changes to a store, and the order in which a batch of them is made.
//!
//! The game may be killed between any two writes, and any write may fail. In this order, what is
//! left in the store never pays a coin twice.

use std::io;
use std::sync::{Arc, LazyLock};

use super::Store;

/// When a change is made, relative to the others of its batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// It has nothing to do with the profile.
    Independent,
    /// A run that the stored profile has opened. If nothing follows, it is paid at the next launch.
    BeforeProfile,
    Profile,
    /// It is not made unless the profile was written.
    AfterProfile,
    /// Likewise, but it is given up if it fails.
    Tidying,
}

/// Encoding a replay takes longer than a frame, so it is left to whoever writes, and done once.
type LazyBytes = LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>;

pub struct Change {
    pub name: String,
    /// A second blob that gets the same change.
    backup: Option<String>,
    /// `None` removes it.
    bytes: Option<LazyBytes>,
    pub stage: Stage,
}

impl Change {
    pub fn write(
        name: String,
        stage: Stage,
        encode: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> Self {
        Self { name, backup: None, bytes: Some(LazyLock::new(Box::new(encode))), stage }
    }

    pub fn remove(name: String, stage: Stage) -> Self {
        Self { name, backup: None, bytes: None, stage }
    }

    pub fn with_backup(self, backup: String) -> Self {
        Self { backup: Some(backup), ..self }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_ref().map(|bytes| bytes.as_slice())
    }

    pub fn apply(&self, store: &mut dyn Store) -> io::Result<()> {
        let mut names = [&self.name].into_iter().chain(&self.backup);
        match self.bytes() {
            Some(bytes) => names.try_for_each(|name| store.write(name, bytes)),
            // The backup goes first, or a crash in between would leave an older moment in charge.
            None => names.rev().try_for_each(|name| store.remove(name)),
        }
    }
}

pub struct Batch {
    /// In the order in which they were asked for.
    pub changes: Vec<Arc<Change>>,
    /// What may be deleted if the store is full, the first to go first.
    pub expendable: Vec<String>,
}

#[derive(Default)]
pub struct Report {
    /// The changes that need no other try.
    pub finished: Vec<Arc<Change>>,
    /// What was deleted, or not written, to make room.
    pub evicted: Vec<String>,
    /// Why some change is not finished.
    pub failure: Option<io::Error>,
}

impl Batch {
    pub fn apply(mut self, store: &mut dyn Store) -> Report {
        self.changes.sort_by_key(|change| change.stage);
        let mut report = Report::default();
        let mut failed: Vec<(Arc<Change>, io::Error)> = Vec::new();
        for change in &self.changes {
            match self.apply_making_room(change, store, &mut report.evicted) {
                Err(error) if change.stage != Stage::Tidying => {
                    failed.push((change.clone(), error));
                    if change.stage == Stage::Profile {
                        break;
                    }
                }
                _ => {
                    // Trying an earlier change to this blob again would undo this one.
                    let outdated = failed.extract_if(.., |(other, _)| other.name == change.name);
                    report.finished.extend(outdated.map(|(other, _)| other));
                    report.finished.push(change.clone());
                }
            }
        }
        report.failure = failed.pop().map(|(_, error)| error);
        report
    }

    fn apply_making_room(
        &self,
        change: &Change,
        store: &mut dyn Store,
        evicted: &mut Vec<String>,
    ) -> io::Result<()> {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        while !evicted.contains(&change.name) {
            match (change.apply(store), self.expendable.get(evicted.len())) {
                (Err(error), Some(victim))
                    if matches!(error.kind(), StorageFull | QuotaExceeded) =>
                {
                    store.remove(victim).or(Err(error))?;
                    evicted.push(victim.clone());
                }
                (result, _) => return result,
            }
        }
        Ok(())
    }
}
