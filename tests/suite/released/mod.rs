//! What programs, scripts and mods rely on from a release. `tests/released/1.0` never changes.

mod api;
mod bot;
mod digest;
mod names;
mod playback;
mod tables;

use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1.0").join(name)
}
