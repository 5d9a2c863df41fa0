//! Whole bot runs across modes, tiers, drones, pacts and seats. `SOAK_RUNS` says how many, and
//! `SOAK_FROM` the number of the first, to play one again or to share the work out.

use rayon::prelude::*;
use ten_rounds::{Bot, Build, Replay, Run, Setup, Skill, Summary, Tables};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::cards::{ACTIVES, PASSIVES};
use crate::scene::names;

#[test]
#[ignore = "slow"]
fn runs_of_every_mode_tier_and_drone_end_and_verify() {
    let option = |name, usual: u32| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let first = option("SOAK_FROM", 0);
    let numbers = first..first + option("SOAK_RUNS", 30);
    let (tables, tiers, drones) = (Tables::shipped(), names("tier"), names("drone"));
    let pacts = names("pact");
    let play = |number: u32| {
        let roll = |what: &str, sides: usize| {
            xxh3_64_with_seed(what.as_bytes(), number.into()) as usize % sides
        };
        let (seed, place) = (format!("soak-{number}"), roll("place", 80) as u32);
        let spells =
            ACTIVES.iter().cycle().skip(roll("first", ACTIVES.len())).take(roll("spells", 5));
        let spells = spells.chain(PASSIVES.get(roll("passive", 10)));
        let own = spells
            .fold(Setup::new(&seed).shop(roll("shop", 21) as u32), |it, spell| it.give(spell));
        let setup = match number % 5 {
            0 => own,
            1 => own.endless().room(1 + place % 16).with_fitting_cards(),
            2 => Setup::daily(&tables, &seed),
            3 => Setup::stage(&tables, 1 + place % 10),
            _ => own.mission(&tables, 1 + place % 16).unwrap(),
        };
        let setup = setup
            .tier(&tiers[roll("tier", tiers.len())])
            .drone(&drones[roll("drone", drones.len())]);
        let setup = match number % 5 {
            0 | 1 if roll("is a team", 3) == 0 => setup.players(2 + roll("players", 3) as u32),
            _ => setup,
        };
        let sworn = pacts.get(roll("pact", 2 * pacts.len())).filter(|_| number.is_multiple_of(5));
        let setup = sworn.into_iter().fold(setup, |it, pact| it.pact(pact, 1));
        let mut run = Run::new(&tables, setup).unwrap();
        Bot::new(Build::ALL[roll("build", 4)], Skill::ALL[roll("skill", 3)]).play(&mut run);
        let replay = Replay::of(&run);
        let ways =
            [replay.verify(), replay.seek(run.tick())].map(|it| it.map(|it| Summary::of(&it)));
        (run.outcome().is_none() || ways.iter().any(|way| *way != Ok(Summary::of(&run))))
            .then(|| format!("{number}: {run:?}"))
    };
    assert_eq!(
        numbers.into_par_iter().with_max_len(1).filter_map(play).collect::<Vec<_>>(),
        [""; 0]
    );
}
