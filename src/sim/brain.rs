//! Enemies follow their states: take an exit, act, aim, steer.

use hecs::Entity;

use super::actors::Actors;
use super::components::{Body, Brain, Foe, Health};
use super::event::Event;
use super::gear::Gear;
use super::paths::Paths;
use super::senses::Senses;
use super::steering;
use super::walls::Walls;
use crate::balance::schema::{Aim, Effect, Enemy, Exit, State, Steer};
use crate::balance::{Id, Rules};
use crate::math::{TICK_SECONDS, Ticks, Vec2, turn_between};
use crate::rng::Stream;

/// Each enemy looks for walls between it and the player this often, in ticks.
const LOOK_INTERVAL: u32 = 6;

/// Returns the effects that states call for in this tick, with their owners.
pub fn think<'a>(
    rules: &'a Rules,
    now: Ticks,
    (walls, paths): (&Walls, &mut Paths),
    actors: &mut Actors,
    rng: &mut Stream,
    events: &mut Vec<Event>,
) -> Vec<(Entity, &'a [Effect])> {
    let senses = Senses::new(rules, walls, actors);
    let mut effects = Vec::new();
    let mut enemies = actors.world.view_mut::<(&mut Body, &Foe, &mut Brain, &Health, &Gear)>();
    for &entity in &actors.enemies {
        let Some((body, foe, brain, health, gear)) = enemies.get_mut(entity) else { continue };
        let (enemy, pace) = (&rules.enemy[foe.kind], foe.pace(gear));
        let (id, at) = (body.id, body.position);
        if brain.age.is_none() || now.0.wrapping_add(id.0).is_multiple_of(LOOK_INTERVAL) {
            senses.look(&enemy.state[brain.state], body, brain);
        }
        let next = if let Some(start) = next_phase(enemy, health, brain) {
            events.push(Event::PhaseBegan { id, at, phase: brain.phase });
            Some(start)
        } else {
            advance(enemy, gear.stats.haste(), (body, brain), &senses, events)
        };
        if let Some(next) = next {
            enter((enemy, next), pace, (body, brain), &senses, rng, events);
        }
        let (state, age) = (&enemy.state[brain.state], brain.age.unwrap_or_default());
        if next.is_some() && !state.enter.is_empty() {
            effects.push((entity, &state.enter[..]));
        }
        if let Some(repeat) = &state.repeat
            && age.0.is_multiple_of(repeat.every_seconds.ticks().0.max(1))
        {
            effects.push((entity, &repeat.then[..]));
        }
        aim((enemy, state), body, brain, &senses);
        steering::steer((enemy, state), pace, (body, brain), &senses, paths);
    }
    effects
}

fn next_phase(enemy: &Enemy, health: &Health, brain: &mut Brain) -> Option<Id<State>> {
    let phase = enemy.phase.values().nth(brain.phase as usize - 1)?;
    (health.now < phase.below_percent.of(health.most)).then(|| {
        brain.phase += 1;
        phase.start.id
    })
}

/// Ages the state, and names the next one if it is time to leave.
fn advance(
    enemy: &Enemy,
    haste: f32,
    (body, brain): (&Body, &mut Brain),
    senses: &Senses<'_>,
    events: &mut Vec<Event>,
) -> Option<Id<State>> {
    let Some(age) = &mut brain.age else { return Some(brain.state) };
    *age += Ticks::ONE;
    let (age, state) = (*age, &enemy.state[brain.state]);
    let distance = || body.position.distance(senses.quarry.position);
    let is_open = |exit: &&Exit| {
        let has_waited = |wait: f32| {
            let wait = wait + exit.jitter_seconds.get() * brain.luck;
            age >= Ticks::from_seconds(if haste != 1.0 && is_pause(state) {
                wait / haste
            } else {
                wait
            })
        };
        let opens_attack = || !is_attack(state) && is_attack(&enemy.state[exit.to.id]);
        exit.after_seconds.is_none_or(|wait| has_waited(wait.get()))
            && exit.within.is_none_or(|limit| distance() <= limit.get())
            && exit.beyond.is_none_or(|limit| distance() > limit.get())
            && (brain.sees_quarry || !exit.line_of_sight)
            && (body.crashed || !exit.hit_wall)
            && (brain.post.is_none() || !exit.alone)
            && exit.unguarded_within.is_none_or(|reach| !senses.has_guard(body, reach.get()))
            && brain.phase >= exit.from_phase.get()
            && exit.from_tier.as_ref().is_none_or(|tier| senses.is_on_or_above(tier.id))
            && (exit.chance_percent.get() >= 100.0 || brain.roll() < exit.chance_percent.of(1.0))
            && (senses.sight.contains(body.position) || !opens_attack())
    };
    let exit = state.exit.iter().find(is_open)?;
    if exit.hit_wall {
        events.push(Event::Crashed { id: body.id, at: body.position + brain.facing * body.radius });
    }
    Some(exit.to.id)
}

