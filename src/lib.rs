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
//! A bot of your own reads a [`View`] and answers with an [`Input`]. This one backs away from the
//! nearest enemy while it shoots, and clears the first room:
//!
//! ```
//! use ten_rounds::{Attribute, Command, Input, Phase, Replay, Run, Setup, Tables, View};
//!
//! fn kite(view: View<'_>) -> Input {
//!     let here = view.player().position;
//!     let offsets = view.enemies().map(|enemy| enemy.position - here);
//!     match (view.phase(), offsets.min_by(|a, b| a.length().total_cmp(&b.length()))) {
//!         (Phase::Approach, _) => Input::idle().moving(view.pad() - here),
//!         (Phase::Fight, Some(to)) => Input::idle().moving(-to).aiming(to).firing(to.length() < 400.0),
//!         (Phase::Vault, _) => Command::Take(0).into(),
//!         (Phase::Upgrade, _) => Command::SkipUpgrade.into(),
//!         (Phase::Mutate, _) => Command::Mutate(Attribute::Speed).into(),
//!         _ => Input::idle(),
//!     }
//! }
//!
//! let mut run = Run::new(&Tables::shipped(), Setup::new("demo"))?;
//! while run.outcome().is_none() {
//!     run.step(kite(run.view()));
//! }
//! assert!(run.view().room() > 1);
//! assert_eq!(Replay::of(&run).verify()?.hash(), run.hash());
//! # Ok::<(), Box<dyn std::error::Error>>(())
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

mod language;

#[cfg(target_arch = "wasm32")]
mod browser;

mod math;

mod rng;

#[cfg(not(target_arch = "wasm32"))]
mod statistics;

mod package;

mod balance;

mod sim;

mod campaign;

mod replay;

mod progress;

mod bot;

#[cfg(not(target_arch = "wasm32"))]
mod harness;

#[cfg(not(target_arch = "wasm32"))]
mod workbench;

#[cfg(feature = "window")]
mod controls;

mod store;

#[cfg(feature = "window")]
mod art;

mod mods;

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
pub use replay::{Desync, Replay, ReplayError, SeatSummary, Standing, Summary};
pub use sim::{
    BodyId, Bounty, Breakdown as Stat, BuildingView, Cause, CircleView, Command, CompanionView,
    CoreState, Danger, Door, DoorElite, DoorPrize, EliteView, Enclosure, EnemyView, Event, Input,
    MarkerView, MutationCard, Offer, Outcome, Overtime, PartView, Phase, PickupView, PlayerView,
    PowerView, Refusal, RoomReport, Run, Setup, SetupError, Shield, ShotView, SpellView,
    StatusView, Team, Telegraph, TwistView, UpgradeCard, View, Walls, ZoneState, ZoneView,
};
pub use sim::{ConveyorView, PropView, Seat, SeatReport, WreckView};

/// For this package's own binary, tests and benchmarks. Anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::balance::generate_floor;
    pub use crate::campaign::{Campaign, Survey};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::cli::main;
    pub use crate::sim::add_swarm;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::store::{Folder, SaveFile};
    #[cfg(all(target_arch = "wasm32", feature = "window"))]
    pub use crate::web::main;
    #[cfg(all(feature = "window", not(target_arch = "wasm32")))]
    pub use crate::window::benchmark;

    pub fn rules(tables: &crate::Tables) -> &crate::balance::Rules {
        tables.rules()
    }
}
