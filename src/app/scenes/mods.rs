//! The Mods screen, empty and full, and the search for a file.

use super::staging::veteran;
use super::staging::{Scene, new_profile};
use crate::app::screens::import;
use crate::app::screens::mods::files::FilesScreen;
use crate::app::screens::mods::files::Wanted;
use crate::app::screens::routes;
use crate::app::shell::App;
use crate::app::stack::Transition;
use crate::art::Assets;
use crate::mods::{Listing, ListingEntry, Mod};
use crate::package::Package;
use crate::store::SaveFile;

const MODS: [&str; 4] = [
    "mod = { name = 'Thick skin', version = '1.2', description = 'More health, for a gentler run.' }
     player.health = 200",
    "[mod]
     name = 'Glass cannon'
     version = '0.9'
     author = 'The example makers'
     description = 'One hit will do, for either side. Bring a steady hand, and leave your armour at home.'
     [player]
     health = 1
     damage = 500
     [relic.splintered_glass]
     tech.family = 'heat'
     percent.damage = 20",
    "mod.name = 'Long winter'",
    "mod = { name = 'Long winter: the thaw, and all that came after', needs = 'Long winter' }",
];

pub fn screens(assets: &Assets) -> Vec<Scene> {
    let at_mods = |mut app: App| {
        app.cx.notices = Default::default();
        app.go(|_| routes::mods(1));
        app
    };
    let mut full = new_profile(assets);
    for text in MODS {
        let mut package = Package::new("gallery");
        let added = package.add("mod.toml", text.into());
        full.cx.install_mod(added.map_err(Into::into).and_then(|()| Mod::new(package)));
    }
    full.cx.arrange_mods(|library, store| library.switch(store, 2));

    let entry = |name: &str| ListingEntry { name: name.into(), is_a_folder: !name.contains('.') };
    let entries = ["glass-cannon (1).zip", "long-winter.zip", "Holiday", "Zeichnungen für später"];
    let listing = Listing {
        folder: "gallery/Downloads".into(),
        entries: entries.map(entry).into(),
        is_a_mod: true,
    };
    let mut files = at_mods(new_profile(assets));
    files.go(|_| Transition::push(FilesScreen::new(Wanted::Mod, listing)));
    let mut importing = veteran(assets);
    let exported = full.cx.saves.with_store(|store| SaveFile::of(store)).map_err(Into::into);
    importing.go(|cx| import::offer("2027-02-01.save", exported, cx));

    vec![
        Scene::still("import", importing),
        Scene::still("mods", at_mods(full)),
        Scene::still("mods-none", at_mods(new_profile(assets))),
        Scene::still("mods-files", files),
    ]
}
