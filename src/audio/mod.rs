//! Sound: a small synthesiser, music and effects made with it, and the way to the speakers.

#[cfg(target_os = "linux")]
mod alsa;
mod connection;
mod cues;
mod director;
mod limiter;
mod mixer;
mod music;
mod output;
#[cfg(target_arch = "wasm32")]
mod page;
mod performance;
mod synth;
#[cfg(test)]
mod tests;

pub use director::Director;

/// For the outputs that let us choose. cpal plays at its device's own rate.
#[cfg(any(target_os = "linux", target_arch = "wasm32"))]
const SAMPLE_RATE: u32 = 44_100;
