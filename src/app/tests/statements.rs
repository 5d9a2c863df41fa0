//! What the briefing, the shop, the codex and the tutorial say is so.

use super::*;
use crate::app::screens::shop::{self, ShopTab};
use crate::app::screens::{board, briefing, loadout, modes, title};
use crate::balance::schema::{Card, Role};
use crate::campaign::SectorId;
use crate::progress::{Course, Day, Ware};
use crate::sim::{Command, Event, Phase};
use crate::text::titled;

fn at_the_briefing(tables: Tables) -> (Rig, Vec<Card>) {
    let mut rig = Rig::on(&Memory::default(), tables).seasoned();
    rig.click(title::Intent::Campaign);
    rig.choose(board::Intent::Sector(SectorId::CENTRE));
    let offer = rig.app.cx.campaign().unwrap().offer(rig.app.cx.rules());
    (rig, offer.into_iter().map(|(card, _)| card).collect())
}

fn lose(rig: &mut Rig) {
    rig.app.cx.command(Command::Abandon);
    rig.wait_for::<EndScreen>();
}

#[test]
fn the_briefing_and_the_defeat_say_what_really_becomes_of_each_starting_card() {
    for place in (0..4).rev() {
        let (mut rig, offer) = at_the_briefing(Tables::shipped());
        let pick = briefing::Intent::Launch(Some(offer[place]));
        rig.point_at(rig.hotspot(pick).rect.centre());
        let promise = rig.words();
        rig.choose(pick);
        lose(&mut rig);
        let rules = rig.app.cx.rules();
        let (_, is_locked) = rig.app.cx.campaign().unwrap().offer(rules)[place];
        assert_eq!(promise.contains("lose, and it locks"), is_locked, "card {place}");
        let name = titled(rules.card_name(offer[place]));
        let fate = if is_locked { "is locked" } else { "is on offer again" };
        rig.assert_says(&format!("| {name} |"));
        rig.assert_says(&format!("{name} {fate}"));
    }
}

#[test]
fn a_defeat_with_no_card_picked_says_that_nothing_is_lost() {
    let (mut rig, _) = at_the_briefing(Tables::shipped());
    rig.choose(briefing::Intent::Launch(None));
    lose(&mut rig);
    rig.assert_says("Nothing lost");
    rig.assert_does_not_say("offered again");
}

#[test]
fn a_daily_that_is_suspended_past_midnight_names_its_day_wherever_it_is_offered() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.set_day(Day(20_850));
    rig.app.play(Plan::of(Course::Daily));
    rig.app.leave_for(|_| routes::title());
    rig.app.set_day(Day(20_851));
    rig.send(&[]);
    rig.assert_says("2027-02-01");
    rig.choose(title::Intent::Modes);
    rig.assert_says("Continue | 2027-02-01");
    rig.assert_says("Daily · 2027-02-02");
    rig.choose(modes::Intent::Start(Course::Daily));
    rig.assert_says("2027-02-01");
}

fn card(name: &str) -> Card {
    Tables::shipped().rules().card(name).unwrap()
}

fn trade(rig: &mut Rig, ware: Ware) {
    rig.app.press::<ShopScreen>(shop::Intent::Buy(ware));
}

fn in_the_shop_with(names: &[&str]) -> Rig {
    let mut rig = Rig::on_shipped_tables().seasoned();
    rig.app.cx.saves.change_profile(|profile| profile.coins = 100_000);
    rig.click(title::Intent::Shop);
    trade(&mut rig, Ware::Slot);
    names.iter().for_each(|name| trade(&mut rig, Ware::Card(card(name))));
    rig.app.cx.notices.clear();
    rig
}

#[test]
fn clicking_an_owned_drone_in_the_shop_selects_it_for_nothing() {
    let mut rig = in_the_shop_with(&["bull"]);
    let coins = rig.app.cx.profile().coins;
    rig.choose(shop::Intent::Tab(ShopTab::Drones));
    rig.choose(shop::Intent::Buy(Ware::Card(card("wasp"))));
    rig.choose(shop::Intent::NewRun);
    assert_eq!((rig.view().carried()[0], rig.app.cx.profile().coins), ("wasp", coins));
}

