//! A mod on a disk.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{
    ASSETS, MOST_FILE_BYTES, MOST_FILES, MOST_PACKED_BYTES, Package, SCENARIOS, belongs, is_a_link,
    is_litter, is_table, is_zip, too_many_files,
};
use crate::text::printable;

impl Package {
    /// A folder, a zip, or one file of tables.
    pub fn open(path: &Path) -> Result<Self, String> {
        let label = path.display().to_string();
        if path.is_dir() {
            return Self::read_folder(path, &[ASSETS, SCENARIOS], true)?.unless_empty();
        }
        let bytes = read(path, MOST_PACKED_BYTES).map_err(|error| error.to_string())?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_table(&name) {
            let mut package = Self::new(&label);
            return package.add(&name, bytes).map(|()| package);
        }
        Self::from_zip(&label, &bytes)
    }

    /// The art of whatever `--balance` takes. Tables alone have none.
    pub fn open_assets(path: &Path) -> Result<Self, String> {
        if path.is_dir() {
            Self::read_folder(path, &[ASSETS], false)
        } else if Self::is_packed(path) {
            Self::open(path)
        } else {
            Ok(Self::new(&path.display().to_string()))
        }
    }

    /// A pipe is not looked into, since that would take its first bytes away.
    pub fn is_packed(path: &Path) -> bool {
        path.is_file() && read(path, 4).is_ok_and(|start| is_zip(&start))
    }

    /// The files that [`Self::open_assets`] reads from a folder, for whoever watches them.
    pub fn asset_files(folder: &Path) -> Vec<PathBuf> {
        let listed = list(folder, &[ASSETS], false).unwrap_or_default();
        listed.iter().map(|path| folder.join(path)).collect()
    }

    fn read_folder(root: &Path, folders: &[&str], with_top: bool) -> Result<Self, String> {
        let mut package = Self::new(&root.display().to_string());
        for path in list(root, folders, with_top)? {
            let bytes = read(&root.join(&path), MOST_FILE_BYTES);
            package.add(&path, bytes.map_err(|error| unreadable(&path, &error))?)?;
        }
        Ok(package)
    }
}

/// The paths of the files in these folders of `root`, and `with_top` of those beside them.
fn list(root: &Path, folders: &[&str], with_top: bool) -> Result<Vec<String>, String> {
    let mut files = Vec::new();
    let mut open = vec![String::new()];
    let mut seen = 0;
    while let Some(folder) = open.pop() {
        for entry in fs::read_dir(root.join(&folder)).map_err(|it| unreadable(&folder, &it))? {
            let entry = entry.map_err(|error| unreadable(&folder, &error))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_wanted =
                !folder.is_empty() || folders.contains(&&*name) || with_top && belongs(&name);
            if is_litter(&name) || !is_wanted {
                continue;
            }
            let path = format!("{folder}{name}");
            let kind = entry.file_type().map_err(|error| unreadable(&path, &error))?;
            seen += 1;
            if seen > 2 * MOST_FILES {
                return Err(too_many_files());
            } else if kind.is_symlink() {
                return Err(is_a_link(&path));
            } else if kind.is_dir() {
                open.push(format!("{path}/"));
            } else if kind.is_file() && belongs(&path) {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Stops just past `limit`, which is enough to refuse it.
fn read(path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &str, error: &std::io::Error) -> String {
    format!("cannot read ./{}: {error}", printable(path))
}
