//! Card text, made from the rules themselves so that it cannot lie after an edit.
//!
//! Each clause is a message, and one that holds another is given it whole. So a language may put
//! them in any order.

mod clauses;
mod effects;
pub mod goals;

use self::clauses::{condition, guard, listed, modifier, per};
use super::Entry;
use super::schema::{
    Building, Card, Drone, Effect, Fitting, Path, Relic, Rules, Spell, Stat, Stats, Weapon,
};
use crate::language::{id_of, name_of, say};
use crate::math::TICK_SECONDS;
use crate::text::titled;

/// A gun that reaches less far than this says so.
const SHORT_RANGE: f32 = 450.0;

pub fn fitting(rules: &Rules, fitting: Fitting<'_>) -> String {
    sentences(Writer::new(rules).clauses(fitting))
}

/// For a fitting that enemies carry, whose foe is the reader.
pub fn hostile(rules: &Rules, fitting: Fitting<'_>) -> String {
    sentences(Writer { is_hostile: true, ..Writer::new(rules) }.clauses(fitting))
}

/// With the costs and times that it has for a player with these stats.
pub fn card(rules: &Rules, card: Card, stats: &Stats) -> String {
    let writer = Writer { stats, ..Writer::new(rules) };
    sentences(match card {
        Card::Weapon(id) => writer.weapon(&rules.weapon[id]),
        Card::Building(id) => writer.building(&rules.building[id]),
        Card::Spell(id) if rules.spell[id].is_active() => writer.spell(&rules.spell[id]),
        Card::Relic(id) => writer.relic(&rules.relic[id]),
        Card::Drone(id) => writer.drone(&rules.drone[id]),
        other => other.source().map(|it| writer.clauses(rules.fitting(it))).unwrap_or_default(),
    })
}

/// Such as `+20% health`.
pub fn share(stat: Stat, percent: f32) -> String {
    modifier(stat, percent, true)
}

fn sentences(clauses: Vec<String>) -> String {
    clauses.iter().map(|clause| titled(clause)).collect::<Vec<_>>().join(". ")
}

fn hundredths(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    rules: &'a Rules,
    /// Those of whoever carries what is described.
    stats: &'a Stats,
    /// What its rules' cooldowns are divided by.
    haste: f32,
    depth: u32,
    is_hostile: bool,
}

