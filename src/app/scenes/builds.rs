//! Builds that have taken off, in the last crowded room.

use super::moments::{Moment, commotion};
use super::staging::Scene;
use crate::art::Assets;
use crate::balance::schema::Card;
use crate::balance::{Attribute, Rules, Tables};
use crate::bot::Bot;
use crate::math::Vec2;
use crate::sim::{CoreState, Setup, Team, View};

/// Each evolution, with its name. It has the relic that it was made with, and in turn two of the
/// relics that change shots and one fusion.
pub fn wild_setups(rules: &Rules, assets: &Assets) -> Vec<(String, Setup)> {
    let is_a_relic = |card: &Card| matches!(card, Card::Relic(_));
    let adorns = |card: &Card| assets.looks().of_card(rules, *card).sprite.is_some();
    let (fusions, evolutions): (Vec<_>, Vec<_>) =
        rules.techs().filter(|card| rules.is_a_recipe(*card)).partition(is_a_relic);
    let shot_relics: Vec<_> = rules.techs().filter(is_a_relic).filter(adorns).collect();
    let setup_of = |(index, evolution): (usize, Card)| {
        let needs = rules.tech(evolution).into_iter().flat_map(|tech| &tech.needs);
        let mut cards = vec![evolution];
        let extras = needs
            .filter_map(|name| rules.card(name.as_str()))
            .filter(is_a_relic)
            .chain(shot_relics.iter().copied().cycle().skip(2 * index).take(2))
            .chain(fusions.iter().copied().cycle().nth(index));
        for card in extras {
            cards.extend((!cards.contains(&card)).then_some(card));
        }
        let room = rules.last_room().saturating_sub(1).max(1);
        let bare = Setup::new("gallery").room(room).rank(Attribute::Health, 20).bullets(900);
        let setup = cards.into_iter().map(|card| rules.card_name(card)).fold(bare, Setup::give);
        (rules.card_name(evolution).to_owned(), setup.heat(600.0))
    };
    evolutions.into_iter().enumerate().map(setup_of).collect()
}

/// The wildest moment of each.
pub fn builds(assets: &Assets) -> Vec<Scene> {
    let scene = |(name, setup)| {
        Moment::best(setup, Bot::default(), wildness).scene(&format!("builds/{name}"), assets)
    };
    wild_setups(Tables::shipped().rules(), assets).into_iter().map(scene).collect()
}

fn wildness(view: View<'_>) -> usize {
    // A crowd closes in on a gun that has stopped, which shows nothing of the build.
    if view.player().dry || view.player().core != CoreState::Online {
        return 0;
    }
    let own_shots = view.shots().filter(|it| it.team == Team::Player).count();
    let is_in_reach = |at: Vec2| at.distance(view.player().position) < 300.0;
    commotion(view) + own_shots + view.enemies().filter(|it| is_in_reach(it.position)).count()
}
