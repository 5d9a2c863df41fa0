//! Circles fill one after another, by each player who is inside.

use crate::balance::schema::Circles;
use crate::math::Ticks;
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::setup::Difficulty;
use crate::sim::state::{EffectContext, Event, TwistState};

/// For one player. A whole team inside takes as long as a player alone.
pub fn time_to_fill(plan: &Circles, difficulty: &Difficulty) -> Ticks {
    Ticks(plan.seconds.ticks().0 * difficulty.team.players as u32)
}

pub fn fill(combat: &mut Combat<'_>, plan: &Circles, state: &mut TwistState) {
    let Some(at) = state.circle() else { return };
    let radius = plan.radius.get();
    let seat = combat.field.actors.nearest_seat(at);
    let holder = context_of_player(&mut combat.field.actors, seat);
    if holder.at.distance(at) > radius {
        return;
    }
    let players = combat.field.actors.player_positions();
    state.held += Ticks(players.iter().filter(|it| it.distance(at) <= radius).count() as u32);
    if state.held >= time_to_fill(plan, combat.tick.difficulty) {
        state.held = Ticks::ZERO;
        state.circles_filled += 1;
        combat.events.push(Event::CircleFilled { at, radius });
        combat.perform(&EffectContext { at, mark: at, ..holder }, &plan.then);
        combat.run_triggers();
    }
}
