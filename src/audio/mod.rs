//! Sound: a small synthesiser, music and effects made with it, and the way to the speakers.

#[cfg(target_os = "linux")]
mod alsa;
mod director;
mod limiter;
mod mixer;
mod music;
#[cfg(target_arch = "wasm32")]
mod page;
mod synth;

pub use director::Director;

const SAMPLE_RATE: u32 = 44_100;
