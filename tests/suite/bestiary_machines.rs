//! What makes each shipped enemy with parts or a shot pattern different.

use ten_rounds::{Bot, Input, Phase, Run, Setup, Summary, Tables, TablesBuilder, Team, Vec2, vec2};

use crate::scene::*;

fn sturdy() -> TablesBuilder {
    Tables::builder().set("player.health", 5000)
}

/// It stays where it is put, and has just fired for the first time.
fn fired_on_by(kind: &str, distance: f32) -> Run {
    let rooted = sturdy().set(&format!("enemy.{kind}.speed"), 0);
    let mut run = start_with(rooted, facing(&[(kind, distance)]));
    until(&mut run, Input::idle(), is!(Fired { team: Team::Hostile, .. }));
    run
}

fn flying(way: Vec2) -> Input {
    Input::idle().moving(way)
}

fn is_hurt(run: &mut Run, input: Input, ticks: u32) -> bool {
    count(&hold(run, input, ticks), is!(PlayerHurt { .. })) > 0
}

fn shooting_at(kind: &str) -> impl Fn(&Run) -> Input {
    move |run| fire().aiming(enemy(run, kind).position - run.view().player().position)
}

#[test]
fn a_slingers_blade_hangs_behind_whoever_dodged_it_and_comes_back() {
    let mut run = fired_on_by("slinger", 250.0);
    assert!(!is_hurt(&mut run, flying(vec2(0.0, 1.0)), 15));
    assert!(!is_hurt(&mut run, Input::idle(), 60));
    let blade = run.view().shots().next().unwrap();
    assert!(blade.velocity.length() < 1.0 && blade.position.x < HOME.x - 100.0);

    let mut dodger = run.clone();
    assert!(is_hurt(&mut run, Input::idle(), 50));
    assert!(!is_hurt(&mut dodger, flying(vec2(0.0, -1.0)), 50));
}

#[test]
fn a_mantis_hits_whoever_steps_aside_and_misses_whoever_holds_still() {
    for distance in [180.0, 330.0] {
        let mut run = fired_on_by("mantis", distance);
        assert!(!is_hurt(&mut run.clone(), Input::idle(), 110), "from {distance}");
        hold(&mut run, flying(vec2(0.0, 1.0)), 14);
        assert!(is_hurt(&mut run, Input::idle(), 90), "from {distance}");
    }
}

#[test]
fn a_serpent_coils_and_each_ring_throws_quills_that_do_not_reach_far() {
    let mut run = start_with(sturdy(), facing(&[("serpent", 400.0)]));
    until(&mut run, Input::idle(), is!(WoundUp { .. }));
    let away = (HOME - enemy(&run, "serpent_ring").position).unit();
    assert!(!is_hurt(&mut run.clone(), flying(away), 75));
    let events = hold(&mut run, Input::idle(), 75);
    assert_eq!(count(&events, is!(Fired { .. })), bodies(&run, "serpent_ring"));
    assert!(count(&events, is!(PlayerHurt { .. })) > 0);
}

#[test]
fn a_serpents_head_feels_each_cut_and_bites_once_it_has_no_rings() {
    let long_lived = sturdy().set("enemy.serpent.health", 9000);
    let mut run = start_with(long_lived, facing(&[("serpent", 400.0)]));
    until(&mut run, Input::idle(), is!(WoundUp { .. }));
    play_until(&mut run, shooting_at("serpent_ring"), seen(is!(PartBroken { .. })));
    assert!(enemy(&run, "serpent").health <= 9000.0 - enemy(&run, "serpent_ring").max_health);
    play_until(&mut run, shooting_at("serpent_ring"), |run, _| bodies(run, "serpent_ring") == 0);
    let events = play_until(&mut run, idle, seen(is!(Charged { .. })));
    assert_eq!(count(&events, is!(Fired { .. })), 0);
}

#[test]
fn a_carrier_is_armoured_until_its_last_turret_falls_and_then_fires_no_more() {
    let long_lived = sturdy().set("enemy.carrier.health", 9000);
    let mut run = start_with(long_lived, facing(&[("carrier", 280.0)]));
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
    assert!(bodies(&run, "carrier_turret") == 3 && enemy(&run, "carrier").shield.is_some());

    // The hull hides a turret from a drone that stays in one place.
    let circling = |run: &Run| {
        let to_hull = enemy(run, "carrier").position - run.view().player().position;
        let inward = to_hull.unit() * (to_hull.length() / 130.0 - 1.0);
        shooting_at("carrier_turret")(run).moving(vec2(-to_hull.y, to_hull.x).unit() + inward)
    };
    play_until(&mut run, circling, |run, _| bodies(run, "carrier_turret") == 0);
    hold(&mut run, Input::idle(), 2);
    assert!(enemy(&run, "carrier").exposed && run.view().phase() == Phase::Fight);
    assert_eq!(count(&hold(&mut run, Input::idle(), 300), is!(Fired { .. })), 0);
}

#[test]
fn a_dredger_drags_a_drone_into_its_jaws_unless_that_flies_against_the_pull() {
    let mut run = start_with(sturdy(), facing(&[("dredger", 320.0)]));
    until(&mut run, Input::idle(), is!(WoundUp { .. }));
    assert!(!is_hurt(&mut run.clone(), flying(vec2(-1.0, 0.0)), 100));
    until(&mut run, Input::idle(), is!(Exploded { .. }));
    assert!(run.view().player().position.x > HOME.x + 100.0);
    assert!(run.view().player().health < 5000.0);
}

#[test]
fn a_sowers_seed_splits_twice_and_spares_whoever_has_come_close() {
    let mut run = fired_on_by("sower", 400.0);
    assert_eq!(run.view().shots().count(), 1);
    let events = hold(&mut run.clone(), Input::idle(), 110);
    assert!(count(&events, is!(ShotSplit { .. })) > 3);

    assert!(!is_hurt(&mut run, flying(vec2(1.0, 0.3)), 70));
    assert!(!is_hurt(&mut run, Input::idle(), 40));
    let here = run.view().player().position;
    assert!(run.view().shots().count() > 9);
    assert!(run.view().shots().all(|shot| shot.velocity.dot(shot.position - here) > 0.0));
}

#[test]
fn a_bot_with_no_bullets_beats_each_in_its_first_room_before_overtime() {
    let tables = Tables::shipped();
    for kind in ["slinger", "mantis", "serpent", "carrier", "dredger", "sower"] {
        let room = tables.number(&format!("enemy.{kind}.first_room")).unwrap() as u32;
        let setup = Setup::new("dry").room(room).bullets(0).spawn(kind, 1);
        let mut run = Run::new(&tables, setup).unwrap();
        let mut bot = Bot::default();
        while run.view().phase() != Phase::Cleared && run.outcome().is_none() {
            run.step(bot.input(run.view()));
        }
        let played = &Summary::of(&run).rooms[0];
        assert!(played.cleared && !played.overtime, "{kind}");
    }
}
