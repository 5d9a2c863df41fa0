use super::*;
use crate::balance::Tables;
use crate::balance::schema::{Effect, Role, Side, Subject};

/// The warning that an attack is due, in seconds.
fn stated_time(rules: &Rules, attack: &State) -> f32 {
    let lobs = |it: &Effect| matches!(it, Effect::Summon(it) if rules.enemy[it.enemy.id].role == Role::Missile);
    let lasts = attack.timed_exit().map_or(f32::MAX, |(_, length)| length.seconds());
    match attack.steer {
        Some(Steer::Charge(_)) if lasts > 0.35 => 0.7,
        _ if attack.effects().any(lobs) => 1.2,
        _ if attack.is_sudden() => 0.4,
        _ => 0.0,
    }
}

/// Every exit counts, whatever tier or phase it is for, and no stat shortens a telegraph.
#[test]
fn every_way_into_a_shipped_attack_is_a_telegraph_of_its_stated_time() {
    let tables = Tables::shipped();
    let rules = tables.rules();
    for (_, name, enemy) in rules.enemy.iter() {
        let phases = enemy.phase.values().chain(&enemy.extra_phase);
        for start in phases.map(|phase| &phase.start).chain([&enemy.start]) {
            assert_eq!(
                stated_time(rules, &enemy.state[start.id]),
                0.0,
                "{name} opens with an attack"
            );
        }
        for (state, exit) in
            enemy.state.values().flat_map(|it| it.exit.iter().map(move |exit| (it, exit)))
        {
            let warned = exit.after_seconds.filter(|_| state.telegraph).map_or(0.0, |it| it.get());
            assert!(
                warned >= stated_time(rules, &enemy.state[exit.to.id]),
                "{name}: {}",
                exit.to.name
            );
        }
    }
    let fittings = rules
        .enemy
        .values()
        .map(Enemy::fitting)
        .chain(rules.traits.values().map(|it| it.fitting()));
    let all =
        fittings.chain(rules.tier.values().map(|it| it.fitting())).flat_map(|it| it.rule.values());
    for (rule, effect) in all.flat_map(|rule| rule.then.iter().map(move |effect| (rule, effect))) {
        let is_sudden = match effect {
            Effect::Explode(blast) => blast.hits != Side::Allies,
            Effect::Hurt(_) => rule.at != Subject::Bearer,
            other => matches!(other, Effect::Fire(_) | Effect::Beam(_)),
        };
        assert!(!is_sudden, "{effect:?}");
    }
    for effect in rules.enemy.values().flat_map(Enemy::effects) {
        if let Effect::Zone(lay) = effect {
            let zone = &rules.zone[lay.name.id];
            let hurts = zone
                .enter
                .iter()
                .chain(&zone.inside)
                .any(|it| it.is_attack() || matches!(it, Effect::Hurt(_)));
            assert!(
                zone.warn_seconds.get() >= if hurts && lay.at_mark { 1.2 } else { 0.4 },
                "{}",
                lay.name.name
            );
        }
    }
}
