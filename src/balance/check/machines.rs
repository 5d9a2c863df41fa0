//! Parts, tails and shot patterns.

use std::collections::BTreeSet;

use super::Findings;
use crate::balance::names::Link;
use crate::balance::schema::{Enemy, MOST_MOUNTS, MOST_SEGMENTS, MOST_STEPS, Path, Rules, Weapon};
use crate::text::suggestion;

pub(super) fn are_within_limits(rules: &Rules, found: &mut Findings) {
    let mut limit = |key: String, count: usize, most: usize, what: &str| {
        if count > most {
            let cause = format!("`{key}` has {count} {what}; the limit is {most}");
            found.error(&[&key], cause, "give it fewer");
        }
    };
    for (_, name, enemy) in rules.enemy.iter() {
        limit(format!("enemy.{name}.part"), enemy.part.names().count(), MOST_MOUNTS, "mounts");
        let segments = enemy.tail.as_ref().map_or(0, |tail| tail.count.get() as usize);
        limit(format!("enemy.{name}.tail.count"), segments, MOST_SEGMENTS as usize, "segments");
    }
    for (_, name, weapon) in rules.weapon.iter() {
        limit(format!("weapon.{name}.pattern"), weapon.pattern.len(), MOST_STEPS, "steps");
    }
}

pub(super) fn are_sound(rules: &Rules, found: &mut Findings) {
    for (_, name, enemy) in rules.enemy.iter() {
        let key = format!("enemy.{name}");
        parts_are_plain(rules, &key, enemy, found);
        states_name_its_parts(&key, enemy, found);
    }
    for (_, name, weapon) in rules.weapon.iter().filter(|(.., it)| !it.pattern.is_empty()) {
        pattern_can_be_flown(rules, name, weapon, found);
    }
}

fn parts_are_plain(rules: &Rules, key: &str, enemy: &Enemy, found: &mut Findings) {
    let mut carried: Vec<(String, &Link<Enemy>)> = Vec::new();
    let last_phase = 1 + enemy.phase.len() + usize::from(enemy.extra_phase.is_some());
    for (_, name, mount) in enemy.part.iter() {
        carried.push((format!("{key}.part.{name}.enemy"), &mount.enemy));
        if mount.from_phase.get() as usize > last_phase {
            let help = format!("lower it to {last_phase}, or add a phase");
            let key = format!("{key}.part.{name}.from_phase");
            found.warning(&key, "never comes, so the part never unfolds", &help);
        }
    }
    if let Some(tail) = &enemy.tail {
        carried.push((format!("{key}.tail.enemy"), &tail.enemy));
        carried.extend(tail.tip.iter().map(|tip| (format!("{key}.tail.tip"), tip)));
    }
    for (key, link) in carried {
        if rules.enemy.get(&link.name).is_some_and(|part| part.parts().next().is_some()) {
            let cause = format!("`{key}`: `{}` has parts itself, so it cannot be one", link.name);
            found.error(&[&key], cause, "mount all of them on the one hull");
        }
    }
}

fn states_name_its_parts(key: &str, enemy: &Enemy, found: &mut Findings) {
    let own: BTreeSet<&str> = enemy.parts().map(|link| link.name.as_str()).collect();
    for (_, name, state) in enemy.state.iter() {
        let asked = state.exit.iter().flat_map(|exit| exit.with.iter().chain(&exit.without));
        let named = state.from.iter().map(|it| ("from", it)).chain(asked.map(|it| ("exit", it)));
        for (field, link) in named.filter(|(_, link)| !own.contains(link.name.as_str())) {
            let at = format!("{key}.state.{name}.{field}");
            let cause = format!("`{at}`: `{key}` has no part `{}`", link.name);
            let help = if own.is_empty() {
                "give it one with `part` or `tail`".into()
            } else {
                suggestion(&link.name, own.iter().copied())
            };
            found.error(&[&at], cause, &help);
        }
    }
}

fn pattern_can_be_flown(rules: &Rules, name: &str, weapon: &Weapon, found: &mut Findings) {
    let key = format!("weapon.{name}.pattern");
    if weapon.path != Path::Straight {
        let cause = format!("`{key}` needs the path `straight`");
        found.error(&[&key, &format!("weapon.{name}.path")], cause, "take out one of the two");
    }
    if weapon.pattern.iter().rev().skip(1).any(|step| step.split.is_some()) {
        let cause = format!("`{key}` has steps after a `split`, which ends the shot");
        found.error(&[&key], cause, "move them to the pattern of the weapon that it splits into");
    }
    let split_of = |name: &&str| Some(rules.weapon.get(name)?.splits().next()?.name.as_str());
    let heirs = std::iter::successors(Some(name), split_of).skip(1);
    if heirs.take(rules.weapon.names().count()).any(|heir| heir == name) {
        let cause = format!("`{key}` splits into itself, and so without end");
        found.error(&[&key], cause, "split into a weapon that does not split again");
    }
}
