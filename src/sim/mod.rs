//! The game's rules: deterministic, with no clock, files, threads or window.
//!
//! [`Run`] is the way in, and `run/room.rs` lists what a tick does.

// Each folder uses only those above it; a test holds that.
mod arena;

mod state;

mod setup;

mod combat;

mod systems;

mod run;

mod view;

pub use arena::{BodyId, Paths, SIGHT_MARGIN, Team, VIEW_SIZE, WIDEST_ZOOM, Walls};
pub use run::{
    Checkpoint, Door, DoorElite, DoorPrize, Journal, MOST_SNAPSHOT_BYTES, MOST_TICKS, Phase, Run,
    SNAPSHOT_LAYOUT, Snapshot, Strides, add_swarm, starting_stats, thinned,
};
pub use setup::{
    Bounty, Breakdown, Carry, Mission, RulesVersion, Setup, SetupError, completed_by,
    fitting_relics, opening_offer,
};
pub use state::{
    Cause, Command, CoreState, Dealer, Event, Input, MOST_SEATS, Outcome, PerSeat, Refusal,
    RoomReport, Seat, SeatReport, ZoneState,
};
pub use systems::Overtime;
pub use view::{
    BuildingView, CircleView, CompanionView, Danger, EliteView, Enclosure, EnemyView, MarkerView,
    MutationCard, Offer, PartView, PickupView, PlayerView, PowerView, Shield, ShotView, SpellView,
    StatusView, Telegraph, TwistView, UpgradeCard, View, ZoneView,
};
pub use view::{ConveyorView, PropView, WreckView};
