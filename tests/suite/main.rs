//! Tests through the public API and the binary. They are one crate, so they are linked once.

mod bots;
mod choices;
mod command_line;
mod core;
mod defaults;
mod enemies;
mod properties;
mod ram;
mod replays;
mod rooms;
mod scene;
mod shooting;
mod structure;
mod tables;
mod workbench;
