//! The store is full, slow, or not ours.

use std::io;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use super::*;
use crate::app::tests::layout::faults;
use crate::progress::Course;

#[test]
fn while_writes_fail_a_mark_stays_and_no_screen_says_saved() {
    let disk = Memory::default();
    let mut rig = launch_on(disk.clone());
    assert!(!says(&mut rig, MARK));
    disk.fail_after(Some(0));
    earn(&mut rig);
    rig.app.go(|cx| routes::run(cx));
    assert!(says(&mut rig, MARK));

    rig.app.go(|_| routes::paused_fight());
    assert!(says(&mut rig, MARK) && !says(&mut rig, "Save and leave"));
    leave(&mut rig);
    rig.wait(60.0);
    assert!(says(&mut rig, MARK));
    rig.app.new_run();
    assert!(says(&mut rig, "Start a new run?") && !says(&mut rig, "stay yours"));
    rig.app.continue_run(Mode::Trial);
    abandon(&mut rig);
    assert!(says(&mut rig, "not saved") && !says(&mut rig, "banked"));
    assert_eq!(stored(&disk).profile().coins, 0);
}

#[test]
#[ignore = "slow"]
fn the_mark_fits_on_every_screen() {
    for scene in crate::app::scenes::all(&Assets::shipped()) {
        let mut rig = Rig::around(scene.app);
        let full = Memory::default();
        let profile = rig.app.cx.profile().clone();
        full.fail_after(Some(0));
        rig.app.cx.saves = Saves::open(Box::new(full), true);
        rig.app.cx.saves.change_profile(|it| *it = profile);
        rig.app.cx.saves.change_profile(|it| it.coins += 1);
        rig.app.cx.saves.take_notices();
        rig.app.cx.settings.value.text_size = 130;
        rig.window = vec2(800.0, 600.0);
        let matters = rig.app.session().is_none_or(|session| session.counts());
        assert_eq!(says(&mut rig, MARK), matters, "{}", scene.name);
        assert_eq!(faults(&rig.app), [""; 0], "{}", scene.name);
    }
}

#[test]
fn failed_writes_are_tried_again_unasked() {
    let disk = Memory::default();
    let mut rig = launch_on(disk.clone());
    disk.fail_after(Some(0));
    let ended = earn(&mut rig);
    abandon(&mut rig);
    let suspended = earn(&mut rig);
    leave(&mut rig);
    rig.app.cx.change_settings(|settings| settings.shake = 10);

    disk.fail_after(None);
    rig.wait(3.0);
    let saves = stored(&disk);
    assert_eq!(saves.profile().coins, ended + suspended);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().room, 2);
    assert!(saves.replay(saves.profile().history().next().unwrap().id).is_ok());
    assert_eq!(launch_on(disk).app.settings().shake, 10);
    assert!(!says(&mut rig, MARK));
}

#[test]
fn wherever_a_retry_is_cut_short_no_coin_is_paid_twice() {
    let mut reached_the_end = false;
    for writes in 0..12 {
        let disk = Memory::default();
        let mut rig = launch_on(disk.clone());
        disk.fail_after(Some(0));
        rig.app.go(launch::begin_run);
        rig.fly_until(|_| false);
        rig.app.go(launch::go_on);
        let earned = rig.view().coins();
        leave(&mut rig);
        disk.fail_after(Some(writes));
        let_it_retry(&mut rig);
        let says_saved = !says(&mut rig, MARK);
        drop(rig);

        disk.fail_after(None);
        let saves = stored(&disk);
        assert!([0, earned].contains(&saves.profile().coins), "after {writes} writes");
        if says_saved {
            assert_eq!(saves.profile().coins, earned, "after {writes} writes");
            assert!(saves.suspended(Mode::Endless).is_some(), "after {writes} writes");
        }
        reached_the_end = says_saved;
    }
    assert!(reached_the_end);
}

#[test]
fn old_replays_make_room_but_not_the_pinned_or_the_best() {
    let disk = Memory::default();
    let mut rig = launch_on(disk.clone());
    let mut coins = 0;
    for _ in 0..8 {
        coins += earn(&mut rig);
        abandon(&mut rig);
    }
    let best = rig.app.cx.profile().bests()[0].id;
    let others = rig.app.cx.profile().history().map(|it| it.id).filter(|id| *id != best);
    let latest_first: Vec<_> = others.collect();
    let [latest, .., oldest, pinned] = latest_first[..] else { panic!("eight runs have ended") };
    rig.app.cx.saves.change_profile(|profile| profile.toggle_pin(pinned));

    disk.fill_up();
    coins += earn(&mut rig);
    leave(&mut rig);
    let saves = stored(&disk);
    assert_eq!(saves.profile().coins, coins);
    assert!(saves.suspended(Mode::Trial).is_some() && !says(&mut rig, MARK));
    let kept = [best, pinned, latest, oldest].map(|id| saves.replay(id).is_ok());
    assert_eq!(kept, [true, true, true, false]);
}

#[test]
fn a_profile_from_a_later_version_keeps_the_mark_up() {
    let mut disk = Memory::default();
    disk.write("profile.json", br#"{"format": 99}"#).unwrap();
    let mut rig = launch_on(disk);
    earn(&mut rig);
    abandon(&mut rig);
    assert!(says(&mut rig, MARK) && !says(&mut rig, "banked"));
}

/// A disk whose writes wait for as long as the test holds its gate.
struct SlowDisk {
    disk: Memory,
    gate: Arc<Mutex<()>>,
    game: ThreadId,
}

impl Store for SlowDisk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.disk.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        assert_ne!(thread::current().id(), self.game, "a frame waits for {name}");
        let _passage = self.gate.lock();
        self.disk.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.disk.remove(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.disk.list(folder)
    }
}

#[test]
fn a_whole_mission_is_played_while_the_disk_hangs_and_is_banked_only_once_it_answers() {
    let disk = Memory::default();
    let gate = Arc::new(Mutex::new(()));
    let game = thread::current().id();
    let mut rig = launch_on(SlowDisk { disk: disk.clone(), gate: gate.clone(), game });
    let closed = gate.lock().unwrap();
    rig.app.go(|_| routes::board());
    rig.app.go(|cx| launch::start(Plan::of(Course::Mission(1)), cx));
    rig.fly_until(|view| view.phase() == Phase::Over);
    rig.app.go(|_| routes::end());
    rig.wait(3.0);
    assert!(says(&mut rig, "Sector won") && !says(&mut rig, "banked"));

    drop(closed);
    rig.app.quit();
    assert!(says(&mut rig, "banked"));
    assert_eq!(stored(&disk).profile().coins, rig.view().coins());
}

#[test]
fn a_page_that_must_stop_says_whether_the_run_is_saved() {
    for (changes, words) in [(None, "Your run is saved"), (Some(0), "not saved. Could not save")] {
        let disk = Memory::default();
        let mut rig = launch_on(disk.clone());
        rig.app.go(launch::begin_run);
        rig.fly_until(|view| view.coins() > 0);
        let coins = rig.view().coins();
        disk.fail_after(changes);
        assert!(rig.app.save_for_good().contains(words));
        assert_eq!(stored(&disk).profile().coins, if changes.is_none() { coins } else { 0 });
    }
}
