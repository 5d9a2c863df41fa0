//! Every screen in every language, with a mouse and by touch.

use std::collections::BTreeSet;

use super::*;
use crate::app::screens::{settings, title};
use crate::app::{Shape, choose_language, scenes};
use crate::art::{AssetLayer, Face};
use crate::language::{grouped, say, speak, spoken};
use crate::package::Package;

/// A translation, and anything on a phone, may be set this much smaller than was planned.
const LEAST_SHARE: f32 = 0.7;

/// `WORDS=FOLDER` lays a mod's words over the shipped ones, with no new build.
fn assets() -> Assets {
    let folder = std::env::var_os("WORDS").map(|it| Package::open(it.as_ref()).unwrap());
    Assets::layered(&Vec::from_iter(folder.iter().map(AssetLayer::of))).unwrap()
}

/// On a thread of its own, which alone speaks that language.
fn speaking<T: Send>(assets: &Assets, tag: &str, work: impl FnOnce() -> T + Send) -> T {
    let in_that_language = || {
        speak(&assets.languages().get(tag).phrasebook);
        work()
    };
    std::thread::scope(|scope| scope.spawn(in_that_language).join().unwrap())
}

/// Shows `look` each scene with each focus, and on a phone with each tile picked.
fn tour(assets: &Assets, tags: &[&str], text_sizes: &[u8], mut look: impl FnMut(&str, &App)) {
    for scene in scenes::all(assets) {
        let mut rig = Rig::around(scene.app);
        rig.wait(scene.frames as f32 * TICK_SECONDS);
        rig.app.cx.notices.clear();
        rig.window = layout::WINDOWS[0];
        for (tag, size) in tags.iter().flat_map(|tag| text_sizes.iter().map(move |it| (tag, *it))) {
            speak(&assets.languages().get(tag).phrasebook);
            rig.app.cx.settings.value.text_size = size;
            rig.frame(0.0, &[]);
            for focus in rig.app.hotspots().iter().map(|it| Some(&*it.intent)).chain([None]) {
                rig.app.focus_by_name(focus);
                rig.app.stack.lay_out(&rig.app.cx);
                look(&scene.name, &rig.app);
            }
        }
        // A touch screen always has the largest text.
        rig = rig.held_sideways();
        rig.window = touch::PHONES[1];
        for tag in tags {
            speak(&assets.languages().get(tag).phrasebook);
            rig.frame(0.0, &[]);
            rig.leaf_through(|rig| look(&format!("{} by touch", scene.name), &rig.app));
        }
    }
}

fn texts(app: &App) -> impl Iterator<Item = (&str, Face)> {
    app.draw_list().items.iter().flat_map(|item| {
        let text = if let Shape::Text(text) = &item.shape { Some(text) } else { None };
        text.into_iter().flat_map(|it| it.lines.iter().map(|(line, _)| (&**line, it.font.face)))
    })
}

#[test]
#[ignore = "slow"]
fn every_screen_fits_and_has_its_glyphs_in_every_language_at_every_text_size() {
    let assets = assets();
    let tags = Vec::from_iter(assets.languages().all().map(|it| &*it.phrasebook.tag));
    let mut found = std::collections::BTreeMap::new();
    speaking(&assets, "en", || {
        tour(&assets, &tags, &layout::TEXT_SIZES, |place, app| {
            let mut faults = layout::faults_allowing(LEAST_SHARE, app.draw_list(), &assets);
            for (line, face) in texts(app) {
                let lacking = line.chars().filter(|it| !assets.typefaces().has(face, *it));
                faults.extend(lacking.map(|it| format!("{face:?} has no `{it}`")));
            }
            for fault in faults {
                found.entry(format!("{}: {fault}", spoken().tag)).or_insert(place.to_owned());
            }
        });
    });
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_card_fits_in_every_language() {
    let assets = assets();
    let faults = assets.languages().all().flat_map(|language| {
        speaking(&assets, &language.phrasebook.tag, || cards::faults_of_cards(&assets, LEAST_SHARE))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn in_a_made_up_language_no_english_is_left() {
    // What players, modders and the system have written, and what is for designers.
    let foreign = ["mods", "notice", "import", "seed", "settings-rebind"];
    let assets = Assets::layered(&[crate::art::made_up_language("qaa")]).unwrap();
    let mut found = BTreeSet::new();
    speaking(&assets, "qaa", || {
        tour(&assets, &["qaa"], &[100], |place, app| {
            let seeds = app.cx.profile().history().map(|it| it.seed.clone());
            let seeds = seeds
                .chain(app.stack.top().seed(&app.cx))
                .chain(app.cx.profile().victories().map(|it| it.seed.clone()));
            let seeds = Vec::from_iter(seeds).join(" ");
            let words =
                texts(app).flat_map(|(line, _)| line.split(|it: char| !it.is_ascii_alphabetic()));
            let english = words.filter(|word| word.len() > 1 && !seeds.contains(word));
            if !foreign.iter().any(|it| place.starts_with(it)) {
                found.extend(english.map(|word| format!("{word} in {place}")));
            }
        });
    });
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let assets = Assets::shipped();
    let coins =
        |tag| speaking(&assets, tag, || [1u32, 2, 5, 21].map(|n| say!("count-coins", n = n)));
    assert_eq!(coins("en"), ["1 coin", "2 coins", "5 coins", "21 coins"]);
    assert_eq!(coins("ru"), ["1 монета", "2 монеты", "5 монет", "21 монета"]);
    let numbers =
        || [grouped(12_345u32), say!("number", n = 0.3f32), say!("count-coins", n = u64::MAX)];
    assert_eq!(
        speaking(&assets, "de", numbers),
        ["12.345", "0,3", "18.446.744.073.709.551.615 Münzen"]
    );
}

#[test]
fn the_flag_beats_the_setting_which_beats_the_system_and_no_run_changes() {
    let (assets, disk) = (Assets::shipped(), Memory::default());
    let chosen = |asked| {
        speaking(&assets, "en", || {
            let system = ["fr-FR", "de_AT.UTF-8"].map(String::from);
            choose_language(&assets, asked, &disk, system).map(|()| spoken().tag.clone())
        })
    };
    assert_eq!(chosen(None).unwrap(), "de");
    let hash = |tag| {
        speaking(&assets, tag, || {
            let mut rig = Rig::duel();
            rig.wait(1.0);
            crate::replay::Replay::of(&rig.app.session().unwrap().run).to_bytes()
        })
    };
    assert_eq!(hash("en"), hash("ru"));
    speaking(&assets, "en", || {
        let mut rig = Rig::on(&disk, Tables::shipped());
        rig.choose(title::Intent::Settings);
        rig.choose(settings::Intent::Tab(settings::SettingsTab::More));
        rig.choose(settings::Intent::Language);
        rig.assert_says("Español");
    });
    assert_eq!((chosen(None).unwrap(), chosen(Some("RU")).unwrap()), ("es".into(), "ru".into()));
    assert_eq!(
        chosen(Some("xx")).unwrap_err(),
        "there is no language `xx`; choose from `de`, `en`, `es`, `ru`"
    );
}

#[test]
fn the_cores_voice_has_captions() {
    let mut rig = Rig::duel();
    rig.send(&[DeviceEvent::Pressed(Button::Key(Key::LeftShift))]);
    assert!((0..600).any(|_| {
        rig.send(&[]);
        rig.words().contains("Core: “Overheating”")
    }));
    rig.app.cx.settings.value.captions = false;
    rig.send(&[]);
    rig.assert_does_not_say("Core: “");
}
