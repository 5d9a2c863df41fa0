//! Where the player and an enemy meet: a ram if thrusting, and otherwise the enemy's touch.

use super::actors::{Brain, Foe, Health, Team};
use super::crowd::{Crowd, Member};
use super::damage::{Blow, Combat};
use super::event::Event;
use super::pickups;
use crate::balance::Rules;
use crate::math::{Vec2, lerp};

/// Bodies that have been pushed just apart still touch.
const SKIN: f32 = 2.0;

pub fn resolve(combat: &mut Combat<'_>, crowd: &Crowd) {
    let player = combat.actors.player().0;
    let touching = crowd.touching(player.position, player.radius + SKIN);
    let mut met: Vec<_> = touching.filter(|it| it.team == Team::Hostile).collect();
    met.sort_by_key(|member| member.id);
    for member in met {
        let toward = (member.position - player.position).unit_or(Vec2::RIGHT);
        match combat.pilot.thrusting && !member.airborne {
            true => ram(combat, member, toward),
            false => touch(combat, member, -toward),
        }
    }
}

/// What a ram does in a room, for a drone with this much `speed`.
pub fn ram_damage(rules: &Rules, room: u32, speed: f32) -> f32 {
    let ram = &rules.ram;
    let swiftness = speed / rules.player.speed.get().max(1.0);
    let in_room = ram.damage.get() + ram.damage_per_room.get() * (room - 1) as f32;
    in_room * lerp(1.0, swiftness, ram.speed_bonus_percent.of(1.0)).max(0.0)
}

fn ram(combat: &mut Combat<'_>, target: &Member, direction: Vec2) {
    let (rules, now) = (combat.rules, combat.now);
    let ram = &rules.ram;
    match combat.actors.world.query_one_mut::<(&mut Foe, &Health)>(target.entity) {
        Ok((foe, health)) if health.is_alive() && now >= foe.rammable_from => {
            foe.rammable_from = now + ram.repeat_seconds.ticks();
        }
        _ => return,
    }
    let at = target.position - direction * target.radius;
    combat.events.push(Event::Rammed { id: target.id, at });
    combat.report.rams += 1;
    let damage = ram_damage(rules, combat.report.room, combat.pilot.attributes.speed);
    combat.strike(target.entity, Blow { damage, direction, knockback: 0.0, blame: None });
    combat.throw(target.entity, direction * ram.knockback.get());
    combat.actors.player_mut().0.velocity = -direction * ram.recoil.get();

    let pilot = &mut *combat.pilot;
    if now >= pilot.ram_heat_free_until {
        pilot.ram_heat_free_until = now + ram.heat_interval_seconds.ticks();
        pilot.core.add_heat(&rules.core, ram.heat.get());
    }
    // Loose bullets count as held, so that salvage never lifts the player past the dry mark.
    let loose = combat.actors.pickups.len() as u32;
    if pilot.bullets.saturating_add(loose) < rules.economy.dry_below.get() {
        pickups::knock_loose(rules, combat.actors, at, combat.rng.direction());
    }
}

fn touch(combat: &mut Combat<'_>, toucher: &Member, direction: Vec2) {
    let parts = combat.actors.world.query_one_mut::<(&Foe, &mut Brain, &Health)>(toucher.entity);
    let Ok((foe, brain, health)) = parts else { return };
    let Some(amount) = combat.rules.enemy[foe.kind].state[brain.state].touch else { return };
    if health.is_alive() && !std::mem::replace(&mut brain.touch_spent, true) {
        let damage = amount.given(&foe.attributes);
        let blow = Blow { damage, direction, knockback: 0.0, blame: Some(foe.blame) };
        combat.strike(combat.actors.player, blow);
    }
}
