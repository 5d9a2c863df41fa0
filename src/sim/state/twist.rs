//! How a room's twist stands, and what makes an enemy an elite.

use serde::{Deserialize, Serialize};

use crate::balance::Id;
use crate::balance::schema::{Enemy, Trait};
use crate::math::{Ticks, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Elite {
    pub traits: [Option<Id<Trait>>; 2],
    /// Picks its name from whatever list the words have.
    pub name: u16,
    /// It is the one that the room's door showed, and drops each player's promised card.
    pub is_hunted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    pub kind: Id<Enemy>,
    pub elite: Elite,
}

/// What the seed holds for a room's twist.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TwistPlan {
    pub quarry: Option<Quarry>,
    /// The centres of its circles, in turn.
    pub circles: Vec<Vec2>,
    /// The two ends of each file's way.
    pub lanes: Vec<[Vec2; 2]>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TwistState {
    pub plan: TwistPlan,
    pub has_quarry_come: bool,
    /// When the quarry's card was picked up.
    pub found_at: Option<Ticks>,
    pub circles_filled: u32,
    /// How long the present circle has been held.
    pub held: Ticks,
    pub couriers_sent: u32,
    pub couriers_caught: u32,
    /// Since the last courier set off.
    pub waited: Ticks,
}

impl TwistState {
    pub fn circle(&self) -> Option<Vec2> {
        self.plan.circles.get(self.circles_filled as usize).copied()
    }
}
