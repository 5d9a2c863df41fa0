use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ten-rounds"));
    command.current_dir(folder).args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let (out, err) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(!err.contains("panicked") && !(out.clone() + &err).contains('\x1b'), "{out}{err}");
    Ran { code: output.status.code().unwrap(), out, err }
}

/// Runs the binary in `folder` with no display. Arguments are split at spaces.
pub fn run(folder: &tempfile::TempDir, line: &str) -> Ran {
    finish(&mut command(folder.path(), &line.split_whitespace().collect::<Vec<_>>()))
}

#[test]
fn simulate_verify_and_inspect_agree_on_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let simulated =
        run(&folder, "simulate --seed demo --set player.health=80 --record demo.replay --json");
    assert_eq!((simulated.code, simulated.err.as_str()), (0, ""));
    assert!(simulated.out.starts_with(r#"{"seed":"demo","outcome":"#));
    let line: Value = serde_json::from_str(&simulated.out).unwrap();
    assert!(["room", "ticks", "coins", "score"].iter().all(|field| line[field].is_u64()));
    let room = &line["rooms"][0];
    assert!(
        ["room", "ticks", "kills", "coins", "bullets", "health"]
            .iter()
            .all(|field| room[field].is_u64())
    );
    assert!(room["cleared"].is_boolean() && room["ran_dry"].is_boolean());

    assert_eq!(run(&folder, "verify demo.replay --json").out, simulated.out);
    assert_eq!(
        run(&folder, "simulate --inputs demo.replay --set player.health=80 --json").out,
        simulated.out
    );
    let header: Value =
        serde_json::from_str(&run(&folder, "inspect demo.replay --json").out).unwrap();
    assert_eq!(header["changed_keys"], serde_json::json!(["player.health"]));
    let last = run(&folder, &format!("inspect demo.replay --tick {} --json", line["ticks"]));
    assert_eq!(serde_json::from_str::<Value>(&last.out).unwrap()["hash"], line["hash"]);
    assert!(run(&folder, "inspect demo.replay --tick 200").out.contains("player at"));
}

#[test]
fn many_runs_print_the_same_bytes_at_any_thread_count() {
    let folder = tempfile::tempdir().unwrap();
    let [one, many] = ["1", "5"].map(|threads| {
        let arguments = ["simulate", "--seed", "s", "--runs", "70", "--max-ticks", "400", "--json"];
        finish(command(folder.path(), &arguments).env("RAYON_NUM_THREADS", threads)).out
    });
    assert_eq!(one, many);
    assert!(one.lines().last().unwrap().starts_with(r#"{"seed":"s-70","outcome":"unfinished""#));
}

#[test]
fn a_script_plays_and_a_faulty_one_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("good.txt"),
        "# to the pad\r\n60 move 1,0\r\n30 aim 90 fire\r\nabandon\r\n",
    )
    .unwrap();
    let line: Value =
        serde_json::from_str(&run(&folder, "simulate --inputs good.txt --json").out).unwrap();
    assert_eq!((&line["ticks"], &line["cause"]), (&91.into(), &"abandoned".into()));
    assert!(line["rooms"][0]["shots"].as_u64() > Some(0));

    fs::write(folder.path().join("bad.txt"), "10 fire\n10 thurst").unwrap();
    let bad = run(&folder, "simulate --inputs bad.txt");
    assert!(
        bad.code == 1 && bad.err.contains("bad.txt:2") && bad.err.contains("`thrust`"),
        "{}",
        bad.err
    );
}

#[test]
fn failed_checks_exit_1_and_wrong_usage_exits_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("desync.replay"), crate::replays::desynced()).unwrap();
    fs::write(folder.path().join("junk.replay"), "junk").unwrap();
    for (line, code, cause) in [
        ("verify desync.replay", 1, "second 7"),
        ("verify junk.replay", 1, "not a Ten Rounds replay"),
        ("simulate --set player.health=-1", 1, "--set:1"),
        ("verify junk.replay missing.replay", 2, "missing.replay"),
        ("verify desync.replay --set player.health=1", 2, "their own tables"),
        ("inspect desync.replay --tick 601", 2, "has 600"),
        ("watch desync.replay --at 99", 2, "10.00 seconds"),
        ("simulate --balance nowhere", 2, "cannot read nowhere"),
        ("simulate --room 11", 2, "no room 11"),
        ("simulate --spawn chasr=2", 2, "did you mean `chaser`"),
        ("simulate --bot wizard", 2, "mixed"),
        ("simulate --record junk.replay/x", 2, "cannot write"),
    ] {
        let ran = run(&folder, line);
        assert!(
            ran.code == code && ran.err.contains(cause) && ran.out.is_empty(),
            "{line}: {} {}",
            ran.code,
            ran.err
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_line_names_the_headless_commands() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["--data-dir data", "play --data-dir data"] {
        let ran = run(&folder, line);
        assert!(
            ran.code == 2 && ran.err.lines().count() == 1 && ran.err.contains("`simulate`"),
            "{}",
            ran.err
        );
    }
    assert!(!folder.path().join("data").exists());
}

#[test]
fn a_seed_stays_text_in_file_names_and_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "simulate",
        "--seed",
        "../\x1b[2J=1+1",
        "--runs",
        "1",
        "--max-ticks",
        "9",
        "--record",
        "out",
    ];
    assert!(finish(&mut command(folder.path(), &arguments)).out.contains("../\\u{1b}[2J=1+1-1"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 1);
}

#[test]
fn table_flags_count_wherever_they_stand_and_the_last_wins() {
    let (folder, flags) = (
        tempfile::tempdir().unwrap(),
        "--set player.health=7 --set player.damage=8 balance --set player.damage=9",
    );
    for (key, value) in [("health", 7), ("damage", 9), ("bullets", 5)] {
        let shown = run(&folder, &format!("{flags} show player.{key} --set player.bullets=5")).out;
        assert!(shown.contains(&format!("= {value} ")), "{shown}");
    }
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let mut simulate =
        command(Path::new("."), &["simulate", "--runs", "5000", "--max-ticks", "1", "--json"]);
    let mut child = simulate.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
