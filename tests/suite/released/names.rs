//! The keys, verbs, entries, flags and JSON fields that designers and scripts rely on.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::{folder_being_made, folder_of, path};
use crate::command_line::run;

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

/// The ids that a translation or a mod's words may use.
fn messages(folder: &TempDir, names: &mut BTreeSet<String>) {
    run(folder, "mod assets art");
    let english = folder.path().join("art/words/en");
    let files = [english.join("interface"), english].map(|it| fs::read_dir(it).unwrap());
    for text in files.into_iter().flatten().flat_map(|it| fs::read_to_string(it.unwrap().path())) {
        let lines = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        names.extend(lines.map(|line| format!("message {}", line.split(' ').next().unwrap())));
    }
}

#[test]
fn every_key_verb_entry_flag_message_and_json_field_listed_for_a_release_is_still_there() {
    let (folder, mut names) = (tempfile::tempdir().unwrap(), BTreeSet::new());
    keys_and_verbs(&folder, &mut names);
    entries(&folder, &mut names);
    commands_and_flags(&folder, "", &mut names);
    messages(&folder, &mut names);
    fs::copy(path("replays/trial.replay"), folder.path().join("run")).unwrap();
    for (from, to) in [("replays/four.replay", "team"), ("scenarios/economy.toml", "own.toml")] {
        fs::copy(folder_of("2.0").join(from), folder.path().join(to)).unwrap();
    }
    for (name, line) in [
        ("verify", "verify run"),
        ("inspect", "inspect run"),
        ("inspect-tick", "inspect run --tick 2400"),
        ("report", "balance report --runs 1 --set arena.rooms=1"),
        ("verify", "verify team"),
        ("inspect-tick", "inspect team --tick 900"),
        ("test", "test own.toml --named room_one"),
    ] {
        for line in run(&folder, &format!("{line} --json")).out.lines() {
            fields(name, &serde_json::from_str(line).unwrap(), &mut names);
        }
    }
    for line in run(&folder, "inspect team --events").out.lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        fields(&format!("event.{}", event["event"].as_str().unwrap()), &event, &mut names);
    }
    let first_line = run(&folder, "drive --seed names --players 2").out;
    fields("drive", &serde_json::from_str(&first_line).unwrap(), &mut names);

    if let Some(release) = folder_being_made() {
        let today = Vec::from_iter(names.iter().map(|name| format!("{name}\n"))).concat();
        fs::write(release.join("names.txt"), today).unwrap();
    }
    for release in ["1.0", "2.0"] {
        let listed = fs::read_to_string(folder_of(release).join("names.txt")).unwrap();
        assert!(listed.lines().count() > 1000);
        assert_eq!(Vec::from_iter(listed.lines().filter(|name| !names.contains(*name))), [""; 0]);
    }
}
