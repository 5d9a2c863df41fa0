//! The plain values that a [`View`](super::View) hands out.

use serde::Serialize;

use super::team::WreckView;
use super::telegraph::{Danger, Telegraph};
use super::twist::EliteView;
use crate::balance::schema::Role;
use crate::math::{Ticks, Vec2};
use crate::sim::arena::{BodyId, Team};
use crate::sim::state::{CoreState, Seat, ZoneState};
use crate::text::word;

/// The player's drone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerView {
    pub position: Vec2,
    /// The position one tick earlier.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// In radians, clockwise from the right.
    pub facing: f32,
    pub health: f32,
    pub max_health: f32,
    /// What one pull of the trigger does, if all of it hits.
    pub shot_damage: f32,
    pub ram_damage: f32,
    pub speed: f32,
    pub bullets: u32,
    /// Rams now knock bullets loose.
    pub dry: bool,
    pub heat: f32,
    /// Above the warning mark, and not shut down.
    pub hot: bool,
    /// While the core runs hot: the kills in its chain.
    pub chain: Option<u32>,
    /// From 0 to 1, while the gun gathers strength.
    pub charge: f32,
    #[serde(serialize_with = "word")]
    pub core: CoreState,
    pub thrusting: bool,
    /// Cannot be hurt, after a hit.
    pub safe: bool,
    pub assist_percent: u8,
    /// Heat lost each second without thrust.
    pub cooling: f32,
    /// Between two shots.
    pub reload: Ticks,
    /// What is left of the room's allowance.
    pub healing_left: f32,
    /// Heat gained each second of thrust.
    pub heating: f32,
    pub ram_heat: f32,
    pub spare_lives: u32,
    /// While they lie fallen, in a team.
    pub wreck: Option<WreckView>,
}

/// One enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EnemyView<'a> {
    pub id: BodyId,
    /// Its name in the tables.
    pub kind: &'a str,
    /// The name of the state that it is in.
    pub state: &'a str,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// A unit vector.
    pub facing: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub damage: f32,
    pub speed: f32,
    /// The room is not clear while it lives.
    pub required: bool,
    /// Above walls and bodies.
    pub airborne: bool,
    /// It would hurt the player on contact.
    pub striking: bool,
    /// Far enough inside the screen to start an attack.
    pub in_view: bool,
    pub telegraph: Option<Telegraph>,
    /// Beams that it holds on right now.
    pub sweep: Option<Danger>,
    pub role: Role,
    /// Counted from 1.
    pub phase: u32,
    /// It pays nothing.
    pub summoned: bool,
    /// It has the room's traits.
    pub has_traits: bool,
    pub elite: Option<EliteView<'a>>,
    pub shield: Option<Shield>,
    /// It takes more damage than usual.
    pub exposed: bool,
    /// How many phases it has in this run.
    pub phases: u32,
    /// From 0 to 1 through its entrance, in which it does nothing and takes no damage.
    pub entrance: Option<f32>,
    /// What holds it, if it is a part or a segment.
    pub part: Option<PartView<'a>>,
}

/// What holds a part. While its hull attacks from it or winds it up, it shows the hull's state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PartView<'a> {
    pub owner: BodyId,
    /// The name of its mount, or `tail` for a segment.
    pub mount: &'a str,
    /// The centre of the hull, or of the segment before it.
    pub anchor: Vec2,
    /// How many segments there are between it and the head.
    pub segment: Option<u32>,
}

/// One shot in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShotView<'a> {
    /// The name of its weapon.
    pub weapon: &'a str,
    #[serde(serialize_with = "word")]
    pub team: Team,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub damage: f32,
    /// The player behind it.
    pub seat: Option<Seat>,
    /// It comes from a player's gun, and carries what their relics add.
    pub armed: bool,
    /// How far a lobbed shot is above the floor, in pixels.
    pub height: f32,
    /// Where a lobbed shot will come down.
    pub landing: Option<Vec2>,
    /// A unit vector: the way that it points, even while it stands still.
    pub heading: Vec2,
    /// How fast its pattern turns it, in radians a second, clockwise.
    pub curve: f32,
}

/// A loose bullet, a health orb or an elite's card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PickupView {
    pub heals: bool,
    /// It is the card that the room's door showed.
    pub is_card: bool,
    /// It must be fetched.
    pub waits: bool,
    /// Nobody else can take it.
    pub owner: Option<Seat>,
    pub position: Vec2,
    pub previous: Vec2,
}

/// Where an enemy is about to appear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MarkerView<'a> {
    pub kind: &'a str,
    pub position: Vec2,
    pub radius: f32,
    /// From 0 to 1, when it appears.
    pub progress: f32,
}

/// A guard that would meet a shot right now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shield {
    /// How far it reaches to each side of the front, in radians.
    pub half_angle: f32,
    /// The share of the damage that it stops, up to 1.
    pub strength: f32,
    /// One blow takes it down for a while.
    pub breaks: bool,
}

impl Shield {
    /// Nothing gets through it, from any side.
    pub fn is_total(self) -> bool {
        self.half_angle >= std::f32::consts::PI && self.strength >= 1.0 && !self.breaks
    }
}

/// A status that a body has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StatusView<'a> {
    /// Its name in the tables.
    pub kind: &'a str,
    pub stacks: u32,
    pub left: Ticks,
}

/// A circle on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneView<'a> {
    /// Its name in the tables.
    pub kind: &'a str,
    /// Who laid it. Hazards are hostile.
    #[serde(serialize_with = "word")]
    pub team: Team,
    pub position: Vec2,
    pub radius: f32,
    #[serde(serialize_with = "word")]
    pub state: ZoneState,
    /// From 0 to 1 through that state.
    pub progress: f32,
    /// What is left of that state.
    pub left: Ticks,
    /// How long it acts once it has warned.
    pub lasts: Ticks,
    /// What happens as its warning ends, if that has a shape.
    pub danger: Option<Danger>,
    /// It is part of the room.
    pub hazard: bool,
}
