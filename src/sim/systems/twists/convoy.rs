//! Files of couriers cross the room, a fixed number in all.

use crate::balance::schema::Convoy;
use crate::math::Ticks;
use crate::sim::setup::{Spawn, TickContext, spawn_enemy};
use crate::sim::state::{Actors, Event, Origin, TwistState};

pub fn send(
    tick: TickContext<'_>,
    plan: &Convoy,
    state: &mut TwistState,
    actors: &mut Actors,
    events: &mut Vec<Event>,
) {
    let file = state.couriers_sent / plan.length.get();
    let Some(&[at, mark]) = state.plan.lanes.get(file as usize) else { return };
    let kind = plan.enemy.id;
    let is_first = state.couriers_sent.is_multiple_of(plan.length.get());
    let wait = if is_first { plan.pause_seconds } else { plan.gap_seconds };
    state.waited += Ticks::ONE;
    let too_near = tick.rules.spawning.keep_clear.get() + tick.rules.enemy[kind].radius.get();
    let is_blocked = actors.player_positions().iter().any(|it| it.distance(at) < too_near);
    if state.waited < wait.ticks() || is_blocked || !tick.rules.enemy[kind].enabled {
        return;
    }
    state.waited = Ticks::ZERO;
    state.couriers_sent += 1;
    if is_first {
        events.push(Event::ConvoySetOff { at });
    }
    let origin = Origin::Sortie { pays: true };
    events.push(spawn_enemy(tick, Spawn { kind, at, mark, origin }, actors));
}

/// `events` are this tick's.
pub fn count_the_caught(plan: &Convoy, events: &[Event], state: &mut TwistState) {
    let is_a_catch =
        |event: &&Event| matches!(event, Event::Killed { kind, .. } if *kind == plan.enemy.name);
    state.couriers_caught += events.iter().filter(is_a_catch).count() as u32;
}
