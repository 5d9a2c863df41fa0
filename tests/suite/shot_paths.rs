//! The ways in which shots travel, and what they do at each moment of their lives.

use ten_rounds::{Event, Input, Run, Setup, vec2};

use crate::scene::*;

fn armed(keys: &str, setup: Setup) -> Run {
    start_with(pinned().toml("gun", &format!("[weapon.gun]\n{keys}")), setup)
}

/// One pull of the trigger, and all that follows from it.
fn one_shot(run: &mut Run, aim: f32) -> Vec<Event> {
    let mut events = hold(run, fire().aiming(vec2(aim, 0.0)), 1);
    events.extend(hold(run, Input::idle(), 240));
    events
}

#[test]
fn an_instant_shot_hits_in_the_tick_that_it_is_fired_and_leaves_a_trace() {
    let mut run = armed("path = 'instant'", facing(&[("dummy", 800.0)]));
    let events = hold(&mut run, fire(), 1);
    assert_eq!(healths(&run), [50.0]);
    assert_eq!(count(&events, is!(Traced { .. })), 1);
    assert_eq!(run.view().shots().count(), 0);
}

#[test]
fn a_boomerang_hits_on_both_ways_and_is_caught() {
    let keys = "path = 'return'\nrange = 400\npierce = 5\ndamage = 10\nspeed = 600";
    let mut run = armed(keys, facing(&[("dummy", 150.0), ("dummy", 600.0)]));
    hold(&mut run, fire(), 1);
    let mut last_seen = HOME;
    for _ in 0..200 {
        run.step(Input::idle());
        last_seen = run.view().shots().next().map_or(last_seen, |shot| shot.position);
    }
    assert!(last_seen.distance(HOME) < 50.0 && run.view().shots().count() == 0);
    assert_eq!(healths(&run), [80.0, 100.0]);
}

#[test]
fn a_blade_keeps_its_distance_from_a_moving_shooter_and_cuts_on_each_turn() {
    let keys =
        "path = 'orbit'\norbit_radius = 120\nrange = 3000\nspeed = 600\npierce = 9\ndamage = 10";
    let mut run = armed(keys, facing(&[("dummy", 120.0)]));
    hold(&mut run, fire(), 1);
    hold(&mut run, Input::idle(), 170);
    assert_eq!(healths(&run), [80.0]);
    for _ in 0..60 {
        run.step(Input::idle().moving(vec2(0.0, 1.0)));
        let gap =
            run.view().shots().next().unwrap().position.distance(run.view().player().position);
        assert!((gap - 120.0).abs() < 1.0, "{gap}");
    }
    hold(&mut run, Input::idle(), 80);
    assert_eq!(run.view().shots().count(), 0);
}

#[test]
fn a_lob_passes_over_bodies_and_walls_to_the_spot_that_is_aimed_at() {
    let at = |x| vec2(x, 300.0);
    let scene = Setup::new("lob").player_at(at(1200.0)).place("dummy", at(1300.0));
    let mut run = armed("path = 'lob'", scene.place("dummy", at(1600.0)));
    one_shot(&mut run, 400.0);
    assert_eq!(healths(&run), [100.0, 50.0]);
}

#[test]
fn a_charge_fires_when_let_go_or_full_and_is_as_strong_as_it_was_long() {
    let after_holding = |ticks| {
        let keys = "charge = { seconds = 1, least_percent = 20 }\ndamage = { percent = 160, of = 'damage' }";
        let mut run = armed(keys, facing(&[("dummy", 200.0)]));
        let early = count(&hold(&mut run, fire(), ticks), is!(Fired { .. }));
        hold(&mut run, Input::idle(), 60);
        (early, 100 - run.view().player().bullets, (100.0 - healths(&run)[0]).round())
    };
    assert_eq!([1, 30, 65].map(after_holding), [(0, 1, 17.0), (0, 1, 48.0), (1, 1, 80.0)]);
}

#[test]
fn each_moment_of_a_shot_has_its_own_effects() {
    let mark = |radius| format!("explode = {{ radius = {radius}, damage = 0 }}");
    let moments = ["muzzle", "trail", "then", "kill", "bounce", "burst"];
    let keys: String =
        (1..).zip(moments).map(|(it, key)| format!("{key}.{}\n", mark(it))).collect();
    let keys = keys + "damage = 100\nbounces = 1\nrange = 350";
    let mut run = armed(&keys, facing(&[("dummy", 200.0), ("dummy", 1500.0)]));
    let events = one_shot(&mut run, 100.0);
    let times = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|it| {
        count(&events, |event| matches!(event, Event::Exploded { radius, .. } if *radius == it))
    });
    assert_eq!(times, [1, 5, 1, 1, 1, 1]);
}

#[test]
fn a_shot_that_splits_whenever_it_ends_comes_to_an_end() {
    let mut run =
        armed("burst.split = { shots = 3, range = 50 }\nrange = 50", facing(&[("dummy", 900.0)]));
    hold(&mut run, fire(), 1);
    let counts: Vec<usize> = (0..120)
        .map(|_| {
            run.step(Input::idle());
            run.view().shots().count()
        })
        .collect();
    assert_eq!((counts.iter().max(), counts.last()), (Some(&729), Some(&0)));
}
