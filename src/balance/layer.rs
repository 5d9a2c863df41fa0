//! One layer of tables, and reading its texts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fault::{Fault, Source, TablesError};
use super::files::{self, MOST_BYTES};
use super::tree::Node;
use crate::package::{ASSETS, Package, stem};

/// What faults call a layer that sets one key.
pub const ONE_KEY: &str = "--set";

#[derive(Clone, Debug)]
pub enum Layer {
    Path(PathBuf),
    Text {
        name: String,
        text: String,
    },
    Package(Arc<Package>),
    /// A part of some other file, which has been parsed already.
    Tree(Node),
}

pub fn source(name: impl Into<String>, text: &str) -> Source {
    Source { name: name.into(), text: text.replace("\r\n", "\n") }
}

impl Layer {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Text { name, .. } => name.clone(),
            Self::Package(package) => package.label.clone(),
            Self::Tree(tree) => tree.place.source.name.clone(),
        }
    }

    /// What it is called as a mod, if it has no `[mod]` table.
    pub fn stem(&self) -> String {
        stem(&self.name())
    }

    /// It is typed today, so it means today's entries.
    pub fn is_of_today(&self) -> bool {
        matches!(self, Self::Text { name, .. } if name == ONE_KEY) || matches!(self, Self::Tree(_))
    }

    pub fn unread_folders(&self) -> Vec<Fault> {
        let Self::Path(path) = self else { return Vec::new() };
        let warning = |folder: PathBuf| {
            Fault::warning(format!("{} holds tables, and is not read", folder.display()), None)
                .help("move them up, or give that folder as a layer of its own")
        };
        files::subfolders(path).into_iter().map(warning).collect()
    }

    /// A plain folder of tables may hold links, but a mod may have come from anyone.
    pub fn refuse_links(&self) -> Result<(), TablesError> {
        let Self::Path(path) = self else { return Ok(()) };
        let listed = files::list(path).unwrap_or_default();
        let link = listed.iter().find(|file| *file != path && file.is_symlink());
        link.map_or(Ok(()), |link| Err(unreadable(link, &"it is a link, which a mod may not hold")))
    }

    pub fn read(&self, bulk: &mut Bulk) -> Result<Vec<Source>, TablesError> {
        match self {
            Self::Text { name, text } => Ok(vec![bulk.admit(source(name, text))?]),
            Self::Package(package) => read_package(package, bulk),
            Self::Tree(_) => Ok(Vec::new()),
            Self::Path(path) if Package::is_packed(path) => {
                read_package(&Package::open(path).map_err(|it| refused(path, &it))?, bulk)
            }
            Self::Path(path) => read_path(path, bulk),
        }
    }
}

pub fn read_package(package: &Package, bulk: &mut Bulk) -> Result<Vec<Source>, TablesError> {
    let label = package.label.trim_end_matches('/');
    let text = |(name, bytes): (&str, &[u8])| {
        let name = if label.ends_with(name) { label.into() } else { format!("{label}/{name}") };
        bulk.admit(Source { name, text: files::text_of(bytes) })
    };
    package.tables().map(text).collect()
}

fn read_path(path: &Path, bulk: &mut Bulk) -> Result<Vec<Source>, TablesError> {
    let listed = files::list(path).map_err(|error| unreadable(path, &error))?;
    if listed.is_empty() && !path.join(ASSETS).is_dir() {
        let deeper = files::subfolders(path).into_iter().next();
        let hint = deeper.map(|it| format!(", though {} does", it.display()));
        let cause = format!("it holds no .toml file{}", hint.unwrap_or_default());
        return Err(unreadable(path, &cause));
    }
    let read = |file: &PathBuf| files::read(file).map_err(|error| unreadable(file, &error));
    listed.iter().map(|file| bulk.admit(read(file)?)).collect()
}

fn refused(path: &Path, cause: &dyn std::fmt::Display) -> TablesError {
    vec![Fault::new(format!("cannot read {}: {cause}", path.display()), None)].into()
}

fn unreadable(path: &Path, cause: &dyn std::fmt::Display) -> TablesError {
    TablesError { unreadable: true, ..refused(path, cause) }
}

/// How much TOML has been seen.
#[derive(Default)]
pub struct Bulk {
    bytes: usize,
    /// The parser's time and memory go by these, and a faulty file can be nothing else.
    marks: usize,
}

impl Bulk {
    const MOST_MARKS: usize = 200_000;

    /// The error is the limit that has now been passed.
    pub fn add(&mut self, text: &str) -> Result<(), &'static str> {
        self.bytes += text.len();
        if self.bytes > MOST_BYTES {
            return Err("1 MiB");
        }
        self.marks +=
            text.bytes().filter(|byte| matches!(byte, b'\n' | b'=' | b',' | b'[' | b'{')).count();
        (self.marks <= Self::MOST_MARKS).then_some(()).ok_or("200,000 lines, keys and items")
    }

    fn admit(&mut self, source: Source) -> Result<Source, TablesError> {
        let Err(limit) = self.add(&source.text) else { return Ok(source) };
        let cause = format!("with {}, the tables pass their limit of {limit}", source.name);
        Err(vec![Fault::new(cause, None)].into())
    }
}