#[test]
fn what_is_bought_or_chosen_while_a_run_is_suspended_is_said_to_be_for_the_next() {
    const NEXT: &str = "next run";
    let mut rig = in_the_shop_with(&["dash"]);
    trade(&mut rig, Ware::Card(card("bull")));
    rig.assert_does_not_say(NEXT);
    rig.app.new_run();
    for ware in [Ware::Slot, Ware::Card(card("heat_sink")), Ware::Card(card("wasp"))] {
        rig.send(&[]);
        rig.app.leave_for(routes::shop);
        rig.assert_does_not_say(NEXT);
        trade(&mut rig, ware);
        rig.assert_says(NEXT);
    }
    rig.strike(ESCAPE);
    rig.choose(title::Intent::Loadout);
    rig.choose(loadout::Intent::Equip(card("dash")));
    assert!(rig.app.notices()[0].contains(NEXT));
}

#[test]
fn refunding_an_equipped_spell_refills_its_slot_or_says_that_it_is_empty() {
    let mut rig = in_the_shop_with(&["dash", "smite", "bull"]);
    rig.app.press::<ShopScreen>(shop::Intent::ToggleRefunds);
    trade(&mut rig, Ware::Card(card("dash")));
    assert!(rig.app.cx.profile().is_equipped(rig.app.cx.rules(), card("smite")));
    rig.assert_says("Smite takes its place");
    trade(&mut rig, Ware::Card(card("smite")));
    rig.assert_says("slot is empty");
    trade(&mut rig, Ware::Card(card("bull")));
    rig.assert_says("Wasp takes its place");

    let mut rig = in_the_shop_with(&["dash"]);
    rig.app.press::<ShopScreen>(shop::Intent::ToggleRefunds);
    trade(&mut rig, Ware::Slot);
    rig.assert_says("Dash needs a spell slot");
}

#[test]
fn the_codex_knows_the_cards_of_a_briefing() {
    let (rig, offer) = at_the_briefing(Tables::shipped());
    let name = |card: Card| rig.app.cx.rules().card_name(card);
    assert_eq!(offer.len(), 4);
    assert!(offer.into_iter().all(|card| rig.app.cx.profile().has_met(card.group(), name(card))));
}

#[test]
fn the_codex_knows_a_monolith_that_was_seen_and_never_destroyed() {
    let (mut rig, _) =
        at_the_briefing(Tables::builder().set("player.health", 9000).build().unwrap());
    let in_sight = |view: View<'_>| {
        let monolith = view.enemies().find(|it| it.role == Role::Monolith && it.in_view);
        monolith.map(|it| it.kind.to_owned())
    };
    rig.choose(briefing::Intent::Launch(None));
    rig.fly_until(|view| in_sight(view).is_some());
    let kind = in_sight(rig.view()).unwrap();
    lose(&mut rig);
    assert!(rig.app.cx.profile().has_met("enemy", &kind));
}

#[test]
fn the_medics_lesson_shows_after_earlier_healing_and_ends_once_it_has_been_followed() {
    let tables = Tables::builder().set("player.health", 9000).build().unwrap();
    let mut rig = Rig::on(&Memory::default(), tables);
    let heal = |rig: &mut Rig| {
        let healed = Event::Healed { id: crate::BodyId::PLAYER, at: Vec2::ZERO, amount: 1.0 };
        rig.app.cx.session.as_mut().unwrap().events.push(healed);
        rig.send(&[]);
    };
    let sees_medic = |view: View<'_>| view.enemies().any(|it| it.role == Role::Avoid && it.in_view);
    rig.app.play(Plan { seed: Some("medic".into()), ..Plan::default() });
    rig.fly_until(|view| view.phase() == Phase::Fight);
    heal(&mut rig);
    rig.fly_until(|view| sees_medic(view) && !view.player().dry);
    heal(&mut rig);
    rig.assert_says("Do not shoot the green one");
    rig.fly_until(|view| !sees_medic(view));
    heal(&mut rig);
    assert!(rig.app.cx.profile().lessons.contains("avoid"));
}
