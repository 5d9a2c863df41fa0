use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Effect, default};
use crate::balance::names::{Entry, Group, Link, Name};
use crate::balance::units::{
    Count, Few, Percent, Pixels, Positive, Quantity, Radius, Seconds, Speed,
};
use crate::math::Ticks;

/// A body with a behaviour, which is a set of named states.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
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
    /// Its share of `economy.coins_per_kill`.
    #[serde(default = "default::percent::<100>")]
    pub coins_percent: Percent,
    /// The score for a quick kill.
    #[serde(default)]
    pub score: Count,
    /// The state that it appears in.
    pub start: Link<State>,
    /// Its states, by name.
    pub state: Group<State>,
}

impl Entry for Enemy {
    const GROUP: &str = "enemy";
}

impl Enemy {
    /// Before any mutation.
    pub fn health_in(&self, room: u32) -> f32 {
        self.health.get() + self.health_per_room.get() * room.saturating_sub(1) as f32
    }
}

/// What an enemy counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Must die for the room to clear, unless it was summoned.
    #[default]
    Regular,
    /// A shot with health: it flies over walls and bodies, cannot be rammed and pays nothing.
    Missile,
}

/// One step of a behaviour.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// How it moves. Without this it stands still.
    pub steer: Option<Steer>,
    /// Shows the attack of the state that follows. Entered only in view of the player.
    #[serde(default)]
    pub telegraph: bool,
    /// It follows the player with its aim only this far into the state. Without this, throughout.
    pub track_seconds: Option<Seconds>,
    /// It aims where the player would be after this long.
    #[serde(default)]
    pub lead_seconds: Seconds,
    /// Damage to the player on contact, once each time the state is entered.
    pub touch: Option<Amount>,
    /// What happens as the state begins: one effect or a list.
    #[serde(default)]
    pub enter: Vec<Effect>,
    /// Ways out. The first whose conditions all hold is taken.
    #[serde(default)]
    pub exit: Vec<Exit>,
}

impl Entry for State {
    const GROUP: &str = "state";
}

impl State {
    /// The first exit that waits for a time, with that time.
    pub fn timed_exit(&self) -> Option<(&Exit, Ticks)> {
        self.exit.iter().find_map(|exit| Some((exit, exit.after_seconds?.ticks())))
    }
}

/// A way out of a state.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    /// The state that it leads to.
    pub to: Link<State>,
    /// The state has lasted this long.
    pub after_seconds: Option<Seconds>,
    /// Adds up to this much to `after_seconds` at random, so that a crowd does not act as one.
    #[serde(default)]
    pub jitter_seconds: Seconds,
    /// The player is at most this far away.
    pub within: Option<Pixels>,
    /// The player is more than this far away.
    pub beyond: Option<Pixels>,
    /// No wall stands between it and the player.
    #[serde(default)]
    pub line_of_sight: bool,
}

/// A way of moving.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    /// Goes for the player, around walls.
    Chase(Chase),
    /// Seeks a line of sight at a distance, and circles there.
    KeepDistance(KeepDistance),
    /// Dashes straight along the aim that it had on entering the state.
    Charge(Charge),
    /// Travels to the spot that it, or its summoner, aimed at, arriving as the state ends.
    FlyToMark,
}

/// Goes for the player, around walls.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chase {
    /// Instead of the enemy's own speed.
    pub speed: Option<Speed>,
    /// It heads for where the player would be in up to this long, which cuts off escapes.
    #[serde(default)]
    pub intercept_seconds: Seconds,
}

/// Seeks a line of sight at a distance, and circles there.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeepDistance {
    /// It backs away from a player nearer than this.
    pub nearest: Pixels,
    /// It closes in on a player further than this.
    pub farthest: Pixels,
    /// Instead of the enemy's own speed.
    pub speed: Option<Speed>,
}

/// Dashes straight along the aim that it had on entering the state.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    /// Pixels a second.
    pub speed: Speed,
}
