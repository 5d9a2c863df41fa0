//! What each ending is made of: the winner's drone and cards, and the places that they won.

use crate::app::context::Context;
use crate::app::screens::parts::marks;
use crate::app::ui::{Escape, Plot, Story, Sunrise};
use crate::art::{Colour, Sprite, globe};
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::campaign::Board;
use crate::progress::Victory;
use crate::sim::View;

const MOST_GODS: usize = 7;
const MOST_DOORS: u32 = 10;
const MOST_CARDS: usize = 36;

pub fn of_trial(view: View<'_>, cx: &Context) -> Story {
    let rules = view.rules();
    let looks = cx.assets.looks();
    let masks = rules.school.names().take(MOST_GODS).map(|name| looks.emblem("mask", name));
    let light_of = |room| {
        let biome = rules.room(room).biome.as_ref().map(|it| it.name.as_str());
        looks.biome(biome).lights[0]
    };
    let escape = Escape {
        gods: masks.map(|mask| (mask.icon, mask.colour)).collect(),
        doors: (1..=view.room().min(MOST_DOORS)).rev().map(light_of).collect(),
    };
    Story {
        drone: looks.drone(view.drone()).painted(cx.paint()),
        cards: icons(rules, view.kit().carried().filter(|card| rules.tech(*card).is_some()), cx),
        plot: Plot::Escape(escape),
    }
}

pub fn of_campaign(victory: &Victory, cx: &Context) -> Story {
    let rules = cx.rules();
    let looks = cx.assets.looks();
    let board = Board::new(rules, &victory.seed);
    let place_of = |id| Some(globe::project(board.as_ref()?.get(id)?.place));
    let links = board.iter().flat_map(|board| &board.links);
    let sunrise = Sunrise {
        globe: globe::paint(rules, looks, &victory.seed),
        sectors: board.iter().flat_map(Board::ids).filter_map(place_of).collect(),
        links: links.filter_map(|&(from, to)| Some([place_of(from)?, place_of(to)?])).collect(),
    };
    let drone = cx.profile().drone(rules).map(|id| rules.drone.name(id));
    Story {
        drone: looks.drone(drone).painted(cx.paint()),
        cards: icons(rules, victory.technologies.iter().filter_map(|name| rules.card(name)), cx),
        plot: Plot::Sunrise(sunrise),
    }
}

fn icons(rules: &Rules, cards: impl Iterator<Item = Card>, cx: &Context) -> Vec<(Sprite, Colour)> {
    let looks = cx.assets.looks();
    let icon = |card| (looks.card(rules, card).0, marks::accent(looks, rules, card));
    cards.take(MOST_CARDS).map(icon).collect()
}
