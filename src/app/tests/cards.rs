//! What cards say and show.

use super::*;
use crate::app::play::Demo;
use crate::app::scenes;
use crate::app::screens::cards::Intent;
use crate::app::screens::parts::face::{self, Face};
use crate::app::screens::parts::tiles;
use crate::app::ui::{Legibility, Page, Shape};
use crate::art::palette;
use crate::balance::schema::{Card, Stat, Stats, Trigger};
use crate::balance::{Firepower, wording};
use crate::controls::PadButton;
use crate::math::Rect;
use crate::sim::{Command, Event, Input, RulesVersion, Run, starting_stats};

fn scene(name: &str) -> Rig {
    let mut scenes = scenes::card_screens(&Assets::shipped()).into_iter();
    let mut rig = Rig::around(scenes.find(|it| it.name == name).unwrap().app);
    rig.wait(2.0);
    rig
}

fn blank_page(assets: &Assets) -> Page<'_, ()> {
    let legibility = Legibility { text_scale: 1.0, high_contrast: false };
    Page::new(assets, Rect::new(0.0, 0.0, 960.0, 720.0), legibility, None)
}

#[test]
fn every_card_fits_among_five_and_its_figures_fit_below_them() {
    assert_eq!(faults_of_cards(&Assets::shipped(), 1.0), [""; 0]);
}

/// Text may shrink to this `share` of its size.
pub fn faults_of_cards(assets: &Assets, share: f32) -> Vec<String> {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let setup = Setup::new("s").shop(20).room(9).give("cluster_lobber").give("coolant_pylon");
    let (stats, kit) = (starting_stats(rules, &setup), setup.opening_kit(rules));
    let recipes = rules.techs().filter(|it| rules.is_a_recipe(*it));
    let longest = recipes.max_by_key(|it| rules.card_name(*it).len()).unwrap();
    let mut faults = Vec::new();
    for card in rules.techs() {
        let mut page = blank_page(assets);
        let rect = face::place(&page, 0, 5, 0.0, 350.0);
        let replaces = kit.replaced_by(rules, card);
        Face { rules, card, stats: &stats, replaces, completes: vec![longest; 3] }
            .show(&mut page, rect);
        let caption = tiles::caption(&page, rules, card, &stats);
        caption.show(&mut page, Rect::new(0.0, 400.0, 492.0, 160.0));
        faults.extend(layout::faults_allowing(share, &page.finish().0, assets));
    }
    faults
}

#[test]
fn keywords_keep_their_colours_across_lines() {
    let (tables, assets) = (Tables::shipped(), Assets::shipped());
    let mut page = blank_page(&assets);
    let card = tables.rules().card("chain_drive").unwrap();
    let sentence = tiles::sentence(&page, tables.rules(), card).unwrap();
    page.prose(Rect::new(0.0, 0.0, 60.0, 400.0), &sentence, crate::app::ui::body(16.0));
    let Shape::Text(text) = &page.finish().0.items[0].shape else { panic!("it is text") };
    let runs = text.runs().flat_map(|(runs, _)| runs);
    let hot = Vec::from_iter(runs.filter(|it| it.1 == palette::HEAT).map(|it| it.0.trim()));
    assert_eq!(hot, ["hot", "chain"]);
}

#[test]
fn a_mods_card_with_no_words_says_its_figures() {
    let tables =
        Tables::builder().toml("mod", "relic.lucky_coin.percent.coins = 50").build().unwrap();
    let (assets, rules) = (Assets::shipped(), tables.rules());
    let card = rules.card("lucky_coin").unwrap();
    let mut page = blank_page(&assets);
    let face = Face { rules, card, stats: &Stats::USUAL, replaces: None, completes: Vec::new() };
    face.show(&mut page, Rect::new(0.0, 0.0, 220.0, 350.0));
    let lines = page.finish().0.items.into_iter().filter_map(|item| match item.shape {
        Shape::Text(text) => Some(text.lines[0].0.clone()),
        _ => None,
    });
    let figures = wording::card(rules, card, &Stats::USUAL);
    assert_eq!(Vec::from_iter(lines), ["Lucky coin", "Relic", &figures]);
}

#[test]
fn the_fifth_card_is_taken_by_its_key_the_mouse_the_arrows_and_a_pad() {
    let take = |place| Intent::Choose(Command::Take(place));
    let walk = |rig: &mut Rig, right: Button, accept: Button| {
        rig.app.focus::<CardsScreen>(Some(take(0)));
        (0..4).for_each(|_| rig.strike(right));
        rig.strike(accept);
    };
    let ways: [&dyn Fn(&mut Rig); 4] = [
        &|rig| rig.strike(letter('5')),
        &|rig| rig.choose(take(4)),
        &|rig| walk(rig, Button::Key(Key::Right), ENTER),
        &|rig| walk(rig, Button::Pad(PadButton::Right), Button::Pad(PadButton::A)),
    ];
    for way in ways {
        let mut rig = scene("vault-fusion");
        rig.window = vec2(800.0, 600.0);
        rig.send(&[]);
        rig.assert_says("Fusion");
        let fusion = rig.view().vault()[4].to_owned();
        way(&mut rig);
        assert_eq!(rig.view().taken(), [fusion]);
    }
}

