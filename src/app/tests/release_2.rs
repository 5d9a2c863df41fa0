//! A save with all that release 2.0 can store: making one, and opening the one that was released.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::app::scenes;
use crate::app::screens::import::{self, ImportScreen};
use crate::bot::{Bot, Build, Skill};
use crate::language::{Phrasebook, speak};
use crate::math::Ticks;
use crate::mods::{Library, Mod};
use crate::progress::{Course, Day};
use crate::sim::Command;
use crate::store::{Folder, SaveFile, Store};

const TO_THE_END: Ticks = Ticks(200_000);

fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn play(app: &mut App, plan: Plan, ticks: Ticks) {
    app.go(|cx| launch::start(plan, cx));
    scenes::fly(app, &mut Bot::new(Build::Mixed, Skill::Expert), ticks);
    app.cx.record();
}

/// A veteran's, with a win, pacts, feats, a team's record, a mod, and a suspended run in each mode.
fn full_save() -> SaveFile {
    let mut disk = Memory::default();
    let mut app = Rig::on(&disk, Tables::shipped()).app;
    app.set_day(Day(20_850));
    app.cx.change_profile(|profile, rules| {
        profile.coins = 90_000;
        profile.buy_cheapest_first(rules);
    });
    while app.cx.profile().wins == 0 {
        play(&mut app, Plan::default(), TO_THE_END);
    }
    let team = || Plan { team: vec![None, Some("bull".into())], ..Plan::default() };
    play(&mut app, team(), Ticks(1500));
    app.cx.command(Command::Abandon);
    app.cx.change_profile(|profile, rules| {
        profile.cycle_pact(rules, rules.pact.find("thin_hull").unwrap());
        assert!(profile.choose_paint(Some("brass")));
    });
    play(&mut app, team(), Ticks(1500));
    app.leave_for(|_| routes::board());
    for course in [Course::Mission(1), Course::Endless, Course::Daily, Course::Stage(2)] {
        play(&mut app, Plan::of(course), Ticks(600));
    }
    app.cx.change_settings(|settings| {
        settings.language = Some("de".into());
        settings.left_handed = true;
        settings.captions = false;
    });
    app.quit();
    drop(app);
    let example = Mod::open(&project_path("docs/examples/deep-water")).unwrap();
    Library::open(&mut disk).install(&mut disk, &example).unwrap();
    SaveFile::of(&disk).unwrap()
}

fn assert_opens_whole(save: &SaveFile) {
    let mut disk = save.in_memory();
    let json = |disk: &Memory, name| serde_json::from_slice(&disk.read(name).unwrap().unwrap());
    let mut rig = Rig::on(&disk, Tables::shipped());
    assert_eq!(rig.app.notices(), [""; 0]);
    // Unknown fields are written back too, so these show that the known ones have been understood.
    let (profile, settings) = (rig.app.cx.profile(), rig.app.settings());
    assert_eq!((profile.wins, profile.paint()), (1, Some("brass")));
    assert!(profile.pact_level(rig.app.cx.rules()) > 0 && profile.has_earned("ten_rounds"));
    assert!(profile.campaign.is_some() && profile.history().any(|it| it.is_of_a_team()));
    assert!(
        settings.language.as_deref() == Some("de") && settings.left_handed && !settings.captions
    );
    for record in profile.history() {
        let run = rig.app.cx.saves.replay(record.id).unwrap().verify().unwrap();
        assert_eq!(run.view().score(), record.score);
    }

    rig.app.cx.saves.rescue_profile();
    rig.app.cx.saves.save(&rig.app.cx.settings);
    for name in ["profile.json", "settings.json"] {
        let [new, old] = [&disk, &save.in_memory()].map(|it| json(it, name).unwrap());
        assert!(released::keeps(&new, &old), "{name} is now {new}");
    }
    for &mode in Mode::ALL {
        let hash = rig.app.cx.saves.suspended(mode).unwrap().summary().hash.clone();
        rig.app.continue_run(mode);
        assert_eq!(format!("{:016x}", rig.app.session().unwrap().run.hash()), hash);
    }
    assert!(Library::open(&mut disk).load().tables.number("enemy.angler.health").is_some());
}

/// `tests/released/make` keeps it, in the folder that `RELEASE_TO` names.
#[test]
#[ignore = "slow"]
fn a_save_for_a_release_has_everything_and_opens_whole() {
    let save = full_save();
    assert_opens_whole(&save);
    let Some(release) = std::env::var_os("RELEASE_TO").map(PathBuf::from) else { return };
    fs::write(release.join("exported.save"), save.to_bytes().unwrap()).unwrap();
    let data = release.join("data");
    let mut folder = Folder::open(data.clone());
    folder.claim().unwrap();
    save.import_into(&mut folder).unwrap();
    fs::remove_file(data.join("before-import.save")).unwrap();
}

#[test]
fn its_data_folder_opens_whole_and_its_exported_save_brings_the_same() {
    let data = SaveFile::of(&Folder::read_only(project_path("tests/released/2.0/data"))).unwrap();
    assert_opens_whole(&data);

    speak(&Phrasebook::shipped_english());
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, Tables::shipped());
    let file = fs::read(project_path("tests/released/2.0/exported.save")).unwrap();
    rig.app.open_file("exported.save", &file);
    rig.app.press::<ImportScreen>(import::Intent::Agree);
    assert_opens_whole(&SaveFile::of(&disk).unwrap());
}
