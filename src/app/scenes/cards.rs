//! Offers of the vault, with one card in focus and its live scene under way.

use super::staging::{Scene, in_run, played_until, start};
use crate::app::screens::cards::{self, CardsScreen};
use crate::app::screens::parts::marks::Mark;
use crate::app::screens::{pause, routes};
use crate::art::Assets;
use crate::balance::schema::Card;
use crate::balance::{Rules, Tables};
use crate::math::vec2;
use crate::progress::Course;
use crate::sim::{Command, Phase, Run, Setup, View};

const MOST_SEEDS: u32 = 2000;

pub fn screens(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let mut scenes = Vec::new();
    for mark in [Mark::Fusion, Mark::Evolution, Mark::Curse, Mark::Companion] {
        let name = format!("vault-{}", crate::text::variant_name(&mark));
        let card = rules.techs().find(|card| Mark::of(rules, *card) == Some(mark));
        scenes.extend(card.and_then(|card| offering(assets, &name, rules, card)));
    }

    let mut unpaid = Setup::new("gallery");
    unpaid.first_room_unpaid = true;
    let mut abandon = in_run(assets, Course::Trial, start(unpaid.clone()));
    abandon.go(|_| routes::paused_fight());
    abandon.press::<pause::PauseScreen>(pause::Intent::Abandon);
    let hoard = rules.techs().filter(|card| matches!(card, Card::Relic(_)));
    let hoard = hoard.fold(Setup::new("gallery"), |it, card| it.give(rules.card_name(card)));
    let mut laden = in_run(assets, Course::Trial, start(hoard));
    laden.go(|_| routes::paused_fight());
    scenes.extend([
        Scene::still("room-unpaid", in_run(assets, Course::Trial, start(unpaid))),
        Scene::still("confirm-unpaid", abandon),
        Scene::still("pause-every-relic", laden),
    ]);
    scenes
}

/// Every technology, in an offer that holds it.
pub fn each_card(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let scene = |card| offering(assets, &format!("card-{}", rules.card_name(card)), rules, card);
    rules.techs().filter_map(scene).collect()
}

fn offering(assets: &Assets, name: &str, rules: &Rules, card: Card) -> Option<Scene> {
    let (run, place) = (0..MOST_SEEDS).find_map(|seed| {
        let run = first_vault(rules, card, seed);
        let place = run.view().vault_cards().iter().position(|it| *it == card)?;
        Some((run, place as u8))
    })?;
    let mut app = in_run(assets, Course::Trial, run);
    app.focus::<CardsScreen>(Some(cards::Intent::Choose(Command::Take(place))));
    Some(Scene { frames: 90, ..Scene::still(name, app) })
}

/// What the vault asks a player to carry before it offers `card`.
pub fn prerequisites(rules: &Rules, card: Card) -> Vec<Card> {
    let Some(tech) = rules.tech(card) else { return Vec::new() };
    let actives = rules.spell.iter().filter(|(.., it)| it.is_active() && tech.needs_spell);
    let spell = actives.map(|(id, ..)| Card::Spell(id)).take(1);
    let kin = tech.families.iter().filter_map(|family| {
        let mut relics = rules.techs().filter(|it| matches!(it, Card::Relic(_)));
        relics.find(|it| rules.family(*it) == Some(family.as_str()))
    });
    spell.chain(rules.parent(card)).chain(rules.ingredients(card)).chain(kin).collect()
}

/// After a short room.
fn first_vault(rules: &Rules, card: Card, seed: u32) -> Run {
    let gifts = prerequisites(rules, card).into_iter();
    let setup = Setup::new(format!("gallery-{seed}")).shop(rules.shop.ranks.get());
    let pad = setup.first_walls(rules).map().pad.centre();
    let setup = setup.player_at(pad).place(&rules.economy.yardstick.name, pad + vec2(90.0, 0.0));
    let setup = gifts.fold(setup, |it, gift| it.give(rules.card_name(gift)));
    played_until(setup, |view: View<'_>| view.phase() == Phase::Vault)
}
