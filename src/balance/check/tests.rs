use super::telegraphs::seconds_due;
use super::*;
use crate::balance::Tables;
use crate::balance::schema::{Effect, Side, Subject};

/// Every exit counts, whatever tier or phase it is for, and no stat shortens a telegraph.
#[test]
fn every_way_into_a_shipped_attack_is_a_telegraph_of_its_seconds_due() {
    let tables = Tables::shipped();
    let rules = tables.rules();
    for (_, name, enemy) in rules.enemy.iter() {
        let phases = enemy.phase.values().chain(&enemy.extra_phase);
        for start in phases.map(|phase| &phase.start).chain([&enemy.start]) {
            assert_eq!(
                seconds_due(rules, &enemy.state[start.id]),
                0.0,
                "{name} opens with an attack"
            );
        }
        for (state, exit) in
            enemy.state.values().flat_map(|it| it.exit.iter().map(move |exit| (it, exit)))
        {
            let warned = exit.after_seconds.filter(|_| state.telegraph).map_or(0.0, |it| it.get());
            assert!(
                warned >= seconds_due(rules, &enemy.state[exit.to.id]),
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

#[test]
fn a_warning_that_is_too_short_or_hides_a_beam_is_pointed_out() {
    let warnings = |seconds: f32, attack: &str| {
        let text = format!(
            "[enemy.own]\ntags = ['melee']\nhealth = 9\nstart = 'aim'\n\
            state.aim = {{ telegraph = true, exit = {{ after_seconds = {seconds}, to = 'hit' }} }}\n\
            state.hit = {{ enter = [{attack}], exit = {{ after_seconds = 1, to = 'aim' }} }}"
        );
        let tables = Tables::builder().toml("own", &text).build().unwrap();
        Vec::from_iter(tables.warnings().iter().map(Fault::brief)).concat()
    };
    let blast = "{ explode.radius = 90 }";
    assert_eq!(warnings(0.4, blast), "");
    assert!(warnings(0.1, blast).contains("`enemy.own.state.aim` is a very short warning"));
    let both = format!("{blast}, {{ beam = {{ length = 400, width = 9 }} }}");
    assert!(warnings(0.4, &both).contains("shows only the first attack of `hit`"));
}