impl<'a> Writer<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self { rules, stats: &Stats::USUAL, haste: 1.0, depth: 0, is_hostile: false }
    }

    fn clauses(self, fitting: Fitting<'_>) -> Vec<String> {
        let added = fitting.add.iter().map(|(stat, by)| modifier(*stat, by.get(), false));
        let scaled = fitting.percent.iter().map(|(stat, by)| modifier(*stat, by.get(), true));
        let modifiers = listed(added.chain(scaled)).map(|bonus| match fitting.per {
            Some(step) => per(bonus, step),
            None => bonus,
        });
        let passive = listed(modifiers.into_iter().chain(fitting.guard.map(guard)));
        let passive = passive.map(|bonus| match condition(fitting.when) {
            Some(when) => say!("figure-while", condition = when, bonus = bonus),
            None => bonus,
        });
        passive.into_iter().chain(fitting.rule.values().map(|rule| self.rule(rule))).collect()
    }

    fn relic(self, relic: &Relic) -> Vec<String> {
        let ally = relic.companion.iter().flat_map(|link| {
            Self::new(self.rules).clauses(self.rules.companion[link.id].fitting())
        });
        ally.chain(self.clauses(relic.fitting())).collect()
    }

    fn weapon(self, gun: &Weapon) -> Vec<String> {
        let interval = gun.interval_for(self.stats).max(TICK_SECONDS);
        let seconds = hundredths(interval + gun.charge_for(self.stats));
        let bullets = hundredths(gun.bullets_for(self.stats));
        let heat = hundredths(gun.heat_for(self.stats));
        let cost = match (bullets > 0.0, heat > 0.0) {
            (true, true) => say!("gun-costs-both", n = bullets, heat = heat, seconds = seconds),
            (true, false) => say!("gun-costs-bullets", n = bullets, seconds = seconds),
            (false, true) => say!("gun-costs-heat", heat = heat, seconds = seconds),
            (false, false) => say!("gun-costs-nothing", seconds = seconds),
        };
        vec![self.volley(gun), cost]
    }

    fn volley(self, gun: &Weapon) -> String {
        let at = |effects: &[Effect]| (!effects.is_empty()).then(|| self.effects(effects));
        let pierce = gun.pierce_for(self.stats);
        let bounces = gun.bounces.get();
        let qualities = [
            Some(say!(
                "gun-shots",
                n = gun.shots.get(),
                payload = self.payload(gun.damage, &gun.then)
            )),
            (gun.path != Path::Straight).then(|| say!(id_of("path", gun.path))),
            gun.charge.as_ref().map(|_| say!("gun-charged")),
            (gun.homing_degrees_per_second.get() > 0.0).then(|| say!("gun-homing")),
            (gun.range.get() < SHORT_RANGE).then(|| say!("gun-short")),
            (pierce > 0).then(|| say!("gun-pierces", n = pierce)),
            (bounces > 0).then(|| say!("gun-bounces", n = bounces)),
            at(&gun.muzzle).map(|it| say!("gun-muzzle", effects = it)),
            at(&gun.trail).map(|it| say!("gun-trail", effects = it)),
            at(&gun.bounce).map(|it| say!("gun-bounce", effects = it)),
            at(&gun.kill).map(|it| say!("gun-kill", effects = it)),
            at(&gun.burst).map(|it| say!("gun-burst", effects = it)),
        ];
        listed(qualities.into_iter().flatten()).unwrap_or_default()
    }

    fn building(self, building: &Building) -> Vec<String> {
        let roles = [
            building.solid.then(|| say!("figure-solid")),
            building.lures.then(|| say!("figure-lures")),
        ];
        let terms = say!(
            "figure-building",
            n = building.price_for(self.stats),
            seconds = hundredths(building.seconds_for(self.stats)),
            most = building.most_for(self.stats),
        );
        let haste = self.stats.factor(Stat::BuildingSpeed);
        let own = Self { haste, ..Self::new(self.rules) };
        roles.into_iter().flatten().chain(own.clauses(building.fitting())).chain([terms]).collect()
    }

    fn spell(self, spell: &Spell) -> Vec<String> {
        let heat = hundredths(spell.heat_for(self.stats));
        let seconds = hundredths(spell.cooldown_for(self.stats));
        std::iter::once(self.effects(&spell.cast))
            .chain(self.clauses(spell.fitting()))
            .chain([say!("figure-spell", heat = heat, seconds = seconds)])
            .collect()
    }

    fn drone(self, drone: &Drone) -> Vec<String> {
        let weapons = drone.weapon.iter().chain(&drone.second_weapon);
        let gear = weapons.map(|it| name_of(Weapon::GROUP, &it.name));
        let gear = gear.chain(drone.building.iter().map(|it| name_of(Building::GROUP, &it.name)));
        let clauses: Vec<_> = gear
            .map(|name| say!("figure-comes-with", name = name))
            .chain(self.clauses(drone.fitting()))
            .collect();
        if clauses.is_empty() { vec![say!("figure-plain-drone")] } else { clauses }
    }
}

#[cfg(test)]
mod tests {
    use crate::balance::Tables;

    fn text(tables: &Tables, name: &str) -> String {
        super::card(tables.rules(), tables.rules().card(name).unwrap(), &super::Stats::USUAL)
    }

    #[test]
    fn a_cards_text_follows_its_rules() {
        assert!(
            text(&Tables::shipped(), "berserk")
                .ends_with("n ram or melee hit: +5% attack speed for 2\u{a0}s, stacking to 5")
        );
        let edit = "status.berserk = { seconds = 9, most_stacks = 1, percent.attack_speed = -7 }\nspell.berserk.rule.blood.on = \"kill\"";
        let edited = Tables::builder().toml("edit", edit).build().unwrap();
        assert!(
            text(&edited, "berserk")
                .ends_with("n ram or melee kill: −7% attack speed for 9\u{a0}s")
        );
    }

    #[test]
    fn rules_that_name_each_other_in_a_circle_still_have_a_text() {
        let circle = "weapon.slug_gun.burst.fire.weapon = \"slug_gun\"";
        assert!(
            text(&Tables::builder().toml("circle", circle).build().unwrap(), "slug_gun").len()
                < 400
        );
    }

    #[test]
    fn at_most_a_quarter_of_the_relics_are_plain_bonuses() {
        let tables = Tables::shipped();
        let relics = || tables.rules().relic.values();
        let plain = relics().filter(|it| {
            it.rule.is_empty()
                && it.guard.is_none()
                && it.when.is_none()
                && it.per.is_none()
                && it.companion.is_none()
        });
        assert!(relics().count() >= 40 && 4 * plain.count() <= relics().count());
    }
}
