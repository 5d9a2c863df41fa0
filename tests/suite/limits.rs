//! Tables that are legal and ruinous. The game stays quick, ends its rooms and reads its own files.

use ten_rounds::{Bot, Cause, Event, Input, Outcome, Replay, Run, Setup, Tables, Ticks};

use crate::scene::*;

fn modded(text: &str, setup: Setup) -> Run {
    start_with(Tables::builder().toml("mod.toml", text), setup)
}

#[track_caller]
fn assert_reads_back(run: &Run, case: &str) {
    let replay = Replay::from_bytes(&Replay::of(run).to_bytes());
    let replay = replay.unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!(replay.verify().unwrap().hash(), run.hash(), "{case}");
    assert_eq!(replay.seek(run.tick()).unwrap().hash(), run.hash(), "{case}");
}

/// The most leaps in a tick, among this many enemies.
fn most_leaps(enemies: u32) -> usize {
    let setup = Setup::new("storm").give("storm").spawn("chaser", enemies);
    let mut run = modded(include_str!("mods/endless-chains.toml"), setup);
    fly_to_pad(&mut run);
    while run.view().enemies().count() < enemies as usize {
        run.step(Input::idle());
    }
    (0..3).map(|_| count(run.step(Input::idle()), is!(Arced { .. }))).max().unwrap()
}

#[test]
fn the_cap_on_effects_counts_the_bodies_that_they_search() {
    let among_few = most_leaps(20);
    let among_many = most_leaps(120);
    assert!(among_many > 500 && among_few > 2 * among_many, "{among_few} and {among_many}");
}

#[test]
fn overtime_ends_a_room_whose_enemies_come_back_for_ever() {
    let text = format!("player.bullets = 100000\n{}", include_str!("mods/phoenix.toml"));
    let mut run = modded(&text, Setup::new("s").spawn("phoenix", 1));
    Bot::default().play_until(&mut run, Ticks::from_seconds(600.0));
    assert_eq!(run.outcome(), Some(&Outcome::Defeat(Cause::Overtime)));
}

#[test]
fn a_player_who_falls_after_the_last_kill_enters_the_next_room_alive() {
    let mut run = modded(include_str!("mods/fatal-toll.toml"), Setup::new("a").give("pact"));
    let mut bot = Bot::default();
    while !run.step(bot.input(run.view())).iter().any(|it| matches!(it, Event::RoomEntered { .. }))
    {
    }
    assert_eq!(run.view().player().health, 1.0);
    assert_reads_back(&run, "the toll");
}

#[test]
fn a_replay_reads_back_whatever_a_rule_does_to_the_player_and_whenever() {
    let triggers = ["pulse", "hit", "kill", "hurt", "death", "miss", "clear"];
    let harms = [
        "hurt = 1000000",
        "heat = 100000",
        "status = \"withered\"",
        "zone.name = \"fuse\"",
        "teleport = {}",
    ];
    for (trigger, harm) in triggers.into_iter().flat_map(|it| harms.map(|harm| (it, harm))) {
        let text = format!(
            "room.1.upgrade.price = 9999
            status.withered = {{ permanent = true, percent.health = -100 }}
            zone.fuse = {{ warn_seconds = 0.2, radius = 10000, hits = \"everyone\", inside.hurt = 1000000 }}
            relic.pact.rule.toll = {{ on = \"{trigger}\", then.{harm} }}"
        );
        let mut run = modded(&text, Setup::new("a").give("pact").spawn("chaser", 1));
        Bot::default().play_until(&mut run, Ticks::from_seconds(15.0));
        assert_reads_back(&run, &format!("{trigger}: {harm}"));
    }
}

#[test]
#[ignore = "plays twenty hours"]
fn a_run_ends_before_it_outgrows_a_replay() {
    let mut run = start(Setup::new("patient"));
    (0..20 * 3600 * 60 + 1).for_each(|_| _ = run.step(Input::idle()));
    assert_eq!(run.outcome(), Some(&Outcome::Defeat(Cause::Overtime)));
    assert_reads_back(&run, "twenty hours");
}
