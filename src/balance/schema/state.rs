use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Effect, Enemy, Tier, default};
use crate::balance::names::{Entry, Link, Name};
use crate::balance::units::{Degrees, Few, Percent, Pixels, Seconds, Share, Signed, Speed};
use crate::math::Ticks;

/// One step of a behaviour.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// How it moves. Without this it stands still.
    pub steer: Option<Steer>,
    /// Shows the attack of the state that follows. Entered only in view of the player.
    #[serde(default)]
    pub telegraph: bool,
    /// Picks a spot to aim at as the state begins, instead of following the player.
    pub aim: Option<Aim>,
    /// Turns its aim steadily, clockwise if positive, instead of following the player.
    pub spin_degrees_per_second: Option<Signed>,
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
    /// What happens as the state begins and then again and again.
    pub repeat: Option<Repeat>,
    /// Its effects happen at each of its parts of this kind instead, and so end with the last of them.
    pub from: Option<Link<Enemy>>,
    /// Scales the damage that it takes. Above 100 its guards are down, too.
    #[serde(default = "default::percent::<100>")]
    pub damage_taken_percent: Percent,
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

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.enter.iter().chain(self.repeat.iter().flat_map(|repeat| &repeat.then))
    }

    pub fn strikes(&self) -> bool {
        self.touch.is_some() || self.effects().any(Effect::is_attack)
    }

    /// It attacks in a way that gives no warning of its own.
    pub fn is_sudden(&self) -> bool {
        let warns = |effect: &Effect| matches!(effect, Effect::Zone(_) | Effect::Summon(_));
        self.touch.is_some() || self.effects().any(|effect| effect.is_attack() && !warns(effect))
    }

    pub fn minds_allies(&self) -> bool {
        matches!(self.steer, Some(Steer::Escort(_)))
            || self.exit.iter().any(|exit| exit.unguarded_within.is_some())
    }

    pub fn is_exposed(&self) -> bool {
        self.damage_taken_percent.get() > 100.0
    }
}

/// Effects at a steady beat.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// The time between them.
    pub every_seconds: Seconds,
    /// One effect or a list.
    pub then: Vec<Effect>,
}

/// A spot to aim at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The start pad.
    Centre,
    /// The far side of the room, by way of the player's part of it.
    Across,
    /// Free floor at this distance from the player and in their sight, at random.
    Beside(Pixels),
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
    /// It has just run head-on into a wall.
    #[serde(default)]
    pub hit_wall: bool,
    /// Its `escort` has found nobody.
    #[serde(default)]
    pub alone: bool,
    /// No other regular enemy is this near.
    pub unguarded_within: Option<Pixels>,
    /// It still has a part of this kind.
    pub with: Option<Link<Enemy>>,
    /// It has no part of this kind.
    pub without: Option<Link<Enemy>>,
    /// Only in this phase and those after it.
    #[serde(default = "default::few::<1>")]
    pub from_phase: Few,
    /// Only on this tier and those above it.
    pub from_tier: Option<Link<Tier>>,
    /// Open in only this share of visits to the state. A state's exits share one roll.
    #[serde(default = "default::share::<100>")]
    pub chance_percent: Share,
}

/// A way of moving.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    /// Goes for the player, around walls.
    Chase(Chase),
    /// Seeks a line of sight at a distance, and circles there.
    KeepDistance(KeepDistance),
    /// Runs from the player, toward open floor.
    Flee,
    /// Keeps a place beside the nearest ally with a tag. With no such ally it chases.
    Escort(Escort),
    /// Dashes straight along the aim that it had on entering the state.
    Charge(Charge),
    /// Travels to the spot that it, or its summoner, aimed at, arriving as the state ends.
    FlyToMark,
    /// Goes the way that it faces, and turns toward the player or around them.
    Slither(Slither),
}

/// Goes the way that it faces, and turns toward the player or around them.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slither {
    /// Instead of the enemy's own speed.
    pub speed: Option<Speed>,
    /// It swings this far to each side of its course.
    #[serde(default)]
    pub weave_degrees: Degrees,
    /// It circles the player at this distance. With 0 it heads for them.
    #[serde(default)]
    pub around: Pixels,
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

/// Keeps a place beside the nearest ally with a tag. With no such ally it chases.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Escort {
    /// The ally has one of these.
    pub tags: Vec<Name>,
    /// How far toward the player from the ally it stands; behind the ally if negative.
    pub ahead: Signed,
}
