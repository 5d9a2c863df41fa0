//! A store in a folder, which one running copy of the game owns at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::saves::folders;
use super::{MODS, Store, drafts};
use crate::language::say;
use crate::replay::MOST_FILE_BYTES;

pub struct Folder {
    root: PathBuf,
    access: Access,
}

enum Access {
    ReadOnly,
    Unclaimed,
    /// The lock is held until the process ends, however it ends.
    Owner {
        _lock: File,
    },
}

impl Folder {
    pub fn open(root: PathBuf) -> Self {
        Self { root, access: Access::Unclaimed }
    }

    /// For a viewer, which must not keep the game from saving.
    pub fn read_only(root: PathBuf) -> Self {
        Self { root, access: Access::ReadOnly }
    }

    fn lock(&self) -> Result<File, String> {
        let mut options = File::options();
        options.create(true).truncate(false).write(true);
        let file = fs::create_dir_all(&self.root)
            .and_then(|()| options.open(self.root.join("lock")))
            .map_err(|error| {
                say!(
                    "obstacle-folder",
                    folder = self.root.display().to_string(),
                    cause = error.to_string()
                )
            })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(say!("obstacle-copy")),
            // Some network drives have no locks; saving there beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }

    fn path_to_change(&self, name: &str) -> io::Result<PathBuf> {
        match self.access {
            Access::Owner { .. } => Ok(self.root.join(name)),
            _ => Err(io::Error::other("this copy of the game does not own the folder")),
        }
    }
}

impl Store for Folder {
    fn claim(&mut self) -> Result<(), String> {
        match self.access {
            Access::ReadOnly => return Err(say!("obstacle-viewer")),
            Access::Unclaimed => {
                self.access = Access::Owner { _lock: self.lock()? };
                folders()
                    .chain([MODS.into()])
                    .for_each(|folder| drafts::sweep(&self.root.join(folder)));
            }
            Access::Owner { .. } => {}
        }
        Ok(())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match read_limited(&self.root.join(name)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        drafts::write_atomically(&self.path_to_change(name)?, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path_to_change(name)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn locate(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }
}

/// Stops just past the largest file that the game accepts, so an endless one cannot fill memory.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
