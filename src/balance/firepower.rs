//! The figures by which two guns are compared.

use std::f32::consts::TAU;

use super::schema::{Effect, Path, Stat, Stats, Weapon};
use crate::math::TICK_SECONDS;

/// What a gun does to one enemy that all of its shots hit, with the trigger held.
///
/// Ailments, shots that its shots lead to, and the rules of relics come on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Firepower {
    pub damage_per_second: f32,
    /// `None` if it costs no bullets.
    pub damage_per_bullet: Option<f32>,
    /// How far from the player it can hit.
    pub range: f32,
}

impl Firepower {
    pub fn of(gun: &Weapon, stats: &Stats) -> Self {
        let damage = stats[Stat::Damage] * stats.factor(Stat::ShotDamage);
        let blasts = |effects: &[Effect]| -> f32 {
            let blast = |effect: &Effect| match effect {
                Effect::Explode(blast) => blast.damage.with_damage(damage),
                _ => 0.0,
            };
            effects.iter().map(blast).sum()
        };
        let critical_share = stats.factor(Stat::CriticalChance).clamp(0.0, 1.0);
        let luck = 1.0 + critical_share * (stats.factor(Stat::CriticalDamage) - 1.0);
        let shot = gun.damage.with_damage(damage) * luck * hits(gun, stats) + blasts(&gun.burst);
        let volleys = 1.0 + stats[Stat::ExtraVolleys].floor().max(0.0);
        let pull = volleys * (shot * gun.shots.get() as f32 + blasts(&gun.muzzle));

        let seconds = gun.interval_for(stats).max(TICK_SECONDS) + gun.charge_for(stats);
        let bullets = gun.bullets_for(stats);
        Self {
            damage_per_second: pull / seconds,
            damage_per_bullet: (bullets > 0.0).then(|| pull / bullets),
            range: match gun.path {
                Path::Orbit => gun.orbit_radius.get(),
                _ => gun.range_for(stats),
            },
        }
    }
}

/// How often one shot hits the same enemy.
fn hits(gun: &Weapon, stats: &Stats) -> f32 {
    let passes = match gun.path {
        Path::Straight | Path::Lob | Path::Instant => 1.0,
        Path::Return => 2.0,
        Path::Orbit => gun.range_for(stats) / (TAU * gun.orbit_radius.get().max(1.0)),
    };
    passes.min(1.0 + gun.pierce_for(stats) as f32)
}
