//! What designers and scripts rely on from a release. The files under `tests/released` never change.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;
use ten_rounds::{Bot, Replay, Run, Setup, Summary, Tables};

use crate::command_line::run;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1.0").join(name)
}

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

fn keys_and_verbs(folder: &TempDir, names: &mut BTreeSet<String>) {
    for section in run(folder, "balance reference").out.split("### ").skip(1) {
        let owner = section.lines().next().unwrap();
        let keys = section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        names.extend(keys.map(|key| format!("key {owner}.{key}")));
    }
}

/// Entries, and the states, rules and checks within them that a mod can name.
fn entries(folder: &TempDir, names: &mut BTreeSet<String>) {
    run(folder, "balance init plain --set player.health=1");
    let tables: Value =
        toml::from_slice(&fs::read(folder.path().join("plain/tables.toml")).unwrap()).unwrap();
    let inside = |value: &Value| value.as_object().cloned().unwrap_or_default();
    for (group, entries) in inside(&tables) {
        for (name, entry) in inside(&entries).iter().filter(|(_, entry)| entry.is_object()) {
            names.insert(format!("entry {group}.{name}"));
            for part in ["state", "rule", "check"] {
                names.extend(
                    inside(&entry[part])
                        .keys()
                        .map(|it| format!("entry {group}.{name}.{part}.{it}")),
                );
            }
        }
    }
}

fn commands_and_flags(folder: &TempDir, command: &str, names: &mut BTreeSet<String>) {
    let help = run(folder, &format!("{command} -h")).out;
    let flags = help.lines().map(str::trim).filter(|line| line.starts_with("--"));
    names.insert(format!("command ten-rounds{command}"));
    names
        .extend(flags.map(|line| {
            format!("command ten-rounds{command} {}", line.split(' ').next().unwrap())
        }));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    for inner in listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help")
    {
        commands_and_flags(folder, &format!("{command} {inner}"), names);
    }
}

fn fields(path: &str, value: &Value, names: &mut BTreeSet<String>) {
    value.as_array().into_iter().flatten().for_each(|item| fields(path, item, names));
    for (key, field) in value.as_object().into_iter().flatten() {
        names.insert(format!("json {path}.{key}"));
        fields(&format!("{path}.{key}"), field, names);
    }
}

#[test]
fn every_released_key_verb_entry_flag_and_json_field_is_still_there() {
    let (folder, mut names) = (tempfile::tempdir().unwrap(), BTreeSet::new());
    keys_and_verbs(&folder, &mut names);
    entries(&folder, &mut names);
    commands_and_flags(&folder, "", &mut names);
    fs::copy(path("replays/trial.replay"), folder.path().join("run")).unwrap();
    for (name, line) in [
        ("verify", "verify run"),
        ("inspect", "inspect run"),
        ("inspect-tick", "inspect run --tick 2400"),
        ("report", "balance report --runs 1 --set arena.rooms=1"),
    ] {
        for line in run(&folder, &format!("{line} --json")).out.lines() {
            fields(name, &serde_json::from_str(line).unwrap(), &mut names);
        }
    }
    // For a later release to keep as its own list.
    let today = Vec::from_iter(names.iter().map(|name| format!("{name}\n"))).concat();
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("names.txt"), today).unwrap();

    let released = fs::read_to_string(path("names.txt")).unwrap();
    assert!(released.lines().count() > 1000);
    assert_eq!(Vec::from_iter(released.lines().filter(|name| !names.contains(*name))), [""; 0]);
}
