//! Finding table files and turning their bytes into text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::fault::Source;
use crate::package::{ASSETS, SCENARIOS};

/// All layers together may be this large. The shipped tables take under a tenth of it.
pub const MOST_BYTES: usize = 1 << 20;

/// The one file at `path`, or the `*.toml` files of that folder in name order.
pub fn list(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let file = entry?.path();
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Editors and macOS leave `.#a.toml`, `._a.toml` and `~$a.toml` beside the real file.
        if name.ends_with(".toml") && !name.starts_with(['.', '~', '#']) && !file.is_dir() {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

/// The folders right inside `path` that hold tables. Hidden ones, and a mod's own, do not count.
pub fn subfolders(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let is_stray = |name: &str| !name.starts_with('.') && ![ASSETS, SCENARIOS].contains(&name);
    let visible = entries.filter(|entry| is_stray(&entry.file_name().to_string_lossy()));
    let holds_tables = |it: &PathBuf| it.is_dir() && list(it).is_ok_and(|files| !files.is_empty());
    let mut folders: Vec<_> = visible.map(|entry| entry.path()).filter(holds_tables).collect();
    folders.sort();
    folders
}

/// Reads a little past the limit at most, which is enough for the caller to refuse it.
pub fn read(path: &Path) -> io::Result<Source> {
    let mut bytes = Vec::new();
    File::open(path)?.take(2 * MOST_BYTES as u64 + 8).read_to_end(&mut bytes)?;
    Ok(Source { name: path.display().to_string(), text: text_of(&bytes) })
}

/// A byte order mark decides; without one, what is not UTF-8 is Windows-1252.
pub fn text_of(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    guess.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
