//! The whole save as one file, to carry it to another machine or browser.
//!
//! The file is `MAGIC`, a format number, a checksum of the rest, and the deflated blobs by name.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use xxhash_rust::xxh3::xxh3_64;

use super::{Memory, Store};
use crate::language::say;

const MAGIC: &[u8] = b"Ten Rounds save\n";
const FORMAT: u32 = 1;
const MOST_BYTES: usize = 16 << 20;
const MOST_UNPACKED_BYTES: usize = 64 << 20;
const MOST_BLOBS: usize = 4000;

/// What the last import replaced.
const BACKUP: &str = "before-import.save";
/// The same, while an import is under way. If a launch finds it, the import was cut short.
const JOURNAL: &str = "importing.save";

const DOCUMENTS: [&str; 4] = ["profile", "settings", "mods", "modded/profile"];
/// Each with the ending of its files.
const FOLDERS: [(&str, &str); 5] = [
    ("suspended", ".replay"),
    ("replays", ".replay"),
    ("modded/suspended", ".replay"),
    ("modded/replays", ".replay"),
    ("mods", ".zip"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile(BTreeMap<String, Vec<u8>>);

#[derive(Debug, PartialEq, Eq)]
pub enum SaveFileError {
    Foreign,
    Newer,
    TooLarge,
    Damaged,
    Io(String),
}

impl std::fmt::Display for SaveFileError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
            Self::Foreign => say!("save-foreign"),
            Self::Newer => say!("save-newer"),
            Self::TooLarge => say!("save-too-large"),
            Self::Damaged => say!("save-damaged"),
            Self::Io(cause) => cause.clone(),
        })
    }
}

impl From<io::Error> for SaveFileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl SaveFile {
    pub const ENDING: &str = ".save";

    /// By its name or its first bytes, so that a damaged or renamed one is still known.
    pub fn is_meant(name: &str, bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC) || name.to_lowercase().ends_with(Self::ENDING)
    }

    pub fn of(store: &dyn Store) -> io::Result<Self> {
        let mut blobs = BTreeMap::new();
        for name in names_in(store) {
            blobs.extend(store.read(&name)?.map(|bytes| (name, bytes)));
        }
        Ok(Self(blobs))
    }

    pub fn open(path: &Path) -> Result<Self, SaveFileError> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// `None` if nothing has been imported.
    pub fn backup(store: &dyn Store) -> Option<Result<Self, SaveFileError>> {
        Some(Self::from_bytes(&store.read(BACKUP).ok()??))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveFileError> {
        let plain = postcard::to_allocvec(&self.0).expect("names and bytes can be encoded");
        let packed = compress_to_vec(&plain, 6);
        let bytes =
            [MAGIC, &FORMAT.to_le_bytes(), &xxh3_64(&packed).to_le_bytes(), &packed].concat();
        let fits = bytes.len() <= MOST_BYTES
            && plain.len() <= MOST_UNPACKED_BYTES
            && self.0.len() <= MOST_BLOBS;
        if fits { Ok(bytes) } else { Err(SaveFileError::TooLarge) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveFileError> {
        use SaveFileError::{Damaged, Foreign, Newer, TooLarge};
        if bytes.len() > MOST_BYTES {
            return Err(TooLarge);
        }
        let (format, rest) =
            bytes.strip_prefix(MAGIC).ok_or(Foreign)?.split_first_chunk().ok_or(Damaged)?;
        if u32::from_le_bytes(*format) > FORMAT {
            return Err(Newer);
        }
        let (checksum, packed) = rest.split_first_chunk().ok_or(Damaged)?;
        if u64::from_le_bytes(*checksum) != xxh3_64(packed) {
            return Err(Damaged);
        }
        let plain = decompress_to_vec_with_limit(packed, MOST_UNPACKED_BYTES).map_err(|it| {
            if it.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged }
        })?;
        // The count comes first, so too many are refused before any is made.
        let (count, _) = postcard::take_from_bytes::<usize>(&plain).or(Err(Damaged))?;
        if count > MOST_BLOBS {
            return Err(TooLarge);
        }
        let blobs: BTreeMap<String, Vec<u8>> = postcard::from_bytes(&plain).or(Err(Damaged))?;
        if blobs.keys().all(|name| belongs(name)) { Ok(Self(blobs)) } else { Err(Damaged) }
    }

    /// How many files it has in a folder.
    pub fn count(&self, folder: &str) -> usize {
        self.0.keys().filter(|name| name.rsplit_once('/').is_some_and(|it| it.0 == folder)).count()
    }

    /// To look at it, with nothing at stake.
    pub fn in_memory(&self) -> Memory {
        let mut memory = Memory::default();
        self.replace(&mut memory).expect("memory takes every write");
        memory
    }

    /// All or nothing, across a crash too. What was there becomes the backup.
    pub fn import_into(&self, store: &mut dyn Store) -> Result<(), SaveFileError> {
        let old = Self::of(store)?.to_bytes()?;
        store.write(JOURNAL, &old)?;
        let done = self.replace(store).and_then(|()| store.write(BACKUP, &old));
        let done = done.and_then(|()| store.remove(JOURNAL));
        Ok(done.inspect_err(|_| Self::undo_unfinished_import(store))?)
    }

    /// If this fails, the journal stays for the next launch.
    pub(super) fn undo_unfinished_import(store: &mut dyn Store) {
        let journal = store.read(JOURNAL).ok().flatten();
        if let Some(Ok(old)) = journal.map(|bytes| Self::from_bytes(&bytes)) {
            _ = old.replace(store).and_then(|()| store.remove(JOURNAL));
        }
    }

    fn replace(&self, store: &mut dyn Store) -> io::Result<()> {
        // Removing comes first, to make room.
        for name in names_in(store) {
            if store.read(&name)?.as_ref() != self.0.get(&name) {
                store.remove(&name)?;
            }
        }
        self.0.iter().try_for_each(|(name, bytes)| store.write(name, bytes))
    }
}

fn documents() -> impl Iterator<Item = String> {
    DOCUMENTS.into_iter().flat_map(|name| [format!("{name}.json"), format!("{name}.backup.json")])
}

fn names_in(store: &dyn Store) -> Vec<String> {
    let in_folder =
        |(folder, _)| store.list(folder).into_iter().map(move |it| format!("{folder}/{it}"));
    documents().chain(FOLDERS.into_iter().flat_map(in_folder)).filter(|it| belongs(it)).collect()
}

/// The names come from a user's file, and must not lead out of the store.
fn belongs(name: &str) -> bool {
    let is_in = |(folder, ending): (&str, &str)| {
        let file = name.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/'));
        file.is_some_and(|file| {
            let is_odd = |it: char| it.is_control() || "/\\:".contains(it);
            file.ends_with(ending) && !file.starts_with('.') && !file.contains(is_odd)
        })
    };
    FOLDERS.into_iter().any(is_in) || documents().any(|it| it == name)
}
