//! The game's rules: deterministic, with no clock, files, threads or window.
//!
//! [`Run`] is the way in. `room.rs` lists what a tick does, and each system has a file.

mod actors;
mod brain;
mod breed;
mod buildings;
mod carry;
mod choices;
mod combat;
mod components;
mod contacts;
mod core;
mod crowd;
mod damage;
mod effects;
mod event;
mod facts;
mod gear;
mod hash;
mod input;
mod journal;
mod kit;
mod kit_view;
mod mission;
mod motion;
mod muster;
mod offer;
mod overtime;
mod paths;
mod pickups;
mod pilot;
mod reach;
mod room;
mod run;
mod score;
mod senses;
mod setup;
mod shots;
mod sights;
mod snapshot;
mod spells;
mod steering;
mod swarm;
mod telegraph;
mod triggers;
mod vault;
mod vetting;
mod view;
mod walls;
mod waves;
mod zones;

pub use self::core::CoreState;
pub use breed::Bounty;
pub use carry::{Carry, RoomReport, Stat, starting_attributes};
pub use components::{BodyId, Team};
pub use event::{Cause, Event, Refusal};
pub use input::{Command, Input};
pub use journal::{Checkpoint, Journal, MOST_SNAPSHOT_BYTES};
pub use kit_view::{BuildingView, PowerView, SpellView};
pub use mission::Mission;
pub use offer::{MutationCard, Offer, UpgradeCard};
pub use overtime::Overtime;
pub use paths::Paths;
pub use run::{Outcome, Phase, Run};
pub use setup::Setup;
pub use sights::{
    EnemyView, MarkerView, PickupView, PlayerView, Shield, ShotView, StatusView, ZoneView,
};
pub use snapshot::{SNAPSHOT_LAYOUT, Snapshot, Strides, thinned};
pub use swarm::add_swarm;
pub use telegraph::{Danger, Telegraph};
pub use vault::{fitting_relics, opening_offer};
pub use vetting::SetupError;
pub use view::View;
pub use walls::{SIGHT_MARGIN, VIEW_SIZE, Walls};
pub use zones::ZoneState;

/// Counts up when behaviour changes in a way that no table key can express.
pub const RULES_VERSION: u16 = 1;
