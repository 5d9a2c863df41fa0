//! A store that lasts as long as the process, and that can be made to fail.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::Store;

/// Clones share their contents, as two launches share a disk.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    blobs: BTreeMap<String, Vec<u8>>,
    changes_left: Option<u32>,
}

impl Memory {
    /// Lets this many more changes through and fails the rest; `None` lets all through.
    #[cfg(test)]
    pub fn fail_after(&self, changes: Option<u32>) {
        self.0.borrow_mut().changes_left = changes;
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let contents = &mut *self.0.borrow_mut();
        if let Some(left) = &mut contents.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        change(&mut contents.blobs);
        Ok(())
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().blobs.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|blobs| drop(blobs.insert(name.into(), bytes.into())))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(|blobs| drop(blobs.remove(name)))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        self.0.borrow().blobs.keys().filter_map(inside).collect()
    }
}
