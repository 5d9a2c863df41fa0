//! Runs for programs in any language: the view as JSON, orders as JSON, and tests written as TOML.

mod frame;
mod order;
pub mod scenario;

pub use frame::{Frame, TimedEvent};
pub use order::Order;
