//! The still part of a room: painted once from its map and its material, and then shown with its moving water.

mod bake;
mod floor;
mod ground;
mod outline;
mod plan;
mod scenery;
mod walls;

pub use bake::{Bake, LARGEST_STAGE};
pub use ground::{Ground, set_fluid};
pub use scenery::Scenery;
