use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Drone, Weapon, default};
use crate::balance::names::Link;
use crate::balance::units::{
    Count, Degrees, Few, Percent, Pixels, Positive, Quantity, Radius, Seconds, Share, Speed,
};

/// The drone, before shop ranks and upgrades.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Maximum and starting health.
    pub health: Positive,
    /// The damage that the weapon's percentage is taken of.
    pub damage: Positive,
    /// Bullets at the start of a run.
    pub bullets: Count,
    /// Pixels a second without thrust.
    pub speed: Speed,
    /// Pixels a second gained or lost each second.
    pub acceleration: Speed,
    /// The size of the hit circle.
    pub radius: Radius,
    /// How hard it is to push, against an enemy's mass.
    pub mass: Positive,
    /// How long nothing can hurt the player after a hit.
    pub safe_seconds: Seconds,
    /// The starting gun.
    pub weapon: Link<Weapon>,
    /// The drone of a run that names none.
    pub drone: Option<Link<Drone>>,
    /// This many casts release a god's power.
    #[serde(default = "default::few::<5>")]
    pub orbs: Few,
    /// A spare life brings back this much of maximum health.
    #[serde(default = "default::share::<50>")]
    pub revival_health_percent: Share,
    /// And nothing can hurt the player for this long after it.
    #[serde(default = "default::seconds::<2>")]
    pub revival_safe_seconds: Seconds,
}

impl Player {
    pub fn base(&self, attribute: Attribute) -> f32 {
        match attribute {
            Attribute::Health => self.health.get(),
            Attribute::Damage => self.damage.get(),
            Attribute::Speed => self.speed.get(),
        }
    }
}

/// Heat runs from 0 to `shutdown`.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Core {
    /// Speed while thrusting, as a percentage of the usual.
    pub thrust_speed_percent: Percent,
    /// Heat gained each second of thrust.
    pub heating_per_second: Quantity,
    /// Heat lost each second without thrust.
    pub cooling_per_second: Positive,
    /// Above this heat the core warns.
    pub warning: Quantity,
    /// The least time between two spoken warnings.
    pub warning_repeat_seconds: Seconds,
    /// At this heat the core shuts down.
    pub shutdown: Positive,
    /// Speed while shut down, as a percentage of the usual.
    pub shutdown_speed_percent: Share,
    /// How fast the drone spins while shut down.
    pub spin_degrees_per_second: Degrees,
    /// The reach of the blast that opens a shutdown. It does no damage.
    pub vent_radius: Pixels,
    /// The speed that the blast gives an enemy of mass 1.
    pub vent_knockback: Speed,
    /// At this heat, movement and thrusters return.
    pub recovery: Quantity,
    /// How long the drone then takes to turn back to its aim and free its weapons.
    pub recovery_seconds: Seconds,
    /// The reward for living near the edge. Without this the core never runs hot.
    pub hot: Option<Hot>,
}

/// A core runs hot from a mark up to its shutdown. Kills meanwhile make a chain.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hot {
    /// The mark.
    pub above: Quantity,
    /// How much more damage the gun does.
    pub damage_percent: Percent,
    /// How much of its cooling the core keeps between the mark and the warning, unless the gun is burning heat.
    pub cooling_percent: Share,
    /// There, a kill in the chain stops its cooling for this long.
    pub stall_seconds: Seconds,
    /// How much more a kill scores for each kill before it in the chain.
    pub score_percent: Percent,
    /// The most kills that count toward that.
    pub most_links: Few,
    /// A chain drops a bullet for each so many kills.
    pub links_per_bullet: Few,
}

/// Ramming costs heat instead of bullets.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ram {
    /// Damage in room 1 at the drone's base speed.
    pub damage: Positive,
    /// Damage added for each later room.
    pub damage_per_room: Quantity,
    /// How much of the drone's speed bonus also counts as a bonus to ram damage.
    pub speed_bonus_percent: Percent,
    /// The speed that it gives an enemy of mass 1.
    pub knockback: Speed,
    /// The speed at which the drone bounces back.
    pub recoil: Speed,
    /// The heat that a ram costs.
    pub heat: Quantity,
    /// The least time between two such charges.
    pub heat_interval_seconds: Seconds,
    /// The least time between two rams on one enemy.
    pub repeat_seconds: Seconds,
}
