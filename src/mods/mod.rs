//! Mods: what one is, the game that some of them make together, and those that a player has installed.

mod browse;
mod library;
mod reach;
#[cfg(test)]
pub mod tests;

use std::path::Path;
use std::sync::Arc;

pub use browse::{Listing, ListingEntry};
pub use library::{Installed, Library};
pub use reach::Reach;

#[cfg(feature = "window")]
use crate::art::{AssetLayer, Assets};
use crate::balance::{LONGEST_MOD_NAME, Manifest, Outline, Tables, TablesBuilder, TablesError};
use crate::package::{Package, stem};
use crate::text::{counted, printable};

#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    pub package: Arc<Package>,
    pub reach: Reach,
}

#[derive(Debug)]
pub enum ModError {
    Tables(TablesError),
    Other(String),
}

/// The shipped game with some mods over it.
pub struct Game {
    pub tables: Tables,
    #[cfg(feature = "window")]
    pub assets: Assets,
}

impl Mod {
    pub fn new(package: Package) -> Result<Self, ModError> {
        let outline = Outline::of(&package)?;
        let unnamed = || Manifest {
            name: stem(&package.label).chars().take(LONGEST_MOD_NAME).collect(),
            ..Manifest::default()
        };
        let manifest = outline.manifest.clone().unwrap_or_else(unnamed);
        Ok(Self { manifest, reach: Reach::new(&package, outline), package: Arc::new(package) })
    }

    pub fn from_zip(label: &str, bytes: &[u8]) -> Result<Self, ModError> {
        Self::new(Package::from_zip(label, bytes)?)
    }

    /// A folder, a zip, or one file of tables.
    pub fn open(path: &Path) -> Result<Self, ModError> {
        // A mod may be named after its folder, and `.` is no name.
        let named = path.file_name().map_or_else(|| path.canonicalize(), |_| Ok(path.into()));
        Self::new(Package::open(&named.map_err(|error| error.to_string())?)?)
    }
}

impl Game {
    /// Later mods win.
    pub fn new(mods: &[&Mod]) -> Result<Self, ModError> {
        Self::over(Tables::builder(), &[], mods)
    }

    /// With other tables, and their art, beneath the mods.
    pub fn over(base: TablesBuilder, art: &[Package], mods: &[&Mod]) -> Result<Self, ModError> {
        let builder = mods.iter().fold(base, |builder, it| builder.package(it.package.clone()));
        let tables = if builder.is_empty() { Tables::shipped() } else { builder.build()? };
        #[cfg_attr(not(feature = "window"), expect(unused_variables))]
        let packages = art.iter().chain(mods.iter().map(|it| &*it.package));
        Ok(Self {
            tables,
            #[cfg(feature = "window")]
            assets: assets_of(packages)?,
        })
    }

    /// Mods of art, sound and words alone leave this false, and so keep the player's own profile.
    pub fn has_other_rules(&self) -> bool {
        let shipped = Tables::shipped();
        !std::ptr::eq(self.tables.rules(), shipped.rules()) && self.tables.text() != shipped.text()
    }

    /// Content that is drawn with a stand-in, as sentences.
    #[cfg(feature = "window")]
    pub fn missing_looks(&self) -> Vec<String> {
        let missing = self.assets.looks().missing(self.tables.rules()).into_iter();
        missing
            .map(|key| format!("assets/looks.toml has no `{key}`, so it gets a stand-in"))
            .collect()
    }
}

#[cfg(feature = "window")]
pub fn assets_of<'a>(packages: impl IntoIterator<Item = &'a Package>) -> Result<Assets, String> {
    const LONGEST_LINE: usize = 400;
    let layers: Vec<_> = packages.into_iter().map(AssetLayer::of).collect();
    // A TOML error comes as several lines, and each is made safe alone.
    let line = |line: &str| printable(&line[..line.floor_char_boundary(LONGEST_LINE)]);
    let shown = |error: String| Vec::from_iter(error.trim_end().lines().map(line)).join("\n");
    Assets::layered(&layers).map_err(|error| shown(error.to_string()))
}

impl ModError {
    /// On one line.
    pub fn brief(&self) -> String {
        match self {
            Self::Other(cause) => {
                let is_excerpt = |line: &&str| line.split_whitespace().take(2).any(|it| it == "|");
                Vec::from_iter(cause.lines().filter(|line| !is_excerpt(line))).join(": ")
            }
            Self::Tables(error) => {
                let first = error.faults.first().map(|fault| fault.brief()).unwrap_or_default();
                match error.faults.len() as u64 {
                    0 | 1 => first,
                    count => format!("{first} (and {})", counted(count - 1, "more fault")),
                }
            }
        }
    }
}

impl From<TablesError> for ModError {
    fn from(error: TablesError) -> Self {
        Self::Tables(error)
    }
}

impl From<String> for ModError {
    fn from(cause: String) -> Self {
        Self::Other(cause)
    }
}
