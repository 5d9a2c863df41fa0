//! A companion's component.

use serde::{Deserialize, Serialize};

use crate::balance::Id;
use crate::balance::schema::Companion;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Follower {
    pub kind: Id<Companion>,
    /// Toward whatever it last aimed at or flew to.
    pub facing: Vec2,
}

impl Follower {
    /// Nothing touches a companion, so its size is only for show.
    pub const RADIUS: f32 = 12.0;
}
