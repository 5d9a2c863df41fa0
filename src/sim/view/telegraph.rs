//! What is about to happen, read from the very effects that will. The checker of the tables warns
//! of an attack that has more to it than this shows.

use serde::Serialize;

use crate::balance::Rules;
use crate::balance::schema::{Effect, Enemy, Side, State, Steer};
use crate::math::{Ticks, Vec2};
use crate::sim::state::{Body, Brain, EffectContext};
use crate::sim::systems::motion;

/// The warning that comes before an attack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Telegraph {
    pub danger: Danger,
    /// From 0 to 1, when the attack comes.
    pub progress: f32,
    pub left: Ticks,
}

impl Telegraph {
    pub(super) fn without_shape(self) -> Self {
        Self { danger: Danger::Unknown, ..self }
    }
}

/// Where an attack will land. Angles are radians, and a `spin` is radians a second, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Danger {
    /// The enemy will dash along `path`.
    #[non_exhaustive]
    Dash { path: Vec2, speed: f32 },
    /// `count` shots will fan out up to `half_angle` to each side of `direction`.
    #[non_exhaustive]
    Shots { direction: Vec2, half_angle: f32, count: u32, speed: f32, spin: f32 },
    /// `count` beams like `path` will fan out up to `half_angle` to each side of it.
    #[non_exhaustive]
    Beams { path: Vec2, half_angle: f32, count: u32, width: f32, spin: f32 },
    /// A blast will cover this circle, `delay` after the telegraph ends.
    #[non_exhaustive]
    Blast { centre: Vec2, radius: f32, delay: Ticks },
    /// The enemy will appear there.
    #[non_exhaustive]
    Arrival { at: Vec2 },
    /// Nothing that has a shape.
    Unknown,
}

/// Where something stands and aims.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub at: Vec2,
    pub facing: Vec2,
    pub mark: Vec2,
    /// From its own stats.
    pub pace: f32,
    /// What the players' fittings multiply the speed of its body by, and of its shots.
    pub body_pace: f32,
    pub shot_pace: f32,
}

impl Stance {
    pub fn of(body: &Body, brain: &Brain, pace: f32, hostile_pace: f32) -> Self {
        let Brain { facing, mark, .. } = *brain;
        let body_pace = motion::pace_of(body, hostile_pace);
        Self { at: body.position, facing, mark, pace, body_pace, shot_pace: hostile_pace }
    }

    pub fn of_effect(context: &EffectContext, hostile_pace: f32) -> Self {
        let EffectContext { agent, at, facing, mark, .. } = *context;
        let shot_pace = context.team().pace(hostile_pace);
        Self { at, facing, mark, pace: agent.pace, body_pace: 1.0, shot_pace }
    }
}

pub fn read(rules: &Rules, enemy: &Enemy, brain: &Brain, stance: Stance) -> Option<Telegraph> {
    let state = Some(&enemy.state[brain.state]).filter(|state| state.telegraph)?;
    let (exit, length) = state.timed_exit()?;
    let length = length + Ticks::from_seconds(exit.jitter_seconds.get() * brain.luck);
    let age = brain.age.unwrap_or_default();
    let next = &enemy.state[exit.to.id];
    let danger = match &next.steer {
        Some(Steer::Charge(charge)) => {
            let speed = charge.speed.get() * stance.pace * stance.body_pace;
            let seconds = next.timed_exit().map_or(1.0, |(_, length)| length.seconds());
            Danger::Dash { path: brain.facing * (speed * seconds), speed }
        }
        _ => {
            let flies = matches!(state.steer, Some(Steer::FlyToMark));
            let stance = Stance { at: if flies { stance.mark } else { stance.at }, ..stance };
            shape(rules, next.effects(), stance, spin(next)).unwrap_or(Danger::Unknown)
        }
    };
    Some(Telegraph { danger, progress: age.part_of(length), left: length - age })
}

/// The beams that a state holds on.
pub fn sweep(rules: &Rules, state: &State, stance: Stance) -> Option<Danger> {
    let beams = state.repeat.as_ref()?.then.iter().filter(|it| matches!(it, Effect::Beam(_)));
    shape(rules, beams, stance, spin(state))
}

fn spin(state: &State) -> f32 {
    state.spin_degrees_per_second.map_or(0.0, |spin| spin.get().to_radians())
}

/// The shape of the first of these effects that has one.
pub fn shape<'a>(
    rules: &Rules,
    effects: impl IntoIterator<Item = &'a Effect>,
    Stance { at, facing, mark, pace, shot_pace, .. }: Stance,
    spin: f32,
) -> Option<Danger> {
    let half_angle = |count: u32, step: f32| (count - 1) as f32 * step / 2.0;
    effects.into_iter().find_map(|effect| match effect {
        Effect::Fire(fire) => {
            let gun = &rules.weapon[fire.weapon.id];
            let count = gun.shots.get();
            let speed = gun.speed_at(pace) * shot_pace;
            let half_angle = half_angle(count, gun.fan_degrees.radians());
            Some(Danger::Shots { direction: facing, half_angle, count, speed, spin })
        }
        Effect::Beam(beam) => {
            let count = beam.rays.get();
            let width = beam.width.get();
            let half_angle = half_angle(count, beam.fan_degrees.radians());
            Some(Danger::Beams { path: facing * beam.length.get(), half_angle, count, width, spin })
        }
        Effect::Explode(blast) if blast.hits != Side::Allies => {
            Some(Danger::Blast { centre: at, radius: blast.radius.get(), delay: Ticks::ZERO })
        }
        Effect::Summon(summon) => landing(&rules.enemy[summon.enemy.id], mark),
        Effect::Teleport(jump) => {
            Some(Danger::Arrival { at: at + (mark - at).capped(jump.range.get()) })
        }
        _ => None,
    })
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
