//! What events leave on screen. None of it can affect a run.

mod effects;
mod emitters;
mod particles;
mod reactions;

pub use effects::Effects;
