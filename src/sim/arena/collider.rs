//! A body as the spatial grid knows it.

use hecs::Entity;
use serde::{Deserialize, Serialize};

use crate::math::Vec2;

/// Names a body for as long as its room lasts. Earlier spawns have lower ids, which settles ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BodyId(pub(crate) u32);

impl BodyId {
    /// The player in the first seat, in every room.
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

impl Team {
    pub(crate) fn other(self) -> Self {
        if self == Self::Hostile { Self::Player } else { Self::Hostile }
    }

    /// What the speed of this side's shots is multiplied by.
    pub(crate) fn pace(self, hostile_pace: f32) -> f32 {
        if self == Self::Hostile { hostile_pace } else { 1.0 }
    }
}

/// A copy of a body as it stood once this tick's movement was done.
#[derive(Clone, Copy, Debug)]
pub struct Collider {
    pub entity: Entity,
    pub id: BodyId,
    pub team: Team,
    pub position: Vec2,
    pub radius: f32,
    pub mass: f32,
    pub airborne: bool,
    pub is_targetable: bool,
    pub is_carried: bool,
}

impl Collider {
    #[inline]
    pub fn comes_within(&self, reach: f32, of: Vec2) -> bool {
        let limit = reach + self.radius;
        (self.position - of).length_squared() < limit * limit
    }
}
