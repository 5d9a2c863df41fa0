//! `ten-rounds balance`, on a game of three short rooms.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;
use ten_rounds::{Input, Run, Setup, Tables};

use crate::command_line::{command, finish, run};
use crate::scene::*;

/// Both hold until `poor.toml` is laid over them.
const TARGETS: &str = r#"
player.bullets = 60
room.2.wave.1.fixed.dummy = 10
[target.plenty.check]
dry = { measure = "dry_percent", at_most = 10 }
[target.winnable.check]
wins = { measure = "win_percent", across = "builds", at_least = 90 }
runs = { measure = "runs_to_win", at_most = 2 }
"#;

pub fn small_game() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), include_str!("pinned.toml")).unwrap();
    fs::write(folder.path().join("targets.toml"), TARGETS).unwrap();
    fs::write(folder.path().join("poor.toml"), "player.bullets = 25\nroom.1.income = 20").unwrap();
    folder
}

pub fn balance(folder: &TempDir, line: &str) -> crate::command_line::Ran {
    run(folder, &format!("--balance game.toml --balance targets.toml balance {line}"))
}

pub fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn init_writes_tables_that_play_like_the_shipped_ones_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&folder, "balance init mine").code, 0);
    assert!(run(&folder, "balance check --balance mine").out.contains("0 warnings"));
    assert!(run(&folder, "balance compare shipped mine").out.starts_with("No key differs"));
    let schema: Value = serde_json::from_str(&read(&folder, "mine/schema.json")).unwrap();
    assert_eq!(schema["definitions"]["Player"]["properties"]["radius"]["minimum"], 2.0);

    fs::write(folder.path().join("mine/player.toml"), "# mine").unwrap();
    assert_eq!(run(&folder, "balance init mine").code, 2);
    assert_eq!(read(&folder, "mine/player.toml"), "# mine");
    let broken = run(&folder, "balance check --balance mine");
    assert!(broken.code == 1 && broken.err.contains("is missing"), "{}", broken.err);
}

#[test]
fn check_warns_of_content_that_can_never_appear() {
    let ran = balance(&small_game(), "check");
    assert_eq!(ran.code, 0);
    assert!(
        ran.err.contains("`enemy.biter` can never appear") && ran.err.contains("game.toml:"),
        "{}",
        ran.err
    );
}

#[test]
fn show_gives_a_value_with_its_origin_or_the_rooms_on_paper() {
    let folder = small_game();
    assert_eq!(
        balance(&folder, "show player.bullets").out,
        "player.bullets = 60  # targets.toml:2\n"
    );
    assert_eq!(balance(&folder, "show enemy.dummy.mass").out, "enemy.dummy.mass = 1  # default\n");
    assert!(balance(&folder, "show player.bulets").err.contains("did you mean `player.bullets`"));
    let sheet = balance(&folder, "show").out;
    let first_room: Vec<&str> = sheet.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(first_room, ["1", "2", "6", "12", "50", "2", "18", "42", "35", "20", "300", "500"]);
}

#[test]
fn check_says_when_a_table_overrides_par() {
    let checked = balance(&small_game(), "check --set room.2.par=700");
    assert!(
        checked.code == 0
            && (checked.out + &checked.err).contains("overrides the computed par with 700")
    );
}

#[test]
fn report_judges_targets_and_check_exits_1_on_a_miss() {
    let folder = small_game();
    let good = balance(&folder, "report --check --runs 8");
    assert!(good.code == 0 && good.out.contains("2 of 2 targets met"), "{}{}", good.out, good.err);
    let page = read(&folder, "report/index.html");
    assert_eq!(page.matches("<svg").count(), 9 + page.matches("<figure>").count());
    assert!(!page.contains("src=") && page.contains("href=\"replays/longest-fight.replay\""));
    assert_eq!(run(&folder, "verify report/replays/longest-fight.replay").code, 0);
    assert!(read(&folder, "report/runs.csv").contains("average,mixed,0,,check-8,true,3,"));

    let poor = balance(&folder, "report --check --runs 8 --json --set player.bullets=9");
    let result: Value = serde_json::from_str(&poor.out).unwrap();
    assert_eq!((poor.code, &result["missed"]), (1, &serde_json::json!(["plenty"])));
    assert_eq!(result["checks"][0]["value"], 100.0);
    assert_eq!(balance(&folder, "report --runs 8 --set player.bullets=9").code, 0);
}

