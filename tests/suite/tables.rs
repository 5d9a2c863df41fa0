use std::fs;

use ten_rounds::{Input, Run, Setup, Tables};

use crate::scene::*;

fn faults_of(text: &str) -> String {
    Tables::builder().toml("mod.toml", text).build().expect_err(text).to_string()
}

#[test]
fn a_fault_gives_file_line_source_cause_and_the_likely_fix() {
    let cases: &[(&str, &[&str])] = &[
        ("player.helth = 5", &["no such key", "did you mean `health`?"]),
        ("player.Health = 5", &["did you mean `health`?"]),
        ("player.safe = 1", &["did you mean `safe_seconds`?"]),
        ("enemy.chasr.health = 5", &["new entry", "did you mean `chaser`?"]),
        ("enemy.Chaser.health = 5", &["lower-case"]),
        ("room.1.layout = \"dok\"", &["no layout named `dok`", "did you mean `dock`?"]),
        ("room.1.wave.1.fixed.chasre = 2", &["no enemy named", "did you mean `chaser`?"]),
        ("room.2.wave.1.draw.mele = 2", &["no enemy has the tag", "did you mean `melee`?"]),
        ("enemy.chaser.start = \"hnut\"", &["no state named", "did you mean `hunt`?"]),
        ("enemy.chaser.state.hunt.steer = \"chaze\"", &["did you mean `chase`?"]),
        (
            "enemy.chaser.state.hunt.steer = { chase = {}, charge = { speed = 1 } }",
            &["cannot share"],
        ),
        ("enemy.chaser.state.windup.exit = [{ within = 5, to = \"hunt\" }]", &["no set length"]),
        ("player.speed = nan", &["found nan"]),
        ("player.speed = 1e39", &["from 0 to 20000"]),
        ("room.1.upgrade.price = -5", &["from 0 to", "found -5"]),
        ("player.bullets = 2.5", &["a whole number"]),
        ("core.warning = 99999", &["must be below `core.shutdown`"]),
        ("arena.rooms = 11", &["`room.11` is missing"]),
        ("room.1.wave.1.fixed.chaser = 1000000000", &["from 0 to 500"]),
        ("room.5.crowd_percent = 10000\nenemy.swarmer.threat = 0.01", &["the limit is 5000"]),
        ("layout.dock.map = \"#@#P#\"", &["cannot be reached"]),
        ("player.health = 1,5", &["decimal comma"]),
        ("player.weapon = “slug_gun”", &["curly quotes"]),
        ("player.health = \"50\"", &["without quotes: 50"]),
        ("core.shutdown_speed_percent = 50%", &["percent sign"]),
        ("format = 3", &["later version"]),
        ("```toml", &["code fence"]),
    ];
    for (text, expected) in cases {
        let report = faults_of(&format!("# a mod\n\n{text}"));
        let line = text.lines().next().unwrap();
        for part in expected.iter().chain(&["mod.toml:3", line]) {
            assert!(report.contains(part), "{part:?} is not in:\n{report}");
        }
        assert!(text.contains('\n') || report.matches("error").count() == 1, "{report}");
    }
}

#[test]
fn every_fault_is_reported_at_once() {
    let report = faults_of(
        "[player]\nhelth = 1\nspeed = -1\nmass = 1,5\n[core]\nrecovery = 5000\n[enemy.chaser]\nstart = 'x'\nradius = true",
    );
    for line in [2, 3, 4, 6, 8, 9] {
        assert!(report.contains(&format!("mod.toml:{line}:")), "line {line} is not in:\n{report}");
    }
    assert_eq!(report.matches("error").count(), 6, "{report}");
}

