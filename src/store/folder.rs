//! A store in a folder, which one running copy of the game owns at a time.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Store;
use crate::replay::MOST_FILE_BYTES;

pub struct Folder {
    root: PathBuf,
    access: Access,
}

enum Access {
    /// The lock is held until the process ends, however it ends.
    Owner { _lock: File },
    /// Reads the folder, but keeps its changes to itself. `None` marks a removed blob.
    Guest { why: String, changes: BTreeMap<String, Option<Vec<u8>>> },
}

impl Folder {
    /// For a viewer, which must not keep the game from saving.
    pub fn read_only(root: PathBuf) -> Self {
        let why = "This window was opened to watch a replay.".into();
        Self { root, access: Access::Guest { why, changes: BTreeMap::new() } }
    }

    pub fn open(root: PathBuf) -> Self {
        let guest = |why| Access::Guest { why, changes: BTreeMap::new() };
        let mut options = File::options();
        options.create(true).truncate(false).write(true);
        let access = match fs::create_dir_all(&root).and_then(|()| options.open(root.join("lock")))
        {
            Err(error) => guest(format!("Cannot write to {}: {error}.", root.display())),
            Ok(file) => match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    guest("Another copy of the game is running.".into())
                }
                // Some network drives have no locks; saving there beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => Access::Owner { _lock: file },
            },
        };
        Self { root, access }
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Access::Guest { changes, .. } = &self.access
            && let Some(changed) = changes.get(name)
        {
            return Ok(changed.clone());
        }
        match read_limited(&self.root.join(name)) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match &mut self.access {
            Access::Owner { .. } => write_atomically(&self.root.join(name), bytes)?,
            Access::Guest { changes, .. } => drop(changes.insert(name.into(), Some(bytes.into()))),
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        match &mut self.access {
            Access::Owner { .. } => match fs::remove_file(self.root.join(name)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            },
            Access::Guest { changes, .. } => drop(changes.insert(name.into(), None)),
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn locate(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }

    fn caveat(&self) -> Option<String> {
        match &self.access {
            Access::Owner { .. } => None,
            Access::Guest { why, .. } => Some(format!("{why} You can play, but nothing is saved.")),
        }
    }
}

/// Stops just past the largest file that the game accepts, so an endless one cannot fill memory.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes beside the target, flushes to the disk, and only then renames.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|error| error.error)
}
