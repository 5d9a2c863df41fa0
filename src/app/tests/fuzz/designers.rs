//! What designers and translators write: tables, mods, sheets and words.

use super::*;
use crate::app::choose_language;
use crate::art::AssetLayer;
use crate::mods::assets_of;
use crate::package::{ASSETS, Package};
use crate::progress::Course;
use crate::replay::Replay;
use crate::store::Store;
use crate::workbench::spreadsheet;

fn tree_of(tables: &Tables) -> Value {
    toml::from_str(tables.text()).unwrap()
}

#[test]
#[ignore = "slow"]
fn damaged_tables_are_refused_or_can_be_played() {
    fuzz(
        150,
        |_| tree_of(&Tables::shipped()),
        |rng, tree| {
            let mut changed = tree.clone();
            let text = crate::balance::files::text_of(&damaged_tables(rng, &mut changed));
            let tables =
                match Tables::builder().toml("fuzz", &format!("standalone = true\n{text}")).build()
                {
                    Ok(tables) => tables,
                    Err(error) => {
                        assert!(error.to_string().contains("error"));
                        return false;
                    }
                };
            *tree = tree_of(&tables);
            let rules = tables.rules();
            let room = 1 + rng.below(12) as u32;
            let drone = rng.pick(&Vec::from_iter(rules.drone.names())).map(|it| it.to_string());
            let mut cards: Vec<String> = rules
                .cards()
                .filter(|it| it.source().is_some() || rules.tech(*it).is_some())
                .map(|it| rules.card_name(it).into())
                .collect();
            cards.retain(|name| rules.drone.find(name).is_none() && rng.chance(0.15));
            let course = Course::new(*rng.pick(Mode::ALL).unwrap(), room);
            let arrange = move |setup: Setup| {
                let setup = if matches!(course, Course::Trial | Course::Endless) {
                    setup.room(room)
                } else {
                    setup
                };
                cards
                    .iter()
                    .fold(Setup { drone: drone.clone(), ..setup }, |setup, card| setup.give(card))
            };
            let mut rig = Rig::on(&Memory::default(), tables);
            rig.app.cx.entropy = rng.fingerprint();
            rig.app.play(Plan { course, arrange: Some(Box::new(arrange)), ..Plan::default() });
            (0..6).for_each(|_| rig.fly_on(Ticks(300)));
            if let Some(session) = rig.app.session() {
                Replay::from_bytes(&Replay::of(&session.run).to_bytes()).unwrap().verify().unwrap();
            }
            if rng.chance(0.2) {
                rig.app.leave_for(|_| routes::title());
                rig.monkey(rng, 60);
            }
            true
        },
    );
}

type Files = Vec<(String, Vec<u8>)>;

fn package_of(files: &Files) -> Option<Package> {
    let mut package = Package::new("fuzz");
    files.iter().try_for_each(|(path, bytes)| package.add(path, bytes.clone())).ok()?;
    Some(package)
}

#[test]
#[ignore = "slow"]
fn a_damaged_mod_is_refused_or_can_be_installed_drawn_and_played() {
    let example = |_: &mut Stream| -> Files {
        let package = Package::open(&project_file("docs/examples/deep-water")).unwrap();
        package.files().map(|(path, bytes)| (path.into(), bytes.into())).collect()
    };
    fuzz(40, example, |rng, files| {
        let mut changed = files.clone();
        let ending = rng.pick(&[".toml", ".toml", ".svg", ".ftl"]).unwrap();
        let mut of_the_kind =
            Vec::from_iter(changed.iter_mut().filter(|it| it.0.ends_with(ending)));
        let (_, bytes) = of_the_kind.swap_remove(rng.below(of_the_kind.len()));
        match toml::from_slice(bytes) {
            Ok(mut tree) => *bytes = damaged_tables(rng, &mut tree),
            Err(_) => mutate::text(rng, bytes),
        }
        let Some(mut zip) = package_of(&changed).and_then(|it| it.to_zip().ok()) else {
            return false;
        };
        rng.chance(0.2).then(|| mutate::packed(rng, &mut zip));

        let disk = Memory::default();
        let mut rig = Rig::on(&disk, Tables::shipped());
        rig.app.open_file("fuzz.zip", &zip);
        if rig.app.cx.mods.library.mods().is_empty() {
            assert!(!rig.app.notices().is_empty() && disk.list("mods").is_empty());
            return false;
        }
        let changed_sprites = changed.iter().zip(&*files).filter(|(new, old)| new != old);
        for name in changed_sprites.filter_map(|((path, _), _)| sprite_name(path)) {
            rig.app.assets().sprites().render(crate::art::Sprite::named(name), 64);
        }
        rig.send(&[]);
        let room = 1 + rng.below(10) as u32;
        let arrange = move |setup: Setup| setup.room(room).with_fitting_cards();
        rig.app.play(Plan { arrange: Some(Box::new(arrange)), ..Plan::default() });
        rig.fly_on(Ticks(600));
        *files = changed;
        true
    });
}

fn sprite_name(path: &str) -> Option<&str> {
    path.strip_prefix("assets/sprites/")?.strip_suffix(".svg")
}

#[test]
#[ignore = "slow"]
fn a_damaged_sheet_is_refused_or_gives_tables_that_load() {
    let tables = Tables::shipped();
    let sheet = |rng: &mut Stream| {
        let group = rng.pick(&["enemy", "weapon", "room", "player", "relic", "tier"]).unwrap();
        spreadsheet::export(&tables, group, rng.chance(0.3)).unwrap().to_csv()
    };
    fuzz(20, sheet, |rng, sheet| {
        let mut changed = sheet.clone();
        mutate::text(rng, &mut changed);
        let Ok(lines) = spreadsheet::import(&changed, &Tables::builder(), &tables) else {
            return false;
        };
        let overlay = format!("format = {}\n{}", crate::balance::FORMAT, lines.join("\n"));
        Tables::builder().toml("overlay", &overlay).build().unwrap();
        *sheet = changed;
        true
    });
}

#[test]
#[ignore = "slow"]
fn damaged_words_are_refused_or_can_be_shown() {
    let language = |rng: &mut Stream| -> (&str, Files) {
        let tag = *rng.pick(&["en", "de", "es", "ru"]).unwrap();
        let shipped = AssetLayer::shipped();
        let own = shipped.files().filter(|(path, _)| path.starts_with(&format!("words/{tag}/")));
        (tag, own.map(|(path, bytes)| (format!("{ASSETS}/{path}"), bytes.into())).collect())
    };
    fuzz(40, language, |rng, (tag, files)| {
        let mut changed = files.clone();
        let which = rng.below(changed.len());
        mutate::text(rng, &mut changed[which].1);
        let Some(assets) = package_of(&changed).and_then(|it| assets_of([&it]).ok()) else {
            return false;
        };
        let disk = released::disk_with_one_run();
        choose_language(&assets, Some(tag), &disk, []).unwrap();
        let saves = Saves::open(Box::new(disk), false);
        let mut rig = Rig::around(App::new(Tables::shipped(), assets, saves, 7));
        if rng.chance(0.5) {
            scenes::shop_and_go_again(&mut rig.app);
            (0..30).for_each(|_| rig.fly_on(Ticks(40)));
        }
        rig.monkey(rng, 60);
        *files = changed;
        true
    });
}
