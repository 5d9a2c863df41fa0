//! Circles fill while a player is inside, one after another.

use crate::balance::schema::Circles;
use crate::math::Ticks;
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::state::{EffectContext, Event, TwistState};

pub fn fill(combat: &mut Combat<'_>, plan: &Circles, state: &mut TwistState) {
    let Some(at) = state.circle() else { return };
    let radius = plan.radius.get();
    let seat = combat.field.actors.nearest_seat(at);
    let holder = context_of_player(&mut combat.field.actors, seat);
    if holder.at.distance(at) > radius {
        return;
    }
    state.held += Ticks::ONE;
    if state.held >= plan.seconds.ticks() {
        state.held = Ticks::ZERO;
        state.circles_filled += 1;
        combat.events.push(Event::CircleFilled { at, radius });
        combat.perform(&EffectContext { at, mark: at, ..holder }, &plan.then);
        combat.run_triggers();
    }
}
