//! An enemy's components.

use serde::{Deserialize, Serialize};

use super::agent::Blame;
use super::assembly::Assembly;
use super::seat::Seat;
use super::twist::Elite;
use crate::balance::Id;
use crate::balance::schema::{Enemy, Role, Stat, State, Stats};
use crate::math::{Ticks, Vec2};

/// How an enemy comes into the room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Origin {
    Wave,
    /// It is sent by a monolith, and need not die.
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
    pub elite: Option<Elite>,
    pub born: Ticks,
    pub rammable_from: Ticks,
    pub lowest_health: f32,
    /// As the tables have it.
    pub own_speed: f32,
    /// The end of its entrance.
    pub awake_from: Ticks,
    pub assembly: Assembly,
    /// Whom a boss is after, in a team. Any other enemy is after the nearest.
    pub attention: Option<Attention>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attention {
    pub seat: Seat,
    pub until: Ticks,
}

impl Foe {
    /// Nothing can hurt it, whatever its own state.
    pub fn is_sealed(&self, now: Ticks) -> bool {
        now < self.awake_from || self.assembly.attachment().is_some_and(|it| it.is_sealed)
    }

    /// Multiplies every speed in its states.
    pub fn pace(&self, stats: &Stats) -> f32 {
        if self.own_speed > 0.0 { stats[Stat::Speed] / self.own_speed } else { 1.0 }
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
    pub sees_target: bool,
    pub has_straight_way: bool,
    /// Where it should stand as an escort.
    pub post: Option<Vec2>,
    /// Counted from 1.
    pub phase: u32,
}

impl Brain {
    pub fn new(state: Id<State>, at: Vec2, mark: Vec2) -> Self {
        Self {
            state,
            age: None,
            luck: 0.0,
            facing: (mark - at).unit_or(Vec2::RIGHT),
            mark,
            touch_spent: false,
            sees_target: false,
            has_straight_way: false,
            post: None,
            phase: 1,
        }
    }

    /// A second number from 0 to 1, in the low digits of its luck. Drawing another would shift the
    /// stream under released replays.
    pub fn roll(&self) -> f32 {
        let scaled = self.luck * 4096.0;
        scaled - scaled as u32 as f32
    }
}
