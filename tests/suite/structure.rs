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

/// What follows each `prefix`, up to the first character that cannot be in a name.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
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
    let looks = fs::read_to_string(root().join("assets/looks.toml")).unwrap();
    for name in names_after(&code, "Sprite::named(\"") {
        assert!(root().join(format!("assets/sprites/{name}.svg")).exists(), "{name}");
    }
    for entry in fs::read_dir(root().join("assets/sprites")).unwrap() {
        let name = format!("\"{}\"", entry.unwrap().path().file_stem().unwrap().to_str().unwrap());
        assert!(code.contains(&name) || looks.contains(&name), "the sprite {name} is never drawn");
    }
    let recipes = fs::read_to_string(root().join("assets/sounds.toml")).unwrap();
    let director = fs::read_to_string(root().join("src/audio/director.rs")).unwrap();
    let director: String = director.split_whitespace().collect();
    let sounds: Vec<&str> = names_after(&recipes, "\n[sound.").collect();
    let played: Vec<&str> = ["=>(\"", "=>\"", "play(\""]
        .into_iter()
        .flat_map(|it| names_after(&director, it))
        .chain(names_after(&looks, "sound = \""))
        .collect();
    assert_eq!(played.iter().find(|name| !sounds.contains(name)), None);
    assert_eq!(sounds.iter().find(|name| !played.contains(name)), None);
}
