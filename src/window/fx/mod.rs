//! What events leave on screen. None of it can affect a run.

mod ambience;
mod coins;
mod effects;
mod emitting;
mod numbers;
mod particle;
mod reactions;
#[cfg(test)]
mod tests;
mod trail;

pub use effects::{Effects, Layer};
pub use emitting::Allowance;
