//! What programs, scripts and mods rely on from a release. The folders of `tests/released` never change.

#[macro_use]
mod signatures;

mod api;
mod api_2;
mod bot;
mod digest;
mod names;
mod playback;
mod release_2;
mod tables;

use std::path::{Path, PathBuf};

/// Within the folder of release 1.0.
fn path(name: &str) -> PathBuf {
    folder_of("1.0").join(name)
}

fn folder_of(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release)
}

/// `tests/released/make` names the folder that it is filling.
fn folder_being_made() -> Option<PathBuf> {
    std::env::var_os("RELEASE_TO").map(PathBuf::from)
}
