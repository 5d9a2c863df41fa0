//! Playing together.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::balance::names::Ordinal;
use crate::balance::units::{Percent, Pixels, Positive, Seconds, Share};

/// The rules for two to four players.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Teams {
    /// A boss keeps after one player for this long, and then turns to the next between two attacks.
    pub attention_seconds: Seconds,
    /// What becomes of a player who falls while a friend flies on.
    pub wreck: Wreck,
    /// How rooms grow for each number of players, from 2 to 4.
    pub of: BTreeMap<Ordinal, Scaling>,
}

/// A friend who thrusts beside a wreck pours their own heat into it, until it restarts.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wreck {
    /// How near the friend must be.
    pub reach: Pixels,
    /// The heat that it takes.
    pub heat: Positive,
    /// And this much more for each time that the same drone has been restarted in the room.
    pub heat_growth_percent: Percent,
    /// The most heat that one friend pours each second.
    pub pour_per_second: Positive,
    /// It comes back with this much of its maximum health, as it does when the room is cleared.
    pub health_percent: Share,
}

/// How much of what one player meets a team does.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    /// The number of regular enemies in each wave. Coins for a kill fall to match.
    pub crowd_percent: Percent,
    /// Their health.
    pub health_percent: Percent,
    /// The health of those whose number does not grow: bosses, bonus targets and a hunt's elite.
    pub lone_health_percent: Percent,
    /// The damage of every enemy.
    pub damage_percent: Percent,
    /// That health and damage swell by this much with each room up to the last, compounding, as a team's builds do.
    #[serde(default)]
    pub growth_percent: Share,
}

impl Teams {
    pub fn scaling(&self, players: usize) -> Option<&Scaling> {
        self.of.get(&Ordinal(players as u32))
    }
}

impl Wreck {
    pub fn heat_after(&self, restarts: u32) -> f32 {
        self.heat.get() * (1.0 + self.heat_growth_percent.of(restarts as f32))
    }
}
