//! Space: walls, the ways around them, and who is near whom.

mod collider;
mod grid;
mod paths;
mod walls;

pub use collider::{BodyId, Collider, Team};
pub use grid::{ShotPath, SpatialGrid};
pub use paths::Paths;
pub use walls::{SIGHT_MARGIN, VIEW_SIZE, Walls};
