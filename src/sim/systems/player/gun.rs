//! Pulling the trigger.

use crate::balance::schema::Stats;
use crate::math::{TICK_SECONDS, Ticks};
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::setup::TickContext;
use crate::sim::state::{Ammo, Core, Event, Gun, Input, Kit, Seat};

pub fn shoot(combat: &mut Combat<'_>, inputs: &[Input]) {
    for (seat, input) in combat.field.actors.seats().zip(inputs) {
        if input.is_firing() {
            pull_trigger(combat, seat);
        }
    }
}

fn pull_trigger(combat: &mut Combat<'_>, seat: Seat) {
    let TickContext { rules, now, .. } = combat.tick;
    let actors = &mut combat.field.actors;
    if now < actors.player::<&Gun>(seat).loaded_at {
        return;
    }
    let (gun, ammo, core, kit, stats) =
        actors.player::<(&mut Gun, &mut Ammo, &mut Core, &Kit, &Stats)>(seat);
    if !core.is_online() {
        return;
    }
    let id = kit.weapon;
    let weapon = &rules.weapon[id];
    let exact = weapon.interval_for(stats) + gun.reload_rest;
    let wait = Ticks::from_seconds(exact);
    gun.loaded_at = now + wait;
    gun.reload_rest = (exact - wait.seconds()).clamp(-TICK_SECONDS, TICK_SECONDS);

    if !ammo.pay_for_volley(weapon.bullets_for(stats)) {
        return combat.events.push(Event::DryFired {});
    }
    core.add_heat(&rules.core, weapon.heat_for(stats));
    let context = context_of_player(actors, seat);
    combat.field.report.shots += weapon.shots.get();
    combat.fire(&context, id);
}
