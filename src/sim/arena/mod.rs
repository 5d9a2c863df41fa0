//! Space: walls, the ways around them, and who is near whom.

mod circles;
mod collider;
mod framing;
mod grid;
mod paths;
mod walls;

pub use collider::{BodyId, Collider, Team};
pub use framing::{SIGHT_MARGIN, VIEW_SIZE, WIDEST_ZOOM, widest_spread};
pub use grid::{Probe, SpatialGrid, Suspects};
pub use paths::Paths;
pub use walls::Walls;
