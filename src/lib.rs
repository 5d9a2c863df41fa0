//! Ten Rounds, a top-down roguelite arena shooter, as a library: arrange a scene or play a seed
//! with no window, drive it from your own code, and record and verify replays.
//!
//! ```
//! use ten_rounds::{Bot, Run, Setup, Summary, Tables};
//!
//! let mut run = Run::new(&Tables::shipped(), Setup::new("demo"))?;
//! Bot::default().play(&mut run);
//! assert_eq!(Summary::of(&run).rooms[0].coins, 200);
//! # Ok::<(), ten_rounds::SetupError>(())
//! ```
//!
//! [`Tables`] holds the numbers, [`Setup`] says how a [`Run`] begins, [`Run::step`] takes an
//! [`Input`] and returns [`Event`]s, and [`View`] shows the state. A [`Replay`] is a run as bytes.

#![cfg_attr(
    any(target_arch = "wasm32", not(feature = "window")),
    allow(dead_code, unused_imports, reason = "only the whole native game uses everything")
)]

// The map of the code. A module uses only those above it; a test holds that.
mod text;

#[cfg(target_arch = "wasm32")]
mod browser;

mod math;

mod rng;

mod balance;

mod sim;

mod campaign;

mod replay;

mod progress;

mod bot;

#[cfg(not(target_arch = "wasm32"))]
mod workbench;

#[cfg(feature = "window")]
mod controls;

mod store;

#[cfg(feature = "window")]
mod art;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
mod audio;

#[cfg(feature = "window")]
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(all(target_arch = "wasm32", feature = "window"))]
mod web;

pub use balance::schema::{Means, Role};
pub use balance::{Attribute, Tables, TablesBuilder, TablesError};
pub use bot::{Bot, Build, Skill};
pub use math::{TICKS_PER_SECOND, Ticks, Vec2, vec2};
pub use replay::{Desync, Replay, ReplayError, Standing, Summary};
pub use sim::{
    BodyId, Bounty, BuildingView, Cause, Command, CoreState, Danger, EnemyView, Event, Input,
    MarkerView, MutationCard, Offer, Outcome, Overtime, Phase, PickupView, PlayerView, PowerView,
    Refusal, RoomReport, Run, Setup, SetupError, Shield, ShotView, SpellView, Stat, StatusView,
    Team, Telegraph, UpgradeCard, View, Walls, ZoneState, ZoneView,
};

/// For this package's own binary, tests and benchmarks. Anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::campaign::{Campaign, Survey};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::cli::main;
    pub use crate::sim::add_swarm;
    #[cfg(all(target_arch = "wasm32", feature = "window"))]
    pub use crate::web::main;
    #[cfg(all(feature = "window", not(target_arch = "wasm32")))]
    pub use crate::window::benchmark;

    pub fn rules(tables: &crate::Tables) -> &crate::balance::Rules {
        tables.rules()
    }
}
