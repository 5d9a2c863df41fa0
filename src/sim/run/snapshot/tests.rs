use super::*;
use crate::balance::Tables;
use crate::bot::Bot;
use crate::replay::Replay;
use crate::sim::MOST_SNAPSHOT_BYTES;

pub(in crate::sim::run) fn recordings() -> impl Iterator<Item = Replay> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["tests/replays", "tests/released/1.0/replays"];
    let files = folders.into_iter().flat_map(|it| std::fs::read_dir(root.join(it)).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "replay"))
        .map(|path| Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap())
}

fn restored(run: &Run, snapshot: &Snapshot) -> Option<Run> {
    let door = Run::resume(&run.tables, run.setup.clone(), run.journal.until(snapshot.tick));
    door.unwrap().restored(snapshot, &run.journal)
}

/// Between them, the recordings use every mode and verb.
#[test]
fn a_run_that_is_restored_every_second_does_just_what_an_unbroken_one_does() {
    let mut restorations = 0;
    for replay in recordings() {
        let [mut unbroken, mut run] =
            [(); 2].map(|()| Run::new(replay.tables(), replay.setup().clone()).unwrap());
        for inputs in replay.rows() {
            assert_eq!(run.step_all(&inputs), unbroken.step_all(&inputs));
            let tick = run.tick();
            let door = run.journal.door_before(run.tick());
            if tick > door
                && tick.0.is_multiple_of(TICKS_PER_SECOND)
                && let Some(state) = run.state()
            {
                assert!(unbroken.state().as_ref() == Some(&state), "{run:?}");
                run = restored(&run, &Snapshot { tick, gap: Strides::ONE, state })
                    .unwrap_or_else(|| panic!("{run:?}"));
                restorations += 1;
            }
        }
        assert_eq!(Replay::of(&run).summary(), replay.summary());
    }
    assert!(restorations > 1000);
}

#[test]
fn parts_segments_and_patterned_shots_come_back_from_a_snapshot() {
    let setup =
        crate::sim::Setup::new("machines").room(7).shop(20).spawn("wyrm", 1).spawn("gyre", 1);
    let [mut unbroken, mut run] =
        [(); 2].map(|()| Run::new(&Tables::shipped(), setup.clone()).unwrap());
    let mut bot = Bot::default();
    let mut curves_restored = 0;
    while run.tick() < Ticks(900) {
        let input = bot.input(run.view());
        assert_eq!(run.step(input), unbroken.step(input));
        let tick = run.tick();
        if tick.0.is_multiple_of(TICKS_PER_SECOND)
            && let Some(state) = run.state()
        {
            run = restored(&run, &Snapshot { tick, gap: Strides::ONE, state }).unwrap();
            curves_restored += run.view().shots().filter(|shot| shot.curve != 0.0).count();
        }
    }
    assert!(curves_restored > 0 && run.state() == unbroken.state());
}

#[test]
fn a_snapshot_that_disagrees_with_the_recorded_hash_is_not_used() {
    let mut run = Run::new(&Tables::shipped(), crate::sim::Setup::new("late")).unwrap();
    Bot::default().play_until(&mut run, Ticks(600));
    let state = run.state().unwrap();
    Bot::default().play_until(&mut run, Ticks(660));
    let at = |tick| {
        restored(&run, &Snapshot { tick: Ticks(tick), gap: Strides::ONE, state: state.clone() })
    };
    assert!(at(600).is_some() && at(660).is_none());
}

#[test]
fn too_many_snapshots_are_thinned_evenly_and_the_latest_stays() {
    let mut journal = Journal::new(1);
    for tick in (1..=300).map(Ticks) {
        journal.keep(Snapshot { tick, gap: Strides::ONE, state: vec![0; 100_000] });
        let size: usize = journal.snapshots.iter().map(Snapshot::size).sum();
        assert!(size <= MOST_SNAPSHOT_BYTES);
        assert_eq!(journal.snapshots.last().unwrap().tick, tick);
    }
    let gaps = Vec::from_iter(journal.snapshots.iter().map(|it| it.gap.0));
    assert_eq!((gaps.iter().sum::<u32>(), gaps.iter().max()), (300, Some(&8)));
}
