//! How things look and sound, as plain data and pixels. [`Assets`] holds all of it.

mod assets;
mod atlas;
pub mod charts;
mod colour;
mod looks;
mod shims;
pub mod sound;
mod sprites;
mod typeface;

pub use assets::Assets;
pub use atlas::{Atlas, Cell, Underlay};
pub use colour::{Colour, palette};
pub use looks::{BiomeLook, Look, Looks, Motion};
pub use shims::{looks, shipped_assets};
pub use sprites::Sprite;
pub use typeface::{Face, Font};
