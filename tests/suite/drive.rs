//! Runs as JSON and as text for other programs: `drive`, `simulate --events` and the parts of `inspect`.

use std::fs::{self, File};

use serde_json::{Value, json};
use strum::VariantNames;
use tempfile::TempDir;

use crate::command_line::{command, finish, run};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn drive(folder: &TempDir, flags: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let file = folder.path().join("input");
    fs::write(&file, input).unwrap();
    let arguments = Vec::from_iter("drive --seed demo".split(' ').chain(flags.split_whitespace()));
    let ran = finish(command(folder.path(), &arguments).stdin(File::open(file).unwrap()));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    json_lines(&ran.out)
}

#[test]
fn a_driven_run_goes_through_its_cards_and_its_recording_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let input = [
        json!({ "move": [1, 0], "ticks": 70 }),
        json!({ "fire": true, "aim": [100, 0], "ticks": 5000 }),
        json!({ "fire": true }),
        json!({ "command": "take 1" }),
        json!({ "command": "skip" }),
        json!({ "command": "mutate speed", "ticks": 3 }),
        json!({ "command": "abandon" }),
    ];
    let flags = "--record a.replay --set weapon.slug_gun.burst.explode.radius=5000 --set player.health=9000";
    let views = drive(&folder, flags, input.map(|line| format!("{line}\r\n")).concat());
    let phases = Vec::from_iter(views.iter().map(|it| it["phase"].as_str().unwrap()));
    assert_eq!(
        phases,
        ["approach", "fight", "vault", "vault", "upgrade", "mutate", "approach", "over"]
    );
    let with = |field: &str| Vec::from_iter((0..8).filter(|at| !views[*at][field].is_null()));
    assert_eq!([with("walls"), with("error"), with("outcome")], [vec![0, 6], vec![3], vec![7]]);
    assert_eq!(with("offer"), [2, 3, 4, 5]);
    assert_eq!(views[4]["events"][0]["name"], views[2]["offer"]["vault"][0]);
    assert_eq!(
        json_lines(&run(&folder, "verify a.replay --json").out),
        [views[7]["summary"].clone()]
    );
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let long = " ".repeat(100_000);
    let cases: [(&[u8], &str); 10] = [
        (b"", "one JSON object"),
        (b"[1]", "one JSON object"),
        (b"{\"fire\": \"\xff\"}", "one JSON object"),
        (br#"{"move": [1, 0], "fier": true}"#, "did you mean `fire`"),
        (br#"{"move": [1]}"#, "two numbers"),
        (br#"{"aim": [1e300, 0]}"#, "over a billion"),
        (br#"{"ticks": 0}"#, "from 1 to"),
        (br#"{"cast": 5}"#, "from 1 to 4"),
        (br#"{"command": "take"}"#, "needs a number"),
        (long.as_bytes(), "64 KiB"),
    ];
    let input = cases.map(|(line, _)| [line, b"\n"].concat()).concat();
    let views = drive(&tempfile::tempdir().unwrap(), "", input);
    assert_eq!(views.len(), cases.len() + 1);
    for (view, (_, cause)) in views[1..].iter().zip(cases) {
        assert!(view["error"].as_str().unwrap().contains(cause), "{}", view["error"]);
        assert_eq!((&view["tick"], &view["player"]), (&json!(0), &views[0]["player"]));
    }
}

#[test]
fn the_events_add_up_to_the_runs_own_line() {
    let ran = run(
        &tempfile::tempdir().unwrap(),
        "simulate --seed e --runs 2 --max-ticks 2000 --events --json",
    );
    let lines = json_lines(&ran.out);
    let runs = Vec::from_iter(lines.split_inclusive(|line| line["event"].is_null()));
    assert_eq!(runs.len(), 2);
    for (summary, events) in runs.into_iter().filter_map(<[_]>::split_last) {
        let kills =
            events.iter().filter(|it| it["event"] == "killed" && it["seed"] == summary["seed"]);
        let rooms = summary["rooms"].as_array().unwrap().iter();
        assert_eq!(
            kills.count() as u64,
            rooms.map(|it| it["kills"].as_u64().unwrap()).sum::<u64>()
        );
        assert!(events.iter().any(|it| it["event"] == "fired" && it["team"] == "player"));
    }
}

#[test]
fn the_manual_lists_every_kind_of_event() {
    let manual = include_str!("../../docs/testing.md");
    let missing =
        ten_rounds::Event::VARIANTS.iter().find(|it| !manual.contains(&format!("`{it}`")));
    assert_eq!(missing, None);
}

#[test]
fn a_replays_inputs_and_tables_play_the_same_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--seed a --give mortar smite --json";
    let first = run(
        &folder,
        &format!("simulate {flags} --set player.health=77 --max-ticks 5000 --record a.replay"),
    );
    for (part, file) in [("inputs", "a.txt"), ("tables", "a.toml")] {
        fs::write(
            folder.path().join(file),
            run(&folder, &format!("inspect a.replay --{part}")).out,
        )
        .unwrap();
    }
    let again = run(
        &folder,
        &format!("simulate {flags} --inputs a.txt --balance a.toml --record b.replay"),
    );
    assert_eq!(again.out, first.out, "{}", again.err);
    let hashes = ["a", "b"].map(|it| run(&folder, &format!("inspect {it}.replay --hashes")).out);
    assert_eq!(hashes[0], hashes[1]);
    assert_eq!(
        json_lines(&first.out)[0]["ticks"].as_u64().unwrap() / 60,
        hashes[0].lines().count() as u64
    );
}
