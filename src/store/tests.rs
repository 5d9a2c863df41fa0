//! Saving, under the faults that disks, crashes and other versions cause.

use super::{Folder, Memory, Saves, Store};
use crate::balance::{Attribute, Tables};
use crate::bot::Bot;
use crate::progress::Day;
use crate::replay::{Mode, Summary};
use crate::sim::{Event, Run, Setup};

const SUSPENDED: &str = "suspended/trial.replay";

fn launch(disk: &Memory) -> Saves {
    Saves::open(Box::new(disk.clone()), false)
}

fn text(disk: &Memory, name: &str) -> String {
    String::from_utf8(disk.read(name).unwrap().unwrap()).unwrap()
}

/// A three-room run that is saved as the game saves it. Returns the coins after each clear.
fn play(saves: &mut Saves, rooms: u32) -> Vec<u64> {
    let tables =
        Tables::builder().set("arena.rooms", 3).set("player.health", 9999).build().unwrap();
    let id = saves.begin_run(Mode::Trial, Day(0), 0);
    let mut bot = Bot::default();
    let mut run = Run::new(&tables, Setup::new("save")).unwrap();
    let mut earned = Vec::new();
    while earned.len() < rooms as usize {
        let input = bot.input(run.view());
        if run.step(input).iter().any(|event| matches!(event, Event::RoomCleared { .. })) {
            saves.record(id, Mode::Trial, &run);
            saves.record(id, Mode::Trial, &run);
            earned.push(Summary::of(&run).coins);
        }
    }
    earned
}

#[test]
fn coins_are_banked_once_however_often_the_game_saves_or_starts() {
    for rooms in [2, 3] {
        let disk = Memory::default();
        let earned = play(&mut launch(&disk), rooms);
        for _ in 0..3 {
            let saves = launch(&disk);
            assert_eq!(Some(&saves.profile().coins), earned.last());
            assert_eq!(saves.profile().wins, u64::from(rooms == 3));
            assert_eq!(saves.suspended(Mode::Trial).is_some(), rooms == 2);
        }
        assert_eq!(disk.list("replays").len(), usize::from(rooms == 3));
    }
}

#[test]
fn a_crash_after_any_write_loses_no_stored_room_and_pays_none_twice() {
    let mut outcomes = Vec::new();
    for writes in 0..26 {
        let disk = Memory::default();
        disk.fail_after(Some(writes));
        let earned = play(&mut launch(&disk), 3);
        disk.fail_after(None);
        let stored =
            disk.read(SUSPENDED).unwrap().map(|it| crate::Replay::from_bytes(&it).unwrap());
        let coins = launch(&disk).profile().coins;
        assert!(coins == 0 || earned.contains(&coins), "after {writes} writes: {coins}");
        assert!(
            stored.is_none_or(|replay| replay.summary().coins == coins),
            "after {writes} writes"
        );
        assert_eq!(launch(&disk).profile().coins, coins);
        outcomes.push(coins);
    }
    assert!(outcomes.is_sorted());
    outcomes.dedup();
    assert_eq!(outcomes.len(), 4, "nothing, and each of the three rooms");
}

#[test]
fn a_full_disk_is_told_once_and_leaves_the_old_save_whole() {
    let disk = Memory::default();
    let mut saves = launch(&disk);
    saves.change_profile(|profile| profile.coins = 500);
    disk.fail_after(Some(0));
    let earned = play(&mut saves, 2);
    assert_eq!(saves.profile().coins, 500 + earned[1]);
    let notices = saves.take_notices();
    assert!(matches!(&notices[..], [notice] if notice.contains("Could not save")), "{notices:?}");
    assert_eq!(launch(&disk).profile().coins, 500);

    disk.fail_after(None);
    saves.flush();
    assert_eq!(launch(&disk).profile().coins, 500 + earned[1]);
}

#[test]
fn a_damaged_profile_gives_way_to_its_last_good_copy_and_is_kept() {
    let nested = "[".repeat(100_000);
    for damage in [
        "",
        "{\"format\": 1, \"coi",
        "\u{1}\u{2}garbage",
        "{\"format\": 1, \"coins\": -4}",
        &nested,
    ] {
        let mut disk = Memory::default();
        launch(&disk).change_profile(|profile| profile.coins = 777);
        disk.write("profile.json", damage.as_bytes()).unwrap();
        let mut saves = launch(&disk);
        assert_eq!(saves.profile().coins, 777);
        assert!(saves.take_notices()[0].contains("last good copy"));
        assert_eq!(text(&disk, "profile.json.damaged-1"), damage);
        assert!(launch(&disk).take_notices().is_empty());
    }
}

#[test]
fn a_damaged_suspended_run_gives_way_to_its_last_good_copy_and_is_kept() {
    let mut disk = Memory::default();
    let earned = play(&mut launch(&disk), 1);
    let bytes = disk.read(SUSPENDED).unwrap().unwrap();
    disk.write(SUSPENDED, &bytes[..bytes.len() / 2]).unwrap();
    let mut saves = launch(&disk);
    assert_eq!(saves.suspended(Mode::Trial).unwrap().summary().coins, earned[0]);
    assert_eq!(saves.profile().coins, earned[0]);
    assert!(saves.take_notices()[0].contains("trial.replay.damaged-1"));
}

