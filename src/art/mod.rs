//! How things look and sound, as plain data and pixels. [`Assets`] holds all of it.

mod assets;
mod atlas;
pub mod charts;
mod colour;
mod looks;
pub mod sound;
mod sprites;
mod typeface;

#[cfg(test)]
pub use assets::AssetLayer;
pub use assets::Assets;
pub use atlas::{Atlas, Cell, Underlay};
pub use colour::{Colour, palette};
pub use looks::{BiomeLook, Look, Looks, Motion};
pub use sprites::Sprite;
pub use typeface::{Face, Font};
