//! What drives a run with no window: scripts, scenarios and the lines of `drive`.

use super::*;
use crate::balance::files::text_of;
use crate::harness::{Frame, Order, scenario};
use crate::replay::{Replay, script};
use crate::sim::Run;

const SCRIPT: &str = "65 move 1,0 # to the pad\n120 aim 90 fire\n30 move -1,0 thrust
1 aim 0 reach 512 fire\n1 move 0,1 assist 20\n1 cast 2 build\n60 fire | move 0,1 | thrust
take 1\n| take 2\nreroll\npass\nupgrade damage\nskip\nmutate speed\n90 aim 180 fire\nabandon\n";

const LINES: [&str; 5] = [
    r#"{"move": [1, 0], "aim": [200, 5], "fire": true, "thrust": false, "ticks": 30}"#,
    r#"{"cast": [1, 2], "build": true, "aim": {"x": -3, "y": 4}, "fire": true, "ticks": 9}"#,
    r#"{"seats": [{"move": [0.5, -1], "cast": 1}, {"command": "take 1"}], "ticks": 2}"#,
    r#"{"seats": [{"command": "pass"}, {"command": "skip"}, {"command": "mutate speed"}]}"#,
    r#"{"command": "upgrade health"}"#,
];

fn armed_run(rng: &mut Stream) -> Run {
    let setup = Setup::new("fuzz").give("smite").give("dash").give("turret");
    Run::new(&Tables::shipped(), setup.players(1 + rng.below(4) as u32)).unwrap()
}

fn assert_verifies(run: &Run) {
    assert_eq!(Replay::of(run).verify().unwrap().hash(), run.hash());
}

#[test]
fn a_damaged_script_is_refused_or_can_be_played() {
    const MOST_TICKS_A_LINE: u32 = 200;
    fuzz(
        100,
        |_| Vec::from(SCRIPT),
        |rng, text| {
            let mut changed = text.clone();
            mutate::text(rng, &mut changed);
            let Ok(lines) = script::parse(&text_of(&changed)) else { return false };
            let mut run = armed_run(rng);
            for line in lines.iter().take(40) {
                (0..line.ticks.min(MOST_TICKS_A_LINE)).for_each(|_| _ = run.step_all(&line.inputs));
            }
            assert_verifies(&run);
            *text = changed;
            true
        },
    );
}

#[test]
fn a_damaged_line_for_drive_changes_nothing_or_is_obeyed() {
    fuzz(300, armed_run, |rng, run| {
        let mut line = Vec::from(*rng.pick(&LINES).unwrap());
        (0..rng.below(3)).for_each(|_| damage_json(rng, &mut line));
        let (before, mut events) = (run.hash(), Vec::new());
        let obeyed = Order::parse(&line).and_then(|order| order.obey(run, &mut events));
        let frame = Frame::of(run, &events).with_error(obeyed.as_ref().err().map(String::as_str));
        assert!(!serde_json::to_string(&frame).unwrap().contains('\n'));
        assert!(obeyed.is_ok() || run.hash() == before);
        if run.outcome().is_some() {
            assert_verifies(run);
            *run = armed_run(rng);
        }
        obeyed.is_ok()
    });
}

#[test]
#[ignore = "slow"]
fn a_damaged_scenario_is_refused_or_can_be_judged() {
    let mut examples = Vec::new();
    for file in ["cards", "core", "counters", "economy", "teams"] {
        let text = std::fs::read(project_file(&format!("tests/scenarios/{file}.toml"))).unwrap();
        let tree: Value = toml::from_slice(&text).unwrap();
        examples.extend(tree["scenario"].as_object().unwrap().values().cloned());
    }
    fuzz(
        60,
        |_| (),
        |rng, ()| {
            let mut own = rng.pick(&examples).unwrap().clone();
            own["max_ticks"] = 900.into();
            own.as_object_mut().unwrap().shift_remove("seeds");
            let text = damaged_tables(rng, &mut serde_json::json!({ "scenario": { "own": own } }));
            let judge = |it: &scenario::Scenario| it.run(&Tables::builder(), &Tables::shipped());
            let read = scenario::read("fuzz.toml", &text);
            let judged = read.and_then(|all| all.iter().try_for_each(|it| judge(it).map(drop)));
            judged.inspect_err(|error| assert!(error.to_string().contains("error"))).is_ok()
        },
    );
}
