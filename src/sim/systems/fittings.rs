//! Time passes for every fitting: conditions are tested, rules pulse and statuses wear off.

use hecs::Entity;

use crate::balance::Rules;
use crate::balance::schema::{Stat, Stats, Trigger};
use crate::math::{Ticks, Vec2};
use crate::sim::combat::{Combat, TriggerEvent};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Ammo, Body, Core, Foe, Follower, Gear, Health, PerSeat, PlayerFacts, RoomFacts,
    Structure, Targeting, Thrusters,
};

/// Notes what this tick's conditions may ask about the room.
pub fn note_facts(tick: TickContext<'_>, actors: &mut Actors, facts: &mut RoomFacts) {
    facts.players.clear();
    let is_alone = !actors.is_a_team();
    let mut flying = PerSeat::new();
    for seat in actors.seats() {
        let (body, targeting, core, ammo, thrusters) =
            actors.player::<(&Body, &Targeting, &Core, &Ammo, &Thrusters)>(seat);
        let position = body.position;
        if is_alone || !body.is_wreck {
            flying.push(position);
        }
        facts.players.push(PlayerFacts {
            position,
            facing: targeting.facing,
            // A core that has shut down counts as cold, so overheating never pays.
            heat: if core.is_down() { 0.0 } else { core.heat },
            chain: core.chain,
            speed: body.velocity.length(),
            bullets: ammo.bullets,
            thrusting: thrusters.is_on,
            building_gap: building_gap(actors, position),
        });
    }
    facts.now = tick.now;
    facts.sight = tick.sight_of(&flying);
}

fn building_gap(actors: &mut Actors, from: Vec2) -> Option<f32> {
    let buildings = actors.query::<(&Body, &Structure)>();
    buildings.map(|(body, _)| body.position.distance(from)).reduce(f32::min)
}

/// Queues the rules that time sets off: first those that come on a beat, and then the last rules
/// of the statuses that [`refresh_stats`] is about to take off.
pub fn raise_due(combat: &mut Combat<'_>) {
    let now = combat.tick.now;
    let mut pulsing = Vec::new();
    let mut expiring = Vec::new();
    for (bearer, body, gear) in combat.field.actors.query::<(Entity, &Body, &Gear)>() {
        if gear.has_pulse_due(now) {
            pulsing.push((body.id, bearer));
        }
        if gear.listens_for(Trigger::Expire) {
            let ending = gear.fitted.iter().filter(|it| it.until.is_some_and(|end| now >= end));
            expiring.extend(ending.map(|fitted| (body.id, bearer, fitted.source)));
        }
    }
    pulsing.sort_by_key(|(id, _)| *id);
    for (_, bearer) in pulsing {
        if may_pulse(&mut combat.field.actors, bearer, now) {
            combat.raise(TriggerEvent::new(Trigger::Pulse, bearer));
        }
    }
    expiring.sort_by_key(|(id, ..)| *id);
    for (_, bearer, source) in expiring {
        combat.raise(TriggerEvent {
            only: Some(source),
            ..TriggerEvent::new(Trigger::Expire, bearer)
        });
    }
}

/// Neither an enemy that is still making its entrance, nor a wreck's companion.
fn may_pulse(actors: &mut Actors, bearer: Entity, now: Ticks) -> bool {
    if let Some(foe) = actors.get::<&Foe>(bearer) {
        return now >= foe.awake_from;
    }
    if !actors.is_a_team() {
        return true;
    }
    let flying = actors.flying();
    let companion = actors.get::<(&Body, &Follower)>(bearer);
    companion.is_none_or(|(body, _)| body.seat.is_some_and(|it| flying.contains(&it)))
}

/// Gear changes stats here alone, so they hold still for the rest of a tick.
pub fn refresh_stats(rules: &Rules, facts: &RoomFacts, actors: &mut Actors) {
    for (gear, stats, health, body) in actors.query::<(&mut Gear, &mut Stats, &mut Health, &Body)>()
    {
        if gear.may_have_changed(facts.now) && gear.refresh(rules, body, health, facts) {
            *stats = gear.stats(rules);
            health.set_max(stats[Stat::Health]);
        }
    }
}
