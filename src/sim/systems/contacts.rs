//! Where a player and an enemy meet: a ram if thrusting, and otherwise the enemy's touch.

use hecs::Entity;

use crate::balance::schema::{Means, Stat, Stats};
use crate::math::Vec2;
use crate::sim::arena::{Collider, Team};
use crate::sim::combat::{Combat, Hit, context_of, context_of_player};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Ammo, Body, Brain, Core, Dealer, Event, Foe, Health, Pickup, Prize, Seat, Thrusters,
};

/// Bodies that have been pushed just apart still touch.
const SKIN: f32 = 2.0;

pub fn resolve(combat: &mut Combat<'_>) {
    for seat in combat.field.actors.flying() {
        let Body { id, position, radius, .. } = *combat.field.actors.player::<&Body>(seat);
        let mut met = Vec::new();
        let reach = radius + SKIN;
        combat.grid.search(&combat.grid.probe(Team::Player, position, reach, id), |other| {
            if other.team == Team::Hostile && other.comes_within(reach, position) {
                met.push(other);
            }
        });
        met.sort_by_key(|enemy| enemy.id);
        for enemy in met {
            let toward = (enemy.position - position).unit_or(Vec2::RIGHT);
            if combat.field.actors.player::<&Thrusters>(seat).is_on && !enemy.airborne {
                ram(combat, seat, enemy, toward);
            } else {
                touch(combat, seat, enemy.entity, -toward);
                // A part in front does not fend off its own hull's charge.
                if enemy.is_carried
                    && let Some(hull) = combat.hull_bearing_down(enemy.entity, position, radius)
                {
                    touch(combat, seat, hull, -toward);
                }
            }
        }
    }
}

fn ram(combat: &mut Combat<'_>, seat: Seat, target: &Collider, direction: Vec2) {
    let TickContext { rules, now, .. } = combat.tick;
    let ram = &rules.ram;
    let actors = &mut combat.field.actors;
    match actors.get::<(&mut Foe, &Health)>(target.entity) {
        Some((foe, health)) if health.is_alive() && now >= foe.rammable_from => {
            foe.rammable_from = now + ram.repeat_seconds.ticks();
        }
        _ => return,
    }
    let context = context_of_player(actors, seat).dealt_by(Dealer::Ram);
    let stats = *actors.player::<&Stats>(seat);
    let damage = stats.ram_damage();
    let at = target.position - direction * target.radius;
    combat.events.push(Event::Rammed { seat, id: target.id, at });
    combat.field.report.rams += 1;
    combat.strike(target.entity, Hit::new(&context, Means::Ram, damage, direction));
    combat.throw(target.entity, direction * ram.knockback.get());

    let field = &mut *combat.field;
    let (body, thrusters, core, ammo) =
        field.actors.player::<(&mut Body, &mut Thrusters, &mut Core, &Ammo)>(seat);
    body.velocity = -direction * ram.recoil.get();
    if now >= thrusters.ram_heat_free_until {
        thrusters.ram_heat_free_until = now + ram.heat_interval_seconds.ticks();
        core.add_heat(&rules.core, stats[Stat::RamHeat]);
    }
    // Loose bullets count as held, so that salvage never lifts a player past the dry mark.
    let is_theirs =
        |it: &&Pickup| it.prize == Prize::Bullet && it.owner.is_none_or(|it| it == seat);
    let loose = field.pickups.iter().filter(is_theirs).count() as u32;
    if ammo.bullets.saturating_add(loose) < rules.economy.dry_below.get() {
        combat.scatter(Some(seat), at, [Prize::Bullet]);
    }
}

fn touch(combat: &mut Combat<'_>, seat: Seat, toucher: Entity, direction: Vec2) {
    let actors = &mut combat.field.actors;
    let Some((foe, brain, health)) = actors.get::<(&Foe, &mut Brain, &Health)>(toucher) else {
        return;
    };
    let Some(amount) = combat.tick.rules.enemy[foe.kind].state[brain.state].touch else { return };
    if !health.is_alive() || combat.tick.now < foe.awake_from || brain.touch_spent {
        return;
    }
    brain.touch_spent = true;
    if let Some(context) = context_of(actors, toucher) {
        let player = actors.entity_of(seat);
        let damage = combat.measure(amount, &context.passed_to(player, context.at));
        combat.strike(player, Hit::new(&context, Means::Melee, damage, direction));
    }
}
