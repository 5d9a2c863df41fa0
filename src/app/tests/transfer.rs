//! Exporting and importing the whole save.

use super::*;
use crate::app::cue::Errand;
use crate::app::screens::import::{self, ImportScreen};
use crate::app::screens::{settings, title};
use crate::store::{SaveFile, Store};

fn exported(disk: &Memory) -> Vec<u8> {
    let mut rig = Rig::on(disk, Tables::shipped());
    rig.app.cx.export_save();
    rig.send(&[]);
    let download = |cue| {
        if let Cue::Errand(Errand::Download { bytes, .. }) = cue { Some(bytes) } else { None }
    };
    rig.cues.into_iter().find_map(download).unwrap()
}

fn with_coins(coins: u64) -> (Memory, Rig) {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.app.cx.saves.change_profile(|profile| profile.coins = coins);
    (disk, rig)
}

fn contents(disk: &Memory) -> SaveFile {
    SaveFile::of(disk).unwrap()
}

#[test]
fn a_released_save_moves_whole_after_a_question_and_the_import_can_be_undone() {
    let source = released::disk();
    let file = exported(&source);
    let (disk, mut rig) = with_coins(77);
    let before = contents(&disk);
    rig.app.open_file("mine (1).bin", &file);
    rig.assert_says("mine (1).bin | Now | Afterwards | Coins | 77 |");
    assert_eq!(contents(&disk), before);
    rig.choose(import::Intent::Agree);
    assert!(contents(&disk) == contents(&source));
    assert_eq!(rig.app.cx.profile(), Rig::on(&source, Tables::shipped()).app.cx.profile());
    rig.assert_says("Continue");

    rig.choose(title::Intent::Settings);
    rig.choose(settings::Intent::Tab(settings::SettingsTab::More));
    rig.click_on("Undo import");
    rig.choose(import::Intent::Agree);
    assert_eq!((rig.app.cx.profile().coins, contents(&disk)), (77, before));
}

#[test]
fn a_bad_file_is_refused_by_name_and_changes_nothing() {
    let holding = |name: &str, bytes: &[u8]| {
        let mut disk = Memory::default();
        disk.write(name, bytes).unwrap();
        contents(&disk).to_bytes().unwrap()
    };
    let good = exported(&with_coins(5).0);
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    let cases = [
        (Vec::new(), "not a Ten Rounds save"),
        (good[..good.len() - 1].to_vec(), "damaged"),
        (changed(40), "damaged"),
        (changed(16), "later version"),
        ([&good[..], &vec![0; 16 << 20]].concat(), "over the limit"),
        (holding("profile.json", b"{\"format\": 9}"), "later version"),
        (holding("settings.json", b"{"), "damaged"),
        (holding("suspended/trial.replay", b"nonsense"), "damaged"),
    ];
    for (bytes, cause) in cases {
        let (disk, mut rig) = with_coins(77);
        let before = contents(&disk);
        rig.app.open_file("odd.save", &bytes);
        let notice = rig.app.notices().concat();
        assert!(notice.starts_with("Cannot import odd.save") && notice.contains(cause), "{notice}");
        assert!(rig.app.screen() != screen::<ImportScreen>() && contents(&disk) == before);
    }
}

#[test]
fn an_import_that_is_cut_short_at_any_write_leaves_the_old_save() {
    let file = SaveFile::from_bytes(&exported(&with_coins(5).0)).unwrap();
    for writes in 0.. {
        let (mut disk, _) = with_coins(77);
        disk.fail_after(Some(writes));
        let is_done = file.import_into(&mut disk).is_ok();
        disk.fail_after(None);
        let coins = Saves::open(Box::new(disk), false).profile().coins;
        assert_eq!(coins, if is_done { 5 } else { 77 }, "{writes}");
        if is_done {
            return assert!(writes > 4);
        }
    }
}

#[test]
fn on_a_desktop_each_export_is_a_new_file_that_the_file_browser_finds() {
    let folder = tempfile::tempdir().unwrap();
    let (_, mut rig) = with_coins(77);
    rig.app.cx.mods.downloads = Some(folder.path().into());
    rig.choose(title::Intent::Settings);
    rig.choose(settings::Intent::Tab(settings::SettingsTab::More));
    for label in ["Export save", "Export save", "Import save"] {
        rig.click_on(label);
    }
    rig.click_on(&format!("ten-rounds-{}-2.save", rig.app.cx.today));
    assert_eq!(rig.app.screen(), screen::<ImportScreen>());
}
