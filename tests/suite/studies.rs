//! The workbench's answers about one card, one key, and where runs die.

use std::fs;

use crate::command_line::run;
use crate::workbench::{balance, read, small_game};

/// Only both relics together kill a dummy before it ends the run.
const KEYS: &str = "format = 2
    player.damage = 0.01
    player.health = 20
    player.bullets = 500
    ram = { damage = 0.01, damage_per_room = 0 }
    enemy.dummy.damage = 1000
    enemy.dummy.state.idle.exit = { after_seconds = 10, to = 'boom' }
    enemy.dummy.state.boom.enter.explode.radius = 5000
    relic.lock = { tech = {}, add.damage = 1 }
    relic.key = { tech = {}, percent.damage = 10000 }";

fn row<'a>(table: &'a str, start: &str) -> Vec<&'a str> {
    let line =
        table.lines().find(|line| line.starts_with(start)).unwrap_or_else(|| panic!("{table}"));
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn card_finds_two_that_are_worth_nothing_apart_and_much_together() {
    let folder = small_game();
    fs::write(folder.path().join("keys.toml"), KEYS).unwrap();
    let ran = balance(&folder, "card lock --runs 8 --balance keys.toml --out card");
    assert_eq!(row(&ran.out, "rooms cleared")[1..], ["0", "0", "0", "0 to 0", "noise"]);
    let pair = row(&ran.out, "lock + key");
    assert_eq!([pair[1], pair[2], pair[6]], ["0", "0", "more than their sum"], "{pair:?}");
    assert!(read(&folder, "card/card-pairs.csv").contains("lock + key"));
    assert!(balance(&folder, "card lokc --balance keys.toml").err.contains("there is no card"));
}

#[test]
fn sweep_charts_each_figure_with_its_interval() {
    let folder = small_game();
    let ran = balance(&folder, "sweep player.bullets=0..200 --steps 3 --runs 6");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let sheet = read(&folder, "sweep/sweep.csv");
    let rows = Vec::from_iter(sheet.lines().map(|line| Vec::from_iter(line.split(','))));
    let dry = rows[0].iter().position(|heading| *heading == "ran dry %").unwrap();
    assert_eq!([rows[1][0], rows[2][0], rows[3][0]], ["0", "100", "200"]);
    assert_eq!(
        [&rows[1][dry..dry + 3], &rows[3][dry..dry + 3]],
        [["100", "61", "100"], ["0", "0", "39"]]
    );
    assert_eq!(read(&folder, "sweep/index.html").matches("<polygon").count(), 7);
    assert_eq!(balance(&folder, "sweep player.bulets=0..9").code, 2);
}

#[test]
fn compare_with_run_flags_plays_only_that_run() {
    let ran = balance(&small_game(), "compare shipped poor.toml --runs 6 --spawn dummy=12");
    assert_eq!(row(&ran.out, "ran dry %")[1..4], ["0", "100", "100"], "{}", ran.out);
    assert!(!ran.out.contains("winnable"));
}

#[test]
fn compare_gives_a_new_entry_one_row() {
    let folder = small_game();
    fs::write(folder.path().join("new.toml"), "enemy.own.extends = 'biter'").unwrap();
    let ran = balance(&folder, "compare shipped new.toml --runs 2 --shop 1");
    assert_eq!(row(&ran.out, "enemy.own"), ["enemy.own", "(absent)", "(new)"]);
    assert!(ran.out.contains("1 key changed"));
}

#[test]
fn the_report_maps_each_death_and_every_link_leads_to_a_replay_with_the_seed_as_text() {
    let folder = small_game();
    fs::write(folder.path().join("keys.toml"), KEYS).unwrap();
    let ran = balance(&folder, "report --runs 3 --balance keys.toml --seed =<b>");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let page = read(&folder, "report/index.html");
    let deaths = read(&folder, "report/deaths.csv");
    assert!(deaths.contains("0,'=<b>-3,1,dummy,") && !page.contains("<b>"), "{deaths}");
    assert_eq!(page.matches(": dummy</title>").count(), deaths.lines().count() - 1);

    let links = page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let links = Vec::from_iter(links.map(|link| format!("report/{link}")));
    assert!(links.len() > read(&folder, "report/targets.csv").lines().count());
    assert_eq!(run(&folder, &format!("verify {}", links.join(" "))).code, 0);
}
