//! Machines: a hull with parts or a tail, its entrance and its extra phase.

use ten_rounds::{Danger, Event, Input, Phase, Role, Run, Tables, TablesBuilder, Vec2, vec2};

use crate::scene::*;

const MACHINES: &str = r#"
[enemy.pod]
role = "part"
health = 100
score = 500
start = "idle"
state.idle = {}

[enemy.fort]
health = 1000
radius = 40
score = 100
turn_degrees_per_second = 360
part.nose = { enemy = "pod", ahead = 60, facing_degrees = 0, passes_percent = 50 }
start = "wait"
state.wait = { exit = { with = "pod", after_seconds = 0.5, to = "aim" } }
state.aim = { telegraph = true, exit = { after_seconds = 0.5, to = "shoot" } }
state.shoot = { from = "pod", enter.fire.weapon = "bolt", exit = { to = "wait" } }

[enemy.snake]
health = 1000
radius = 16
turn_degrees_per_second = 180
tail = { enemy = "pod", count = 3, tip = "dummy", spacing = 40 }
start = "circle"
state.circle = { steer.slither = { speed = 200, around = 180 } }
"#;

fn machines(more: &str) -> TablesBuilder {
    pinned().toml("machines.toml", MACHINES).toml("more.toml", more)
}

/// The machine stands to the right of the player, and has turned to face them.
fn against(name: &str, more: &str) -> Run {
    let mut run = start_with(machines(more), facing(&[(name, 300.0)]));
    hold(&mut run, Input::idle(), 29);
    run
}

fn offset(run: &Run, part: &str, hull: &str) -> Vec2 {
    enemy(run, part).position - enemy(run, hull).position
}

#[test]
fn a_part_rides_in_its_hulls_frame_and_turns_with_it() {
    let mut run = against("fort", "");
    hold(&mut run, Input::idle().moving(vec2(0.0, 1.0)), 40);
    let (hull, part) = (enemy(&run, "fort"), enemy(&run, "pod"));
    assert!(hull.facing.y > 0.3);
    assert!(offset(&run, "pod", "fort").distance(hull.facing * 60.0) < 0.01);
    let mount = part.part.unwrap();
    assert_eq!((mount.owner, mount.mount, part.role), (hull.id, "nose", Role::Part));
}

#[test]
fn an_orbiting_part_circles_a_hull_that_does_not_turn() {
    let mut run = against("fort", "enemy.fort.part.nose.orbit_degrees_per_second = 90");
    let before = offset(&run, "pod", "fort");
    hold(&mut run, Input::idle(), 60);
    assert!(offset(&run, "pod", "fort").distance(before.rotated(vec2(0.0, 1.0))) < 0.1);
}

#[test]
fn a_part_passes_its_share_of_damage_on_and_is_no_kill() {
    let mut run = against("fort", "");
    let events = play_until(&mut run, |_| fire(), seen(is!(PartBroken { .. })));
    assert_eq!(healths(&run), [950.0]);
    assert_eq!((count(&events, is!(Killed { .. })), run.view().report().score), (0, 0));
}

#[test]
fn an_attack_from_a_part_shows_there_and_ends_with_the_part() {
    let mut run = against("fort", "");
    hold(&mut run, Input::idle(), 10);
    let danger = |kind| enemy(&run, kind).telegraph.unwrap().danger;
    assert!(matches!(danger("pod"), Danger::Shots { .. }) && danger("fort") == Danger::Unknown);
    let gun = enemy(&run, "pod").id;
    until(&mut run, Input::idle(), |it| matches!(it, Event::Fired { id, .. } if *id == gun));

    until(&mut run, fire(), is!(PartBroken { .. }));
    hold(&mut run, Input::idle(), 40);
    let later = hold(&mut run, Input::idle(), 180);
    assert_eq!(count(&later, is!(Fired { .. })) + count(&later, is!(WoundUp { .. })), 0);
}

#[test]
fn an_exit_can_wait_for_the_last_part_to_go() {
    let more = "enemy.fort.state.wait.exit = [{ without = \"pod\", to = \"sulk\" }]
        enemy.fort.state.sulk = {}";
    let mut run = against("fort", more);
    assert_eq!(enemy(&run, "fort").state, "wait");
    until(&mut run, fire(), is!(PartBroken { .. }));
    run.step(Input::idle());
    assert_eq!(enemy(&run, "fort").state, "sulk");
}

