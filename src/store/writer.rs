//! A write-behind queue: a change waits here until the store has taken it, however long that is.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::Store;
use super::batch::{Batch, Change, Report, Stage};

type Shared = Mutex<Box<dyn Store>>;

pub struct Writer {
    store: Arc<Shared>,
    is_slow: bool,
    /// Oldest first. Those that are being written are still here.
    waiting: Vec<Arc<Change>>,
    job: Option<Job>,
}

enum Job {
    Running(JoinHandle<Report>),
    Done(Report),
}

impl Writer {
    pub fn new(store: Box<dyn Store>) -> Self {
        let is_slow = store.is_slow();
        Self { store: Arc::new(Mutex::new(store)), is_slow, waiting: Vec::new(), job: None }
    }

    /// This waits for the batch that is being written, so it is not for a fight.
    pub fn store(&self) -> MutexGuard<'_, Box<dyn Store>> {
        lock(&self.store)
    }

    /// The blob as it will be once all that waits is written.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.waiting.iter().rfind(|change| change.name == name) {
            Some(change) => Ok(change.bytes().map(Into::into)),
            None => self.store().read(name),
        }
    }

    /// It takes the place of any change to the same blob that would not be made before it.
    pub fn push(&mut self, change: Change) {
        self.waiting.retain(|other| other.name != change.name || other.stage < change.stage);
        self.waiting.push(Arc::new(change));
    }

    pub fn cancel(&mut self, name: &str) {
        self.waiting.retain(|change| change.name != name);
    }

    /// Forgets every change that has to do with the profile.
    pub fn forget_progress(&mut self) {
        self.waiting.retain(|change| change.stage == Stage::Independent);
    }

    pub fn is_waiting(&self, name: &str) -> bool {
        self.waiting.iter().any(|change| change.name == name)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Something waits, and the last batch has been collected.
    pub fn can_start(&self) -> bool {
        self.job.is_none() && !self.is_empty()
    }

    /// Begins to write all that waits. The `expendable` blobs are deleted, in order, if room is short.
    pub fn start(&mut self, expendable: Vec<String>) {
        debug_assert!(self.can_start());
        let batch = Batch { changes: self.waiting.clone(), expendable };
        let store = self.store.clone();
        let write = move || batch.apply(lock(&store).as_mut());
        self.job = Some(if self.is_slow {
            let thread = thread::Builder::new().name("saving".into()).spawn(write);
            thread.map_or_else(|error| Job::Done(failed(error)), Job::Running)
        } else {
            Job::Done(write())
        });
    }

    /// How the last batch went, if it has ended.
    pub fn collect(&mut self) -> Option<Report> {
        match &self.job {
            Some(Job::Running(thread)) if !thread.is_finished() => None,
            _ => self.wait(),
        }
    }

    /// Likewise, but waits for it to end.
    pub fn wait(&mut self) -> Option<Report> {
        let report = match self.job.take()? {
            Job::Done(report) => report,
            Job::Running(thread) => {
                thread.join().unwrap_or_else(|_| failed(io::Error::other("a bug in the game")))
            }
        };
        self.waiting.retain(|change| !report.finished.iter().any(|it| Arc::ptr_eq(it, change)));
        report.evicted.iter().for_each(|name| self.cancel(name));
        Some(report)
    }
}

/// Each write is all or nothing, so a panic leaves the store fit for use.
fn lock(store: &Shared) -> MutexGuard<'_, Box<dyn Store>> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

fn failed(error: io::Error) -> Report {
    Report { failure: Some(error), ..Report::default() }
}
