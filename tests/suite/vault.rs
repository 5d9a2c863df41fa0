use ten_rounds::{Attribute, Command, Event, Phase, Refusal, Run, Setup, Tables, TablesBuilder};

use crate::scene::*;

fn at_the_vault(tables: TablesBuilder, seed: u32, gifts: &[&str]) -> Run {
    let scene = Setup::new(seed.to_string())
        .player_at(HOME)
        .place("swarmer", HOME + ten_rounds::vec2(150.0, 0.0));
    let mut run = start_with(tables, gifts.iter().copied().fold(scene, Setup::give));
    play_until(&mut run, aimed, seen(is!(IncomePaid { .. })));
    run
}

fn above_par() -> TablesBuilder {
    Tables::builder().set("room.1.par", 0)
}

fn ever_offered(gifts: &[&str], card: &str) -> bool {
    let tables = above_par().build().unwrap();
    (0..60).any(|seed: u32| {
        let scene = Setup::new(seed.to_string())
            .player_at(HOME)
            .place("swarmer", HOME + ten_rounds::vec2(150.0, 0.0));
        let mut run = Run::new(&tables, gifts.iter().copied().fold(scene, Setup::give)).unwrap();
        play_until(&mut run, aimed, seen(is!(IncomePaid { .. })));
        run.view().vault().contains(&card)
    })
}

#[test]
#[ignore = "slow"]
fn meeting_par_offers_a_weapon_a_building_and_two_relics_and_missing_it_two_cards() {
    let (buildings, relics) = (names("building"), names("relic"));
    for seed in 0..10 {
        let run = at_the_vault(above_par(), seed, &[]);
        let [weapon, building, first, second] = run.view().vault()[..] else {
            panic!("not four cards")
        };
        assert!(
            guns().contains(&weapon.into())
                && buildings.contains(&building.into())
                && first != second
        );
        assert!(relics.contains(&first.into()) && relics.contains(&second.into()));
    }
    assert_eq!(
        at_the_vault(Tables::builder().set("room.1.par", 9999), 0, &[]).view().vault().len(),
        2
    );
}

#[test]
fn taking_a_card_lets_its_children_in_and_keeps_itself_out() {
    assert!(!ever_offered(&[], "railgun") && ever_offered(&["keen_optics"], "railgun"));
    assert!(!ever_offered(&["keen_optics"], "keen_optics"));
    assert!(!ever_offered(&[], "prayer_wheel") && ever_offered(&["dash"], "prayer_wheel"));
}

#[test]
fn a_new_weapon_replaces_the_old_and_is_carried_into_the_next_room() {
    let mut run = at_the_vault(above_par(), 0, &[]);
    let weapon = run.view().vault()[0].to_owned();
    assert!(matches!(
        run.step(Command::Take(4)),
        [Event::Refused { why: Refusal::OutOfRange, .. }]
    ));
    for command in [Command::Take(0), Command::SkipUpgrade, Command::Mutate(Attribute::Speed)] {
        run.step(command);
    }
    assert_eq!((run.view().room(), run.view().carried()), (2, vec!["wasp", &weapon]));
}

#[test]
fn the_vault_can_be_skipped_and_rerolled_only_as_often_as_a_perk_allows() {
    let mut run = at_the_vault(above_par(), 0, &["vault_reroll"]);
    while run.view().rerolls() > 0 {
        let before: Vec<String> = run.view().vault().into_iter().map(Into::into).collect();
        run.step(Command::Reroll);
        assert!(run.view().vault().iter().all(|card| !before.contains(&(*card).into())));
    }
    assert!(matches!(run.step(Command::Reroll), [Event::Refused { .. }]));
    run.step(Command::SkipVault);
    assert_eq!((run.view().phase(), run.view().carried().len()), (Phase::Upgrade, 3));
}

#[test]
fn an_empty_pool_pays_bullets() {
    let techs = [guns(), names("relic"), names("building")].concat();
    let all: Vec<&str> = techs.iter().map(String::as_str).collect();
    let run = at_the_vault(
        above_par().set("relic.bandolier.percent.income", 0).set("vault.empty_bullets", 30),
        0,
        &all,
    );
    assert_eq!((run.view().phase(), run.view().offer().unwrap().income), (Phase::Upgrade, 35 + 30));
}

#[test]
fn a_loop_in_the_tree_or_a_missing_parent_is_a_fault_with_its_line() {
    let fault =
        |text: &str| Tables::builder().toml("tree.toml", text).build().unwrap_err().to_string();
    let looped = fault("\nrelic.keen_optics.tech.after = \"railgun\"");
    assert!(looped.contains("the tree has a loop") && looped.contains("tree.toml:2"), "{looped}");
    assert!(fault("relic.keen_optics.tech.after = \"redlin\"").contains("did you mean `redline`"));
}
