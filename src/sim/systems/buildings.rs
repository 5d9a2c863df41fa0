//! Taking buildings down.

use crate::balance::schema::Trigger;
use crate::sim::combat::{Combat, TriggerEvent};
use crate::sim::state::{Body, Event, Health, Kind, Structure};

/// Announces those whose health or time has run out. They go at the end of the tick.
pub fn collapse(combat: &mut Combat<'_>) {
    for place in 0..combat.field.actors.count(Kind::Building) {
        let actors = &mut combat.field.actors;
        let entity = actors.nth(Kind::Building, place);
        let components = actors.get::<(&Body, &mut Health, &mut Structure)>(entity);
        if let Some((body, health, structure)) = components
            && (!health.is_alive() || combat.tick.now >= structure.until)
            && !structure.has_collapsed
            && let Some(seat) = body.seat
        {
            structure.has_collapsed = true;
            health.current = 0.0;
            combat.events.push(Event::Collapsed { id: body.id, at: body.position });
            let builder = actors.entity_of(seat);
            combat.raise(TriggerEvent::new(Trigger::Collapse, builder).with(entity));
        }
    }
}
