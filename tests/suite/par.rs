use ten_rounds::{Bot, Outcome, Setup, Tables, TablesBuilder};

use crate::scene::*;

/// 27 regulars at 100, 6 lobbers at 250, 4 bonus targets at 500, 2 bosses at 1000 and 5 avoid targets.
fn worth_6200() -> TablesBuilder {
    let kinds = [("prize", "bonus", 500), ("giant", "boss", 1000), ("friend", "avoid", 300)].map(|(name, role, score)| {
        format!("enemy.{name} = {{ role = \"{role}\", score = {score}, health = 1, start = \"idle\", state.idle = {{}} }}\n")
    });
    let waves = "[room.1.wave]\n1.fixed = { dummy = 27, mortar = 6, prize = 4, giant = 2, friend = 5, bomb = 3 }\n2.enabled = false";
    pinned().toml("par.toml", &(kinds.concat() + waves))
}

fn par(tables: TablesBuilder) -> u32 {
    start_with(tables, Setup::new("par")).view().report().par
}

#[test]
fn a_room_worth_6200_has_a_par_of_4700_at_75_percent() {
    assert_eq!(par(worth_6200().set("room.1.par_percent", 100)), 6200);
    assert_eq!(par(worth_6200().set("room.1.par_percent", 75)), 4700);
}

#[test]
fn the_fraction_is_dropped_before_par_is_rounded() {
    // 4649.9 would become 4650 and then 4700, if it were rounded twice.
    assert_eq!(par(worth_6200().set("room.1.par_percent", 74.998)), 4600);
}

#[test]
fn par_follows_what_the_seed_spawns() {
    let pars =
        (0..10).map(|seed| shipped(Setup::new(seed.to_string()).room(8)).view().report().par);
    assert!(pars.collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn a_table_may_override_par() {
    assert_eq!(par(worth_6200().set("room.1.par", 1234)), 1234);
}

#[test]
fn missing_par_does_not_stop_a_run() {
    let mut run = start_with(pinned().set("room.1.par", 99_999), Setup::new("par"));
    Bot::default().play(&mut run);
    assert_eq!(run.outcome(), Some(&Outcome::Victory));
    assert_eq!(
        run.view().reports().map(|it| it.met_par()).take(2).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_stage_is_one_room_for_score_and_pays_no_coins() {
    let mut run = shipped(Setup::stage(&Tables::shipped(), 2));
    Bot::default().play(&mut run);
    assert_eq!(
        (run.outcome(), run.view().room(), run.view().coins()),
        (Some(&Outcome::Victory), 2, 0)
    );
    assert!(run.view().score() > 0);
}
