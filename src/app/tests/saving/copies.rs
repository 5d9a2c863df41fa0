//! Two copies of the game share a folder, as two tabs share a browser's storage.

use tempfile::TempDir;

use super::*;
use crate::progress::Course;
use crate::store::Folder;

fn copy_in(folder: &TempDir) -> Rig {
    launch_on(Folder::open(folder.path().into()))
}

/// Closes the copy, and returns what the next launch finds.
fn close(mut rig: Rig, folder: &TempDir) -> Saves {
    rig.app.quit();
    drop(rig);
    Saves::open(Box::new(Folder::read_only(folder.path().into())), false)
}

/// A process that another test starts shares the lock for an instant, so this may take a few tries.
fn take_over(rig: &mut Rig) {
    if rig.app.shows_fight() {
        rig.app.go(|_| routes::paused_fight());
    }
    let has_taken_over = (0..50).any(|_| {
        let_it_retry(rig);
        !says(rig, MARK)
    });
    assert!(has_taken_over);
}

#[test]
fn the_second_copy_takes_over_with_all_that_it_has_if_the_first_was_idle() {
    let folder = tempfile::tempdir().unwrap();
    let first = copy_in(&folder);
    let mut second = copy_in(&folder);
    let coins = earn(&mut second);
    second.app.cx.saves.change_profile(|profile| profile.coins -= 50);
    second.app.cx.change_settings(|settings| settings.shake = 10);
    assert!(says(&mut second, MARK));
    assert_eq!(close(first, &folder).profile().coins, 0);

    take_over(&mut second);
    assert!(says(&mut second, "Save and leave"));
    let saves = close(second, &folder);
    assert_eq!(saves.profile().coins, coins - 50);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().room, 2);
    assert_eq!(copy_in(&folder).app.settings().shake, 10);
}

#[test]
fn if_both_have_played_the_coins_add_up_and_the_run_on_screen_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = copy_in(&folder);
    let mut second = copy_in(&folder);
    let mut coins = 0;
    for rig in [&mut first, &mut second] {
        coins += earn(rig);
        abandon(rig);
    }
    earn(&mut second);
    first.app.cx.change_settings(|settings| settings.shake = 10);
    close(first, &folder);

    take_over(&mut second);
    assert_eq!(second.app.settings().shake, 10);
    coins += reach_room(&mut second, 3);
    let saves = close(second, &folder);
    assert_eq!(saves.profile().coins, coins);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().room, 3);
    let replays =
        saves.profile().history().map(|it| saves.replay(it.id).unwrap().id == Some(it.id));
    assert_eq!(Vec::from_iter(replays), [true, true]);
}

#[test]
fn a_run_that_both_have_continued_is_paid_once_and_the_further_one_stands() {
    for first_is_further in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut first = copy_in(&folder);
        earn(&mut first);
        first.app.cx.saves.flush();
        let mut second = copy_in(&folder);
        second.app.continue_run(Mode::Trial);
        let [ahead, behind] =
            if first_is_further { [&mut first, &mut second] } else { [&mut second, &mut first] };
        let coins = reach_room(ahead, 3);
        behind.fly_until(|view| view.report().kills > 0);
        behind.app.cx.record();
        close(first, &folder);

        take_over(&mut second);
        let saves = close(second, &folder);
        assert_eq!(saves.profile().coins, coins);
        assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().room, 3);
    }
}

#[test]
fn taking_over_replaces_no_suspended_run_and_wins_no_sector_of_another_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = copy_in(&folder);
    let mut second = copy_in(&folder);
    second.app.go(|_| routes::board());
    second.app.go(|cx| launch::start(Plan::of(Course::Mission(1)), cx));
    second.fly_until(|_| false);
    let mut coins = second.view().coins();
    leave(&mut second);
    coins += earn(&mut second);
    first.app.go(|_| routes::board());
    earn(&mut first);
    coins += reach_room(&mut first, 3);
    close(first, &folder);

    take_over(&mut second);
    assert!(says(&mut second, "Practice"));
    let saves = close(second, &folder);
    assert_eq!(saves.profile().coins, coins);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().room, 3);
    assert_eq!(saves.profile().campaign.as_ref().unwrap().won_count(), 0);
}
