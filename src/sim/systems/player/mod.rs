//! What players do, with one file for each ability. `inputs` holds one for each seat.

pub mod build;
pub mod core;
pub mod flight;
pub mod gun;
pub mod leash;
pub mod life;
pub mod spells;
pub mod wrecks;
