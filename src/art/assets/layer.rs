//! A set of files laid out as `assets/` is, and what can be wrong with one of them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use include_dir::{Dir, DirEntry, include_dir};

use crate::balance::files::text_of;
use crate::package::{ASSETS, Package};

/// The bytes that are compiled into the program.
static SHIPPED_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Built-in files are borrowed, and all others are owned.
pub type Bytes = Cow<'static, [u8]>;

pub struct AssetLayer {
    name: String,
    /// By path within the layer, with `/` between folders.
    pub(super) files: BTreeMap<String, Bytes>,
}

impl AssetLayer {
    /// An empty layer. Its faults are reported under `name`.
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), files: BTreeMap::new() }
    }

    pub fn with_file(mut self, path: &str, bytes: impl Into<Bytes>) -> Self {
        self.files.insert(path.to_owned(), bytes.into());
        self
    }

    pub fn of(package: &Package) -> Self {
        let layer = Self::new(&format!("{}/{ASSETS}", package.label.trim_end_matches('/')));
        package.files_in(ASSETS).fold(layer, |layer, (path, bytes)| {
            // A copy of a built-in picture is exempt from a mod's limits, as the original is.
            if let Some(own) = SHIPPED_FILES.get_file(path).filter(|it| it.contents() == bytes) {
                return layer.with_file(path, own.contents());
            }
            let is_text = path.ends_with(".toml") || path.ends_with(".ftl");
            layer.with_file(path, if is_text { text_of(bytes).into_bytes() } else { bytes.into() })
        })
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), &**bytes))
    }

    pub fn shipped() -> Self {
        Self::new("assets").with_folder(&SHIPPED_FILES)
    }

    fn with_folder(self, folder: &Dir<'static>) -> Self {
        folder.entries().iter().fold(self, |layer, entry| match entry {
            DirEntry::Dir(inner) => layer.with_folder(inner),
            DirEntry::File(file) => {
                layer.with_file(&file.path().to_string_lossy(), file.contents())
            }
        })
    }

    pub(super) fn error(&self, path: &str, cause: impl Into<String>) -> AssetError {
        AssetError { file: format!("{}/{path}", self.name), cause: cause.into() }
    }
}

#[derive(Debug)]
pub struct AssetError {
    pub file: String,
    pub cause: String,
}

impl fmt::Display for AssetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.cause)
    }
}

impl std::error::Error for AssetError {}