fn is_attack(state: &State) -> bool {
    state.telegraph || state.strikes()
}

/// Only such a state is cut short by attack speed: never a warning, an attack or an opening.
fn is_pause(state: &State) -> bool {
    !is_attack(state) && !state.is_exposed() && !matches!(state.steer, Some(Steer::FlyToMark))
}

fn enter(
    (enemy, next): (&Enemy, Id<State>),
    pace: f32,
    (body, brain): (&mut Body, &mut Brain),
    senses: &Senses<'_>,
    rng: &mut Stream,
    events: &mut Vec<Event>,
) {
    let (state, id, at) = (&enemy.state[next], body.id, body.position);
    // It has landed on the mark, and must not skid past the spot that was shown.
    if brain.age.is_some() && matches!(enemy.state[brain.state].steer, Some(Steer::FlyToMark)) {
        body.velocity = Vec2::ZERO;
    }
    *brain = Brain {
        state: next,
        age: Some(Ticks::ZERO),
        luck: rng.unit(),
        touch_spent: false,
        ..*brain
    };
    if matches!(state.steer, Some(Steer::Escort(_))) {
        senses.look(state, body, brain);
    }
    if let Some(aim) = state.aim {
        brain.mark = match aim {
            Aim::Centre => senses.walls.map().pad.centre(),
            Aim::Across => senses.far_side(body, rng),
            Aim::Beside(distance) => senses.spot_beside(body, distance.get(), rng),
        };
        brain.facing = (brain.mark - at).unit_or(brain.facing);
    }
    if state.telegraph && !body.airborne {
        events.push(Event::WoundUp { id, at });
    }
    if let Some(Steer::Charge(charge)) = &state.steer {
        body.velocity = brain.facing * (charge.speed.get() * pace);
        events.push(Event::Charged { id, at });
    }
}

fn aim((enemy, state): (&Enemy, &State), body: &Body, brain: &mut Brain, senses: &Senses<'_>) {
    let is_committed = matches!(state.steer, Some(Steer::Charge(_) | Steer::FlyToMark));
    let is_locked = state.track_seconds.is_some_and(|limit| brain.age >= Some(limit.ticks()));
    // A state that acts on entry does so along the aim that was telegraphed.
    let is_acting = brain.age == Some(Ticks::ZERO) && state.effects().next().is_some();
    if is_committed || is_locked || is_acting || state.aim.is_some() {
        return;
    }
    let turned = |facing: Vec2, radians: f32| facing.rotated(Vec2::from_angle(radians)).unit();
    if let Some(spin) = state.spin_degrees_per_second {
        brain.facing = turned(brain.facing, spin.get().to_radians() * TICK_SECONDS);
        return;
    }
    brain.mark = senses.quarry_after(state.lead_seconds.get());
    let wanted = (brain.mark - body.position).unit_or(brain.facing);
    brain.facing = enemy.turn_degrees_per_second.map_or(wanted, |rate| {
        let most = rate.radians() * TICK_SECONDS;
        turned(brain.facing, turn_between(brain.facing.angle(), wanted.angle()).clamp(-most, most))
    });
}
