//! The screens, each a type in a module of its own, and the ways between them.

pub mod board;
pub mod briefing;
pub mod cards;
pub mod codex;
pub mod confirm;
pub mod end;
pub mod ending;
pub mod feats;
pub mod fight;
pub mod import;
pub mod loadout;
pub mod modes;
pub mod mods;
pub mod pacts;
pub mod pause;
pub mod rebind;
pub mod records;
pub mod seed;
pub mod settings;
pub mod shop;
pub mod stages;
pub mod team;
pub mod title;
pub mod victory;

pub mod launch;
pub mod parts;
pub mod replay_keys;
pub mod routes;
mod trade;

/// A page cannot be quit, and its replays must be downloaded.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
