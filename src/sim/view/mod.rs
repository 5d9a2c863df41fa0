//! A read-only look at a run, for the window, bots and tests.

mod bodies;
mod kit;
mod offer;
mod parts;
mod props;
mod room;
mod team;
mod telegraph;
mod twist;
mod values;

pub use kit::{BuildingView, CompanionView, PowerView, SpellView};
pub use offer::{MutationCard, Offer, UpgradeCard};
pub use props::{ConveyorView, PropView};
pub use room::View;
pub use team::WreckView;
pub use telegraph::{Danger, Telegraph};
pub use twist::{CircleView, EliteView, Enclosure, TwistView};
pub use values::{
    EnemyView, MarkerView, PartView, PickupView, PlayerView, Shield, ShotView, StatusView, ZoneView,
};
