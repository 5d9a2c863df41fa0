//! The shop, the loadout, tiers, stages and the codex.

use super::*;
use crate::app::play::Driver;
use crate::app::screens::shop::{self, ShopTab};
use crate::app::screens::{loadout, stages, title};
use crate::balance::Attribute;
use crate::balance::schema::Card;
use crate::bot::{Bot, Build, Skill};
use crate::progress::Ware;
use crate::replay::Mode;
use crate::sim::{Command, Event, Outcome, Phase, Run};

fn with_coins(coins: u64) -> Rig {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.app.cx.saves.change_profile(|profile| profile.coins = coins);
    rig
}

fn card(name: &str) -> Card {
    Tables::shipped().rules().card(name).unwrap()
}

fn in_the_shop(coins: u64) -> Rig {
    let mut rig = with_coins(coins).seasoned();
    rig.click(title::Intent::Shop);
    rig
}

/// Buys it, or sells it back while refunding.
fn trade(rig: &mut Rig, ware: Ware) {
    rig.app.press::<ShopScreen>(shop::Intent::Buy(ware));
}

fn buy(rig: &mut Rig, names: &[&str]) {
    names.iter().for_each(|name| trade(rig, Ware::Card(card(name))));
}

fn leave_and_ask_for_refunds(rig: &mut Rig) {
    rig.app.leave_for(routes::shop);
    rig.app.press::<ShopScreen>(shop::Intent::ToggleRefunds);
}

/// Lets an expert finish the run that is on screen.
fn finish(rig: &mut Rig) {
    let mut bot = Bot::new(Build::Mixed, Skill::Expert);
    bot.play(&mut rig.app.cx.session.as_mut().unwrap().run);
    rig.app.cx.record();
}

#[test]
fn a_new_profile_has_no_spells_and_one_run_pays_for_a_slot_and_dash() {
    let mut rig = with_coins(0);
    rig.app.new_run();
    assert_eq!(rig.view().spells().count(), 0);
    Bot::new(Build::Mixed, Skill::Novice).play(&mut rig.app.cx.session.as_mut().unwrap().run);
    rig.app.leave_for(routes::shop);
    rig.send(&[]);
    for intent in [
        shop::Intent::Tab(ShopTab::Spells),
        shop::Intent::Buy(Ware::Card(card("dash"))),
        shop::Intent::Buy(Ware::Slot),
        shop::Intent::NewRun,
    ] {
        rig.click(intent);
    }
    assert_eq!(rig.view().spells().map(|it| it.name).collect::<Vec<_>>(), ["dash"]);
}

#[test]
fn a_spell_that_is_bought_with_no_room_for_it_says_what_it_needs() {
    let mut rig = in_the_shop(10_000);
    buy(&mut rig, &["dash"]);
    assert_eq!(rig.app.notices(), ["Dash needs a spell slot before it can be cast."]);
    trade(&mut rig, Ware::Slot);
    buy(&mut rig, &["grace", "smite"]);
    assert_eq!(rig.app.notices(), ["Smite is yours. Swap it in under Loadout."]);
}

#[test]
fn a_loadout_holds_at_most_four_actives_and_one_passive() {
    let mut rig = in_the_shop(1_000_000);
    (0..9).for_each(|_| trade(&mut rig, Ware::Slot));
    buy(
        &mut rig,
        &["dash", "smite", "mend", "cleave", "meteor", "grace", "berserk", "bull", "heat_sink"],
    );
    rig.tap(ESCAPE);
    rig.click(title::Intent::Loadout);
    for name in ["meteor", "berserk", "blink"] {
        rig.click(loadout::Intent::Equip(card(name)));
    }
    rig.click(loadout::Intent::NewRun);
    assert_eq!(
        rig.view().carried(),
        ["bull", "popgun", "dash", "smite", "mend", "meteor", "berserk", "heat_sink"]
    );
}

#[test]
fn anything_is_refunded_at_the_price_paid_but_not_while_a_run_is_suspended() {
    let mut rig = in_the_shop(50_000);
    let wares = [
        Ware::Rank(Attribute::Speed),
        Ware::Rank(Attribute::Speed),
        Ware::Slot,
        Ware::Card(card("dash")),
        Ware::Card(card("bull")),
        Ware::Card(card("spare_life")),
    ];
    wares.into_iter().for_each(|ware| trade(&mut rig, ware));
    rig.app.new_run();
    leave_and_ask_for_refunds(&mut rig);
    assert!(!rig.app.top::<ShopScreen>().is_refunding());

    rig.app.continue_run(Mode::Trial);
    rig.app.cx.command(Command::Abandon);
    rig.app.cx.tables =
        Tables::builder().set("shop.first_price", 9000).set("drone.bull.price", 1).build().unwrap();
    leave_and_ask_for_refunds(&mut rig);
    wares.into_iter().chain(wares).for_each(|ware| trade(&mut rig, ware));
    assert_eq!(rig.app.cx.saves.profile().coins, 50_000);
    rig.app.new_run();
    assert_eq!(rig.view().carried(), ["wasp", "slug_gun"]);
}

