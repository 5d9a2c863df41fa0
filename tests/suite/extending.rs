//! Entries that extend others, and layers whose names shipped entries have since taken.

use ten_rounds::Tables;

use crate::scene::*;

#[test]
fn an_heir_has_all_that_it_does_not_set_as_later_layers_leave_it() {
    let heirs = "enemy.elder = { extends = 'younger', speed = 9 }
        enemy.younger = { extends = 'biter', health = 7, state.windup.exit.after_seconds = 2 }";
    let tables = pinned().toml("heirs", heirs).set("enemy.biter.damage", 3).build().unwrap();
    let keys = ["speed", "health", "damage", "state.windup.exit.after_seconds"];
    let of = |name: &str| keys.map(|key| tables.number(&format!("enemy.{name}.{key}")).unwrap());
    assert_eq!(of("elder"), [9.0, 7.0, 3.0, 2.0]);
    assert_eq!(of("biter")[..2], [150.0, 100.0]);
}

#[test]
fn an_heirs_verb_replaces_its_parents() {
    let layer = "weapon.gun.burst.explode.radius = 50
        weapon.heir = { extends = 'gun', burst.erase = 30 }";
    let tables = pinned().toml("heir", layer).build().unwrap();
    assert_eq!(tables.number("weapon.heir.burst.erase"), Some(30.0));
    assert_eq!(tables.number("weapon.heir.burst.explode.radius"), None);
}

#[test]
fn a_bad_parent_is_refused_with_its_file_and_line() {
    let cases = [
        ("relic.a.extends = 'redlin'", "did you mean `redline`?"),
        ("relic.a.extends = 'railgun'", "no relic named `railgun`"),
        ("relic.a.extends = 5", "expected a name"),
        ("relic.a.extends = 'a'", "`relic.a` extends `a`"),
        ("relic = { a.extends = 'b', b.extends = 'a' }", "extends `a`, which extends `b`"),
    ];
    for (text, cause) in cases {
        let error = Tables::builder().toml("mod.toml", text).build().unwrap_err().to_string();
        assert!(error.contains("mod.toml:1:") && error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "slow"]
fn heirs_of_a_large_entry_are_refused_past_a_limit() {
    let heirs: String = (0..5000).map(|it| format!("enemy.e{it}.extends = 'arbiter'\n")).collect();
    let error = Tables::builder().toml("mod.toml", &heirs).build().unwrap_err().to_string();
    assert!(error.contains("200,000 values"));
}

#[test]
fn a_layer_from_the_first_release_keeps_a_name_that_has_since_been_shipped() {
    for format in ["", "format = 1\n"] {
        let layer = format!("{format}weapon.laser = {{ speed = 77, tech = {{}} }}");
        let tables = Tables::builder().toml("old", &layer).build().unwrap();
        assert_eq!(tables.number("weapon.laser.speed"), Some(77.0));
        assert_eq!(tables.number("weapon.laser.pierce"), Some(0.0));
        assert_eq!(tables.number("weapon.spectrum.speed"), None);
    }
}

#[test]
fn it_may_use_any_such_name_for_any_kind_of_card() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1.0/tables");
    let released = Tables::builder().path(released).build().unwrap().numeric_keys();
    for group in ["weapon", "building", "relic", "drone"] {
        for name in names(group) {
            if released.iter().all(|key| key.split('.').nth(1) != Some(&name)) {
                let layer = format!("format = 1\nperk.{name}.price = 5");
                Tables::builder().toml("old", &layer).build().unwrap_or_else(|it| panic!("{it}"));
            }
        }
    }
}

#[test]
fn what_rooms_and_bosses_need_stays_under_another_name() {
    let released = include_str!("../../src/balance/format_1_names.txt");
    let examples = [
        ("enemy", "extends = 'chaser'"),
        ("zone", "extends = 'lava'"),
        ("status", "extends = 'burn'"),
        ("biome", "extends = 'foundry'"),
    ];
    for (group, body) in examples {
        for name in names(group) {
            let key = format!("{group}.{name}");
            if released.lines().all(|line| line != key) {
                let layer = format!("format = 1\n{key}.{body}");
                let tables = Tables::builder().toml("old", &layer).build();
                let keys = tables.unwrap_or_else(|it| panic!("{key}: {it}")).numeric_keys();
                assert!(keys.iter().any(|it| it.starts_with(&format!("{key}_ii."))), "{key}");
            }
        }
    }
}

#[test]
fn a_layer_of_today_changes_the_shipped_entry() {
    let layers = ["format = 2\nweapon.laser.range = 77", "weapon.laser.range = 77"];
    let built = layers.map(|layer| Tables::builder().toml("new", layer));
    for tables in built.into_iter().chain([Tables::builder().set("weapon.laser.range", 77)]) {
        assert_eq!(tables.build().unwrap().number("weapon.spectrum.range"), Some(77.0));
    }
}
