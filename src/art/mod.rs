//! How things look, as plain data and pixels: colours, sprites, typefaces and the atlas.

mod atlas;
pub mod charts;
mod colour;
mod looks;
mod sprites;
mod typeface;

pub use atlas::{Atlas, Cell, Underlay};
pub use colour::{Colour, palette};
pub use looks::{BiomeLook, Look, Motion, looks};
pub use sprites::Sprite;
pub use typeface::{Face, Font};

use include_dir::{Dir, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A built-in file, by its path under `assets/`.
pub fn asset(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(include_dir::File::contents)
}

/// A built-in TOML file. Tests load each one, so a fault here cannot reach a player.
pub fn asset_table<T: serde::de::DeserializeOwned>(path: &str) -> T {
    toml::from_slice(asset(path).unwrap_or_default())
        .unwrap_or_else(|error| panic!("assets/{path}: {error}"))
}
