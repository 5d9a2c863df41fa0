//! Regeneration, spare lives and defeat.

use super::wrecks;
use crate::balance::schema::{Stat, Stats};
use crate::math::TICK_SECONDS;
use crate::sim::combat::{Allowance, Combat};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Battlefield, Body, Caster, Cause, Core, Event, Gear, Health, Player, Seat,
};

/// Steady healing comes in portions, this many ticks apart.
const REGENERATION_BEAT: u32 = 15;

pub fn regenerate(combat: &mut Combat<'_>) {
    let now = combat.tick.now;
    if !now.0.is_multiple_of(REGENERATION_BEAT) {
        return;
    }
    for seat in combat.field.actors.seats() {
        let (stats, caster) = combat.field.actors.player::<(&Stats, &Caster)>(seat);
        let amount = stats[Stat::Regeneration] * TICK_SECONDS * REGENERATION_BEAT as f32;
        let is_free = caster.power.is_some_and(|power| power.is_first && now <= power.until);
        let allowance = if is_free { Allowance::Spared } else { Allowance::Drawn };
        combat.heal(combat.field.actors.entity_of(seat), amount, allowance);
    }
}

/// Those who have just fallen spend a spare life, or are wrecks. Returns the cause if nobody is left.
pub fn revive_or_lose(
    tick: TickContext<'_>,
    field: &mut Battlefield,
    events: &mut Vec<Event>,
) -> Option<Cause> {
    let actors = &mut field.actors;
    let flying = actors.flying();
    let mut fallen = flying.clone();
    fallen.retain(|seat| {
        !actors.is_alive(actors.entity_of(*seat)) && !revive(tick, *seat, actors, events)
    });
    if fallen == flying {
        return fallen.iter().find_map(|it| actors.player::<&mut Player>(*it).last_cause.take());
    }
    fallen.into_iter().for_each(|seat| wrecks::leave(field, seat, events));
    None
}

/// Returns whether they had a life to spend.
fn revive(tick: TickContext<'_>, seat: Seat, actors: &mut Actors, events: &mut Vec<Event>) -> bool {
    type Fallen<'a> =
        (&'a mut Player, &'a mut Health, &'a mut Core, &'a mut Gear, &'a Stats, &'a Body);
    let (player, health, core, gear, stats, body) = actors.player::<Fallen<'_>>(seat);
    if player.lives_left(stats) == 0 {
        return false;
    }
    let plan = &tick.rules.player;
    health.current = plan.revival_health_percent.of(health.max).max(health.max.min(1.0));
    player.lives_spent += 1;
    player.safe_until = tick.now + plan.revival_safe_seconds.ticks();
    *core = Core::new(0.0);
    gear.remove_timed();
    events.push(Event::Revived { seat, at: body.position });
    true
}

/// A player who dies on the tick of the last kill has still cleared the room.
pub fn spare_the_fallen(actors: &mut Actors) {
    for (health, _) in actors.query::<(&mut Health, &Player)>() {
        if !health.is_alive() {
            health.current = health.max.min(1.0);
        }
    }
}

/// Cooldowns, orbs, powers and timed statuses end with the fight.
pub fn stand_down(actors: &mut Actors) {
    for (caster, gear) in actors.query::<(&mut Caster, &mut Gear)>() {
        *caster = Caster::default();
        gear.remove_timed();
    }
}
