//! Released replays play as they did, in more detail than the hashes inside them can tell.

use std::collections::BTreeSet;
use std::fs;

use ten_rounds::{Input, Replay, Run, Setup, TICKS_PER_SECOND};

use super::digest::{COLUMNS, digest};
use super::path;

/// Each replay of the release, with its path from the release's folder.
fn replays() -> Vec<(String, Replay)> {
    let mut replays = Vec::new();
    for folder in ["replays", "data/replays", "data/suspended"] {
        for file in fs::read_dir(path(folder)).unwrap() {
            let name = format!("{folder}/{}", file.unwrap().file_name().display());
            let replay = Replay::from_bytes(&fs::read(path(&name)).unwrap()).unwrap();
            replays.push((name, replay));
        }
    }
    assert_eq!(replays.len(), 17);
    replays
}

#[test]
fn every_tick_of_every_released_replay_has_the_released_events_and_view() {
    let mut corrections = Vec::new();
    for (name, replay) in replays() {
        let file = path("../1.0-digests").join(name.replace('/', "-")).with_extension("txt");
        let today = digest(&replay);
        let released = fs::read_to_string(file).unwrap();
        assert_eq!(today.lines().count(), released.lines().count(), "{name}");
        let excuses = columns_that_were_wrong(&replay);
        for (index, (today, released)) in today.lines().zip(released.lines()).enumerate() {
            let second = index + 1;
            let columns = COLUMNS.iter().zip(today.split(' ').zip(released.split(' ')));
            for ((column, _), (today, _)) in columns.filter(|(_, (today, then))| today != then) {
                assert!(
                    excuses[index].contains(column),
                    "{name}: {column} differs in second {second}"
                );
                corrections.push(format!("{name} {second} {column} {today}\n"));
            }
        }
    }
    corrections.sort();
    let file = path("../1.0-digests/corrections.txt");
    if std::env::var_os("RECORD_CORRECTIONS").is_some() {
        fs::write(&file, corrections.concat()).unwrap();
    }
    assert_eq!(corrections.concat(), fs::read_to_string(file).unwrap());
}

/// For each second, the columns in which release 1.0 may have shown what was not so.
fn columns_that_were_wrong(replay: &Replay) -> Vec<BTreeSet<&'static str>> {
    let mut run = Run::new(replay.tables(), replay.setup().clone()).unwrap();
    let of_second = |inputs: &[Input]| {
        let mut columns = BTreeSet::new();
        for input in inputs {
            run.step(*input);
            let view = run.view();
            if view.offer().is_some() {
                columns.insert("offer");
            }
            if view.statuses().iter().any(|(_, status)| status.kind == "stillness") {
                columns.extend(["enemies", "shots", "floor"]);
            }
        }
        columns
    };
    replay.inputs().chunks(TICKS_PER_SECOND as usize).map(of_second).collect()
}

#[test]
fn a_released_run_that_is_played_on_is_written_back_under_its_own_rules() {
    let rules_version = |run: &Run| Replay::of(run).to_bytes()[10..12].to_vec();
    for (name, replay) in replays() {
        let mut resumed = replay.seek(replay.summary().ticks).unwrap();
        resumed.step(Input::idle());
        let restarted = Run::new(replay.tables(), replay.setup().clone()).unwrap();
        assert_eq!(rules_version(&resumed), [1, 0], "{name}");
        assert_eq!(rules_version(&restarted), [1, 0], "{name}");
    }
}

/// Recorded by release 1.0 with the mods of `tests/suite/mods`, where today's rules go another way.
#[test]
#[ignore = "slow"]
fn released_runs_at_the_limits_of_their_rules_play_as_recorded() {
    for (name, today) in [
        ("endless-chains", Setup::new("storm").give("storm").spawn("chaser", 40)),
        ("fatal-toll", Setup::new("a").give("pact")),
        ("phoenix", Setup::new("s").spawn("phoenix", 1)),
    ] {
        let file = fs::read(path(&format!("../1.0-extremes/{name}.replay"))).unwrap();
        let replay = Replay::from_bytes(&file).unwrap();
        replay.verify().unwrap();

        let mut runs =
            [replay.setup().clone(), today].map(|it| Run::new(replay.tables(), it).unwrap());
        let goes_another_way = replay.inputs().iter().any(|input| {
            runs.iter_mut().for_each(|run| _ = run.step(*input));
            runs[0].hash() != runs[1].hash()
        });
        assert!(goes_another_way, "{name}");
    }
}
