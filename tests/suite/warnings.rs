//! What a designer or a programmer is told, where the game could have gone on in silence.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;
use ten_rounds::{Replay, Tables};

use crate::command_line::{Ran, run};

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn check(text: &str) -> Ran {
    run(&folder_with(&[("mod.toml", text.as_bytes())]), "balance check --balance mod.toml")
}

#[track_caller]
fn assert_says(ran: &Ran, code: i32, parts: &[&str]) {
    assert_eq!(ran.code, code, "{}", ran.err);
    for part in parts {
        assert!(ran.err.contains(part), "{part:?} is not in:\n{}", ran.err);
    }
}

#[test]
fn enemies_that_call_each_other_for_ever_get_a_warning() {
    let phoenix = include_str!("mods/phoenix.toml");
    assert_says(&check(phoenix), 0, &["`enemy.phoenix`", "can never be cleared", "mod.toml:"]);

    let by_way_of_a_zone = "zone.egg = { warn_seconds = 1, enter.summon = { enemy = \"gunner\", required = true } }
        enemy.chaser.rule.lay = { on = \"death\", then.zone.name = \"egg\" }
        enemy.gunner.rule.hatch = { on = \"death\", then.summon = { enemy = \"chaser\", required = true } }";
    assert_says(&check(by_way_of_a_zone), 0, &["`enemy.chaser`", "can never be cleared"]);

    let by_chance = phoenix.replace("on = \"death\"", "on = \"death\", chance_percent = 50");
    assert!(!check(&by_chance).err.contains("can never be cleared"));
}

#[test]
fn a_card_that_summons_is_told_that_what_comes_is_an_enemy() {
    let direct = "relic.pal.rule.call = { on = \"pulse\", cooldown_seconds = 1, then.summon.enemy = \"gunner\" }";
    assert_says(&check(direct), 0, &["`relic.pal`", "`gunner`", "against the player"]);
    let by_a_shot = "weapon.slug_gun.burst.summon.enemy = \"gunner\"";
    assert_says(&check(by_a_shot), 0, &["`weapon.slug_gun`", "against the player"]);
}

#[test]
fn a_map_with_too_many_hazards_says_how_many_count() {
    let wall = "#".repeat(32);
    let floor = format!("#{}#\n", "*".repeat(30)).repeat(16).replacen("**", "@P", 1);
    let ran = check(&format!("layout.dock.map = \"\"\"\n{wall}\n{floor}{wall}\"\"\""));
    assert_says(&ran, 0, &["`layout.dock.map`", "478 hazards", "first 200"]);
}

#[test]
fn tables_in_a_subfolder_are_named_as_unread() {
    let deep = ("mod/more/b.toml", b"player.health = 7".as_slice());
    let folder = folder_with(&[("mod/a.toml", b"player.damage = 9"), deep]);
    assert_says(&run(&folder, "balance check --balance mod"), 0, &["more", "is not read"]);
    assert_says(&run(&folder, "simulate --max-ticks 1 --balance mod"), 0, &["1 warning"]);
    assert_says(&run(&folder_with(&[deep]), "balance check --balance mod"), 2, &["more"]);
}

#[test]
fn a_standalone_layer_says_which_layers_it_hides() {
    let folder = folder_with(&[("mod.toml", b"player.damage = 9")]);
    assert_eq!(run(&folder, "balance init whole").code, 0);
    let over = run(&folder, "balance check --balance mod.toml --balance whole");
    assert_says(&over, 0, &["`standalone`", "mod.toml", "has no effect"]);
    assert_eq!(run(&folder, "balance check --balance whole --balance mod.toml").err, "");
}

#[test]
fn each_file_of_a_folder_may_name_its_format() {
    let folder = folder_with(&[
        ("a.toml", b"format = 1\nstandalone = false\nplayer.damage = 9"),
        ("b.toml", b"format = 1\nstandalone = false\nplayer.health = 7"),
    ]);
    let tables = Tables::builder().path(folder.path()).build().unwrap();
    assert_eq!(
        ["player.damage", "player.health"].map(|it| tables.number(it)),
        [Some(9.0), Some(7.0)]
    );
}

#[test]
fn a_slip_is_blamed_on_its_real_cause() {
    let quoted = check("format = \"1\"");
    assert_says(&quoted, 1, &["without quotes"]);
    assert!(!quoted.err.contains("later version"));

    let product = check("room.1.income = 3x5");
    assert_says(&product, 1, &["`3x5` is not a number"]);
    assert!(!product.err.contains("string"));

    let zip = folder_with(&[("mod.zip", b"PK\x03\x04\x14\0\0\0\x08\0\x93\x94 = \x91\n\0\0")]);
    let zip = run(&zip, "balance check --balance mod.zip");
    assert_says(&zip, 1, &["mod.zip", "damaged zip archive", "1 fault"]);
    assert!(!zip.err.contains("curly"));
}

#[test]
fn the_schema_and_the_reference_list_the_stats() {
    let folder = folder_with(&[]);
    let schema: Value = serde_json::from_str(&run(&folder, "balance schema").out).unwrap();
    let percent = &schema["definitions"]["Relic"]["properties"]["percent"];
    let link = percent["allOf"][0]["$ref"].as_str().expect("it is a named type");
    let stats = schema.pointer(&link[1..]).unwrap();
    assert!(stats["properties"]["damage"].is_object() && stats["additionalProperties"] == false);

    let reference = run(&folder, "balance reference").out;
    assert!(reference.contains("| `critical_chance` |"));
    let headings = reference.lines().filter_map(|line| line.strip_prefix("### "));
    let anchors: Vec<String> = headings.map(str::to_lowercase).collect();
    for link in reference.split("](#").skip(1).map(|rest| rest.split(')').next().unwrap()) {
        assert!(anchors.iter().any(|it| it == link), "nothing is called {link}");
    }
}

#[test]
fn each_line_of_a_script_that_does_nothing_is_named() {
    let script =
        b"65 move 1,0\ntake 1\n\nupgrade damage\nmutate speed\n10 cast 4 build\nabandon\n5 fire\n5";
    let ran = run(&folder_with(&[("s.txt", script)]), "simulate --seed s --inputs s.txt --json");
    assert_says(
        &ran,
        0,
        &["s.txt:2:", "s.txt:4:", "s.txt:5:", "slot 4", "no building", "s.txt:8:"],
    );
    assert!([":1:", ":7:", ":9:"].iter().all(|line| !ran.err.contains(line)), "{}", ran.err);
    assert_eq!(ran.out.lines().count(), 1);
}

#[test]
fn inputs_from_a_replay_with_other_tables_come_with_a_note() {
    let folder = folder_with(&[]);
    run(&folder, "simulate --seed s --set player.health=80 --max-ticks 100 --record a.replay");
    assert_says(
        &run(&folder, "simulate --inputs a.replay"),
        0,
        &["other tables", "`player.health`"],
    );
    assert_eq!(run(&folder, "simulate --inputs a.replay --set player.health=80").err, "");
}

/// Recorded at one speed, and then given tables with another.
fn desynced() -> TempDir {
    let folder = folder_with(&[]);
    run(&folder, "simulate --seed s --set player.speed=333 --max-ticks 300 --record a.replay");
    let path = folder.path().join("a.replay");
    let bytes = fs::read(&path).unwrap();
    let mut body = miniz_oxide::inflate::decompress_to_vec(&bytes[12..bytes.len() - 8]).unwrap();
    let at = body.windows(11).position(|it| it == b"speed = 333").unwrap();
    body[at + 8] = b'2';
    let mut bytes = [&bytes[..12], &miniz_oxide::deflate::compress_to_vec(&body, 6)].concat();
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    assert!(Replay::from_bytes(&bytes).unwrap().verify().is_err());
    fs::write(path, bytes).unwrap();
    folder
}

#[test]
fn verify_prints_a_line_of_json_for_a_desync_too() {
    let ran = run(&desynced(), "verify a.replay --json");
    assert_says(&ran, 1, &["first differs in second 1"]);
    let line: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(line["desync"], serde_json::json!({ "second": 1, "room": 1 }));
    assert!(line["seed"] == "s" && line["ticks"] == 300);
}

#[test]
fn inspect_shows_the_state_past_a_desync_and_says_so() {
    let ran = run(&desynced(), "inspect a.replay --tick 200 --json");
    assert_says(&ran, 0, &["first differs in second 1"]);
    let state: Value = serde_json::from_str(&ran.out).unwrap();
    assert!(state["tick"] == 200 && state["desync"]["second"] == 1 && state["player"].is_object());
}

#[test]
fn json_escapes_every_control_character_of_a_seed() {
    let folder = folder_with(&[]);
    let seed = "a\u{9b}2J\u{7f}";
    for command in [
        format!("simulate --seed {seed} --max-ticks 1 --record a.replay --json"),
        "verify a.replay --json".into(),
        "inspect a.replay --json".into(),
    ] {
        let out = run(&folder, &command).out;
        assert!(!out.trim_end().contains(char::is_control), "{out:?}");
        assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["seed"], seed);
    }
}

#[test]
fn what_can_do_nothing_where_it_stands_is_warned_of() {
    for (text, cause) in [
        ("enemy.chaser.rule.a = { on = 'hurt', then.volley = {} }", "an enemy uses `fire`"),
        ("zone.own = { warn_seconds = 1, enter.heat = -100 }", "put it in `inside`"),
        ("relic.own = { tech.family = 'precison', add.damage = 1 }", "did you mean `precision`"),
    ] {
        assert_says(&check(text), 0, &[cause]);
    }
}
