//! The replays, tables, mod and scenarios of release 2.0.

use std::fs;
use std::path::Path;

use ten_rounds::{Replay, Run, Tables};

use super::digest::digest;
use super::{folder_being_made, folder_of};
use crate::command_line::{command, finish};

fn read(file: &Path) -> Replay {
    Replay::from_bytes(&fs::read(file).unwrap()).unwrap()
}

#[test]
fn the_replays_for_a_release_verify_and_show_what_they_showed() {
    let folder = folder_being_made().unwrap_or(folder_of("2.0"));
    let mut seats = Vec::new();
    for entry in fs::read_dir(folder.join("replays")).unwrap() {
        let file = entry.unwrap().path();
        let replay = read(&file);
        let players = replay.verify().unwrap().seats().count();
        seats.push(players);
        // A digest follows one seat's inputs.
        if players == 1 {
            let stored =
                folder.join("digests").join(file.file_name().unwrap()).with_extension("txt");
            if folder_being_made().is_some() {
                fs::create_dir_all(folder.join("digests")).unwrap();
                fs::write(&stored, digest(&replay)).unwrap();
            }
            assert!(digest(&replay) == fs::read_to_string(stored).unwrap(), "{file:?}");
        }
    }
    assert!(seats.len() >= 20 && seats.contains(&2) && seats.contains(&4), "{seats:?}");
}

#[test]
fn its_tables_play_the_run_that_they_played() {
    let folder = folder_of("2.0");
    let tables = Tables::builder().path(folder.join("tables")).build().unwrap();
    let replay = read(&folder.join("replays/pacts.replay"));
    let mut run = Run::new(&tables, replay.setup().clone()).unwrap();
    replay.inputs().iter().for_each(|input| _ = run.step(*input));
    assert_eq!(format!("{:016x}", run.hash()), replay.summary().hash);
}

#[test]
fn its_packed_mod_loads_and_its_scenarios_pass_on_its_tables() {
    let failures = tempfile::tempdir().unwrap();
    let failures = failures.path().to_str().unwrap();
    for (arguments, words) in [
        (&["mod", "check", "deep-water.zip"][..], "Deep Water"),
        (&["test", "scenarios/core.toml", "--balance", "tables", "--out", failures], "passed"),
        (&["test", "scenarios/economy.toml", "--balance", "tables", "--out", failures], "passed"),
    ] {
        let ran = finish(&mut command(&folder_of("2.0"), arguments));
        assert!(ran.code == 0 && ran.out.contains(words), "{arguments:?}: {}{}", ran.out, ran.err);
    }
}
