//! The command line with several seats, and `race`.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::command_line::{command, finish, run};

#[test]
fn a_teams_inputs_as_a_script_play_the_same_run_and_its_json_has_each_seat() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--seed trio --players 3 --max-ticks 2500 --json";
    let played = run(&folder, &format!("simulate {flags} --record a.replay")).out;
    let line: Value = serde_json::from_str(&played).unwrap();
    assert!(line["players"] == 3 && line["room"].as_u64() > Some(1));
    assert_eq!(line["seats"][0]["taken"], line["taken"]);
    assert_eq!(line["rooms"][0]["seats"].as_array().unwrap().len(), 3);
    assert_eq!(run(&folder, "verify a.replay --json").out, played);
    assert!(run(&folder, "inspect a.replay --tick 300").out.contains("player 3 at"));
    assert!(
        run(&folder, "inspect a.replay --events").out.contains(r#""event":"card_taken","seat":3"#)
    );

    fs::write(folder.path().join("a.txt"), run(&folder, "inspect a.replay --inputs").out).unwrap();
    assert_eq!(run(&folder, &format!("simulate {flags} --inputs a.txt")).out, played);
    assert_eq!(run(&folder, "simulate --json --inputs a.replay").out, played);
    let alone = run(&folder, "simulate --seed trio --inputs a.txt");
    assert!(alone.err.contains("parts for 3 seats; give --players"), "{}", alone.err);
}

#[test]
fn drive_takes_a_line_for_each_seat_and_shows_each() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [
        json!({ "seats": [null, { "thrust": true }], "ticks": 10 }),
        json!({ "thrust": true, "ticks": 40 }),
        json!({ "seats": [{}, {}, {}] }),
        json!({ "seats": [{}, { "fier": true }] }),
        json!({ "seats": [{}], "fire": true }),
    ];
    let file = folder.path().join("input");
    fs::write(&file, lines.map(|line| format!("{line}\n")).concat()).unwrap();
    let arguments = ["drive", "--seed", "duo", "--players", "2"];
    let ran = finish(command(folder.path(), &arguments).stdin(File::open(file).unwrap()));
    let views: Vec<Value> = ran.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let thrusting =
        |at: usize| [0, 1].map(|seat| views[at]["seats"][seat]["player"]["thrusting"] == true);
    assert_eq!([thrusting(1), thrusting(2)], [[false, true], [true, false]]);
    assert_eq!(views[2]["player"], views[2]["seats"][0]["player"]);
    let errors =
        ["has 3 entries, and the run has 2", "in seat 2, `fier` is no key", "no other key"];
    for (view, wanted) in views[3..].iter().zip(errors) {
        assert!(view["error"].as_str().unwrap().contains(wanted) && view["tick"] == 50, "{view}");
    }
}

#[test]
fn a_team_that_cannot_be_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("simulate --players 5", "1 to 4 players"),
        ("simulate --players 0", "1 to 4 players"),
        ("drive --players many", "1 to 4 players"),
        ("simulate --players 2 --mode daily", "--mode trial or endless"),
        ("simulate --players 2 --mode campaign", "--mode trial or endless"),
    ];
    for (line, wanted) in refusals {
        let ran = run(&folder, line);
        assert!(ran.code == 2 && ran.err.contains(wanted), "{line}: {}", ran.err);
    }
}

#[cfg(feature = "window")]
#[test]
fn a_damaged_or_team_replay_cannot_be_raced() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "simulate --players 2 --max-ticks 100 --record team.replay");
    run(&folder, "simulate --max-ticks 100 --record solo.replay");
    let whole = fs::read(folder.path().join("solo.replay")).unwrap();
    fs::write(folder.path().join("cut.replay"), &whole[..whole.len() - 9]).unwrap();
    for (file, wanted) in [("team", "only a solo run can be raced"), ("cut", "is damaged")] {
        let ran = run(&folder, &format!("race {file}.replay"));
        assert!(ran.code == 1 && ran.err.contains(wanted), "{}", ran.err);
    }
}
