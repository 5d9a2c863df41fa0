//! Tables and mods that were written for a release.

use std::fs;

use ten_rounds::{Bot, Replay, Run, Setup, Summary, Tables};

use super::path;

#[test]
fn the_released_tables_hold_what_they_held_and_play_the_same_run() {
    let tables = Tables::builder().path(path("tables")).build().unwrap();
    let replay = Replay::from_bytes(&fs::read(path("replays/trial.replay")).unwrap()).unwrap();
    let keys = replay.tables().numeric_keys();
    assert_eq!(tables.numeric_keys(), keys);
    assert!(keys.iter().step_by(97).all(|key| tables.number(key) == replay.tables().number(key)));
    let mut run = Run::new(&tables, replay.setup().clone()).unwrap();
    replay.inputs().iter().for_each(|input| _ = run.step(*input));
    assert_eq!(Summary::of(&run).hash, replay.summary().hash);
}

#[test]
fn the_released_mod_works_over_todays_tables() {
    let tables = Tables::builder().path(path("mod.toml")).build().unwrap();
    assert_eq!(tables.number("player.bullets"), Some(400.0));
    let scene = Setup::new("mod").give("hot_brass").health(1e6).spawn("lancer", 1);
    let mut run = Run::new(&tables, scene.until_room(1)).unwrap();
    Bot::default().play(&mut run);
    assert!(run.view().carried().contains(&"hot_brass") && run.view().report().kills == 1);
}
