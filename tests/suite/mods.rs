//! `ten-rounds mod`, and a mod as a layer.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::command_line::{Ran, command, finish, run};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/deep-water");

#[track_caller]
fn succeed(folder: &TempDir, line: &str) -> Ran {
    let ran = run(folder, &format!("{line} --data-dir data"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{line}: {}", ran.out);
    ran
}

fn starter() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    succeed(&folder, "mod new mine");
    folder
}

#[test]
fn a_new_mod_is_tested_packed_installed_and_removed_with_no_warning() {
    let folder = starter();
    assert_eq!(run(&folder, "mod new mine").code, 2);
    assert!(succeed(&folder, "test mine").out.contains("2 scenarios passed"));
    succeed(&folder, "mod pack mine --out any.zip");
    let play = |layer: &str| {
        succeed(&folder, &format!("simulate --seed a --spawn thistle=3 --max-ticks 900 --record a.replay --balance {layer}")).out
    };
    assert_eq!(play("mine"), play("any.zip"));
    succeed(&folder, "verify a.replay");

    assert_eq!(succeed(&folder, "mod install any.zip").out, "Installed mine 0.1.\n");
    assert_eq!(succeed(&folder, "mod install mine").out, "Replaced mine 0.1.\n");
    let listed: Value = serde_json::from_str(&succeed(&folder, "mod list --json").out).unwrap();
    assert_eq!((&listed["name"], &listed["on"]), (&"mine".into(), &true.into()));
    assert_eq!(run(&folder, "simulate --spawn thistle --data-dir data").code, 2);
    succeed(&folder, "mod remove mine");
    assert_eq!(fs::read_dir(folder.path().join("data/mods")).unwrap().count(), 0);
}

#[test]
fn the_example_has_one_of_each_kind_of_thing_and_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(&mut command(folder.path(), &["mod", "check", EXAMPLE, "--data-dir", "data"]));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    for kind in ["drone", "weapon", "relic", "enemy", "piece", "feat", "sprites", "sounds", "texts"]
    {
        assert!(ran.out.contains(kind), "{kind}: {}", ran.out);
    }
}

#[test]
fn check_warns_of_missing_looks_and_of_art_and_words_that_nothing_uses() {
    let folder = starter();
    let at = |path: &str| folder.path().join("mine/assets").join(path);
    fs::rename(at("looks.toml"), at("look.toml")).unwrap();
    fs::write(at("words/en/more.ftl"), "relic-thistledwn = Oops").unwrap();
    let ran = run(&folder, "mod check mine --data-dir data");
    for warning in
        ["`enemy.thistle`", "`emblem.relic.thistledown`", "assets/look.toml", "thistledwn"]
    {
        assert!(ran.code == 0 && ran.err.contains(warning), "{warning}: {}", ran.err);
    }
}

#[test]
fn a_faulty_mod_is_neither_packed_nor_installed() {
    for (path, text, cause) in [
        ("more.toml", "\nplayer.helth = 1", "more.toml:2"),
        ("mod.toml", "mod = { name = 'a', version = 1.0 }", "put it in quotes"),
        ("mod.toml", "mod = { name = 'a', autor = 'b' }", "did you mean `author`"),
        ("assets/looks.toml", "\n[enemy", "line 2"),
        ("assets/sprites/a.svg", "<svg><image href='../../mod.toml'/></svg>", "no other picture"),
    ] {
        let folder = starter();
        fs::write(folder.path().join("mine").join(path), text).unwrap();
        for line in ["mod pack mine --out a.zip", "mod install mine"] {
            let ran = run(&folder, &format!("{line} --data-dir data"));
            assert!(ran.code == 1 && ran.err.contains(cause), "{}", ran.err);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_mod_may_not_hold_a_link_though_a_plain_folder_of_tables_may() {
    let folder = starter();
    fs::write(folder.path().join("outside.toml"), "player.health = 7").unwrap();
    std::os::unix::fs::symlink("../outside.toml", folder.path().join("mine/link.toml")).unwrap();
    for line in ["mod check mine --data-dir data", "balance check --balance mine"] {
        assert!(run(&folder, line).err.contains("is a link"), "{line}");
    }
    fs::write(folder.path().join("mine/mod.toml"), "").unwrap();
    assert!(succeed(&folder, "balance show player.health --balance mine").out.contains("= 7"));
}

#[test]
fn a_mods_words_cannot_drive_a_terminal() {
    let folder = starter();
    let text = r#"mod = { name = "\u001b[2J<b>", version = "\u001b[1m", description = "\u0007" }"#;
    fs::write(folder.path().join("mine/mod.toml"), text).unwrap();
    for line in ["mod install mine", "mod list", "mod list --json"] {
        assert!(succeed(&folder, line).out.contains("[2J<b>"));
    }
}
