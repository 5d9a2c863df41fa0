//! Endless, and the modes on the command line.

use serde_json::Value;
use ten_rounds::{Attribute, Bot, Command, Phase, Replay, Run, Setup, Summary, Tables, vec2};

use crate::command_line::run;
use crate::scene::*;

#[test]
fn mutations_last_one_room_up_to_the_last_and_stay_after_it() {
    let tables = Tables::builder()
        .set("arena.rooms", 2)
        .set("player.health", 900_000)
        .set("player.damage", 9000);
    let rule = "endless = { repeats_from = 1, damage_percent = 0, mutation.damage_percent = 10 }\nenemy.chaser.damage = 100";
    let mut run = start_with(tables.toml("rule", rule), Setup::new("deep").endless());
    let (mut bot, mut damages) = (Bot::default(), Vec::new());
    for mutation in [
        Attribute::Damage,
        Attribute::Speed,
        Attribute::Damage,
        Attribute::Damage,
        Attribute::Health,
    ] {
        while run.view().phase() != Phase::Mutate {
            let input = bot.input(run.view());
            run.step(input);
        }
        run.step(Command::Mutate(mutation));
        while bodies(&run, "chaser") == 0 {
            let input = bot.input(run.view());
            run.step(input);
        }
        damages.push(enemy(&run, "chaser").damage.round());
    }
    assert!(damages[0] > 100.0);
    assert_eq!(damages[1..], [100.0, 110.0, 120.0, 120.0]);
}

#[test]
fn what_enemies_gain_past_the_last_room_compounds() {
    let health_in = |room, compound| {
        let tables = Tables::builder()
            .set("enemy.chaser.health", 100)
            .set("enemy.chaser.health_per_room", 0)
            .set("endless.health_percent", 10)
            .set("endless.compound_percent", compound);
        let setup = Setup::new("deep").endless().room(room).place("chaser", vec2(200.0, 200.0));
        enemy(&start_with(tables, setup), "chaser").health.round()
    };
    assert_eq!([10, 11, 13].map(|room| health_in(room, 0)), [100.0, 110.0, 130.0]);
    assert_eq!([10, 11, 13].map(|room| health_in(room, 100)), [100.0, 120.0, 340.0]);
}

#[test]
#[ignore = "slow"]
fn endless_reaches_room_50_and_its_last_room_without_overflow() {
    let tables = Tables::builder()
        .set("player.health", 1_000_000)
        .set("player.damage", 2000)
        .set("player.bullets", 900_000)
        .build()
        .unwrap();
    let (mut run, mut bot) =
        (Run::new(&tables, Setup::new("deep").endless()).unwrap(), Bot::default());
    run.step(Command::Assist(90));
    while run.view().room() <= 50 && run.outcome().is_none() {
        let input = bot.input(run.view());
        run.step(input);
    }
    let rooms = Summary::of(&run).rooms;
    assert!(rooms.len() == 51 && rooms[49].cleared && rooms[47].kills > rooms[11].kills);
    assert_eq!(
        Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap().seek(run.tick()).unwrap().hash(),
        run.hash()
    );

    let mut run = shipped(Setup::new("deepest").endless().room(999).with_fitting_cards());
    Bot::default().play(&mut run);
    assert!(run.outcome().is_some());
}

#[test]
#[ignore = "slow"]
fn the_replay_of_all_999_rooms_can_be_read_and_entered_in_its_last() {
    let rule = "player.damage = 9000
        [endless]
        repeats_from = 3
        health_percent = 0
        damage_percent = 0
        crowd_percent = 0
        income_percent = 0
        mutation = { health_percent = 0, damage_percent = 0, speed_percent = 0 }";
    let mut run = start_with(pinned().toml("rule", rule), Setup::new("long").endless());
    Bot::default().play(&mut run);
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    assert_eq!((replay.summary().room, replay.summary().is_victory()), (999, true));
    assert_eq!(Summary::of(&replay.seek(run.tick()).unwrap()), Summary::of(&run));
}

#[test]
fn simulate_plays_every_mode_and_its_replays_verify() {
    let folder = tempfile::tempdir().unwrap();
    let line = |flags: &str| {
        let simulated =
            run(&folder, &format!("simulate {flags} --max-ticks 900 --record run.replay --json"));
        assert_eq!(
            run(&folder, "verify run.replay --json").out,
            simulated.out,
            "{flags}: {}",
            simulated.err
        );
        serde_json::from_str::<Value>(&simulated.out).unwrap()
    };
    assert_eq!(line("--mode trial --seed a"), line("--seed a"));
    assert_eq!(line("--mode endless --room 23")["room"], 23);
    assert_eq!(line("--mode stage --room 4")["seed"], "stage-4");
    assert_eq!(line("--mode campaign --sector 9")["sector"], 9);
    let daily = line("--mode daily");
    assert_eq!(
        daily["seed"].as_str().unwrap().split('-').map(str::len).collect::<Vec<_>>(),
        [4, 2, 2]
    );

    for (flags, cause) in [
        ("--mode duel", "endless"),
        ("--sector 2", "--mode campaign"),
        ("--mode campaign --sector 17", "1 to 16"),
    ] {
        let ran = run(&folder, &format!("simulate {flags}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

#[test]
#[ignore = "slow"]
fn a_bot_plays_a_whole_campaign() {
    let ran = run(
        &tempfile::tempdir().unwrap(),
        "simulate --mode campaign --seed whole --skill expert --tier easy",
    );
    assert!(ran.out.contains("finished, 16 sectors won"), "{}{}", ran.out, ran.err);
}
