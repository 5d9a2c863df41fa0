//! The window: macroquad's devices in, pixels out. No rule of the game lives here.

// A module uses only those above it; a test holds that.
mod platform;

mod gfx;

mod room;

mod world;

mod fx;

mod film;

mod frame;

mod game_loop;

#[cfg(not(target_arch = "wasm32"))]
mod tools;

pub use game_loop::{Stop, play};
pub use platform::check_display;
#[cfg(target_arch = "wasm32")]
pub use platform::today;
#[cfg(not(target_arch = "wasm32"))]
pub use tools::{benchmark, gallery};
