//! Profiles, settings and exported saves.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::app::screens::import::{self, ImportScreen};
use crate::app::screens::{settings, title};
use crate::campaign::SectorId;
use crate::store::{SaveFile, Store};

#[test]
#[ignore = "slow"]
fn damaged_profiles_and_settings_are_kept_aside_or_can_be_played_with() {
    const FILES: [&str; 2] = ["profile.json", "settings.json"];
    let buttons = [
        title::Intent::Shop,
        title::Intent::Loadout,
        title::Intent::Codex,
        title::Intent::Modes,
        title::Intent::Records,
        title::Intent::Settings,
    ];
    let good = |_: &mut Stream| FILES.map(|name| released::stored(&format!("data/{name}")));
    fuzz(100, good, |rng, texts| {
        let mut disk = Memory::default();
        let mut damaged = texts.clone();
        let which = usize::from(rng.chance(0.2));
        damage_json(rng, &mut damaged[which]);
        FILES.iter().zip(&damaged).for_each(|(name, text)| disk.write(name, text).unwrap());

        let mut rig = Rig::on(&disk, Tables::shipped());
        let is_accepted = rig.app.notices().iter().all(|it| it.starts_with("Some bindings"));
        rig.app.go(|_| routes::stages());
        rig.send(&[]);
        for button in buttons {
            rig.app.go(|_| routes::title());
            rig.app.press::<TitleScreen>(button);
            rig.send(&[]);
        }
        for tab in [SettingsTab::Controls, SettingsTab::Play] {
            rig.app.press::<SettingsScreen>(settings::Intent::Tab(tab));
            rig.send(&[]);
        }
        if rng.chance(0.15) {
            let sector = SectorId::numbered(1 + rng.below(5) as u32);
            rig.app.go(|_| routes::briefing(sector));
        }
        rig.monkey(rng, 30);
        scenes::shop_and_go_again(&mut rig.app);
        rig.fly_on(Ticks(100));
        rig.app.cx.command(crate::sim::Command::Abandon);
        if is_accepted {
            assert_eq!(Rig::on(&disk, Tables::shipped()).app.notices(), [""; 0]);
            *texts = damaged;
        } else {
            let places = [FILES[which].into(), format!("{}.damaged-1", FILES[which])];
            assert!(
                places.iter().any(|it| disk.read(it).unwrap().as_ref() == Some(&damaged[which]))
            );
        }
        is_accepted
    });
}

/// Where an exported save's checksum lies.
const CHECKSUM: std::ops::Range<usize> = 20..28;

/// Damaged inside, and with a good checksum.
fn resealed(rng: &mut Stream, file: &[u8]) -> Vec<u8> {
    let mut plain = decompress_to_vec(&file[CHECKSUM.end..]).unwrap();
    mutate::packed(rng, &mut plain);
    let packed = compress_to_vec(&plain, 0);
    [&file[..CHECKSUM.start], &xxh3_64(&packed).to_le_bytes(), &packed].concat()
}

#[test]
#[ignore = "slow"]
fn a_damaged_exported_save_changes_nothing_or_can_be_played_with() {
    let good = |_: &mut Stream| {
        let mut disk = Memory::default();
        for name in ["profile.json", "settings.json", "suspended/trial.replay"] {
            disk.write(name, &released::stored(&format!("data/{name}"))).unwrap();
        }
        let own = crate::mods::Mod::open(&project_file("docs/examples/lancer.toml")).unwrap();
        crate::mods::Library::default().install(&mut disk, &own).unwrap();
        SaveFile::of(&disk).unwrap()
    };
    fuzz(40, good, |rng, good| {
        let mut source = good.in_memory();
        let name = rng.pick(&["profile.json", "settings.json", "mods.json"]).unwrap();
        let mut text = source.read(name).unwrap().unwrap();
        damage_json(rng, &mut text);
        source.write(name, &text).unwrap();
        let mut file = SaveFile::of(&source).unwrap().to_bytes().unwrap();
        match rng.below(10) {
            0 => mutate::bytes(rng, &mut file),
            1..=4 => file = resealed(rng, &file),
            _ => {}
        }

        let disk = Memory::default();
        let mut rig = Rig::on(&disk, Tables::shipped());
        let before = SaveFile::of(&disk).unwrap();
        rig.app.open_file("fuzz.save", &file);
        if rig.app.screen() != screen::<ImportScreen>() {
            assert!(!rig.app.notices().is_empty() && SaveFile::of(&disk).unwrap() == before);
            return false;
        }
        rig.send(&[]);
        rig.app.press::<ImportScreen>(import::Intent::Agree);
        rig.monkey(rng, 30);
        true
    });
}