#[test]
fn layers_merge_key_by_key_but_lists_and_changed_verbs_are_replaced() {
    let upper = "[enemy.biter.state]\nhunt.steer.charge.speed = 300\nhunt.exit = []";
    let tables =
        pinned().toml("upper", upper).set("enemy.bomb.state.burst.enter.1.explode.radius", 7);
    let built = tables.build().unwrap();
    assert_eq!(built.number("enemy.biter.health"), Some(100.0));
    assert_eq!(built.number("enemy.biter.state.hunt.exit.within"), None);
    assert_eq!(built.number("enemy.bomb.state.burst.enter.1.explode.radius"), Some(7.0));
    assert_eq!(built.number("enemy.chaser.health"), None, "the pinned tables stand alone");
    let mut run = start_with(tables, facing(&[("biter", 500.0)]));
    run.step(Input::idle());
    assert_eq!(run.view().enemies().next().unwrap().velocity.x, -300.0);
}

#[test]
fn a_disabled_enemy_leaves_pools_and_waves() {
    let tables = Tables::builder()
        .set("enemy.chaser.enabled", false)
        .set("player.health", 99999)
        .build()
        .unwrap();
    let mut run = Run::new(&tables, Setup::new("off").room(3)).unwrap();
    fly_to_pad(&mut run);
    hold(&mut run, Input::idle(), 6000);
    assert!(
        run.view().enemies().count() > 5
            && run.view().enemies().all(|enemy| enemy.kind != "chaser")
    );
}

#[test]
fn files_as_windows_saves_them_read_like_the_clean_one_and_backups_are_ignored() {
    let text = "# café\r\n[player]\r\nbullets = 50.0\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let windows_1252 = text.chars().map(|letter| letter as u8).collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows_1252,
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Mod.TOML"), bytes).unwrap();
        for backup in
            ["mod.toml~", "mod.toml.bak", ".#mod.toml", "._mod.toml", "~$mod.toml", ".mod.toml.swp"]
        {
            fs::write(folder.path().join(backup), "not = = toml").unwrap();
        }
        assert_eq!(
            Tables::builder().path(folder.path()).build().unwrap().number("player.bullets"),
            Some(50.0)
        );
    }
}

#[test]
fn two_files_of_one_folder_may_not_set_the_same_key() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "player.health = 1").unwrap();
    fs::write(folder.path().join("b.toml"), "[player]\nspeed = 99\nhealth = 2").unwrap();
    let report = Tables::builder().path(folder.path()).build().unwrap_err().to_string();
    assert!(
        report.contains("b.toml:3") && report.contains("a.toml:1") && report.contains("two files"),
        "{report}"
    );
}

#[test]
fn huge_and_deeply_nested_tables_are_refused_with_their_limit() {
    assert!(faults_of(&"# padding\n".repeat(120_000)).contains("1 MiB"));
    assert!(faults_of(&"=\n".repeat(400_000)).contains("200,000 lines, keys and items"));
    for nested in [
        format!("a = {}1{}", "[".repeat(100_000), "]".repeat(100_000)),
        format!("a = {}1{}", "{a=".repeat(50_000), "}".repeat(50_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
        format!("[{}a]", "a.".repeat(40)),
    ] {
        let report = Tables::builder().toml("deep.toml", &nested).build().unwrap_err().to_string();
        assert!(report.contains("24 levels"), "{}", &report[..report.len().min(400)]);
    }
}

#[test]
fn many_warnings_hide_no_error() {
    let unreached: String =
        (0..60).map(|number| format!("enemy.chaser.state.s{number} = {{}}\n")).collect();
    let faulty = "target.t.check.c = { measure = 'coins', at_least = 2, at_most = 1 }";
    assert!(faults_of(&(unreached + faulty)).contains("must be below"));
}

#[test]
fn an_entry_may_be_named_like_a_group() {
    let tables =
        pinned().toml("names", "[enemy.turret.state]\nweapon = {}\nstate = { exit.to = 'wait' }");
    until(
        &mut start_with(tables, facing(&[("turret", 200.0)])),
        Input::idle(),
        is!(PlayerHurt { .. }),
    );
}

#[test]
fn tables_too_large_for_a_replay_are_refused_before_one_is_recorded() {
    let enemies: String = (0..4000)
        .map(|n| format!("enemy.e{n} = {{ health = 1, start = 'a', state.a = {{}} }}\n"))
        .collect();
    assert!(
        Tables::builder().toml("big", &enemies).build().unwrap_err().to_string().contains("1 MiB")
    );
}
