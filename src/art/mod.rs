//! How things look and sound, as plain data and pixels. [`Assets`] holds all of it.

mod assets;
mod atlas;
mod blueprint;
pub mod charts;
mod colour;
mod effects;
mod finish;
pub mod globe;
mod looks;
mod materials;
pub mod noise;
mod picture_limits;
mod rigs;
pub mod sound;
mod sprites;
mod stand_ins;
pub mod timing;
mod typeface;
mod visuals;
mod words;

pub use assets::{AssetLayer, Assets};
pub use atlas::{Atlas, Cell};
pub use blueprint::{Blueprint, Piece, is_on_the_left};
pub use colour::{Colour, palette};
pub use effects::{Emitter, Form};
pub use finish::{Finish, Underlay};
pub use looks::{BiomeLook, Emblem, Look, Looks, PAINTS};
pub use materials::{FloorMaterial, Fluid, Material, WallMaterial};
pub use rigs::{CANVAS, Copies, Entrance, Legs, Offset, Part, PartKind, Rig, Turning};
pub use sprites::Sprite;
pub use typeface::{Face, Font};
pub use visuals::Visuals;
#[cfg(test)]
pub use words::translations::made_up_language;
pub use words::{GodLine, KEYWORDS, Sentence, Words};
