//! `ten-rounds test`, and the tests that are written for it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command_line::{Ran, command, finish, run};

fn test(text: &str, flags: &str) -> (TempDir, Ran) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s.toml"), text).unwrap();
    let ran = run(&folder, &format!("test s.toml {flags}"));
    (folder, ran)
}

#[test]
fn ours_and_the_example_mods_pass() {
    let arguments =
        ["test", "tests/scenarios", "docs/examples/deep-water", "--out", "target/failed"];
    let ran = finish(&mut command(Path::new(env!("CARGO_MANIFEST_DIR")), &arguments));
    assert!(ran.code == 0 && ran.out.contains("scenarios passed"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_failure_shows_its_file_line_expected_and_actual_and_leaves_a_replay() {
    let text = "[scenario.pays]\nuntil_room = 1\nexpect.outcome = 'victory'\nexpect.coins = 201";
    let (folder, ran) = test(text, "");
    assert!(ran.code == 1 && ran.out.contains("s.toml:4"), "{}{}", ran.out, ran.err);
    assert!(ran.out.contains("expected 201, but got 200") && !ran.out.contains("s.toml:3"));
    assert!(run(&folder, "verify failed/pays.replay").out.contains("200 coins"));

    let line: Value = serde_json::from_str(&run(&folder, "test s.toml --json").out).unwrap();
    let failure =
        json!({ "key": "coins", "line": 4, "expected": "201", "actual": "200", "seed": "pays" });
    assert_eq!((&line["passed"], &line["failures"]), (&json!(false), &json!([failure])));
}

#[test]
fn every_kind_of_expectation_can_fail() {
    let cases = [
        ("coins.at_least = 201", "200 (3 of 3 seeds fail)"),
        ("score.median.at_most = 1", "a median of at most 1"),
        ("coins.mean = 7", "a mean of 7"),
        ("outcome = { is = 'defeat', percent.at_least = 1 }", "got 0%"),
        ("outcome.not = 'victory'", "anything but"),
        ("taken.has = 'redline'", "got []"),
        ("events.killed.gunner = 4", "got 0"),
        ("events.marked.chaser = 0", "name nothing"),
        ("at.0.enemies.chaser.count = 1", "got 0"),
        ("at.99999.room = 1", "the run has only"),
        ("rooms.2.kills = 1", "the list has 1"),
        ("rooms.1.kils.not = 1", "did you mean `kills`"),
    ];
    let lines = cases.iter().enumerate().map(|(number, (line, _))| {
        format!("scenario.s{number} = {{ seeds = 3, until_room = 1, expect.{line} }}\n")
    });
    let (_, ran) = test(&lines.collect::<String>(), "");
    assert!(ran.err.contains("12 of 12 scenarios failed"), "{}{}", ran.out, ran.err);
    for (said, (line, wanted)) in ran.out.split("FAILED").skip(1).zip(cases) {
        assert!(said.contains(wanted), "{line}: {said}");
    }
}

#[test]
fn a_faulty_scenario_is_refused_with_its_line_and_never_passes() {
    for (line, cause) in [
        ("untill_room = 1", "did you mean `until_room`"),
        ("bot = 'mixd'", "did you mean `mixed`"),
        ("inputs = '5 fier'", "did you mean `fire`"),
        ("seeds = 0", "from 1 to"),
        ("player_at = [1]", "two numbers"),
        ("tables.player.helth = 1", "did you mean `health`"),
        ("expect.events.kiled = 0", "did you mean `killed`"),
        ("expect.events.killed.chasr = 0", "did you mean `chaser`"),
        ("expect.score = { at_least = 1, at_mots = 2 }", "did you mean `at_most`"),
    ] {
        let (_, ran) = test(&format!("[scenario.a]\nexpect.room.at_least = 1\n{line}"), "");
        assert!(
            ran.code == 1 && ran.err.contains("s.toml:3") && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
    for (text, cause) in [
        ("[scenario.a]\nroom = 1", "expects nothing"),
        ("", "has no `[scenario.NAME]`"),
        ("scenario.a = { room = 11, expect.room = 1 }", "no room 11"),
    ] {
        let (_, ran) = test(text, "");
        assert!(ran.code == 1 && ran.err.contains(cause), "{}", ran.err);
    }
}
