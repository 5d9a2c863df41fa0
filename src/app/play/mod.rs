//! A run on screen: how it was asked for, who drives it, and how it is timed and seen.

mod camera;
mod clock;
mod demo;
mod door_plans;
mod drama;
mod lesson;
mod party;
mod plan;
mod session;
mod steering;
pub mod thumbs;
mod tutorial;
mod viewer;

pub use clock::usable_time;
pub use demo::Demo;
#[cfg(test)]
pub use lesson::Lesson;
pub use lesson::Prompt;
pub use party::{Hands, Party, Pilot};
pub use plan::Plan;
pub use session::{Driver, Ledger, Session, Showing};
pub use viewer::{Transport, Viewer};
