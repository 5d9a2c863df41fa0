//! The folders, and the files of one kind, in a folder of the player's disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::package::is_litter;

const MOST_ENTRIES: usize = 5000;

#[derive(Clone, Debug)]
pub struct Listing {
    pub folder: PathBuf,
    /// Files first, and each kind by name.
    pub entries: Vec<ListingEntry>,
    /// The folder itself has a table or an `assets` folder.
    pub is_a_mod: bool,
}

#[derive(Clone, Debug)]
pub struct ListingEntry {
    pub name: String,
    pub is_a_folder: bool,
}

impl Listing {
    pub fn of(folder: &Path, wanted_ending: &str) -> io::Result<Self> {
        let mut listing = Self { folder: folder.into(), entries: Vec::new(), is_a_mod: false };
        for entry in fs::read_dir(folder)?.flatten().take(MOST_ENTRIES) {
            let Ok(name) = entry.file_name().into_string() else { continue };
            let ends_in = |ending: &str| name.to_lowercase().ends_with(ending);
            let is_a_folder = entry.path().is_dir();
            if is_litter(&name) {
                continue;
            }
            listing.is_a_mod |= ends_in(".toml") || name == crate::package::ASSETS;
            if is_a_folder || ends_in(wanted_ending) {
                listing.entries.push(ListingEntry { name, is_a_folder });
            }
        }
        listing.entries.sort_by_key(|it| (it.is_a_folder, it.name.to_lowercase()));
        Ok(listing)
    }
}