#[test]
fn parts_go_with_their_hull_and_the_room_clears() {
    let mut run = against("fort", "enemy.fort = { health = 50, part.nose.ahead = -60 }");
    let events = play_until(&mut run, |_| fire(), seen(is!(Killed { .. })));
    assert_eq!(count(&events, is!(PartLost { .. })), 1);
    assert_eq!((healths(&run), run.view().phase()), (vec![], Phase::Cleared));
}

#[test]
fn nothing_hurts_a_machine_and_it_does_nothing_until_its_entrance_is_over() {
    let mut run = against("fort", "enemy.fort.entrance_seconds = 2");
    assert!(enemy(&run, "pod").entrance.is_some());
    let events = play_until(&mut run, |_| fire(), seen(is!(Awoke { .. })));
    assert_eq!(count(&events, is!(EnemyHurt { .. })) + count(&events, is!(WoundUp { .. })), 0);
    assert!(count(&events, is!(Blocked { .. })) > 0 && enemy(&run, "fort").entrance.is_none());
    until(&mut run, fire(), is!(EnemyHurt { .. }));
}

#[test]
fn a_part_unfolds_with_its_phase() {
    let more = "enemy.fort.phase.2 = { below_percent = 90, start = \"wait\" }
        enemy.fort.part.nose.from_phase = 2";
    let mut run = against("fort", more);
    assert_eq!(bodies(&run, "pod"), 0);
    until(&mut run, fire(), is!(PhaseBegan { .. }));
    assert_eq!(bodies(&run, "pod"), 1);
}

#[test]
fn the_extra_phase_comes_only_with_its_stat() {
    let phases_begun = |stat: u32| {
        let more = format!(
            "enemy.fort.extra_phase = {{ below_percent = 90, start = \"wait\" }}
            enemy.fort.add.extra_phases = {stat}"
        );
        count(&hold(&mut against("fort", &more), fire(), 120), is!(PhaseBegan { phase: 2, .. }))
    };
    assert_eq!([0, 1].map(phases_begun), [0, 1]);
}

fn links(run: &Run) -> Vec<f32> {
    let length =
        |it: ten_rounds::EnemyView<'_>| Some(it.part?.anchor.distance(it.position).round());
    run.view().enemies().filter_map(length).collect()
}

#[test]
fn a_head_that_slithers_circles_the_player_and_draws_its_tail_after_it() {
    let mut run = against("snake", "");
    hold(&mut run, Input::idle(), 240);
    let before = enemy(&run, "snake").position - HOME;
    hold(&mut run, Input::idle(), 85);
    let after = enemy(&run, "snake").position - HOME;
    assert!((after.length() - 180.0).abs() < 30.0 && before.unit().dot(after.unit()).abs() < 0.3);
    assert_eq!(links(&run), [40.0; 4]);
    assert_eq!(enemy(&run, "dummy").part.unwrap().segment, Some(3));
}

#[test]
fn the_gap_in_a_tail_closes_up() {
    let at_a_segment = |run: &Run| fire().aiming(enemy(run, "pod").position - HOME);
    let more = "weapon.gun.pierce = 9\nenemy.snake.state.circle.steer.slither.speed = 0";
    let mut run = against("snake", more);
    play_until(&mut run, at_a_segment, seen(is!(PartBroken { .. })));
    assert!(links(&run).iter().any(|link| *link > 50.0));
    hold(&mut run, Input::idle(), 60);
    assert!(links(&run).len() < 4 && links(&run).iter().all(|link| *link == 40.0));
}

#[test]
fn a_bad_part_or_pattern_gets_an_error_with_its_file_and_line() {
    for (line, cause) in [
        ("enemy.ox.part.stack.enemy = \"ox_stak\"", "ox_stack"),
        ("enemy.ox.part.stack.ahead = 9000", "400"),
        ("enemy.ox.part.stack.enemy = \"hive\"", "has parts itself"),
        ("enemy.ox.state.toss.from = \"hive_pod\"", "has no part"),
        ("enemy.wyrm.tail.count = 90", "the limit is 24"),
        ("weapon.ox_spray.pattern = [{ face = \"north\" }]", "north"),
        ("weapon.ox_spray.pattern = [{ split = \"ox_spray\" }]", "splits into itself"),
        ("weapon.ox_spray.pattern = [{ split = \"hive_ring\" }, { speed = 9 }]", "after a `split`"),
        ("weapon.ox_spray.path = \"lob\"", "needs the path `straight`"),
    ] {
        let tables = Tables::builder().toml("mod.toml", &format!("format = 2\n{line}")).build();
        let message = tables.expect_err(line).to_string();
        assert!(message.contains("mod.toml:2") && message.contains(cause), "{line}: {message}");
    }
}
