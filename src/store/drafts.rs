//! Replacing a file all at once: a draft is written beside it, flushed to the disk, and renamed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

const PREFIX: &str = ".ten-rounds-";
const SUFFIX: &str = ".tmp";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// On Windows a rename fails while a virus scanner or an indexer has either file open.
const RENAME_PAUSES_MS: [u64; 5] = [10, 20, 40, 80, 160];

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return fs::write(path, bytes);
    }
    let target = follow_links(path)?;
    let folder = folder_of(&target);
    fs::create_dir_all(folder)?;
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    let mut draft =
        tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    // This closes it. If the rename fails for good, dropping the path deletes the draft.
    let draft = draft.into_temp_path();
    retry(|| fs::rename(&draft, &target))
}

/// Deletes the drafts that a kill has left in a folder, or beside the targets of its links.
pub fn sweep(folder: &Path) {
    let links = files_in(folder).filter(|path| path.is_symlink());
    let targets: Vec<PathBuf> = links.filter_map(|link| follow_links(&link).ok()).collect();
    let folders = targets.iter().map(|target| folder_of(target)).chain([folder]);
    for draft in folders.flat_map(files_in).filter(|path| is_draft(path)) {
        // One that cannot be deleted only takes up room.
        let _ = fs::remove_file(draft);
    }
}

/// Unlike `fs::canonicalize`, this also finds a target that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn retry(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in RENAME_PAUSES_MS {
        if attempt().is_ok() {
            return Ok(());
        }
        sleep(Duration::from_millis(pause));
    }
    attempt()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_named_as_ours = name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    // Release 1.0 named its drafts as many programs do, so those are told by how they begin.
    let has_usual_name = name.strip_prefix(".tmp").is_some_and(|random| random.len() == 6);
    is_named_as_ours || has_usual_name && path.is_file() && begins_like_a_save(path)
}

fn begins_like_a_save(path: &Path) -> bool {
    const DOCUMENT: &[u8] = b"{\n  \"format\": ";
    let mut start = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(DOCUMENT.len() as u64).read_to_end(&mut start));
    read.is_ok() && (start == DOCUMENT || crate::replay::is_replay(&start))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What Windows answers while another program has the file open.
    const SHARING_VIOLATION: i32 = 32;

    fn rename_refused(times: usize) -> io::Result<()> {
        let mut refusals = (0..times).map(|_| io::Error::from_raw_os_error(SHARING_VIOLATION));
        retry(|| refusals.next().map_or(Ok(()), Err))
    }

    #[test]
    fn a_rename_outlasts_a_brief_refusal_and_reports_a_lasting_one() {
        assert!(rename_refused(3).is_ok());
        assert_eq!(rename_refused(100).unwrap_err().raw_os_error(), Some(SHARING_VIOLATION));
    }
}
