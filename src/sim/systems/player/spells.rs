//! Casting, the orbs that it gathers, and the gods' powers that they release.

use crate::balance::schema::{Card, Source, Stat, Stats, Trigger};
use crate::math::Ticks;
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Caster, Cooldown, Core, Dealer, EffectContext, Event, Gear, Input, Kit, Power, Seat,
};

pub fn cast(combat: &mut Combat<'_>, inputs: &[Input]) {
    let now = combat.tick.now;
    for seat in combat.field.actors.flying() {
        let input = inputs[seat.index()];
        let (kit, caster) = combat.field.actors.player::<(&Kit, &Caster)>(seat);
        let slots = 0..kit.actives.len();
        if !slots.clone().any(|it| input.is_casting(it) || caster.cooldowns[it].ready_at == now) {
            continue;
        }
        for slot in slots {
            let actors = &mut combat.field.actors;
            let ready_at = actors.player::<&Caster>(seat).cooldowns[slot].ready_at;
            if now == ready_at {
                combat.events.push(Event::SpellReady { seat, slot });
            }
            if input.is_casting(slot) && now >= ready_at && actors.player::<&Core>(seat).is_online()
            {
                cast_slot(combat, seat, slot);
            }
        }
    }
}

fn cast_slot(combat: &mut Combat<'_>, seat: Seat, slot: usize) {
    let TickContext { rules, now, .. } = combat.tick;
    let actors = &mut combat.field.actors;
    let context = context_of_player(actors, seat);
    let (caster, core, kit, stats) = actors.player::<(&mut Caster, &mut Core, &Kit, &Stats)>(seat);
    let id = kit.actives[slot];
    let spell = &rules.spell[id];
    let seconds = spell.cooldown_for(stats);
    let ready_at = now + Ticks::from_seconds(seconds).max(Ticks::ONE);
    caster.cooldowns[slot] = Cooldown { cast_at: now, ready_at };
    caster.orbs.push(spell.school.id);
    core.add_heat(&rules.core, spell.heat_for(stats));
    let has_all_orbs = caster.orbs.len() >= rules.player.orbs.get() as usize;

    combat.field.report.casts += 1;
    combat.events.push(Event::Cast {
        seat,
        spell: rules.spell.name(id).into(),
        school: spell.school.name.clone(),
        at: context.at,
    });
    combat.perform(&context.dealt_by(Dealer::Card(Card::Spell(id))), &spell.cast);
    combat.raise_on_player(Trigger::Cast, seat);
    if has_all_orbs {
        release(combat, seat, &context.dealt_by(Dealer::Power));
    }
}

/// The first orb picks the god, and each other adds its bonus. It all takes the last release's place.
fn release(combat: &mut Combat<'_>, seat: Seat, context: &EffectContext) {
    let TickContext { rules, now, .. } = combat.tick;
    let actors = &mut combat.field.actors;
    let player = actors.entity_of(seat);
    let (caster, gear, stats) = actors.player::<(&mut Caster, &mut Gear, &Stats)>(seat);
    let orbs = std::mem::take(&mut caster.orbs);
    let Some((&school, others)) = orbs.split_first() else { return };
    let power = rules.school[school].power.id;
    let seconds = rules.status[power].seconds.get() * stats.factor(Stat::PowerDuration);
    let until = now + Ticks::from_seconds(seconds);
    caster.power = Some(Power { school, began: now, until, is_first: caster.power.is_none() });

    for link in rules.school.values().flat_map(|school| [&school.power, &school.orb]) {
        gear.remove(Source::Status(link.id));
    }
    let bonuses = others.iter().map(|orb| rules.school[*orb].orb.id);
    for status in std::iter::once(power).chain(bonuses) {
        combat.give_status_until(player, status, context, until);
    }
    combat.field.report.releases += 1;
    let school = rules.school.name(school).into();
    combat.events.push(Event::PowerReleased { seat, school, at: context.at });
    combat.raise_on_player(Trigger::Release, seat);
}