#[test]
fn spell_and_build_keys_reach_the_run() {
    let mut rig = with_coins(0);
    let arrange = |setup: Setup| {
        setup.give("dash").give("smite").give("mine").place("chaser", vec2(900.0, 300.0))
    };
    rig.app.play(Plan { arrange: Some(Box::new(arrange)), ..Plan::default() });
    [letter('Q'), letter('F')].into_iter().for_each(|key| rig.tap(key));
    rig.wait(0.1);
    assert!(
        rig.cues
            .iter()
            .any(|cue| matches!(cue, Cue::Run(Event::Cast { spell, .. }) if spell == "smite"))
    );
    assert_eq!((rig.view().orbs().count(), rig.view().buildings().count()), (1, 1));
}

#[test]
fn the_first_two_tiers_are_open_and_a_win_opens_the_next() {
    let tables = Tables::builder().set("arena.rooms", 1).build().unwrap();
    let mut rig = Rig::on(&Memory::default(), tables.clone());
    let mut play_on = |tier: &str| {
        rig.app.leave_for(|_| routes::title());
        let tier = tables.rules().tier.find(tier).unwrap();
        rig.app.press::<TitleScreen>(title::Intent::ChooseTier(tier));
        rig.app.new_run();
        finish(&mut rig);
        rig.view().tier().unwrap().to_owned()
    };
    let asked = ["easy", "hard", "normal", "brutal", "hard", "brutal"];
    assert_eq!(asked.map(&mut play_on), ["easy", "easy", "normal", "normal", "hard", "brutal"]);
}

#[test]
fn par_opens_the_next_stage_and_a_stage_keeps_its_best_score_and_leaves_the_run_alone() {
    let disk = Memory::default();
    let mut rig = Rig::on(
        &disk,
        Tables::builder().set("room.1.par", 100).set("room.2.par", 99_999).build().unwrap(),
    );
    let start_stage = |rig: &mut Rig, room| {
        rig.app.leave_for(|_| routes::stages());
        rig.app.press::<StagesScreen>(stages::Intent::Start { room });
    };
    rig.app.new_run();
    start_stage(&mut rig, 2);
    assert_eq!(rig.app.screen(), screen::<StagesScreen>());
    for room in [1, 2] {
        start_stage(&mut rig, room);
        finish(&mut rig);
        assert_eq!(rig.app.session().unwrap().run.outcome(), Some(&Outcome::Victory));
    }
    let score = rig.view().score();
    let saves = Saves::open(Box::new(disk.clone()), false);
    let profile = saves.profile();
    assert_eq!(
        (profile.stage_best(2), profile.is_stage_open(3), profile.coins, profile.wins),
        (Some(score), false, 0, 0)
    );
    assert!(saves.suspended(Mode::Trial).is_some());
}

#[test]
fn the_codex_learns_what_a_run_meets_and_one_press_does_not_pick_twice() {
    let mut rig = with_coins(0);
    rig.app.new_run();
    let mut bot = Bot::default();
    while rig.view().phase() != Phase::Vault {
        let input = bot.input(rig.view());
        let settings = rig.app.settings().clone();
        rig.app.cx.session.as_mut().unwrap().step(&[input], &settings);
        rig.app.cx.digest_events();
    }
    let profile = rig.app.cx.saves.profile();
    let offered = rig.view().vault_cards()[0];
    assert!(profile.has_met("enemy", "chaser") && !profile.has_met("enemy", "gunner"));
    assert!(profile.has_met(offered.group(), rig.view().vault()[0]));
    rig.wait(1.0);
    (0..2).for_each(|_| rig.tap(ENTER));
    assert_eq!(rig.view().phase(), Phase::Upgrade);
}

#[test]
fn every_cards_text_fits_the_vault_and_every_traits_text_its_card() {
    let tables = Tables::shipped();
    let mut unseen = Vec::new();
    let rules = tables.rules();
    let mut rig = with_coins(0);
    unseen.extend(rules.techs().map(|card| rules.card_name(card)).chain(rules.traits.names()));
    let quick = Tables::builder()
        .set("room.3.par", 0)
        .set("enemy.chaser.health", 1)
        .set("enemy.chaser.health_per_room", 0)
        .build()
        .unwrap();
    for seed in 0..2000 {
        let wanted = unseen.iter().find_map(|name| rules.card(name));
        let given = wanted
            .into_iter()
            .flat_map(|card| crate::app::scenes::prerequisites(rules, card))
            .map(|card| rules.card_name(card));
        let setup = given.fold(
            Setup::new(seed.to_string()).room(3).give("dash").spawn("chaser", 1),
            Setup::give,
        );
        let mut run = Run::new(&quick, setup).unwrap();
        let mut bot = Bot::default();
        while run.view().phase() != Phase::Vault {
            run.step(bot.input(run.view()));
        }
        let traits: Vec<String> =
            run.view().offer().unwrap().mutations.into_iter().flat_map(|it| it.traits).collect();
        unseen.retain(|name| {
            !run.view().vault().contains(name) && !traits.iter().any(|it| it == name)
        });
        rig.app.go(|cx| launch::show(run, Driver::Practice, cx));
        for _ in 0..2 {
            rig.send(&[]);
            assert_eq!(super::layout::faults(&rig.app), [""; 0]);
            rig.app.cx.command(Command::SkipVault);
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never offered: {unseen:?}");
}
