//! What players have stored with a release opens whole. The files under `tests/released` never change.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::*;
use crate::replay::{Mode, Replay};
use crate::sim::Run;
use crate::store::Store;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1.0").join(name)
}

pub fn stored(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

fn files_in(folder: &str) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(path(folder)).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap())
}

pub fn disk() -> Memory {
    let mut disk = Memory::default();
    for folder in ["", "suspended/", "replays/"] {
        let names = files_in(&format!("data/{folder}")).filter(|name| name.contains('.'));
        for name in names.map(|name| format!("{folder}{name}")) {
            disk.write(&name, &stored(&format!("data/{name}"))).unwrap();
        }
    }
    disk
}

/// Each suspended run is slow to open, and one is often enough.
pub fn disk_with_one_run() -> Memory {
    let mut disk = disk();
    for name in disk.list("suspended").iter().filter(|name| !name.starts_with("trial")) {
        disk.remove(&format!("suspended/{name}")).unwrap();
    }
    disk
}

/// Later versions may add fields, and nothing else.
pub fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(key, old)| key == "format" || new.get(key).is_some_and(|new| keeps(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn the_released_profile_settings_and_campaign_open_whole() {
    let disk = disk();
    let mut rig = Rig::on(&disk, Tables::shipped());
    assert_eq!(rig.app.notices(), [""; 0]);
    // Unknown fields are written back too, so these show that the known ones have been understood.
    let profile = rig.app.cx.saves.profile();
    let rules = rig.app.cx.tables.rules();
    let settings = rig.app.settings();
    let campaign = profile.campaign.as_ref().unwrap();
    assert_eq!(
        (profile.coins, profile.spent(), profile.wins, profile.history().count()),
        (16_400, 68_845, 1, 5)
    );
    assert_eq!(
        (profile.spells(rules).len(), profile.history().filter(|it| it.pinned).count()),
        (5, 1)
    );
    assert_eq!((campaign.won_count(), campaign.kept(rules).count(), campaign.attempts), (1, 5, 3));
    assert_eq!((settings.shake, settings.text_size, settings.thrust_toggles), (30, 120, true));
    assert_eq!(settings.bindings.action(letter('Z')), Some(crate::controls::Action::Up));

    rig.app.cx.saves.rescue_profile();
    rig.app.cx.saves.save(&rig.app.cx.settings);
    for name in ["profile.json", "settings.json"] {
        let [new, old] = [disk.read(name).unwrap().unwrap(), stored(&format!("data/{name}"))]
            .map(|bytes| serde_json::from_slice(&bytes).unwrap());
        assert!(keeps(&new, &old), "{name} is now {new}");
    }
    for record in rig.app.cx.saves.profile().history() {
        let run = rig.app.cx.saves.replay(record.id).unwrap().verify().unwrap();
        assert_eq!(run.view().score(), record.score);
    }
}

#[test]
fn the_released_suspended_run_of_each_mode_goes_on_exactly() {
    let mut rig = Rig::on(&disk(), Tables::shipped());
    for name in files_in("data/suspended") {
        let mode = *Mode::ALL.iter().find(|mode| name.starts_with(mode.name())).unwrap();
        let hash = rig.app.cx.saves.suspended(mode).unwrap().summary().hash.clone();
        rig.app.continue_run(mode);
        assert_eq!(format!("{:016x}", rig.app.session().unwrap().run.hash()), hash);
        assert_eq!(rig.app.notices(), [""; 0]);
    }
}

/// Makes every use of a verb in a tree of tables do nothing.
fn silence(tree: &mut toml::Value, family: &str, verb: &str) {
    let is_it = |it: &toml::Value| it.as_str() == Some(verb) || it.get(verb).is_some();
    let Some(fields) = tree.as_table_mut() else {
        let items = tree.as_array_mut().into_iter().flatten();
        return items.for_each(|item| silence(item, family, verb));
    };
    let is_rule_of_it = family == "Trigger" && fields.get("on").is_some_and(is_it);
    fields.retain(|key, value| !(key == family.to_lowercase() && is_it(value)));
    for (key, value) in fields {
        if let (Some(effects), "then" | "enter" | "inside" | "burst" | "cast") =
            (value.as_array_mut(), key.as_str())
        {
            let uses =
                effects.iter_mut().filter(|it| is_rule_of_it || family == "Effect" && is_it(it));
            uses.for_each(|effect| *effect = toml::toml!(heat = 0).into());
        }
        silence(value, family, verb);
    }
}

#[test]
fn the_released_replays_verify_and_without_any_one_verb_some_would_not() {
    let read = |name| Replay::from_bytes(&stored(&format!("replays/{name}"))).unwrap();
    let mut replays: Vec<Replay> = files_in("replays").map(read).collect();
    replays.sort_by_key(|replay| replay.inputs().len());
    replays.iter().for_each(|replay| drop(replay.verify().unwrap()));

    let strays_without = |replay: &Replay, family: &str, verb: &str| {
        let mut tree = toml::from_str(replay.tables().text()).unwrap();
        silence(&mut tree, family, verb);
        let changed = Tables::from_text(&toml::to_string(&tree).unwrap()).unwrap();
        let [mut run, mut other] =
            [replay.tables(), &changed].map(|it| Run::new(it, replay.setup().clone()).unwrap());
        replay.inputs().iter().any(|input| run.step(*input) != other.step(*input))
            || run.hash() != other.hash()
    };
    let names = String::from_utf8(stored("names.txt")).unwrap();
    let words = names.lines().filter_map(|line| line.strip_prefix("key ")?.split_once('.'));
    let verbs: Vec<_> = words
        .filter(|(family, _)| ["Effect", "Steer", "Aim", "Trigger"].contains(family))
        .collect();
    let unused =
        |verb: &&(&str, &str)| !replays.iter().any(|replay| strays_without(replay, verb.0, verb.1));
    assert_eq!((verbs.len(), Vec::from_iter(verbs.iter().filter(unused))), (39, Vec::new()));
}
