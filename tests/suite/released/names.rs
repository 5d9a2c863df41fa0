//! The keys, verbs, entries, flags and JSON fields that designers and scripts rely on.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use super::path;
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
