//! What events leave on screen. None of it can affect a run.

mod ambience;
mod arms;
mod coins;
mod effects;
mod emitting;
mod machines;
mod numbers;
mod particle;
mod rays;
mod reactions;
#[cfg(test)]
mod tests;
mod thinning;
mod trail;
mod wreck;

pub use effects::{Effects, Layer};
pub use emitting::Allowance;
