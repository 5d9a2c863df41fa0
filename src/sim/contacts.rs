//! Where the player and an enemy meet: a ram if thrusting, and otherwise the enemy's touch.

use super::combat::Combat;
use super::components::{Brain, Foe, Health, Team};
use super::crowd::Member;
use super::damage::Blow;
use super::event::Event;
use super::pickups::{self, Prize};
use crate::balance::Rules;
use crate::balance::schema::{Means, Stat};
use crate::math::{Vec2, lerp};

/// Bodies that have been pushed just apart still touch.
const SKIN: f32 = 2.0;

pub fn resolve(combat: &mut Combat<'_>) {
    let (player, crowd) = (*combat.actors.player_mut().0, combat.crowd);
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
    if let Some(act) = combat.actors.act_of(combat.actors.player) {
        let stats = combat.actors.player_stats();
        let damage = stats[Stat::RamDamage] * stats.factor(Stat::RamImpact);
        combat.strike(target.entity, act.blow(Means::Ram, damage, direction));
    }
    combat.throw(target.entity, direction * ram.knockback.get());
    combat.actors.player_mut().0.velocity = -direction * ram.recoil.get();

    let (heat, pilot) = (combat.actors.player_stats()[Stat::RamHeat], &mut *combat.pilot);
    if now >= pilot.ram_heat_free_until {
        pilot.ram_heat_free_until = now + ram.heat_interval_seconds.ticks();
        pilot.core.add_heat(&rules.core, heat);
    }
    // Loose bullets count as held, so that salvage never lifts the player past the dry mark.
    let loose = pickups::loose_bullets(combat.actors);
    if pilot.bullets.saturating_add(loose) < rules.economy.dry_below.get() {
        pickups::scatter(combat, at, [Prize::Bullet]);
    }
}

fn touch(combat: &mut Combat<'_>, toucher: &Member, direction: Vec2) {
    let parts = combat.actors.world.query_one_mut::<(&Foe, &mut Brain, &Health)>(toucher.entity);
    let Ok((foe, brain, health)) = parts else { return };
    let Some(amount) = combat.rules.enemy[foe.kind].state[brain.state].touch else { return };
    if health.is_alive()
        && !std::mem::replace(&mut brain.touch_spent, true)
        && let Some(act) = combat.actors.act_of(toucher.entity)
    {
        let player = combat.actors.player;
        let damage = combat.measure(amount, &act.passed_to(player, act.at));
        combat.strike(player, Blow::new(act.agent, Means::Melee, damage, direction));
    }
}
