use ten_rounds::{Cause, Event, Input, Outcome, Overtime, Phase, Run, Setup, Tables, Ticks};

use crate::scene::*;

#[test]
fn the_fight_waits_for_the_pad() {
    let mut run = start(Setup::new("pad"));
    assert_eq!(hold(&mut run, Input::idle(), 600), []);
    fly_to_pad(&mut run);
    assert_eq!(run.view().phase(), Phase::Fight);
}

#[test]
fn a_marker_shows_each_spawn_a_second_ahead_and_250_away() {
    for seed in 0..30 {
        let mut run = start(Setup::new(seed.to_string()));
        fly_to_pad(&mut run);
        until(&mut run, Input::idle(), is!(Marked { .. }));
        let marked: Vec<_> = run.view().markers().map(|marker| marker.position).collect();
        assert!(marked.iter().all(|at| at.distance(run.view().player().position) >= 250.0));
        assert_eq!(until(&mut run, Input::idle(), is!(Spawned { .. })), 60);
        assert_eq!(run.view().enemies().next().unwrap().position, marked[0]);
    }
}

#[test]
fn nothing_appears_on_top_of_the_player() {
    let mut run = start_with(
        pinned().set("spawning.marker_seconds", 4),
        Setup::new("camp").spawn("dummy", 1),
    );
    fly_to_pad(&mut run);
    run.step(Input::idle());
    let marker = run.view().markers().next().unwrap().position;
    while run.view().enemies().count() == 0 {
        run.step(Input::idle().moving((marker - run.view().player().position) / 20.0));
    }
    assert!(run.view().player().position.distance(marker) < 5.0);
    assert!(run.view().enemies().all(|enemy| enemy.position.distance(marker) >= 250.0));
}

#[test]
fn the_next_wave_comes_as_the_last_one_thins_or_when_it_has_lasted_too_long() {
    let mut run = start(Setup::new("waves"));
    fly_to_pad(&mut run);
    while run.view().waves().0 < 2 {
        run.step(aimed(&run));
    }
    assert_eq!(run.view().enemies().count(), 1);

    let mut run = start(Setup::new("waves"));
    fly_to_pad(&mut run);
    assert_eq!(until(&mut run, Input::idle(), is!(WaveStarted { wave: 2, .. })), 24 * 60 + 1);
}

#[test]
fn a_clear_removes_summons_and_hostile_shots() {
    let tables = pinned().set("player.damage", 500).set("weapon.bolt.speed", 50);
    let scene = facing(&[("mortar", 300.0), ("turret", 400.0)]);
    let mut run =
        start_with(tables.set("enemy.bomb.health", 9999).set("enemy.bomb.radius", 2), scene);
    until(
        &mut run,
        Input::idle().moving(ten_rounds::vec2(0.0, 0.3)),
        is!(Spawned { summoned: true, .. }),
    );
    hold(&mut run, Input::idle().moving(ten_rounds::vec2(0.0, 1.0)), 20);
    assert_eq!((run.view().enemies().count(), run.view().shots().count()), (3, 1));
    while run.view().phase() == Phase::Fight {
        run.step(aimed(&run));
    }
    assert_eq!(run.view().enemies().count(), 0);
    assert!(run.view().shots().all(|shot| shot.team == ten_rounds::Team::Player));
}

#[test]
fn overtime_warns_then_hurts_more_each_second_until_progress_calls_it_off() {
    let mut run = start(facing(&[("dummy", 100.0)]));
    assert_eq!(until(&mut run, Input::idle(), is!(OvertimeWarning { .. })), 180 * 60);
    assert_eq!(run.view().overtime(), Some(Overtime::Warning));
    let hurts: Vec<f32> = hold(&mut run, Input::idle(), 5 * 60)
        .iter()
        .filter_map(|event| match event {
            Event::PlayerHurt { damage, .. } => Some(*damage),
            _ => None,
        })
        .collect();
    assert_eq!(hurts, [2.0, 4.0, 6.0]);

    until(&mut run, fire(), is!(EnemyHurt { .. }));
    assert_eq!(run.view().overtime(), None);
    assert_eq!(until(&mut run, Input::idle(), is!(OvertimeWarning { .. })), 15 * 60);
    until(&mut run, Input::idle(), is!(RunEnded { .. }));
    assert_eq!(run.outcome(), Some(&Outcome::Defeat(Cause::Overtime)));
}

#[test]
fn the_seed_decides_the_mix_and_play_does_not() {
    let tables = Tables::builder()
        .set("player.health", 1_000_000)
        .set("overtime.enabled", false)
        .build()
        .unwrap();
    let mix = |seed: &str, input: Input| {
        let mut run = Run::new(&tables, Setup::new(seed).room(5)).unwrap();
        fly_to_pad(&mut run);
        let spawned = hold(&mut run, input, Ticks::from_seconds(400.0).0).into_iter();
        let mut kinds: Vec<_> = spawned
            .filter_map(|event| match event {
                Event::Spawned { kind, summoned: false, .. } => Some(kind),
                _ => None,
            })
            .collect();
        kinds.sort();
        kinds
    };
    assert_eq!(mix("a", Input::idle()), mix("a", fire()));
    assert!(
        ["b", "c", "d", "e"].iter().any(|seed| mix(seed, Input::idle()) != mix("a", Input::idle()))
    );
}
