//! A mod's files, from a folder or a zip. They are only ever held in memory, and never unpacked to a disk.

mod folder;
#[cfg(test)]
mod tests;
mod zip;

use std::collections::BTreeMap;

pub use zip::is_zip;

use crate::text::{grouped, printable};

pub const MOST_PACKED_BYTES: usize = 8 << 20;
const MOST_BYTES: usize = 16 << 20;
const MOST_FILE_BYTES: usize = 1 << 20;
const MOST_FILES: usize = 2000;

pub const ASSETS: &str = "assets";
pub const SCENARIOS: &str = "scenarios";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Package {
    /// What faults call it: its path, or its name.
    pub label: String,
    /// By path within the mod, with `/` between folders.
    files: BTreeMap<String, Vec<u8>>,
    bytes: usize,
}

impl Package {
    pub fn new(label: &str) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), String> {
        self.check_room_for(path, bytes.len() as u64)?;
        self.bytes += bytes.len();
        match self.files.insert(path.into(), bytes) {
            None => Ok(()),
            Some(_) => Err(format!("it holds {} twice", printable(path))),
        }
    }

    fn check_room_for(&self, path: &str, bytes: u64) -> Result<(), String> {
        if bytes > MOST_FILE_BYTES as u64 {
            Err(format!("{} is over the limit of 1 MiB for one file", printable(path)))
        } else if self.bytes + bytes as usize > MOST_BYTES {
            Err("unpacked, it is over the limit of 16 MiB".into())
        } else if self.files.len() >= MOST_FILES {
            Err(too_many_files())
        } else {
            Ok(())
        }
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub fn tables(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files().filter(|(path, _)| is_table(path))
    }

    /// Those in one of its folders, by their paths within that.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        self.files().filter_map(move |(path, bytes)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, bytes))
        })
    }

    fn unless_empty(self) -> Result<Self, String> {
        if self.tables().chain(self.files_in(ASSETS)).next().is_some() {
            Ok(self)
        } else {
            Err("it holds neither a .toml file nor an assets folder at its top".into())
        }
    }
}

/// The name of a mod that gives itself none: that of its folder, or of its file without the ending.
pub fn stem(label: &str) -> String {
    let name = label.rsplit(['/', '\\']).find(|step| !step.is_empty()).unwrap_or(label);
    let is_an_ending = |it: &str| it.eq_ignore_ascii_case("zip") || it.eq_ignore_ascii_case("toml");
    name.rsplit_once('.').filter(|(_, it)| is_an_ending(it)).map_or(name, |(stem, _)| stem).into()
}

fn too_many_files() -> String {
    format!("it is over the limit of {} files", grouped(MOST_FILES as u64))
}

fn is_a_link(path: &str) -> String {
    format!("{} is a link, which a mod may not hold; put the file itself there", printable(path))
}

fn is_table(path: &str) -> bool {
    !path.contains('/') && path.to_lowercase().ends_with(".toml")
}

/// Editors, Finder and Explorer leave these beside the real files.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// All else in a designer's folder, such as reports and replays, stays out.
fn belongs(path: &str) -> bool {
    let is_a_notice = || {
        let name = path.to_lowercase();
        ["readme", "licen", "copying", "credits", "changelog"].iter().any(|it| name.starts_with(it))
    };
    match path.split_once('/') {
        Some((folder, _)) => [ASSETS, SCENARIOS].contains(&folder),
        None => is_table(path) || is_a_notice(),
    }
}
