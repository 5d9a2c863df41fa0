//! Space: walls, the ways around them, and who is near whom.

mod circles;
mod collider;
mod grid;
mod paths;
mod walls;

pub use collider::{BodyId, Collider, Team};
pub use grid::{Probe, SpatialGrid, Suspects};
pub use paths::Paths;
pub use walls::{SIGHT_MARGIN, VIEW_SIZE, Walls};
