//! Plain data: components, shots, zones, pickups, input and events. Nothing here reaches outward.

mod actors;
mod agent;
mod assembly;
mod body;
mod building;
mod census;
mod companion;
mod core;
mod credit;
mod enemy;
mod event;
mod facts;
mod gear;
mod input;
mod kit;
mod objective;
mod pickups;
mod player;
mod props;
mod report;
mod room;
mod roster;
mod seat;
mod shots;
mod twist;
mod waves;
mod zones;

pub use self::core::{Core, CoreState, Signal};
pub use actors::{Actors, Kind};
pub use agent::{Agent, Blame, EffectContext, FromShot};
pub use assembly::{Assembly, Attachment};
pub use body::{Body, Health};
pub use building::Structure;
pub use census::Census;
pub use companion::Follower;
pub use credit::{Credit, Dealer};
pub use enemy::{Attention, Brain, Foe, Origin};
pub use event::{Cause, Event, Outcome, Refusal};
pub use facts::{PlayerFacts, RoomFacts};
pub use gear::{Fitted, Gear, RuleState};
pub use input::{Command, Input};
pub use kit::Kit;
pub use objective::{Alcoves, Objective, Siege};
pub use pickups::{Pickup, Prize};
pub use player::{
    Ammo, Barrel, Builder, Caster, Cooldown, Gun, Player, Power, Targeting, Thrusters,
};
pub use props::{PropId, PropState, Props};
pub use report::{RoomReport, SeatReport};
pub use room::{Battlefield, RoomState};
pub use roster::{BuildingBundle, CompanionBundle, EnemyBundle, PlayerBundle, Roster};
pub use seat::{MOST_SEATS, PerSeat, Seat};
pub use shots::{Figure, Flight, LARGEST_SHOT, Payload, Shot, Shots, Trajectory};
pub use twist::{Elite, Quarry, TwistPlan, TwistState};
pub use waves::{Marker, Pack, Spawner, Wave};
pub use zones::{MOST_ZONES, Zone, ZoneState};
