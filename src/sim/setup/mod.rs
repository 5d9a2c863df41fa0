//! All that is settled before a room's first tick, and the making of rooms and of their entities.

mod builder;
mod carry;
mod checks;
mod difficulty;
mod door;
pub mod elites;
mod ground;
mod mission;
mod pacts;
mod room;
mod spawn;
mod stored_carry;
mod team;
mod twist;

mod vault;
mod version;
mod waves;

pub use builder::Setup;
pub use carry::{Breakdown, Carry, MOST_ASSIST_PERCENT, SeatCarry, ram_damage};
pub use checks::SetupError;
pub use difficulty::{Bounty, Difficulty};
pub use ground::Ground;
pub use mission::{Mission, threat_plan};
pub use pacts::Pacts;
pub use room::{FIRST_SORTIE, TickContext, build_room, note_resources, report_resources};
pub use spawn::{Spawn, spawn_enemy};
pub use team::SeatSetup;
pub use vault::{Deal, Leaning, completed_by, deal, fitting_relics, opening_offer};
pub use version::RulesVersion;

pub use crate::balance::generate_floor;
