//! Zones rest, warn and act.

use crate::math::{Ticks, Vec2};
use crate::sim::arena::Collider;
use crate::sim::combat::{Combat, is_on};
use crate::sim::state::{Event, Zone, ZoneState};

/// A zone that is laid meanwhile waits for the next tick.
pub fn advance(combat: &mut Combat<'_>) {
    let mut is_any_spent = false;
    for index in 0..combat.field.zones.len() {
        let zone = &mut combat.field.zones[index];
        zone.age += Ticks::ONE;
        if zone.age < zone.length && !zone.is_on_a_beat() {
            continue;
        }
        let mut zone = *zone;
        if zone.age >= zone.length {
            enter_next_state(combat, &mut zone);
        }
        if zone.is_on_a_beat() {
            act(combat, &mut zone);
        }
        is_any_spent |= zone.is_spent();
        combat.field.zones[index] = zone;
    }
    if is_any_spent {
        combat.field.zones.retain(|zone| !zone.is_spent());
    }
}

fn enter_next_state(combat: &mut Combat<'_>, zone: &mut Zone) {
    let plan = &combat.tick.rules.zone[zone.kind];
    match zone.state {
        ZoneState::Resting => {
            if plan.trip_radius.is_none_or(|it| is_trodden(combat, zone.context.at, it.get())) {
                zone.turn_to(ZoneState::Warning, plan.warn_seconds.ticks());
            } else {
                zone.age = zone.length;
            }
        }
        ZoneState::Warning => {
            zone.turn_to(ZoneState::Acting, plan.seconds.ticks());
            if zone.length > Ticks::ZERO {
                let team = zone.context.team();
                let radius = plan.radius.get();
                let kind = combat.tick.rules.zone.name(zone.kind).into();
                combat.events.push(Event::ZoneOpened { team, at: zone.context.at, radius, kind });
            }
            combat.perform(&zone.context, &plan.enter);
        }
        ZoneState::Acting => {
            zone.turn_to(ZoneState::Resting, plan.rest_seconds.ticks());
            if let Some(turn) = plan.turn_degrees {
                let facing = &mut zone.context.facing;
                *facing = facing.rotated(Vec2::from_angle(turn.radians())).unit();
            }
        }
    }
}

fn is_trodden(combat: &mut Combat<'_>, at: Vec2, radius: f32) -> bool {
    combat.spend_search(at, at, radius)
        && combat.grid.touching(at, radius).any(|it| it.is_targetable && !it.airborne)
}

fn act(combat: &mut Combat<'_>, Zone { kind, context, next_beat, .. }: &mut Zone) {
    let plan = &combat.tick.rules.zone[*kind];
    *next_beat += plan.every_seconds.ticks().max(Ticks::ONE);
    if !combat.spend_search(context.at, context.at, plan.radius.get()) {
        return;
    }
    let is_caught =
        |it: &&Collider| (it.is_targetable || !it.airborne) && is_on(plan.hits, &context.agent, it);
    for target in combat.grid.touching(context.at, plan.radius.get()).filter(is_caught) {
        combat.perform(&context.passed_to(target.entity, target.position), &plan.inside);
    }
}

/// The fight is over: hazards rest, and the rest is gone.
pub fn quieten(zones: &mut Vec<Zone>) {
    zones.retain(|zone| zone.is_hazard);
    for zone in zones {
        zone.state = ZoneState::Resting;
    }
}
