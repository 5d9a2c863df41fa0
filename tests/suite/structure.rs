//! The rules of the code's layout, held by reading the source.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each source file's top-level module and its code, without comments and tests.
fn sources() -> Vec<(String, PathBuf, String)> {
    let (mut open, mut sources) = (vec![root().join("src")], Vec::new());
    while let Some(path) = open.pop() {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap().replace('\r', "");
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = code
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            let top = path.strip_prefix(root().join("src")).unwrap().iter().next().unwrap();
            sources.push((top.to_str().unwrap().trim_end_matches(".rs").to_owned(), path, code));
        }
    }
    sources
}

/// Up to the first character that cannot be in a name.
fn first_name(code: &str) -> Option<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').next()
}

/// The name that follows each `prefix`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(first_name)
}

#[test]
fn a_module_uses_only_those_above_it_in_the_map() {
    let map = fs::read_to_string(root().join("src/lib.rs")).unwrap();
    let order: Vec<&str> = names_after(&map, "\nmod ").collect();
    let place = |module: &str| order.iter().position(|listed| *listed == module);
    for (module, path, code) in sources().iter().filter(|(module, ..)| place(module).is_some()) {
        for used in names_after(code, "crate::") {
            assert!(
                place(used).is_some_and(|used| Some(used) <= place(module)),
                "{path:?} uses `{used}`"
            );
        }
    }
}

/// The top modules that have an order inside them, too.
const ORDERED: [&str; 3] = ["sim", "app", "window"];

/// The names in `top` that a file reaches for, by `crate::` or by climbing with `super::`.
fn names_reached<'a>(top: &str, file: &Path, code: &'a str) -> Vec<&'a str> {
    let depth = file.iter().filter(|part| *part != "mod.rs").count();
    let prefixes = [format!("crate::{top}::"), "super::".repeat(depth)];
    let rests = prefixes.iter().flat_map(|prefix| code.split(prefix.as_str()).skip(1));
    rests.filter_map(first_name).collect()
}

#[test]
fn inside_sim_app_and_window_a_part_uses_only_those_above_it() {
    for (top, path, code) in sources().iter().filter(|(top, ..)| ORDERED.contains(&top.as_str())) {
        let folder = root().join("src").join(top);
        let file = path.strip_prefix(&folder).unwrap();
        if file == "mod.rs" {
            continue;
        }
        let map = fs::read_to_string(folder.join("mod.rs")).unwrap().replace("pub mod ", "mod ");
        let order: Vec<&str> = names_after(&map, "\nmod ").collect();
        let place = |part: &str| order.iter().position(|listed| *listed == part);
        let part = file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let own = place(part).unwrap_or_else(|| panic!("{top}/mod.rs does not list `{part}`"));
        // A name that is not in the list is a re-export, which could hide any part.
        for used in names_reached(top, file, code) {
            assert!(place(used).is_some_and(|used| used <= own), "{path:?} uses `{top}::{used}`");
        }
    }
}

#[test]
fn both_ways_of_reaching_another_part_are_seen() {
    let code = "use crate::sim::view::View; use super::super::run::Run; use super::body::Body;";
    assert_eq!(names_reached("sim", Path::new("state/gear.rs"), code), ["view", "run"]);
    assert_eq!(names_reached("sim", Path::new("state/mod.rs"), "use super::run::Run;"), ["run"]);
}

#[test]
fn sim_app_and_window_have_at_most_eight_files_outside_their_folders() {
    for top in ORDERED {
        let entries = fs::read_dir(root().join("src").join(top)).unwrap();
        let loose = entries.filter(|entry| entry.as_ref().unwrap().path().is_file()).count();
        assert!(loose <= 8, "{top} has {loose}");
    }
}

#[test]
fn only_the_window_names_macroquad_and_only_the_simulation_names_hecs() {
    for (module, path, code) in sources() {
        assert!(module == "window" || !code.contains("macroquad"), "{path:?}");
        assert!(module == "sim" || !code.contains("hecs"), "{path:?}");
    }
}

#[test]
fn the_simulation_and_the_bots_have_no_clock_files_threads_globals_or_platform_maths() {
    let banned = [
        "std::time",
        "std::fs",
        "std::env",
        "thread",
        "static mut",
        "\nstatic ",
        "HashMap",
        "HashSet",
        ".sin(",
        ".cos(",
        ".atan2(",
        ".powf(",
        ".powi(",
        ".exp(",
        ".mul_add(",
    ];
    for (_, path, code) in sources()
        .iter()
        .filter(|(module, ..)| ["sim", "campaign", "bot", "math", "rng"].contains(&module.as_str()))
    {
        assert_eq!(banned.iter().find(|word| code.contains(**word)), None, "{path:?}");
    }
}

#[test]
fn rust_never_names_a_piece_of_content() {
    let (groups, sources) = (
        [
            "enemy", "weapon", "zone", "status", "trait", "biome", "tier", "relic", "building",
            "spell", "perk", "drone", "terrain",
        ],
        sources(),
    );
    for name in groups.into_iter().flat_map(crate::scene::names) {
        let naming = sources.iter().find(|(.., code)| code.contains(&format!("\"{name}\"")));
        assert_eq!(naming.map(|(_, path, _)| path), None, "names `{name}`");
    }
}

#[test]
fn every_sprite_and_sound_that_the_code_names_exists_and_none_is_left_over() {
    let code: String = sources().into_iter().map(|(.., code)| code).collect();
    let read = |name| fs::read_to_string(root().join(format!("assets/{name}.toml"))).unwrap();
    let looks = ["looks", "rigs", "effects", "materials"].map(read).concat();
    for name in names_after(&code, "Sprite::named(\"") {
        assert!(root().join(format!("assets/sprites/{name}.svg")).exists(), "{name}");
    }
    for entry in fs::read_dir(root().join("assets/sprites")).unwrap() {
        let name = format!("\"{}\"", entry.unwrap().path().file_stem().unwrap().to_str().unwrap());
        assert!(code.contains(&name) || looks.contains(&name), "the sprite {name} is never drawn");
    }
    let recipes = fs::read_to_string(root().join("assets/sounds.toml")).unwrap();
    let audio = sources().into_iter().filter(|(top, ..)| top == "audio");
    let audio: String = audio.map(|(.., code)| code).collect();
    let audio: String = audio.split_whitespace().collect();
    let sounds: Vec<&str> = names_after(&recipes, "\n[sound.").collect();
    let played: Vec<&str> = ["=>(\"", "=>\"", "play(\""]
        .into_iter()
        .flat_map(|it| names_after(&audio, it))
        .chain(names_after(&looks, "sound = \""))
        .chain(names_after(&looks, "voice = \""))
        .collect();
    assert_eq!(played.iter().find(|name| !sounds.contains(name)), None);
    assert_eq!(sounds.iter().find(|name| !played.contains(name)), None);
}
