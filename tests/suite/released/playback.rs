//! Released replays play as they did, in more detail than the hashes inside them can tell.

use std::fs;

use ten_rounds::{Replay, Run};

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
    for (name, replay) in replays() {
        let file = path("../1.0-digests").join(name.replace('/', "-")).with_extension("txt");
        let today = digest(&replay);
        // Only the release's own code may record its digests.
        if env!("CARGO_PKG_VERSION") == "1.0.0" && std::env::var_os("RECORD_DIGESTS").is_some() {
            fs::write(&file, &today).unwrap();
        }
        let released = fs::read_to_string(file).unwrap();
        assert_eq!(today.lines().count(), released.lines().count(), "{name}");
        for (second, (today, released)) in (1..).zip(today.lines().zip(released.lines())) {
            let columns = COLUMNS.iter().zip(today.split(' ').zip(released.split(' ')));
            let differing = columns.filter(|(_, (today, released))| today != released);
            let differing = Vec::from_iter(differing.map(|((column, _), _)| *column));
            assert!(today == released, "{name}: {differing:?} first differ in second {second}");
        }
    }
}

#[test]
fn a_released_run_that_is_played_on_is_written_back_under_its_own_rules() {
    let rules_version = |run: &Run| Replay::of(run).to_bytes()[10..12].to_vec();
    for (name, replay) in replays() {
        let mut resumed = replay.seek(replay.summary().ticks).unwrap();
        resumed.step(ten_rounds::Input::idle());
        let restarted = Run::new(replay.tables(), replay.setup().clone()).unwrap();
        assert_eq!(rules_version(&resumed), [1, 0], "{name}");
        assert_eq!(rules_version(&restarted), [1, 0], "{name}");
    }
}
