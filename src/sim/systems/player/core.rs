//! What follows from a core's heat, once all of a tick's heat is in.

use crate::balance::schema::Trigger;
use crate::math::Vec2;
use crate::sim::arena::Team;
use crate::sim::combat::Combat;
use crate::sim::state::{Body, Core, Event, Seat, Signal, Thrusters};

pub fn settle(combat: &mut Combat<'_>) {
    for seat in combat.field.actors.seats() {
        let rules = &combat.tick.rules.core;
        let core = combat.field.actors.player::<&mut Core>(seat);
        let signal = core.settle(rules);
        if core.chain.is_some() != core.is_in_the_band(rules) {
            switch_chain(combat, seat);
        }
        let event = match signal {
            None => continue,
            Some(Signal::Warning) => Event::CoreWarning { seat },
            Some(Signal::Recovering) => Event::CoreRecovering { seat },
            Some(Signal::Ready) => Event::CoreReady { seat },
            Some(Signal::Shutdown) => vent(combat, seat),
        };
        combat.events.push(event);
    }
    combat.run_triggers();
}

/// Begins or ends a chain as the core enters or leaves the hot band.
fn switch_chain(combat: &mut Combat<'_>, seat: Seat) {
    let (core, body) = combat.field.actors.player::<(&mut Core, &Body)>(seat);
    match core.chain.take() {
        None => {
            core.chain = Some(0);
            combat.events.push(Event::RanHot { seat, at: body.position });
            combat.raise_on_player(Trigger::RunHot, seat);
        }
        Some(links) => combat.events.push(Event::ChainEnded { seat, links }),
    }
}

/// A core that shuts down throws nearby enemies back.
fn vent(combat: &mut Combat<'_>, seat: Seat) -> Event {
    let rules = &combat.tick.rules.core;
    let (body, thrusters) = combat.field.actors.player::<(&Body, &mut Thrusters)>(seat);
    thrusters.is_on = false;
    let at = body.position;
    let vent_radius = rules.vent_radius.get();
    combat.field.report.shutdowns += 1;
    for enemy in combat.grid.touching(at, vent_radius).filter(|it| it.team == Team::Hostile) {
        let away = (enemy.position - at).unit_or(Vec2::RIGHT);
        combat.throw(enemy.entity, away * rules.vent_knockback.get());
    }
    combat.raise_on_player(Trigger::Shutdown, seat);
    Event::CoreShutdown { seat, at, vent_radius }
}
