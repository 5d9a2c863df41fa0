//! What an enemy is about to do, read from the state that follows, so that the warning cannot lie.

use super::actors::{Body, Brain, Foe};
use crate::balance::Rules;
use crate::balance::schema::{Effect, Enemy, State, Steer};
use crate::math::{Ticks, Vec2};

/// The warning that comes before an attack.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Telegraph {
    pub danger: Danger,
    /// From 0 to 1, when the attack comes.
    pub progress: f32,
    pub left: Ticks,
}

/// Where an attack will land.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Danger {
    /// The enemy will dash along `path`.
    #[non_exhaustive]
    Dash { path: Vec2, speed: f32 },
    /// Shots will fan out up to `half_angle` radians to each side of `direction`.
    #[non_exhaustive]
    Shots { direction: Vec2, half_angle: f32 },
    /// A blast will cover this circle, `delay` after the telegraph ends.
    #[non_exhaustive]
    Blast { centre: Vec2, radius: f32, delay: Ticks },
    /// Nothing that has a shape.
    Unknown,
}

pub fn read(rules: &Rules, body: &Body, foe: &Foe, brain: &Brain) -> Option<Telegraph> {
    let enemy = &rules.enemy[foe.kind];
    let state = Some(&enemy.state[brain.state]).filter(|state| state.telegraph)?;
    let (exit, length) = state.timed_exit()?;
    let length = length + Ticks::from_seconds(exit.jitter_seconds.get() * brain.luck);
    let (age, next) = (brain.age.unwrap_or_default(), &enemy.state[exit.to.id]);
    let danger = match &next.steer {
        Some(Steer::Charge(charge)) => {
            let speed = charge.speed.get() * foe.pace;
            let seconds = next.timed_exit().map_or(1.0, |(_, length)| length.seconds());
            Danger::Dash { path: brain.facing * (speed * seconds), speed }
        }
        _ => {
            let flies = matches!(state.steer, Some(Steer::FlyToMark));
            let origin = if flies { brain.mark } else { body.position };
            let shaped = next.enter.iter().find_map(|effect| shape(rules, effect, origin, brain));
            shaped.unwrap_or(Danger::Unknown)
        }
    };
    Some(Telegraph { danger, progress: age.part_of(length), left: length - age })
}

fn shape(rules: &Rules, effect: &Effect, origin: Vec2, brain: &Brain) -> Option<Danger> {
    match effect {
        Effect::Fire(fire) => {
            let half_angle = rules.weapon[fire.weapon.id].fan().fold(0.0, f32::max);
            Some(Danger::Shots { direction: brain.facing, half_angle })
        }
        Effect::Explode(blast) => {
            Some(Danger::Blast { centre: origin, radius: blast.radius.get(), delay: Ticks::ZERO })
        }
        Effect::Summon(summon) => landing(&rules.enemy[summon.enemy.id], brain.mark),
        Effect::Vanish => None,
    }
}

/// The blast of a summon that flies to the mark and explodes there.
fn landing(missile: &Enemy, mark: Vec2) -> Option<Danger> {
    let flies = |state: &&State| matches!(state.steer, Some(Steer::FlyToMark));
    let (exit, delay) = Some(&missile.state[missile.start.id]).filter(flies)?.timed_exit()?;
    missile.state[exit.to.id].enter.iter().find_map(|effect| match effect {
        Effect::Explode(blast) => {
            Some(Danger::Blast { centre: mark, radius: blast.radius.get(), delay })
        }
        _ => None,
    })
}
