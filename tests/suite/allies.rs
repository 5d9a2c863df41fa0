//! Companions, free buildings, and the drones that each break a rule.

use ten_rounds::{Bot, Event, Input, Replay, Run, Setup, Tables, Ticks, vec2};

use crate::scene::*;

fn with_ally(keys: &str, enemies: &[(&str, f32)]) -> Run {
    let tables = format!("relic.it.companion = 'it'\n[companion.it]\nspeed = 500\n{keys}");
    start_with(pinned().toml("ally", &tables), facing(enemies).give("it"))
}

fn gap_to_player(run: &Run) -> f32 {
    run.view().companions().next().unwrap().position.distance(run.view().player().position)
}

#[test]
fn a_companion_keeps_its_station() {
    for station in ["follow", "orbit"] {
        let mut run =
            with_ally(&format!("station = '{station}'\ndistance = 80"), &[("dummy", 900.0)]);
        hold(&mut run, Input::idle().moving(vec2(1.0, 0.0)), 60);
        hold(&mut run, Input::idle(), 60);
        assert!((gap_to_player(&run) - 80.0).abs() < 2.0, "{station}");
    }
    let mut run = with_ally("station = 'hunt'\ndistance = 400", &[("dummy", 300.0)]);
    hold(&mut run, Input::idle(), 90);
    assert!(gap_to_player(&run) > 270.0);
}

#[test]
fn a_companion_kills_with_the_players_damage_and_for_the_player() {
    let rule = "rule.shoot = { on = 'pulse', cooldown_seconds = 1, at = 'facing_foe', then.fire.weapon = 'gun' }";
    let mut run = with_ally(rule, &[("dummy", 300.0), ("dummy", 900.0)]);
    let events = play_until(&mut run, idle, seen(is!(Killed { .. })));
    assert_eq!(count(&events, is!(EnemyHurt { .. })), 2);
    assert_eq!((run.view().coins(), run.view().player().bullets), (50, 100));
}

#[test]
fn a_run_with_companions_and_curved_shots_resumes_from_its_file() {
    let cards = ["hound", "warden", "wingman", "stoker", "saturn", "snowball", "splinter"];
    let setup = cards.into_iter().fold(Setup::new("resume").room(9).shop(20), Setup::give);
    let mut run = Run::new(&Tables::shipped(), setup).unwrap();
    Bot::default().play_until(&mut run, Ticks(2500));
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    let mut resumed = replay.seek(run.tick()).unwrap();
    for run in [&mut run, &mut resumed] {
        hold(run, fire(), 120);
    }
    assert_eq!((resumed.hash(), resumed.view().companions().count()), (run.hash(), 4));
}

#[test]
fn free_buildings_never_take_down_one_that_was_paid_for() {
    let tables = "building.post = { bullets = 5, seconds = 60 }
        relic.it.rule.raise = { on = 'pulse', cooldown_seconds = 0.5, then.build = 'post' }";
    let scene = facing(&[("dummy", 900.0)]).give("post").give("it");
    let mut run = start_with(pinned().toml("posts", tables), scene);
    run.step(Input::idle().building(true));
    let paid_for = run.view().buildings().next().unwrap().id;
    assert_eq!(count(&hold(&mut run, Input::idle(), 100), is!(Built { .. })), 3);
    assert_eq!(run.view().buildings().count(), 2);
    assert!(run.view().buildings().any(|it| it.id == paid_for));
    assert_eq!(run.view().player().bullets, 95);
}

fn flying(keys: &str, setup: Setup) -> Run {
    start_with(pinned().toml("drone", &format!("[drone.it]\n{keys}")), setup.drone("it"))
}

#[test]
fn with_bullet_armour_a_hit_takes_bullets_before_health() {
    let after_a_bite = |bullets| {
        let mut run = flying("add.bullet_armour = 3", facing(&[("biter", 80.0)]).bullets(bullets));
        until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
        (run.view().player().bullets, run.view().player().health)
    };
    assert_eq!([20, 2].map(after_a_bite), [(15, 100.0), (0, 91.0)]);
}

#[test]
fn with_a_throttle_the_drone_flies_on() {
    let mut run = flying("add.throttle = 100", facing(&[("dummy", 900.0)]));
    hold(&mut run, Input::idle().moving(vec2(-1.0, 0.0)), 20);
    hold(&mut run, Input::idle(), 20);
    assert_eq!(run.view().player().velocity, vec2(-260.0, 0.0));
}

#[test]
fn a_gun_may_burn_heat_in_place_of_bullets() {
    let mut run = flying("add.heat_per_bullet = 120", facing(&[("dummy", 900.0)]).bullets(0));
    assert_eq!(count(&hold(&mut run, fire(), 1), is!(Fired { .. })), 1);
    assert_eq!(run.view().player().heat, 120.0);
}

#[test]
fn a_drone_with_two_guns_keeps_the_two_newest_and_evolves_either() {
    let fired = |cards: &[&str]| {
        let scene = facing(&[("ox", 600.0)]).drone("gemini");
        let mut run = shipped(cards.iter().copied().fold(scene, Setup::give));
        let names = hold(&mut run, fire(), 1).into_iter().filter_map(|event| match event {
            Event::Fired { weapon, .. } => Some(weapon),
            _ => None,
        });
        names.collect::<Vec<_>>()
    };
    assert_eq!(fired(&[]), ["slug_gun", "popgun"]);
    assert_eq!(fired(&["seeker", "laser"]), ["laser", "seeker"]);
    assert_eq!(fired(&["seeker", "laser", "spectrum"]), ["spectrum", "seeker"]);
    assert_eq!(fired(&["seeker", "laser", "hornet_nest"]), ["hornet_nest", "laser"]);
}
