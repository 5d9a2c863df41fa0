//! Any shot relic works with any weapon.

use std::f32::consts::TAU;

use ten_rounds::{Event, Input, Run, Setup, Tables, Team, Vec2, vec2};

use crate::scene::*;

const RANGE_TARGETS: &str = r#"
enemy.straw = { tags = "horde", health = 15, start = "idle", state.idle = {} }
enemy.post = { tags = "horde", health = 5000, start = "idle", state.idle = {} }
weapon.drizzle = { damage = 0, speed = 150, shots = 3, fan_degrees = 10 }
[enemy.sprinkler]
tags = "horde"
health = 1e6
start = "idle"
state.idle = {}
rule.spray = { on = "pulse", cooldown_seconds = 0.3, at = "facing_foe", then.fire.weapon = "drizzle" }
"#;

/// Each enemy's health and place, and the count of hostile shots, after four seconds at a firing range.
fn aftermath(tables: &Tables, cards: &[&str]) -> (Vec<(f32, Vec2)>, usize) {
    let home = vec2(560.0, 300.0);
    let mut setup =
        Setup::new("range").player_at(home).place("sprinkler", home + vec2(420.0, 30.0));
    for (ring, distance) in [110.0, 185.0, 240.0].into_iter().enumerate() {
        for place in 0..12 {
            let angle = TAU * (place as f32 + 0.2 * ring as f32) / 12.0;
            let kind = if (place + ring) % 2 == 0 { "straw" } else { "post" };
            let at = Vec2::from_angle(angle) * distance;
            setup = setup.place(kind, home + vec2(at.x, at.y * 0.9));
        }
    }
    let mut run = Run::new(tables, cards.iter().copied().fold(setup, Setup::give)).unwrap();
    let mut hostile = 0;
    for tick in 0..240 {
        run.step(fire().aiming(Vec2::from_angle(tick as f32 / 300.0) * 185.0));
        hostile += run.view().shots().filter(|shot| shot.team == Team::Hostile).count();
    }
    (run.view().enemies().map(|it| (it.health, it.position)).collect(), hostile)
}

#[test]
fn every_shot_relic_changes_what_every_weapon_does() {
    let tables = Tables::builder().toml("range", RANGE_TARGETS).build().unwrap();
    let relics = entries("shots.toml", "relic");
    let guns = guns();
    assert!(relics.len() >= 12 && guns.len() >= 28);
    let mut idle_pairs = Vec::new();
    for gun in &guns {
        let plain = aftermath(&tables, &[gun]);
        assert_eq!(aftermath(&tables, &[gun, "bandolier"]), plain, "a card that is no shot relic");
        let idle = relics.keys().filter(|relic| aftermath(&tables, &[gun, relic]) == plain);
        idle_pairs.extend(idle.map(|relic| (gun, relic)));
    }
    assert_eq!(idle_pairs, []);
}

fn with_relic(keys: &str, enemies: &[(&str, f32)]) -> Run {
    start_with(pinned().toml("relic", &format!("[relic.it]\n{keys}")), facing(enemies).give("it"))
}

#[test]
fn extra_volleys_are_free_and_a_rear_one_flies_backward() {
    let mut run = with_relic("add = { extra_volleys = 2, rear_volleys = 1 }", &[("dummy", 900.0)]);
    hold(&mut run, fire(), 1);
    let forward: Vec<bool> = run.view().shots().map(|shot| shot.velocity.x > 0.0).collect();
    assert_eq!((forward, run.view().player().bullets), (vec![true, true, true, false], 99));
}

#[test]
fn what_a_shot_sets_off_is_as_strong_as_the_shot_has_grown() {
    let keys = "add.shot_growth = 10
        rule.echo = { on = 'shot_hit', at = 'other', then.hurt = { percent = 10, of = 'shot' } }";
    let mut run = with_relic(keys, &[("dummy", 800.0)]);
    hold(&mut run, fire(), 1);
    let hurts = hold(&mut run, Input::idle(), 60).into_iter().filter_map(|event| match event {
        Event::EnemyHurt { damage, .. } => Some((damage * 10.0).round() / 10.0),
        _ => None,
    });
    assert_eq!(hurts.collect::<Vec<_>>(), [75.0, 7.5]);
}

#[test]
fn the_shots_of_a_split_carry_what_their_parent_did_and_a_relics_own_do_not() {
    let keys = "percent.shot_size = 100
        rule.split = { on = 'shot_hit', at = 'shot', then.split = { shots = 2, damage_percent = 100 } }
        rule.own = { on = 'hit', then.fire.weapon = 'bolt' }";
    let mut run = with_relic(keys, &[("dummy", 300.0)]);
    hold(&mut run, fire(), 1);
    until(&mut run, Input::idle(), is!(EnemyHurt { .. }));
    let shots: Vec<_> = run.view().shots().map(|it| (it.weapon, it.radius, it.armed)).collect();
    assert_eq!(shots, [("bolt", 6.0, false), ("gun", 12.0, true), ("gun", 12.0, true)]);
}

#[test]
fn a_modifier_counts_once_for_each_step_up_to_its_most() {
    let damage_with = |bullets| {
        let keys = "[relic.it]\nper = { of = 'bullets', each = 20, most = 3 }\npercent.damage = 10";
        let scene = facing(&[("dummy", 300.0)]).give("it").bullets(bullets);
        let mut run = start_with(pinned().toml("relic", keys), scene);
        run.step(Input::idle());
        run.view().player().shot_damage.round()
    };
    assert_eq!([19, 45, 500].map(damage_with), [50.0, 60.0, 65.0]);
}
