//! The steps of a tick. Each is a function whose arguments say what it may touch.

pub mod buildings;
pub mod companions;
pub mod contacts;
pub mod enemy;
pub mod fittings;
pub mod motion;
mod objectives;
pub mod parts;
pub mod pickups;
pub mod player;
pub mod props;
pub mod shots;
pub mod twists;
pub mod waves;
pub mod zones;

pub use objectives::{AfterReward, OfferKey, Overtime};
