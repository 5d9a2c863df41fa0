//! Summons that a designer cannot have meant: a player's, and those that never end.

use std::collections::BTreeSet;

use super::Findings;
use crate::balance::schema::{Card, Effect, Enemy, Fitting, Rule, Rules, Summon, Trigger, Weapon};

/// Every summon that these effects lead to, by way of shots, zones and statuses.
fn summons<'a>(rules: &'a Rules, roots: impl IntoIterator<Item = &'a Effect>) -> Vec<&'a Summon> {
    let mut open: Vec<&Effect> = roots.into_iter().collect();
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    while let Some(effect) = open.pop() {
        open.extend(effect.then());
        match effect {
            Effect::Summon(summon) => found.push(summon),
            Effect::Fire(fire) if seen.insert(("weapon", &fire.weapon.name)) => {
                open.extend(rules.weapon.get(&fire.weapon.name).into_iter().flat_map(of_weapon));
            }
            Effect::Zone(lay) if seen.insert(("zone", &lay.name.name)) => {
                let zone = rules.zone.get(&lay.name.name).into_iter();
                open.extend(zone.flat_map(|zone| zone.enter.iter().chain(&zone.inside)));
            }
            Effect::Status(link) if seen.insert(("status", &link.name)) => {
                let status = rules.status.get(&link.name).into_iter();
                open.extend(status.flat_map(|status| status.fitting().effects()));
            }
            _ => {}
        }
    }
    found
}

fn of_weapon(weapon: &Weapon) -> impl Iterator<Item = &Effect> {
    weapon.then.iter().chain(&weapon.burst)
}

pub(super) fn come_from_enemies(rules: &Rules, found: &mut Findings) {
    let mut guns = BTreeSet::from([&rules.player.weapon.name]);
    guns.extend(rules.drone.values().filter_map(|drone| Some(&drone.weapon.as_ref()?.name)));
    for card in rules.cards() {
        let name = rules.card_name(card);
        let fitted = card.source().into_iter().flat_map(|it| rules.fitting(it).effects());
        let mut effects: Vec<&Effect> = fitted.collect();
        match card {
            Card::Spell(id) => effects.extend(&rules.spell[id].cast),
            Card::Weapon(id) if rules.tech(card).is_some() || guns.contains(&name.to_owned()) => {
                effects.extend(of_weapon(&rules.weapon[id]));
            }
            _ => {}
        }
        if let Some(summon) = summons(rules, effects).first() {
            let cause = format!("summons `{}`, which fights against the player", summon.enemy.name);
            let help = "whatever is summoned is an enemy; a `building` fights on the player's side";
            found.warning(&format!("{}.{name}", card.group()), &cause, help);
        }
    }
}

/// The enemies that are sure to come, and must then die, when a body with this fitting dies.
fn heirs<'a>(rules: &'a Rules, fitting: Fitting<'a>) -> Vec<&'a str> {
    let is_certain = |rule: &&Rule| {
        rule.on == Trigger::Death
            && rule.chance_percent.get() >= 100.0
            && rule.by.is_empty()
            && rule.when.is_none()
            && rule.if_other.is_none()
    };
    let effects = fitting.rule.values().filter(is_certain).flat_map(|rule| &rule.then);
    let must_die = |enemy: &Enemy| enemy.enabled && enemy.role.is_required();
    let required = summons(rules, effects).into_iter().filter(|summon| summon.required);
    let names = required.map(|summon| summon.enemy.name.as_str());
    names.filter(|name| rules.enemy.get(name).is_some_and(must_die)).collect()
}

pub(super) fn come_to_an_end(rules: &Rules, found: &mut Findings) {
    let help = "take `required` off one summon, or give its rule a `chance_percent`";
    let heirs_of = |name: &str| {
        rules.enemy.get(name).map(|enemy| heirs(rules, enemy.fitting())).unwrap_or_default()
    };
    // Whoever has only mortal heirs is mortal. Those who are left over have a line that never ends.
    let mut undying: Vec<_> = rules.enemy.names().map(|name| (name, heirs_of(name))).collect();
    loop {
        let names: BTreeSet<&str> = undying.iter().map(|(name, _)| *name).collect();
        undying.retain(|(_, heirs)| heirs.iter().any(|heir| names.contains(heir)));
        if undying.len() == names.len() {
            break;
        }
    }
    for (name, _) in undying {
        let cause = "always leaves another that must die, so its room can never be cleared";
        found.warning(&format!("enemy.{name}"), cause, help);
    }

    let tiers = rules.tier.iter().map(|(_, name, tier)| (format!("tier.{name}"), tier.fitting()));
    let biomes = rules.biome.iter().filter(|(.., biome)| biome.for_everyone);
    let biomes = biomes.map(|(_, name, biome)| (format!("biome.{name}"), biome.fitting()));
    for (key, _) in tiers.chain(biomes).filter(|(_, fitting)| !heirs(rules, *fitting).is_empty()) {
        let cause = "makes every enemy leave another that must die, so a room can never be cleared";
        found.warning(&key, cause, help);
    }
}
