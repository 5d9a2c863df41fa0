//! Tests through the public API and the binary. They are one crate, so they are linked once.

mod bestiary;
mod bosses;
mod bots;
mod builds;
mod cards;
mod choices;
mod command_line;
mod core;
mod defaults;
mod enemies;
mod fittings;
mod par;
mod properties;
mod ram;
mod replays;
mod rooms;
mod scene;
mod shooting;
mod spells;
mod structure;
mod tables;
mod telegraphs;
mod twists;
mod vault;
mod workbench;
