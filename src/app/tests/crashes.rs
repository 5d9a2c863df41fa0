//! The game is killed, or panics.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::app::scenes;
use crate::bot::Bot;
use crate::math::Ticks;
use crate::mods::tests::zip;
use crate::mods::{Installed, Library, Mod};
use crate::replay::{Mode, Replay};
use crate::rng::{Purpose, Stream};
use crate::store::{Folder, SaveFile, Store};

/// Names the data folder, and makes the test play the game instead of killing it.
const VICTIM: &str = "TEN_ROUNDS_VICTIM";

fn open(folder: &Path) -> Saves {
    Saves::open(Box::new(Folder::open(folder.into())), false)
}

fn earned(saves: &Saves) -> u64 {
    saves.profile().coins + saves.profile().spent()
}

/// Saves as fast as it can, and after each save prints all that has ever been earned.
fn play_for_ever(folder: &Path) -> ! {
    let small = Tables::builder().toml("pinned", include_str!("../../../tests/suite/pinned.toml"));
    let mut app = App::new(small.build().unwrap(), Assets::shipped(), open(folder), 7);
    let mut bot = Bot::default();
    app.continue_run(Mode::Trial);
    loop {
        if app.session().is_none_or(|session| session.has_ended()) {
            scenes::shop_and_go_again(&mut app);
            bot = Bot::default();
        }
        scenes::fly(&mut app, &mut bot, Ticks(120));
        app.cx.record();
        app.cx.saves.flush();
        println!("\nstored {}", earned(&app.cx.saves));
    }
}

/// Runs `test` as the victim, and kills it within `micros` of report number `after`. Returns its
/// last report. Waiting for reports makes the victim get on however slow the machine is.
fn kill(test: &str, folder: &Path, after: usize, micros: usize, rng: &mut Stream) -> u64 {
    let mut game = Command::new(std::env::current_exe().unwrap());
    game.args([test, "--nocapture", "--include-ignored"]).env(VICTIM, folder);
    let mut game = game.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut reports = lines.filter_map(|line| line.strip_prefix("stored ")?.parse::<u64>().ok());
    let awaited = reports.nth(after - 1).unwrap();
    std::thread::sleep(Duration::from_micros(rng.below(micros) as u64));
    game.kill().unwrap();
    game.wait().unwrap();
    reports.fold(awaited, u64::max)
}

#[test]
#[ignore = "slow"]
fn killed_200_times_around_saves_the_game_loses_nothing_and_pays_nothing_twice() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        play_for_ever(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Stream::new("kill", Purpose::Cosmetics, 0);
    let mut coins_by_run = std::collections::BTreeMap::new();
    for _ in 0..200 {
        let reported = kill("killed_200_times_around_saves", folder.path(), 2, 20_000, &mut rng);

        let mut saves = open(folder.path());
        assert_eq!(saves.take_notices(), [""; 0]);
        assert!(earned(&saves) >= reported);
        for record in saves.profile().history() {
            if coins_by_run.insert(record.id, record.coins).is_none() {
                assert_eq!(
                    saves.replay(record.id).unwrap().verify().unwrap().view().coins(),
                    record.coins
                );
            }
        }
        let in_progress =
            saves.suspended(Mode::Trial).map_or(0, |it| it.verify().unwrap().view().coins());
        assert_eq!(earned(&saves), coins_by_run.values().sum::<u64>() + in_progress);
    }
    assert!(coins_by_run.len() > 5, "{coins_by_run:?}");
}

/// The version of each installed mod.
fn versions(folder: &mut Folder) -> Vec<u64> {
    let library = Library::open(folder);
    let version = |it: &Installed| it.contents.as_ref().unwrap().manifest.version.parse().unwrap();
    library.mods().iter().map(version).collect()
}

/// Installs ever later versions of two mods, in turn directly and by importing a save that has them.
fn install_for_ever(path: &Path) -> ! {
    drop(open(path));
    let mut folder = Folder::open(path.into());
    folder.claim().unwrap();
    let mut version = versions(&mut folder).into_iter().max().unwrap_or(0);
    loop {
        version += 1;
        let text = format!("mod = {{ name = 'own{}', version = '{version}' }}", version % 2);
        let new = Mod::from_zip("own", &zip(&[("mod.toml", &text)])).unwrap();
        if version.is_multiple_of(3) {
            Library::open(&mut folder).install(&mut folder, &new).unwrap();
        } else {
            let mut other = SaveFile::of(&folder).unwrap().in_memory();
            Library::open(&mut other).install(&mut other, &new).unwrap();
            // Building the tables is most of the time, so the kill is aimed at the writes.
            println!("\nstored {}", version - 1);
            SaveFile::of(&other).unwrap().import_into(&mut folder).unwrap();
        }
        println!("\nstored {version}");
    }
}

#[test]
#[ignore = "slow"]
fn killed_200_times_around_installs_and_imports_the_game_keeps_its_mods_and_coins() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        install_for_ever(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open(folder.path());
    saves.change_profile(|profile| profile.coins = 77);
    saves.flush();
    drop(saves);
    let mut rng = Stream::new("kill", Purpose::Cosmetics, 1);
    let mut latest = 0;
    for (after, micros) in [(1, 2_000), (1, 10_000), (1, 60_000), (2, 60_000)].repeat(50) {
        latest = kill("killed_200_times_around_installs", folder.path(), after, micros, &mut rng);
        let mut saves = open(folder.path());
        assert_eq!((saves.take_notices().len(), saves.profile().coins), (0, 77));
        drop(saves);
        let kept = versions(&mut Folder::open(folder.path().into()));
        assert!(kept.iter().max().unwrap_or(&0) >= &latest, "{kept:?} after {latest}");
        assert!(latest < 2 || kept.len() == 2, "{kept:?}");
    }
    assert!(latest >= 50, "{latest}");
}

#[test]
fn a_panic_saves_the_profile_and_the_run_so_far_and_says_where() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig =
        Rig::around(App::new(Tables::shipped(), Assets::shipped(), open(folder.path()), 7));
    rig.tap(ENTER);
    rig.fly_until(|view| view.coins() > 0);
    let coins = rig.view().coins();
    let hash = rig.app.session().unwrap().run.hash();
    assert_eq!(rig.app.cx.saves.profile().coins, 0);

    let report = rig.app.guarded(|app| {
        // The run's state is left unlike its record, as by half a tick.
        crate::sim::add_swarm(
            &mut app.cx.session.as_mut().unwrap().run,
            &[vec2(300.0, 300.0)],
            &[],
        );
        panic!("on purpose");
    });
    drop(rig);
    let [profile, replay] =
        ["profile.json", "replays/crash.replay"].map(|it| folder.path().join(it));
    let report = report.unwrap_err();
    assert!([&profile, &replay].iter().all(|it| report.contains(it.to_str().unwrap())), "{report}");
    let replay = Replay::from_bytes(&std::fs::read(replay).unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().hash(), hash);
    let saves = open(folder.path());
    assert_eq!(saves.profile().coins, coins);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().resume().unwrap().run.hash(), hash);
}
