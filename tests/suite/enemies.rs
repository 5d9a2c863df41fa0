use ten_rounds::{Danger, Event, Input, Summary, vec2};

use crate::scene::*;

#[test]
fn enemies_of_any_size_find_their_way_around_a_wall() {
    for radius in [8, 19, 45] {
        let scene = facing(&[]).player_at(vec2(1300.0, 100.0)).place("biter", vec2(1540.0, 100.0));
        let tables = pinned()
            .set("enemy.biter.radius", radius)
            .set("enemy.biter.state.hunt.exit.line_of_sight", true);
        assert!(
            until(&mut start_with(tables, scene), Input::idle(), is!(PlayerHurt { .. })) < 12 * 60,
            "radius {radius}"
        );
    }
}

#[test]
fn enemies_do_not_stack() {
    let mut run = start(facing(&[("dummy", 300.0); 12]));
    hold(&mut run, Input::idle(), 120);
    let enemies: Vec<_> = run.view().enemies().collect();
    for (index, enemy) in enemies.iter().enumerate() {
        assert!(
            enemies[..index]
                .iter()
                .all(|other| other.position.distance(enemy.position) > 1.9 * enemy.radius)
        );
    }
}

#[test]
fn an_enemy_starts_no_attack_until_it_is_in_view() {
    let mut run = start(facing(&[("turret", 950.0)]));
    assert_eq!(hold(&mut run, Input::idle(), 300), []);
    until(&mut run, Input::idle().moving(vec2(1.0, 0.0)), is!(WoundUp { .. }));
    assert!(run.view().enemies().all(|enemy| enemy.in_view));
}

#[test]
fn a_lob_lands_where_it_was_marked_and_can_be_dodged() {
    let health_after = |input: Input| {
        let mut run = start(facing(&[("mortar", 300.0)]));
        run.step(Input::idle());
        let danger = run.view().enemies().next().unwrap().telegraph.unwrap().danger;
        assert!(matches!(danger, Danger::Blast { centre: HOME, radius: 80.0, .. }));
        until(&mut run, Input::idle(), is!(Spawned { .. }));
        until(
            &mut run,
            input,
            |event| matches!(event, Event::Exploded { at, .. } if at.distance(HOME) < 1.0),
        );
        run.view().player().health
    };
    assert_eq!(health_after(Input::idle()), 78.0);
    assert_eq!(health_after(Input::idle().moving(vec2(0.0, 1.0))), 100.0);
}

#[test]
fn a_lobber_killed_in_time_never_fires_and_a_shell_shot_down_pays_nothing() {
    let mut run = start(facing(&[("mortar", 300.0), ("dummy", -200.0)]));
    assert_eq!(count(&hold(&mut run, fire(), 200), is!(Spawned { .. })), 0);

    let mut run =
        start_with(pinned().set("enemy.mortar.health", 999), facing(&[("mortar", 300.0)]));
    until(&mut run, Input::idle(), is!(Spawned { .. }));
    hold(&mut run, Input::idle(), 15);
    until(&mut run, fire(), is!(Killed { coins: 0, score: 0, .. }));
    assert_eq!(count(&hold(&mut run, Input::idle(), 120), is!(Exploded { .. })), 0);
    assert_eq!(Summary::of(&run).rooms[0].kills, 0);
}