#[test]
fn a_card_names_the_recipe_that_it_would_complete_and_the_gun_that_it_would_replace() {
    let tables = Tables::shipped();
    let card = |name| tables.rules().card(name).unwrap();
    let run = Run::new(&tables, Setup::new("s").give("seeker")).unwrap();
    assert_eq!(run.view().completed_by(card("twin_feed")), [card("hornet_nest")]);
    assert_eq!(run.view().replaced_by(card("laser")), Some(card("seeker")));
    assert_eq!(run.view().replaced_by(card("twin_feed")), None);
    let twin = Run::new(&tables, Setup::new("s").drone("gemini")).unwrap();
    assert_eq!(twin.view().replaced_by(card("laser")), Some(card("popgun")));
}

#[test]
fn a_guns_figures_are_what_it_does_to_an_enemy_that_stands_still() {
    const SECONDS: u32 = 40;
    let dummy = "enemy.dummy = { extends = \"chaser\", health = 1e6, speed = 0, mass = 1000, \
        state.hunt.exit.within = 1 }\novertime.enabled = false";
    let tables = Tables::builder().toml("dummy", dummy).build().unwrap();
    let rules = tables.rules();
    let guns =
        ["slug_gun", "mortar", "charge_cannon", "glaive", "buzzsaw", "laser", "cluster_lobber"];
    let mut wrong = Vec::new();
    for (name, relic) in
        guns.map(|it| (it, "bandolier")).into_iter().chain([("railgun", "twin_feed")])
    {
        let setup = Setup::new("s").give(name).give(relic).bullets(1000);
        let stats = starting_stats(rules, &setup);
        let said = Firepower::of(rules.weapon.get(name).unwrap(), &stats);
        let (at, gap) = (vec2(400.0, 300.0), vec2(said.range.min(192.0), 0.0));
        let mut run = Run::new(&tables, setup.player_at(at).place("dummy", at + gap)).unwrap();
        for _ in 0..60 * SECONDS {
            run.step(Input::idle().aiming(gap).firing(true));
        }
        let dummy = run.view().enemies().next().unwrap();
        let dealt = dummy.max_health - dummy.health;
        let spent = (1000 - run.view().player().bullets) as f32;
        let per_second = dealt / SECONDS as f32 / said.damage_per_second;
        let per_bullet = dealt / spent / said.damage_per_bullet.unwrap();
        if ![per_second, per_bullet].iter().all(|ratio| (0.88..1.12).contains(ratio)) {
            wrong.push((name, per_second, per_bullet));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn the_focused_card_plays_in_a_loop_and_neither_sounds_nor_touches_the_run() {
    let mut rig = scene("vault-evolution");
    let hash = rig.app.session().unwrap().run.hash();
    let met = rig.app.cx.profile().met.clone();
    rig.cues.clear();
    rig.wait(10.0);
    assert!(rig.app.demo().unwrap().lap >= 2);
    assert!(rig.cues.is_empty());
    assert_eq!((rig.app.session().unwrap().run.hash(), &rig.app.cx.profile().met), (hash, &met));

    rig.tap(Button::Key(Key::Left));
    let cards = rig.view().vault_cards();
    assert_eq!(rig.app.demo().unwrap().card, cards[cards.len() - 2]);
    rig.strike(ENTER);
    assert!(rig.app.demo().is_none());
}

/// All that happens in one lap, and the core's heat and the bullets at each tick.
fn lap_of(mut demo: Demo) -> Vec<(Vec<Event>, f32, u32)> {
    let mut ticks = Vec::new();
    while demo.lap == 0 {
        let player = demo.run.view().player();
        ticks.push((demo.events.clone(), player.heat, player.bullets));
        demo.advance(TICK_SECONDS);
    }
    ticks
}

#[test]
fn in_its_live_scene_every_card_changes_what_happens() {
    let tables = Tables::shipped();
    let rules = tables.rules();
    // A scene is a few seconds from the middle of a fight.
    let waits = |card: &Card| {
        card.source().map(|it| rules.fitting(it)).is_some_and(|it| {
            it.rule.values().any(|rule| rule.on == Trigger::Clear)
                || it.percent.contains_key(&Stat::Income)
                || it.when.is_some_and(|when| when.unhurt_seconds.is_some())
        })
    };
    let is_idle = |card: &Card| {
        let demo = || Demo::new(&tables, RulesVersion::CURRENT, *card).unwrap();
        lap_of(demo()) == lap_of(demo().without_the_card(&tables))
    };
    let idle = rules.techs().filter(|it| !waits(it)).filter(is_idle);
    assert_eq!(Vec::from_iter(idle.map(|it| rules.card_name(it))), [""; 0]);
}
