use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pattern::{Mirror, Step};
use super::{Amount, Effect, Stat, Stats, Tech, default};
use crate::balance::names::{Entry, Link};
use crate::balance::units::{
    Count, Degrees, Few, Percent, Pixels, Quantity, Radius, Seconds, Share, Speed,
};

/// A gun.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// `false` keeps it out of the vault.
    #[serde(default = "default::yes")]
    pub enabled: bool,
    /// Damage of each shot. A shot that kills flies on with what is left.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// The time between volleys, in the player's hands.
    #[serde(default)]
    pub interval_seconds: Seconds,
    /// Bullets that a volley costs the player. With 0.5, one bullet pays for two.
    #[serde(default)]
    pub bullets: Quantity,
    /// Heat that a volley costs the player.
    #[serde(default)]
    pub heat: Quantity,
    /// Shots in a volley.
    #[serde(default = "default::few::<1>")]
    pub shots: Few,
    /// The angle between neighbouring shots of a volley.
    #[serde(default)]
    pub fan_degrees: Degrees,
    /// Each shot strays by up to this much either way.
    #[serde(default)]
    pub stray_degrees: Degrees,
    /// Pixels a second.
    pub speed: Speed,
    /// How much of a speed mutation its shots share in.
    #[serde(default)]
    pub mutated_speed_percent: Percent,
    /// How far a shot flies. One that stands still spends 30 pixels of it a second.
    #[serde(default = "default::pixels::<900>")]
    pub range: Pixels,
    /// The size of a shot.
    #[serde(default = "default::radius::<6>")]
    pub radius: Radius,
    /// The speed that a hit gives a body of mass 1.
    #[serde(default)]
    pub knockback: Speed,
    /// How fast a shot turns toward the nearest foe ahead of it.
    #[serde(default)]
    pub homing_degrees_per_second: Degrees,
    /// How far a shot looks for a foe when it homes or bounces.
    #[serde(default = "default::pixels::<420>")]
    pub seek_range: Pixels,
    /// What happens to each body that a shot damages.
    #[serde(default)]
    pub then: Vec<Effect>,
    /// What happens where a shot ends.
    #[serde(default)]
    pub burst: Vec<Effect>,
    /// How many bodies a shot goes through at full strength.
    #[serde(default)]
    pub pierce: Count,
    /// How often a shot glances off a wall, or off a body toward the next.
    #[serde(default)]
    pub bounces: Count,
    /// The way in which its shots travel.
    #[serde(default)]
    pub path: Path,
    /// How far from the shooter its shots circle, on the path `orbit`.
    #[serde(default = "default::pixels::<100>")]
    pub orbit_radius: Pixels,
    /// The steps that each shot goes through, on the path `straight`. After the last it flies on.
    #[serde(default)]
    pub pattern: Vec<Step>,
    /// Which shots of a volley fly the pattern's mirror image.
    pub mirror: Option<Mirror>,
    /// In the player's hands it gathers strength while the trigger is held.
    pub charge: Option<Charging>,
    /// What happens at the muzzle with each volley.
    #[serde(default)]
    pub muzzle: Vec<Effect>,
    /// What happens at a shot every 70 pixels of its flight.
    #[serde(default)]
    pub trail: Vec<Effect>,
    /// What happens at a shot that kills.
    #[serde(default)]
    pub kill: Vec<Effect>,
    /// What happens at a shot that bounces.
    #[serde(default)]
    pub bounce: Vec<Effect>,
    /// Its place in the technology tree. Without this the vault does not have it.
    pub tech: Option<Tech>,
}

/// The way in which a shot travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Path {
    /// Along its aim.
    #[default]
    Straight,
    /// Around its shooter and through walls, until it has flown its `range`.
    Orbit,
    /// Out to its `range` or a wall, and back to its shooter.
    Return,
    /// Over walls and bodies, to the spot that is aimed at.
    Lob,
    /// All the way in one tick. `speed` sets only how tightly it can home.
    Instant,
}

/// The gun fires when the trigger is let go or the charge is full.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charging {
    /// The time to a full charge.
    pub seconds: Seconds,
    /// How much of its damage a mere tap has.
    #[serde(default = "default::share::<20>")]
    pub least_percent: Share,
}

impl Entry for Weapon {
    const GROUP: &str = "weapon";
}

impl Weapon {
    /// The time between volleys, for a player with these stats.
    pub fn interval_for(&self, stats: &Stats) -> f32 {
        self.interval_seconds.get() / stats.haste()
    }

    /// The time to a full charge, or 0.
    pub fn charge_for(&self, stats: &Stats) -> f32 {
        self.charge.as_ref().map_or(0.0, |charge| charge.seconds.get() / stats.haste())
    }

    pub fn bullets_for(&self, stats: &Stats) -> f32 {
        if stats[Stat::HeatPerBullet] > 0.0 {
            return 0.0;
        }
        self.bullets.get() * stats.factor(Stat::ShotCost)
    }

    pub fn heat_for(&self, stats: &Stats) -> f32 {
        let for_bullets = self.bullets.get() * stats[Stat::HeatPerBullet];
        (self.heat.get() + for_bullets) * stats.factor(Stat::ShotCost)
    }

    pub fn range_for(&self, stats: &Stats) -> f32 {
        self.range.get() * stats.factor(Stat::ShotRange)
    }

    pub fn pierce_for(&self, stats: &Stats) -> u32 {
        self.pierce.get().saturating_add(stats[Stat::Pierce] as u32)
    }

    /// What a shot does at once to a body that it hits, for a shooter with this damage.
    pub fn shot_damage(&self, damage: f32) -> f32 {
        let burst = self.burst.iter().map(|effect| match effect {
            Effect::Explode(blast) => blast.damage.with_damage(damage),
            _ => 0.0,
        });
        self.damage.with_damage(damage) + burst.sum::<f32>()
    }

    pub fn volley_damage(&self, damage: f32) -> f32 {
        self.shot_damage(damage) * self.shots.get() as f32
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let Self { muzzle, trail, then, kill, bounce, burst, .. } = self;
        [muzzle, trail, then, kill, bounce, burst].into_iter().flatten()
    }

    /// The weapons that its shots become.
    pub fn splits(&self) -> impl Iterator<Item = &Link<Self>> {
        self.pattern.iter().filter_map(|step| step.split.as_ref())
    }

    /// The speed of its shots, for a shooter whose own speed is multiplied by `pace`.
    pub fn speed_at(&self, pace: f32) -> f32 {
        (self.speed.get() * (1.0 + self.mutated_speed_percent.of(pace - 1.0))).max(0.0)
    }

    /// The angle of each shot of a volley from its aim, before it strays.
    pub fn fan(&self) -> impl Iterator<Item = f32> + use<> {
        fan(self.shots.get(), self.fan_degrees.radians())
    }
}

/// `count` angles that lie `step` apart, centred on 0.
pub fn fan(count: u32, step: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 - (count - 1) as f32 / 2.0) * step)
}
