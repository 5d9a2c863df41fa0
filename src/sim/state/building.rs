//! A building's component.

use serde::{Deserialize, Serialize};

use crate::balance::Id;
use crate::balance::schema::Building;
use crate::math::{Ticks, Vec2};

/// A building that has been put up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Structure {
    pub kind: Id<Building>,
    pub began: Ticks,
    pub until: Ticks,
    /// Toward whatever it last aimed at.
    pub facing: Vec2,
    pub has_collapsed: bool,
    /// An effect has put it up.
    pub is_free: bool,
}
