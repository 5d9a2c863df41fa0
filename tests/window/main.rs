//! The real binary in a real window, worked with real key and mouse events.
//!
//! `cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;
mod devices;
mod play;
mod signals;
mod sound;
mod wayland;
