//! A run as a whole: its rooms, the choices between them, and its record.

mod choices;
mod door;
mod hash;
mod journal;
mod lifecycle;
mod preview;
mod prizes;
mod room;
mod snapshot;
mod swarm;
#[cfg(test)]
mod tests;

pub use door::{Door, DoorElite, DoorPrize};
pub use journal::{Checkpoint, Journal, MOST_SNAPSHOT_BYTES, MOST_TICKS};
pub use lifecycle::{Phase, Run};
pub use preview::{Preview, starting_stats};
pub use snapshot::{SNAPSHOT_LAYOUT, Snapshot, Strides, thinned};
pub use swarm::add_swarm;
