//! Casting, the orbs that it gathers, and the gods' powers that they release.

use serde::{Deserialize, Serialize};

use super::combat::Combat;
use super::core::CoreState;
use super::effects::Act;
use super::event::Event;
use super::input::Input;
use super::triggers::Occasion;
use crate::balance::Id;
use crate::balance::schema::{MOST_ACTIVES, School, Source, Stat, Status, Trigger};
use crate::math::{TICK_SECONDS, Ticks};

/// Steady healing comes in portions, this many ticks apart.
const REGENERATION_BEAT: u32 = 15;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Casting {
    /// When each active spell was last cast, and when it returns.
    pub cooldowns: [(Ticks, Ticks); MOST_ACTIVES],
    pub orbs: Vec<Id<School>>,
    pub power: Option<Power>,
}

/// The room's latest release.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Power {
    pub school: Id<School>,
    pub began: Ticks,
    pub until: Ticks,
    /// Its healing is outside the allowance.
    is_first: bool,
}

pub fn advance(combat: &mut Combat<'_>, input: Input) {
    for slot in 0..combat.pilot.kit.actives.len() {
        let (pilot, now) = (&*combat.pilot, combat.now);
        let returns_at = pilot.casting.cooldowns[slot].1;
        if now == returns_at {
            combat.events.push(Event::SpellReady { slot });
        }
        if input.is_casting(slot) && now >= returns_at && pilot.core.state == CoreState::Online {
            cast(combat, slot);
        }
    }
    if combat.now.0.is_multiple_of(REGENERATION_BEAT) {
        let health = combat.actors.player_stats()[Stat::Regeneration]
            * TICK_SECONDS
            * REGENERATION_BEAT as f32;
        let is_free =
            combat.pilot.casting.power.is_some_and(|it| it.is_first && combat.now <= it.until);
        combat.heal_counting(combat.actors.player, health, !is_free);
    }
}

fn cast(combat: &mut Combat<'_>, slot: usize) {
    let (rules, now, stats) = (combat.rules, combat.now, combat.actors.player_stats());
    let Some(act) = combat.actors.act_of(combat.actors.player) else { return };
    let (id, pilot) = (combat.pilot.kit.actives[slot], &mut *combat.pilot);
    let spell = &rules.spell[id];
    let cooldown =
        Ticks::from_seconds(spell.cooldown_seconds.get() * stats.factor(Stat::SpellCooldown));
    pilot.casting.cooldowns[slot] = (now, now + cooldown.max(Ticks::ONE));
    pilot.core.add_heat(&rules.core, spell.heat.get() * stats.factor(Stat::SpellHeat));
    pilot.casting.orbs.push(spell.school.id);
    combat.report.casts += 1;
    combat.events.push(Event::Cast {
        spell: rules.spell.name(id).into(),
        school: spell.school.name.clone(),
        at: act.at,
    });
    combat.perform(&act, &spell.cast);
    combat.raise(Occasion::new(Trigger::Cast, combat.actors.player));
    if combat.pilot.casting.orbs.len() >= rules.player.orbs.get() as usize {
        release(combat, &act);
    }
}

/// The first orb picks the god, and each other adds its bonus. It all takes the last release's place.
fn release(combat: &mut Combat<'_>, act: &Act) {
    let (rules, now, player) = (combat.rules, combat.now, combat.actors.player);
    let orbs = std::mem::take(&mut combat.pilot.casting.orbs);
    let Some((&school, others)) = orbs.split_first() else { return };
    let power = rules.school[school].power.id;
    let seconds = rules.status[power].seconds.get()
        * combat.actors.player_stats().factor(Stat::PowerDuration);
    let until = now + Ticks::from_seconds(seconds);
    for link in rules.school.values().flat_map(|school| [&school.power, &school.orb]) {
        combat.actors.player_gear_mut().remove(Source::Status(link.id));
    }
    let bonuses = others.iter().map(|orb| rules.school[*orb].orb.id);
    for status in std::iter::once::<Id<Status>>(power).chain(bonuses) {
        combat.give_status_until(player, status, act, until);
    }
    let is_first = combat.pilot.casting.power.is_none();
    combat.pilot.casting.power = Some(Power { school, began: now, until, is_first });
    combat.report.releases += 1;
    combat
        .events
        .push(Event::PowerReleased { school: rules.school.name(school).into(), at: act.at });
    combat.raise(Occasion::new(Trigger::Release, player));
}
