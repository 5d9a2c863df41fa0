//! What a room's twist does beyond adding to its waves. None keeps a room from being cleared.

mod circles;
mod convoy;
mod walls;

pub use circles::time_to_fill;
pub use walls::enclosure;

use super::waves::Placement;
use crate::balance::schema::Twist;
use crate::sim::combat::Combat;
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Event, Origin, Quarry, Spawner, TwistState};

/// One tick of fighting, after all that could kill in it.
pub fn update(combat: &mut Combat<'_>, state: &mut TwistState) {
    let Some(twist) = combat.tick.difficulty.twist(combat.tick.rules) else { return };
    let was_met = is_goal_met(twist, state);
    if let Some(plan) = &twist.circles {
        circles::fill(combat, plan, state);
    }
    if let Some(plan) = &twist.walls {
        walls::update(combat, plan);
    }
    if let Some(plan) = &twist.convoy {
        convoy::count_the_caught(plan, combat.events, state);
    }
    if !was_met && is_goal_met(twist, state) {
        combat.events.push(Event::GoalMet {});
    }
}

/// Brings the twist's own enemies, once a tick's dead are gone.
pub fn reinforce(
    tick: TickContext<'_>,
    state: &mut TwistState,
    spawner: &mut Spawner,
    actors: &mut Actors,
    events: &mut Vec<Event>,
) {
    let Some(twist) = tick.difficulty.twist(tick.rules) else { return };
    if let Some(hunt) = twist.hunt.as_ref().filter(|_| !state.has_quarry_come)
        && let Some(Quarry { kind, elite }) = state.plan.quarry
        && spawner.begun() >= hunt.wave.get().min(spawner.count)
    {
        state.has_quarry_come = true;
        Placement::new(tick, actors).mark_one(kind, Some(elite), Origin::Wave, spawner, events);
    }
    if let Some(plan) = &twist.convoy {
        convoy::send(tick, plan, state, actors, events);
    }
}

/// How much of what the prize asks for is done, and how much that is.
pub fn goal(twist: &Twist, state: &TwistState) -> Option<(u32, u32)> {
    let circles = twist.circles.as_ref().map(|it| (state.circles_filled, it.count.get()));
    let couriers = twist.convoy.as_ref().map(|it| (state.couriers_caught, it.catch.get()));
    let parts = circles.into_iter().chain(couriers).map(|(done, all)| (done.min(all), all));
    parts.reduce(|sum, part| (sum.0 + part.0, sum.1 + part.1))
}

pub fn is_goal_met(twist: &Twist, state: &TwistState) -> bool {
    goal(twist, state).is_none_or(|(done, all)| done == all)
}
