//! Time passes for every fitting: conditions are tested, rules pulse and statuses wear off.

use hecs::Entity;

use crate::balance::Rules;
use crate::balance::schema::{Stat, Stats, Trigger};
use crate::math::Vec2;
use crate::sim::combat::{Combat, TriggerEvent};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Ammo, Body, Core, Foe, Follower, Gear, Health, Kind, PlayerFacts, RoomFacts, Targeting,
    Thrusters,
};

/// Notes what this tick's conditions may ask about the room.
pub fn note_facts(tick: TickContext<'_>, actors: &mut Actors, facts: &mut RoomFacts) {
    facts.players.clear();
    for seat in actors.seats() {
        let (body, targeting, core, ammo, thrusters) =
            actors.player::<(&Body, &Targeting, &Core, &Ammo, &Thrusters)>(seat);
        let position = body.position;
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
    facts.sight = tick.sight_of(&actors.player_positions());
}

fn building_gap(actors: &mut Actors, from: Vec2) -> Option<f32> {
    let gaps = (0..actors.count(Kind::Building)).filter_map(|place| {
        let building = actors.nth(Kind::Building, place);
        actors.get::<&Body>(building).map(|body| body.position.distance(from))
    });
    gaps.reduce(f32::min)
}

/// Queues the rules that come on a beat, in the order of their bearers' ids.
pub fn pulse(combat: &mut Combat<'_>) {
    let actors = &mut combat.field.actors;
    let bearers = actors.query::<(Entity, &Gear)>().into_iter();
    let due = bearers.filter(|(_, gear)| gear.has_pulse_due(combat.tick.now));
    let mut due: Vec<_> = due.map(|(bearer, _)| bearer).collect();
    let now = combat.tick.now;
    due.retain(|bearer| actors.get::<&Foe>(*bearer).is_none_or(|foe| now >= foe.awake_from));
    if actors.is_a_team() {
        let flying = actors.flying();
        let has_a_leader =
            |(body, _): (&Body, &Follower)| body.seat.is_some_and(|it| flying.contains(&it));
        due.retain(|bearer| actors.get::<(&Body, &Follower)>(*bearer).is_none_or(has_a_leader));
    }
    due.sort_by_cached_key(|bearer| actors.get::<&Body>(*bearer).map(|body| body.id));
    for bearer in due {
        combat.raise(TriggerEvent::new(Trigger::Pulse, bearer));
    }
}

/// Queues the last rules of the statuses that [`refresh_stats`] is about to take off.
pub fn expire(combat: &mut Combat<'_>) {
    let now = combat.tick.now;
    let bearers = combat.field.actors.query::<(Entity, &Body, &Gear)>().into_iter();
    let mut due = Vec::new();
    for (bearer, body, gear) in bearers.filter(|(.., gear)| gear.listens_for(Trigger::Expire)) {
        let ending = gear.fitted.iter().filter(|it| it.until.is_some_and(|end| now >= end));
        due.extend(ending.map(|fitted| (body.id, bearer, fitted.source)));
    }
    due.sort_by_key(|(id, ..)| *id);
    for (_, bearer, source) in due {
        combat.raise(TriggerEvent {
            only: Some(source),
            ..TriggerEvent::new(Trigger::Expire, bearer)
        });
    }
}

/// Gear changes stats here alone, so they hold still for the rest of a tick.
pub fn refresh_stats(rules: &Rules, facts: &RoomFacts, actors: &mut Actors) {
    let bearers = actors.query::<(Entity, &Gear)>().into_iter();
    let unsure = bearers.filter(|(_, gear)| gear.may_have_changed(facts.now));
    for bearer in unsure.map(|(bearer, _)| bearer).collect::<Vec<_>>() {
        let components = actors.get::<(&mut Gear, &mut Stats, &mut Health, &Body)>(bearer);
        if let Some((gear, stats, health, body)) = components
            && gear.refresh(rules, body, health, facts)
        {
            *stats = gear.stats(rules);
            health.set_max(stats[Stat::Health]);
        }
    }
}
