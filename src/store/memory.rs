//! A store that lasts as long as the process, and that can be made to fail.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Store;

/// Clones share their contents, as two launches share a disk.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    blobs: BTreeMap<String, Vec<u8>>,
    changes_left: Option<u32>,
    /// In bytes.
    capacity: Option<usize>,
    room_for_replays: Option<usize>,
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
impl Memory {
    /// Lets this many more changes through and fails the rest; `None` lets all through.
    pub fn fail_after(&self, changes: Option<u32>) {
        self.contents().changes_left = changes;
    }

    /// From now on it holds no more bytes than it does.
    pub fn fill_up(&self) {
        let mut contents = self.contents();
        contents.capacity = Some(contents.size());
    }

    pub fn hold_only(&self, bytes: usize) {
        self.contents().capacity = Some(bytes);
    }

    pub fn set_room_for_replays(&self, count: usize) {
        self.contents().room_for_replays = Some(count);
    }
}

impl Contents {
    fn size(&self) -> usize {
        self.blobs.values().map(Vec::len).sum()
    }

    fn count_change(&mut self) -> io::Result<()> {
        if let Some(left) = &mut self.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(())
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().blobs.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        contents.count_change()?;
        let replaced = contents.blobs.get(name).map_or(0, Vec::len);
        if contents.capacity.is_some_and(|most| contents.size() - replaced + bytes.len() > most) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.blobs.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut contents = self.contents();
        contents.count_change()?;
        contents.blobs.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        self.contents().blobs.keys().filter_map(inside).collect()
    }

    fn room_for_replays(&self) -> usize {
        self.contents().room_for_replays.unwrap_or(crate::progress::LONGEST_HISTORY)
    }

    fn is_slow(&self) -> bool {
        false
    }
}
