//! Pulling the trigger.

use crate::balance::Id;
use crate::balance::schema::{Card, Stats, Trigger, Weapon};
use crate::math::{TICK_SECONDS, lerp};
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::setup::TickContext;
use crate::sim::state::{Ammo, Core, Credit, Dealer, Event, Gun, Input, Kit, Seat};

pub fn shoot(combat: &mut Combat<'_>, inputs: &[Input]) {
    for seat in combat.field.actors.flying() {
        let input = inputs[seat.index()];
        for (place, id) in combat.field.actors.player::<&Kit>(seat).weapons().enumerate() {
            if let Some(strength) = work_trigger(combat, seat, place, id, input.is_firing()) {
                discharge(combat, seat, place, id, strength);
            }
        }
    }
}

/// Returns the strength of the volley that is due now, if one is.
fn work_trigger(
    combat: &mut Combat<'_>,
    seat: Seat,
    place: usize,
    id: Id<Weapon>,
    is_held: bool,
) -> Option<f32> {
    let TickContext { rules, now, .. } = combat.tick;
    let weapon = &rules.weapon[id];
    if !is_held && weapon.charge.is_none() {
        return None;
    }
    let (gun, ammo, core, stats) =
        combat.field.actors.player::<(&mut Gun, &Ammo, &Core, &Stats)>(seat);
    let barrel = &mut gun.barrels[place];
    let charge = std::mem::take(&mut barrel.charge);
    if now < barrel.loaded_at || !core.is_online() {
        return None;
    }
    // A gun that cannot be paid for clicks at once, instead of after a whole charge.
    let can_pay = { *ammo }.pay_for_volley(weapon.bullets_for(stats));
    let Some(plan) = weapon.charge.as_ref().filter(|_| can_pay) else {
        return is_held.then_some(1.0);
    };
    if !is_held {
        return (charge > 0.0).then(|| lerp(plan.least_percent.of(1.0), 1.0, charge));
    }
    let gathered = charge + TICK_SECONDS / weapon.charge_for(stats).max(TICK_SECONDS);
    if gathered >= 1.0 {
        return Some(1.0);
    }
    barrel.charge = gathered;
    if charge == 0.0 {
        combat.events.push(Event::Charging { seat });
    }
    None
}

fn discharge(combat: &mut Combat<'_>, seat: Seat, place: usize, id: Id<Weapon>, strength: f32) {
    let TickContext { rules, now, .. } = combat.tick;
    let weapon = &rules.weapon[id];
    let actors = &mut combat.field.actors;
    let (gun, ammo, core, stats) = actors.player::<(&mut Gun, &mut Ammo, &mut Core, &Stats)>(seat);
    gun.barrels[place].reload(now, weapon.interval_for(stats));
    if !ammo.pay_for_volley(weapon.bullets_for(stats)) {
        return combat.events.push(Event::DryFired { seat });
    }
    core.feed_gun(&rules.core, weapon.heat_for(stats));
    let credit = Credit { dealer: Dealer::Card(Card::Weapon(id)), volley: gun.volleys.fire() };
    let mut context = context_of_player(actors, seat);
    context.agent.credit = credit;
    let volleys = combat.fire_gun(seat, &context, id, strength);
    combat.field.report.shots += weapon.shots.get() * volleys;
    combat.raise_on_player(Trigger::Fire, seat);
}
