use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fitting::fitting;
use super::part::{Mount, Tail};
use super::{Effect, Stat, State, Stats, default};
use crate::balance::names::{Group, Id, Link, Name, Ordinal};
use crate::balance::units::{
    Count, Degrees, Few, Percent, Positive, Quantity, Radius, Seconds, Share, Speed,
};

fitting! {
    /// A body with a behaviour, which is a set of named states.
    pub struct Enemy in "enemy" {
        /// `false` takes it out of all waves.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// What it counts as.
        #[serde(default)]
        pub role: Role,
        /// Waves that draw one of these tags may pick it.
        #[serde(default)]
        pub tags: Vec<Name>,
        /// The first room in which it is drawn.
        #[serde(default = "default::few::<1>")]
        pub first_room: Few,
        /// How likely it is to be drawn, against others with the tag.
        #[serde(default = "default::positive::<1>")]
        pub weight: Positive,
        /// The threat points that each one costs a wave.
        #[serde(default = "default::positive::<1>")]
        pub threat: Positive,
        /// How many arrive together.
        #[serde(default = "default::few::<1>")]
        pub pack: Few,
        /// Health in room 1.
        pub health: Positive,
        /// Health added for each room cleared.
        #[serde(default)]
        pub health_per_room: Quantity,
        /// The damage that its attacks take a percentage of.
        #[serde(default = "default::quantity::<10>")]
        pub damage: Quantity,
        /// Pixels a second, where a state names no speed.
        #[serde(default = "default::speed::<100>")]
        pub speed: Speed,
        /// Pixels a second gained or lost each second. Low values slide further when hit.
        #[serde(default = "default::speed::<1200>")]
        pub acceleration: Speed,
        /// The size of the hit circle.
        #[serde(default = "default::radius::<16>")]
        pub radius: Radius,
        /// Divides knockback.
        #[serde(default = "default::positive::<1>")]
        pub mass: Positive,
        /// Its share of `economy.coins_per_kill`. Most shipped enemies of the later waves have 2 to 30.
        #[serde(default = "default::percent::<100>")]
        pub coins_percent: Percent,
        /// The score for a quick kill; for an avoid target, what its death costs.
        #[serde(default)]
        pub score: Count,
        /// Instead of `economy.full_score_seconds`.
        pub full_score_seconds: Option<Seconds>,
        /// How fast it can turn. Without this, at once.
        pub turn_degrees_per_second: Option<Degrees>,
        /// It is above walls and bodies, and cannot be rammed. Not for one that must die.
        #[serde(default)]
        pub flies: bool,
        /// The state that it appears in.
        pub start: Link<State>,
        /// Its states, by name.
        pub state: Group<State>,
        /// Its later phases, numbered from 2.
        #[serde(default)]
        pub phase: BTreeMap<Ordinal, Phase>,
        /// One more phase after those, for a body that has the stat `extra_phases`.
        pub extra_phase: Option<Phase>,
        /// For this long after it appears, it and its parts do nothing and take no damage.
        #[serde(default)]
        pub entrance_seconds: Seconds,
        /// The parts that ride on it, by any name.
        #[serde(default)]
        pub part: Group<Mount>,
        /// The segments that follow it.
        pub tail: Option<Tail>,
    }
}

impl Enemy {
    /// Before any mutation.
    pub fn health_in(&self, room: u32) -> f32 {
        self.health.get() + self.health_per_room.get() * room.saturating_sub(1) as f32
    }

    pub fn is_airborne(&self) -> bool {
        self.role == Role::Missile || self.flies && !self.role.is_required()
    }

    /// Those after the first, for a body with these stats.
    pub fn phases(&self, stats: &Stats) -> impl Iterator<Item = &Phase> + use<'_> {
        let extra = self.extra_phase.as_ref().filter(|_| stats[Stat::ExtraPhases] >= 1.0);
        self.phase.values().chain(extra)
    }

    /// Its mounted parts, and then its segments.
    pub fn parts(&self) -> impl Iterator<Item = &Link<Self>> {
        let mounted = self.part.values().map(|mount| &mount.enemy);
        mounted.chain(self.tail.iter().flat_map(Tail::segments))
    }

    /// The parts that one of its states attacks from, or winds up.
    pub fn conducted_in(&self, state: &State) -> Option<Id<Self>> {
        let announced = state.timed_exit().filter(|_| state.telegraph);
        let attack = announced.map_or(state, |(exit, _)| &self.state[exit.to.id]);
        attack.from.as_ref().map(|link| link.id)
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own.as_str() == tag)
    }

    /// What it counts for toward a room's par.
    pub fn par_value(&self) -> f64 {
        let score = f64::from(self.score.get());
        match self.role {
            Role::Regular | Role::Monolith => score,
            Role::Boss | Role::Bonus => score / 2.0,
            Role::Avoid | Role::Missile | Role::Block | Role::Part => 0.0,
        }
    }

    /// Those of its states and its rules, without what they pass on.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.state.values().flat_map(State::effects).chain(self.fitting().effects())
    }
}

/// What an enemy counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Must die for the room to clear, unless it was summoned.
    #[default]
    Regular,
    /// Must die, has a name and a health bar, and counts half toward par.
    Boss,
    /// Need not die, and counts half toward par.
    Bonus,
    /// Only the player's own shots and rams hurt it, and killing it costs its score.
    Avoid,
    /// A shot with health: it flies over walls and bodies, cannot be rammed and pays nothing.
    Missile,
    /// Stands in missions, sends out enemies, and must fall. It pays bullets and offers a technology.
    Monolith,
    /// Stands in missions for the player to break. It pays nothing, and nothing aims at it.
    Block,
    /// Rides on another as its `part` or `tail`, and goes with it. It need not die, and pays nothing.
    Part,
}

impl Role {
    pub(crate) fn is_required(self) -> bool {
        matches!(self, Self::Regular | Self::Boss | Self::Monolith)
    }
}

/// A turn in a long fight.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins when health falls below this much of the maximum.
    pub below_percent: Share,
    /// The state that breaks in then.
    pub start: Link<State>,
}
