//! Mods as a player meets them.

use super::*;
use crate::app::screens::confirm;
use crate::app::screens::mods::{Intent, ModsScreen, files};
use crate::mods::tests::zip;
use crate::store::Store;

fn tough() -> Vec<u8> {
    let tables = "mod.name = 'Tough'\nplayer.health = 777\ndrone.own.extends = 'wasp'";
    zip(&[("mod.toml", tables), ("assets/words/en/a.ftl", "relic-comet = Star")])
}

fn comet(rig: &Rig) -> String {
    rig.app.assets().words().name(rig.app.cx.rules(), rig.app.cx.rules().card("comet").unwrap())
}

#[test]
fn a_dropped_mod_plays_on_its_own_profile_and_its_run_outlives_it() {
    let disk = released::disk();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.app.cx.saves.flush();
    let own_files = || ["profile.json", "suspended/trial.replay"].map(|it| disk.read(it).unwrap());
    let before = own_files();

    rig.app.open_file("download (2).zip", &tough());
    assert_eq!((rig.app.screen(), comet(&rig).as_str()), (screen::<ModsScreen>(), "Star"));
    rig.app.cx.saves.discard(Mode::Trial);
    rig.app.new_run();
    rig.wait(1.0);
    let (seed, health) = (rig.view().seed().to_owned(), rig.view().player().max_health);
    assert!(health >= 777.0);

    rig.app.leave_for(|_| routes::mods(0));
    rig.wait(1.0);
    rig.click(Intent::Remove(0));
    rig.wait(1.0);
    rig.click(confirm::Intent::Agree);
    rig.wait(1.0);
    assert!(!rig.app.cx.saves.is_modded() && comet(&rig) == "Comet");
    assert_eq!(rig.app.cx.tables.number("drone.own.price"), None);

    rig.click(Intent::ContinueModdedRun);
    assert_eq!((rig.view().seed(), rig.view().player().max_health), (&*seed, health));
    rig.app.leave_for(|_| routes::title());
    rig.wait(1.0);
    assert!(!rig.app.cx.saves.is_modded());
    rig.app.cx.saves.flush();
    assert!(own_files() == before);
}

#[test]
fn a_bad_file_leaves_the_run_on_screen_and_says_why() {
    let mut rig = Rig::duel();
    rig.app.open_file("a.zip", &zip(&[("assets/looks.toml", "\n[enemy")]));
    assert!(rig.app.notices()[0].contains("a.zip/assets/looks.toml: TOML parse error at line 2"));
    assert!(rig.app.session().is_some() && rig.app.cx.mods.library.mods().is_empty());
}

#[test]
fn a_mod_is_found_on_the_disk_and_switched_off_and_on() {
    let downloads = tempfile::tempdir().unwrap();
    std::fs::create_dir(downloads.path().join("games")).unwrap();
    std::fs::write(downloads.path().join("games/tough.zip"), tough()).unwrap();
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.app.cx.mods.downloads = Some(downloads.path().into());
    rig.app.go(|_| routes::mods(0));
    rig.wait(1.0);
    rig.click(Intent::Add);
    for _ in 0..2 {
        rig.wait(1.0);
        rig.click(files::Intent::Open(0));
    }
    for is_on in [true, false, true] {
        rig.wait(1.0);
        let is_tough = rig.app.cx.tables.number("player.health") == Some(777.0);
        assert_eq!([is_tough, rig.app.cx.saves.is_modded()], [is_on; 2]);
        rig.click(Intent::Switch(0));
    }
}