#[test]
fn a_full_report_measures_each_card_on_paired_seeds_and_finds_a_dead_one() {
    let folder = small_game();
    let cards = "drone.dud.percent.knockback_taken = -1
        relic.thrift = { percent.shot_cost = -100 }
        [target.cards]
        full = true
        check.alive = { measure = \"card_benefit\", at_least = 1.96 }";
    std::fs::write(folder.path().join("cards.toml"), cards).unwrap();
    let report = |flags: &str| {
        run(
            &folder,
            &format!(
                "balance report --check --runs 16 {flags} --balance game.toml --balance targets.toml --balance cards.toml"
            ),
        )
    };
    assert!(!report("").out.contains("cards"));
    assert!(read(&folder, "report/index.html").contains("−100% shot cost"));
    let full = report("--full");
    assert!(
        full.code == 1 && full.out.contains("drone.dud") && full.err.contains("cards"),
        "{}{}",
        full.out,
        full.err
    );
    let effects = read(&folder, "report/cards.csv");
    assert!(
        effects
            .lines()
            .any(|line| line.starts_with("relic.thrift,3,") && line.contains(",bullets,")),
        "{effects}"
    );
}

#[test]
fn a_seed_stays_text_in_the_page_and_the_csv() {
    let folder = small_game();
    let arguments = [
        "balance",
        "report",
        "--balance",
        "game.toml",
        "--runs",
        "1",
        "--seed",
        "=1+1<script>\x1b",
    ];
    assert_eq!(finish(&mut command(folder.path(), &arguments)).code, 0);
    assert!(!read(&folder, "report/index.html").contains("<script>"));
    assert!(read(&folder, "report/runs.csv").contains(",'=1+1<script>"));
}

#[test]
fn compare_tells_a_real_change_from_noise() {
    let folder = small_game();
    let ran = balance(&folder, "compare shipped poor.toml --runs 12 --out out");
    let line = |start: &str| ran.out.lines().find(|line| line.starts_with(start)).unwrap();
    assert_eq!(
        line("player.bullets").split_whitespace().collect::<Vec<_>>(),
        ["player.bullets", "60", "25"]
    );
    assert!(
        line("plenty").ends_with("moved") && line("plenty").contains("now missed"),
        "{}",
        ran.out
    );
    assert!(line("overall").ends_with("noise"));
    assert!(read(&folder, "out/compare.html").contains("player.bullets"));
}

#[test]
fn tune_writes_only_the_keys_that_matter_or_says_that_it_found_nothing() {
    let folder = small_game();
    let tune = |vary: &str, out: &str| {
        run(
            &folder,
            &format!(
                "balance tune --balance game.toml --balance targets.toml --balance poor.toml --target plenty --runs 8 --tries 8 --vary {vary} --out {out}"
            ),
        )
    };
    let found = tune(
        "room.1.income=10..200 --vary shop.first_price=50..400 player.bullets=25..100",
        "fix.toml",
    );
    let overlay = read(&folder, "fix.toml");
    assert!(
        found.code == 0 && !overlay.contains("first_price") && overlay.lines().count() > 1,
        "{overlay}{}",
        found.err
    );
    assert_eq!(run(&folder, "balance report --check --runs 10 --balance game.toml --balance targets.toml --balance poor.toml --balance fix.toml").code, 0);

    let hopeless = tune("shop.first_price=50..400", "none.toml");
    assert!(
        hopeless.code == 1
            && hopeless.err.contains("found no values")
            && !folder.path().join("none.toml").exists()
    );
    assert_eq!(tune("room.1.income=10..200", "game.toml").code, 2);
    assert!(tune("room.1.income=-5..9", "x.toml").err.contains("does not suit"));
}

#[test]
fn the_example_mod_adds_an_enemy_that_joins_the_waves_and_attacks() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/examples/lancer.toml");
    let tables = Tables::builder().path(example).set("player.health", 1_000_000).build().unwrap();
    let fight = |setup: Setup| {
        let mut run = Run::new(&tables, setup).unwrap();
        fly_to_pad(&mut run);
        run
    };
    let meets_one = |seed: u32| {
        let events = hold(&mut fight(Setup::new(seed.to_string()).room(9)), Input::idle(), 9000);
        events.iter().any(is!(Spawned { kind, .. } if kind == "lancer"))
    };
    assert!((0..20).any(meets_one));
    let mut alone = fight(Setup::new("mod").spawn("lancer", 1));
    assert!(until(&mut alone, Input::idle(), is!(PlayerHurt { .. })) < 30 * 60);
}

#[test]
fn the_reference_in_the_docs_lists_every_key_and_verb() {
    const MARKER: &str = "<!-- From here on: the output of `ten-rounds balance reference`. -->\n\n";
    let (path, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference.md"),
        tempfile::tempdir().unwrap(),
    );
    let (text, reference) =
        (fs::read_to_string(&path).unwrap(), run(&folder, "balance reference").out);
    let (guide, listed) = text.split_once(MARKER).unwrap();
    if std::env::var_os("RENEW").is_some() {
        return fs::write(path, format!("{guide}{MARKER}{reference}")).unwrap();
    }
    assert!(listed == reference, "renew it with: RENEW=1 cargo test --test suite reference");
    assert!(!reference.contains("|  |\n"), "a key or verb has no description");
}
