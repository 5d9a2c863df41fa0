//! Rules and effects in general, on tables made for the purpose.

use ten_rounds::{Input, Phase, Run};

use crate::scene::*;

fn with(rules: &str, enemies: &[(&str, f32)]) -> Run {
    start_with(pinned().toml("rules.toml", rules), facing(enemies))
}

#[test]
fn adds_come_before_percents_and_percents_add_up() {
    let rules = "enemy.dummy = { damage = 10, add.damage = 10, percent.damage = 50 }
        arena.tier = \"only\"
        tier.only = { rank = 1, percent.damage = 25 }";
    assert_eq!(enemy(&with(rules, &[("dummy", 200.0)]), "dummy").damage, 35.0);
}

#[test]
fn rules_that_set_each_other_off_come_to_an_end() {
    let rules = "[enemy.dummy]
        health = 1000000
        rule.echo = { on = \"hurt\", then.explode = { radius = 500, hits = \"everyone\", damage = 0.01 } }";
    let mut run = with(rules, &[("dummy", 200.0); 30]);
    run.step(fire());
    until(&mut run, Input::idle(), is!(Exploded { .. }));
    assert_eq!(count(&hold(&mut run, Input::idle(), 5), is!(Exploded { .. })), 0);
}

#[test]
fn zones_and_summons_that_breed_are_capped() {
    let rules = "zone.weed = { warn_seconds = 0, enter.zone = { name = \"weed\", count = 100 } }
        enemy.dummy.rule.sow = { on = \"pulse\", then = [{ zone.name = \"weed\" }, { summon = { enemy = \"dummy\", count = 100 } }] }";
    let mut run = with(rules, &[("dummy", 200.0)]);
    hold(&mut run, Input::idle(), 60);
    assert!(run.view().zones().count() <= 400 && run.view().enemies().count() == 500);
}

#[test]
fn an_enemy_that_heals_as_fast_as_it_is_hurt_does_not_hold_overtime_off() {
    let rules = "player.bullets = 5000
        enemy.dummy.rule.mend = { on = \"hurt\", then.heal = 1000 }";
    let mut run = with(rules, &[("dummy", 200.0)]);
    until(&mut run, fire(), is!(OvertimeWarning { .. }));
    assert_eq!(run.view().phase(), Phase::Fight);
}

#[test]
fn heat_from_outside_cannot_keep_a_core_shut_down() {
    let rules = "enemy.dummy.rule.hex = { on = \"pulse\", then.explode = { radius = 999, damage = 0, then.heat = 100 } }";
    let mut run = with(rules, &[("dummy", 200.0)]);
    until(&mut run, Input::idle(), is!(CoreShutdown { .. }));
    assert!(until(&mut run, Input::idle(), is!(CoreRecovering { .. })) < 140);
}
