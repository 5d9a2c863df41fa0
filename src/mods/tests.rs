use super::*;
use crate::store::{Memory, Store};

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut package = Package::new("");
    files.iter().for_each(|(path, text)| package.add(path, text.as_bytes().into()).unwrap());
    package.to_zip().unwrap()
}

fn named(name: &str, tables: &str) -> Mod {
    let text = format!("mod.name = '{name}'\n{tables}");
    Mod::from_zip("download", &zip(&[("mod.toml", &text)])).unwrap()
}

fn health(disk: &mut Memory) -> Option<f64> {
    Library::open(disk).load().tables.number("player.health")
}

#[test]
fn the_later_of_two_mods_wins_and_the_order_and_switches_are_kept() {
    let (mut disk, mut library) = (Memory::default(), Library::default());
    for (name, health) in [("a", 1), ("b", 2)] {
        library.install(&mut disk, &named(name, &format!("player.health = {health}"))).unwrap();
    }
    assert_eq!(health(&mut disk), Some(2.0));
    assert_eq!(library.collisions(0), ["b overrides it in player.health."]);
    library.lower(&mut disk, 0).unwrap();
    assert_eq!(health(&mut disk), Some(1.0));
    library.switch(&mut disk, 1).unwrap();
    assert_eq!((health(&mut disk), library.collisions(0).len()), (Some(2.0), 0));

    assert_eq!(library.install(&mut disk, &named("B", "player.health = 3")).unwrap(), 0);
    assert_eq!((health(&mut disk), disk.list("mods").len()), (Some(3.0), 2));
    library.remove(&mut disk, 0).unwrap();
    assert!(!Library::open(&mut disk).load().has_other_rules());
    assert_eq!(disk.list("mods"), ["a.zip"]);
}

#[test]
fn a_failed_install_leaves_nothing_behind() {
    let (mut disk, mut library) = (Memory::default(), Library::default());
    let faulty = library.install(&mut disk, &named("a", "player.helth = 1"));
    assert!(faulty.unwrap_err().brief().starts_with("download/mod.toml:2: "));
    let needy = library.install(&mut disk, &named("a", "mod.needs = 'b'"));
    assert!(needy.unwrap_err().brief().contains("needs the mod `b`"));

    let sound = named("a", "player.health = 1");
    disk.hold_only(sound.package.to_zip().unwrap().len() + 10);
    assert!(library.install(&mut disk, &sound).unwrap_err().brief().contains("cannot be saved"));
    assert!(disk.list("mods").is_empty() && library.mods().is_empty());
    assert!(Library::open(&mut disk).mods().is_empty());
}

#[test]
fn a_mod_that_is_damaged_or_has_lost_what_it_needs_is_left_out_and_the_rest_load() {
    let (mut disk, mut library) = (Memory::default(), Library::default());
    let mods = [
        named("base", "enemy.own.extends = 'chaser'"),
        named("addon", "mod.needs = ['base']\nenemy.own.health = 7"),
        named("other", "player.health = 9"),
    ];
    mods.iter().for_each(|it| _ = library.install(&mut disk, it).unwrap());
    assert_eq!(library.load().tables.number("enemy.own.health"), Some(7.0));

    disk.write("mods/base.zip", b"PK\x03\x04 and no more").unwrap();
    let mut library = Library::open(&mut disk);
    assert_eq!(library.load().tables.number("player.health"), Some(9.0));
    let fault = |index: usize| library.mods()[index].fault.clone().unwrap_or_default();
    assert!(fault(0).contains("damaged") && fault(1).contains("`base`") && fault(2).is_empty());
}

#[test]
fn a_list_from_a_later_version_is_left_as_it_is() {
    let mut disk = Memory::default();
    disk.write("mods.json", br#"{"format": 9}"#).unwrap();
    let refusal = Library::open(&mut disk).install(&mut disk, &named("a", "")).unwrap_err();
    assert!(refusal.brief().contains("later version") && disk.list("mods").is_empty());
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let mut disk = Memory::default();
    Library::default().install(&mut disk, &named("../../profile", "")).unwrap();
    assert!(disk.list("mods")[0].starts_with("______profile~"));
    assert_eq!(Library::open(&mut disk).mods()[0].name, "../../profile");
}

#[test]
fn tables_with_no_mod_table_are_named_after_their_file_and_art_alone_changes_no_rule() {
    let old = Mod::from_zip("C:\\mods\\Tough.ZIP", &zip(&[("a.toml", "player.health = 1")]));
    assert_eq!(old.unwrap().manifest.name, "Tough");
    let files = [("mod.toml", "mod.name = 'a'"), ("assets/words/en/a.ftl", "relic-comet = Star")];
    let words = Mod::from_zip("a", &zip(&files)).unwrap();
    assert!(!Game::new(&[&words]).unwrap().has_other_rules());
    assert_eq!(words.reach.describe(), ["Has 1 text."]);
}

#[cfg(feature = "window")]
#[test]
fn only_content_with_no_look_is_warned_of() {
    assert_eq!(Game::new(&[]).unwrap().missing_looks(), [""; 0]);
    let warnings =
        Game::new(&[&named("a", "enemy.own.extends = 'chaser'")]).unwrap().missing_looks();
    assert_eq!(warnings, ["assets/looks.toml has no `enemy.own`, so it gets a stand-in"]);
}