#[test]
fn a_profile_with_a_huge_board_is_kept_aside_and_a_huge_one_is_left_alone() {
    let sector = serde_json::json!({ "place": { "x": 0.5, "y": 0.5 }, "terrain": "", "threat": 1 });
    let campaign = serde_json::json!({ "format": 1, "campaign": {
        "seed": "", "board": { "sectors": vec![sector; 26], "links": [] },
        "won": [], "kept": [], "offer": [], "tried": [], "attempts": 0,
    } });
    for (stored, told) in
        [(campaign.to_string(), "kept as"), (" ".repeat(5 << 20), "limit of 4 MiB")]
    {
        let mut disk = Memory::default();
        disk.write("profile.json", stored.as_bytes()).unwrap();
        assert!(launch(&disk).take_notices()[0].contains(told));
    }
}

#[test]
fn a_profile_from_a_later_version_is_never_overwritten() {
    let mut disk = Memory::default();
    let later = r#"{"format": 99, "coins": {"gold": 5}}"#;
    disk.write("profile.json", later.as_bytes()).unwrap();
    let mut saves = launch(&disk);
    assert!(saves.take_notices()[0].contains("later version"));
    play(&mut saves, 1);
    assert_eq!(text(&disk, "profile.json"), later);
    assert_eq!(disk.read(SUSPENDED).unwrap(), None);
}

#[test]
fn fields_and_items_that_this_version_lacks_are_kept() {
    let mut disk = Memory::default();
    let stored = r#"{"format": 1, "coins": 100, "pets": ["cat"], "purchases": {"laser": [900]}}"#;
    disk.write("profile.json", stored.as_bytes()).unwrap();
    let tables = Tables::builder().set("shop.first_price", 100).build().unwrap();
    launch(&disk)
        .change_profile(|profile| {
            profile.buy(tables.rules(), crate::progress::Ware::Rank(Attribute::Speed))
        })
        .unwrap();
    let saved: serde_json::Value = serde_json::from_str(&text(&disk, "profile.json")).unwrap();
    assert_eq!(saved["pets"][0], "cat");
    assert_eq!(saved["purchases"], serde_json::json!({ "laser": [900], "speed": [100] }));
}

#[test]
fn changed_tables_get_a_profile_of_their_own_that_begins_as_a_copy() {
    let disk = Memory::default();
    launch(&disk).change_profile(|profile| profile.coins = 300);
    let earned = play(&mut Saves::open(Box::new(disk.clone()), true), 1);
    assert_eq!(Saves::open(Box::new(disk.clone()), true).profile().coins, 300 + earned[0]);
    assert_eq!(launch(&disk).profile().coins, 300);
    assert!(launch(&disk).suspended(Mode::Trial).is_none());
}

#[test]
fn a_second_copy_says_so_and_leaves_the_first_ones_progress_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Saves::open(Box::new(Folder::open(folder.path().into())), false);
    let mut first = open();
    first.change_profile(|profile| profile.coins = 10);
    let mut second = open();
    assert!(second.take_notices()[0].contains("Another copy"));
    first.change_profile(|profile| profile.coins = 20);
    play(&mut second, 1);
    drop((first, second));
    assert_eq!(open().profile().coins, 20);
}

#[test]
fn a_folder_that_cannot_be_written_is_told_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut saves = Saves::open(Box::new(Folder::open(file.path().join("data"))), false);
    assert!(saves.take_notices()[0].contains("Cannot write"));
    let earned = play(&mut saves, 1);
    assert_eq!(saves.profile().coins, earned[0]);
}

#[test]
fn a_run_whose_end_reached_only_the_profile_does_not_come_back() {
    let mut disk = Memory::default();
    let earlier = Memory::default();
    play(&mut launch(&earlier), 2);
    let earned = play(&mut launch(&disk), 3);
    disk.write(SUSPENDED, &earlier.read(SUSPENDED).unwrap().unwrap()).unwrap();
    let saves = launch(&disk);
    assert!(saves.suspended(Mode::Trial).is_none());
    assert_eq!((saves.profile().coins, saves.profile().wins), (earned[2], 1));
}

#[cfg(unix)]
#[test]
fn a_profile_that_is_a_symbolic_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("data/profile.json");
    let target = folder.path().join("synced/mine.json");
    for path in [&link, &target] {
        std::fs::create_dir(path.parent().unwrap()).unwrap();
    }
    std::os::unix::fs::symlink("../synced/mine.json", &link).unwrap();
    let mut saves = Saves::open(Box::new(Folder::open(folder.path().join("data"))), false);
    // At first the link leads nowhere.
    for coins in [111, 222] {
        saves.change_profile(|profile| profile.coins = coins);
        saves.flush();
        assert!(link.is_symlink());
        assert!(std::fs::read_to_string(&target).unwrap().contains(&coins.to_string()));
    }
}

#[test]
fn drafts_that_a_kill_left_behind_are_cleared_at_launch_and_other_files_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (".tmpA1b2C3", "{\n  \"format\": 1,", false),
        ("suspended/.tmpD4e5F6", "TENROUND", false),
        ("modded/replays/.ten-rounds-G7h8I9.tmp", "", false),
        (".tmpJ0k1L2", "another program's", true),
        ("replays/mine.tmp", "TENROUND", true),
    ];
    for (name, text, _) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    drop(Saves::open(Box::new(Folder::read_only(folder.path().into())), false));
    assert!(files.iter().all(|(name, ..)| folder.path().join(name).exists()));
    drop(Saves::open(Box::new(Folder::open(folder.path().into())), false));
    for (name, _, stays) in files {
        assert_eq!(folder.path().join(name).exists(), stays, "{name}");
    }
}
