//! A player who falls while a friend flies on is a wreck, until a friend's heat restarts it.

use crate::balance::schema::Wreck;
use crate::math::{TICK_SECONDS, Vec2};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Battlefield, Body, Core, Event, Gear, Gun, Health, Player, Seat, Thrusters,
};

pub fn leave(field: &mut Battlefield, seat: Seat, events: &mut Vec<Event>) {
    type Fallen<'a> = (&'a mut Body, &'a mut Core, &'a mut Thrusters, &'a mut Gun, &'a mut Gear);
    let (body, core, thrusters, gun, gear) = field.actors.player::<Fallen<'_>>(seat);
    body.is_wreck = true;
    body.velocity = Vec2::ZERO;
    body.jostle = Vec2::ZERO;
    *core = Core::new(0.0);
    *thrusters = Thrusters::default();
    gun.barrels.iter_mut().for_each(|barrel| barrel.charge = 0.0);
    gear.remove_timed();
    events.push(Event::Wrecked { seat, at: body.position });
    field.report.note_for(seat, |it| it.wrecks += 1);
}

/// Whether a drone there, doing that, gives heat to a wreck at `wreck`.
pub fn is_pouring(plan: &Wreck, body: &Body, thrusters: &Thrusters, wreck: Vec2) -> bool {
    thrusters.is_on && body.position.distance(wreck) <= plan.reach.get()
}

/// One tick of friends pouring their heat in. What has been poured stays.
pub fn pour_heat(tick: TickContext<'_>, field: &mut Battlefield, events: &mut Vec<Event>) {
    let Some(teams) = tick.rules.teams.as_ref().filter(|_| field.actors.is_a_team()) else {
        return;
    };
    let plan = &teams.wreck;
    let flying = field.actors.flying();
    for seat in field.actors.seats().filter(|seat| !flying.contains(seat)) {
        let at = field.actors.player::<&Body>(seat).position;
        for &friend in &flying {
            let (body, thrusters, core) =
                field.actors.player::<(&Body, &Thrusters, &mut Core)>(friend);
            if !is_pouring(plan, body, thrusters, at) {
                continue;
            }
            let heat = core.heat.min(plan.pour_per_second.get() * TICK_SECONDS);
            core.add_heat(&tick.rules.core, -heat);
            let player = field.actors.player::<&mut Player>(seat);
            player.poured += heat;
            if player.poured >= plan.heat_after(player.restarts) {
                events.push(restart(tick, plan, &mut field.actors, seat, Some(friend)));
                field.report.note_for(friend, |it| it.rescues += 1);
                break;
            }
        }
    }
}

/// For when the room is clear.
pub fn restart_all(tick: TickContext<'_>, actors: &mut Actors, events: &mut Vec<Event>) {
    let Some(teams) = &tick.rules.teams else { return };
    let flying = actors.flying();
    for seat in actors.seats().filter(|seat| !flying.contains(seat)) {
        events.push(restart(tick, &teams.wreck, actors, seat, None));
    }
}

fn restart(
    tick: TickContext<'_>,
    plan: &Wreck,
    actors: &mut Actors,
    seat: Seat,
    by: Option<Seat>,
) -> Event {
    let (body, health, player) = actors.player::<(&mut Body, &mut Health, &mut Player)>(seat);
    body.is_wreck = false;
    health.current = plan.health_percent.of(health.max).max(health.max.min(1.0));
    player.poured = 0.0;
    player.restarts += 1;
    player.safe_until = tick.now + tick.rules.player.revival_safe_seconds.ticks();
    Event::Restarted { seat, by, at: body.position }
}
