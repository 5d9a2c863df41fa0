//! The kinds of card that stand out, and how recipes are shown.

use super::tiles;
use crate::app::ui::{Page, display, within};
use crate::art::{Colour, Looks, Sprite, palette};
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::language::{id_of, name_of, say};
use crate::math::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Fusion,
    Evolution,
    Curse,
    Companion,
}

impl Mark {
    pub fn of(rules: &Rules, card: Card) -> Option<Self> {
        let tech = rules.tech(card)?;
        let has_companion = matches!(card, Card::Relic(id) if rules.relic[id].companion.is_some());
        // A cost matters more than anything else that a card may be.
        let marks = [
            (tech.curse, Self::Curse),
            (!tech.needs.is_empty(), Self::Evolution),
            (!tech.families.is_empty(), Self::Fusion),
            (has_companion, Self::Companion),
        ];
        marks.into_iter().find(|(is_so, _)| *is_so).map(|(_, mark)| mark)
    }

    pub fn title(self) -> String {
        say!(id_of("kind", self))
    }

    pub fn icon(self) -> Sprite {
        Sprite::named(match self {
            Self::Fusion => "icon_fusion",
            Self::Evolution => "icon_evolution",
            Self::Curse => "icon_curse",
            Self::Companion => "icon_companion",
        })
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Fusion => palette::VIOLET.mix(palette::WHITE, 0.2),
            Self::Evolution => palette::COIN,
            Self::Curse => palette::ENEMY,
            Self::Companion => palette::PLAYER,
        }
    }
}

/// The colour of a card's frame.
pub fn accent(looks: &Looks, rules: &Rules, card: Card) -> Colour {
    match Mark::of(rules, card) {
        Some(Mark::Companion) | None => looks.card(rules, card).1,
        Some(mark) => mark.colour(),
    }
}

/// What the player calls a family.
pub fn family_title(family: &str) -> String {
    name_of("family", family)
}

fn families(rules: &Rules, card: Card) -> impl Iterator<Item = &str> {
    rules.tech(card).into_iter().flat_map(|tech| &tech.families).map(|name| name.as_str())
}

/// `Seeker + Twin feed`, or `Ramming + Turrets`.
pub fn recipe_text<I>(page: &Page<'_, I>, rules: &Rules, card: Card) -> String {
    let cards = rules.ingredients(card).map(|it| page.words().name(rules, it));
    let families = families(rules, card).map(family_title);
    Vec::from_iter(cards.chain(families)).join(" + ")
}

/// The icons of what a recipe is made of, in the middle of `row`, with signs between them.
pub fn recipe_icons<I>(page: &mut Page<'_, I>, row: Rect, rules: &Rules, card: Card) {
    const SIGN_WIDTH: f32 = 18.0;
    let looks = page.looks();
    let cards = rules.ingredients(card).map(|it| looks.card(rules, it));
    let emblems = families(rules, card).map(|it| looks.emblem("family", it));
    let pitch = row.h + SIGN_WIDTH;
    let icons = cards.chain(emblems.map(|it| (it.icon, it.colour)));
    let icons = Vec::from_iter(icons.take(((row.w + SIGN_WIDTH) / pitch) as usize));
    let left = (row.w + SIGN_WIDTH - pitch * icons.len() as f32) / 2.0;
    for (index, (icon, colour)) in icons.into_iter().enumerate() {
        let x = left + pitch * index as f32;
        page.icon(within(row, x, 0.0, row.h, row.h), icon, colour);
        if index > 0 {
            let sign = within(row, x - SIGN_WIDTH, 0.0, SIGN_WIDTH, row.h);
            page.label(sign, "+", display(13.0).coloured(palette::MUTED).centred());
        }
    }
}

/// A recipe in a small tile: what it makes, over what it is made of.
pub fn recipe_tile<I>(page: &mut Page<'_, I>, tile: Rect, rules: &Rules, card: Card) {
    let side = (0.46 * tile.h).min(0.8 * tile.w);
    let centre = within(tile, 0.0, 0.0, tile.w, 0.66 * tile.h).centre();
    tiles::picture(page, Rect::around(centre, Vec2::splat(side)), rules, card);
    recipe_icons(page, within(tile, 4.0, 0.64 * tile.h, tile.w - 8.0, 0.27 * tile.h), rules, card);
}
