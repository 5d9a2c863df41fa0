//! What entities are made of.

use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::gear::Gear;
use crate::balance::Id;
use crate::balance::schema::{self, Enemy, Role, Stat, State};
use crate::math::{TICK_SECONDS, Ticks, Vec2};

/// A body that covers fewer pixels than this in a tick is still.
const STILL: f32 = 0.5;

/// Names a body for as long as its room lasts. Earlier spawns have lower ids, which settles ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BodyId(pub(crate) u32);

impl BodyId {
    /// The player, in every room.
    pub const PLAYER: Self = Self(0);
    /// Behind what a hazard does.
    pub(crate) const NOBODY: Self = Self(u32::MAX);
}

/// Whose side something is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    Player,
    Hostile,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub id: BodyId,
    pub team: Team,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// How far its neighbours move it in the next tick.
    pub jostle: Vec2,
    pub radius: f32,
    pub mass: f32,
    /// Above walls and other bodies.
    pub airborne: bool,
    /// It has just run head-on into a wall.
    pub crashed: bool,
    /// How long it has not moved of its own accord.
    pub still: Ticks,
    /// Homing, chains and harmless blasts may pick it.
    pub is_fair_game: bool,
}

impl Body {
    pub fn new(id: BodyId, team: Team, position: Vec2, radius: f32, mass: f32) -> Self {
        let (previous, velocity, jostle) = (position, Vec2::ZERO, Vec2::ZERO);
        let (airborne, crashed, is_fair_game) = (false, false, true);
        Self {
            id,
            team,
            position,
            previous,
            velocity,
            jostle,
            radius,
            mass,
            airborne,
            crashed,
            still: Ticks::ZERO,
            is_fair_game,
        }
    }

    pub fn accelerate_to(&mut self, velocity: Vec2, acceleration: f32) {
        self.velocity += (velocity - self.velocity).capped(acceleration * TICK_SECONDS);
        // Being knocked about is not moving, and neither is pushing against a wall.
        let is_moving = velocity != Vec2::ZERO
            && (self.position - self.previous).length_squared() > STILL * STILL;
        self.still = if is_moving { Ticks::ZERO } else { self.still + Ticks::ONE };
    }

    /// Adds `impulse` as it would move a body of mass 1.
    pub fn knock(&mut self, impulse: Vec2) {
        if !self.airborne {
            self.velocity += impulse / self.mass;
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health {
    pub now: f32,
    pub most: f32,
    pub hurt_at: Ticks,
}

impl Health {
    pub fn is_alive(self) -> bool {
        self.now > 0.0
    }
}

/// Who is named when something kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    Player,
    Enemy(Id<Enemy>),
    Hazard(Id<schema::Zone>),
}

impl Blame {
    pub fn team(self) -> Team {
        if self == Self::Player { Team::Player } else { Team::Hostile }
    }
}

/// Whoever is behind an effect, as they were when it began. It outlives their body.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Agent {
    pub blame: Blame,
    /// A snapshot finds it again by `id`.
    #[serde(skip)]
    pub entity: Option<Entity>,
    pub id: BodyId,
    pub damage: f32,
    /// What their speed is multiplied by.
    pub pace: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Origin {
    Wave,
    /// Sent by a monolith. It need not die.
    Sortie {
        pays: bool,
    },
    Summoned {
        by: Blame,
        required: bool,
    },
}

/// What an enemy is. It changes little while the enemy lives.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Id<Enemy>,
    pub role: Role,
    /// Its summoner's, or its own.
    pub blame: Blame,
    pub summoned: bool,
    /// The room is not clear while it lives.
    pub required: bool,
    pub born: Ticks,
    pub rammable_from: Ticks,
    pub lowest_health: f32,
    /// As the tables have it.
    pub own_speed: f32,
}

impl Foe {
    /// Multiplies every speed in its states.
    pub fn pace(&self, gear: &Gear) -> f32 {
        if self.own_speed > 0.0 { gear.stats[Stat::Speed] / self.own_speed } else { 1.0 }
    }
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Brain {
    pub state: Id<State>,
    /// Ticks in this state; `None` until the first state has been entered.
    pub age: Option<Ticks>,
    /// From 0 to 1, drawn anew for each state.
    pub luck: f32,
    pub facing: Vec2,
    /// The spot that it aims at.
    pub mark: Vec2,
    pub touch_spent: bool,
    pub sees_quarry: bool,
    pub has_straight_way: bool,
    /// Where it should stand as an escort.
    pub post: Option<Vec2>,
    /// Counted from 1.
    pub phase: u32,
}

impl Brain {
    /// A second number from 0 to 1, in the low digits of its luck.
    pub fn roll(&self) -> f32 {
        let scaled = self.luck * 4096.0;
        scaled - scaled as u32 as f32
    }
}
