//! Cards as pictures, as tiles in a grid and as captions.

use super::marks::{self, Mark};
use crate::app::context::Context;
use crate::app::ui::{Badge, Caption, Page, Prose, body, display, grid, within};
use crate::app::ui::{Picture, Tile};
use crate::art::{KEYWORDS, Sentence, Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::School;
use crate::balance::schema::{Card, Stats};
use crate::balance::{Rules, wording};
use crate::language::{grouped, name_of, say};
use crate::math::Rect;
use crate::progress::Ware;
use crate::sim::starting_stats;

const FADED: f32 = 0.4;

/// A card's picture in a square.
pub fn picture<I>(page: &mut Page<'_, I>, rect: Rect, rules: &Rules, card: Card) {
    let (icon, colour) = page.looks().card(rules, card);
    match card {
        Card::Drone(_) if page.opacity >= 1.0 && rect.w >= 56.0 => {
            page.portrait(
                rect.inset(-0.15 * rect.w),
                page.looks().drone(Some(rules.card_name(card))),
            );
        }
        Card::Drone(_) => page.icon(
            rect.inset(-0.15 * rect.w),
            page.looks().drone(Some(rules.card_name(card))).sprite,
            palette::WHITE,
        ),
        _ if rules.is_a_recipe(card) => page.icon(
            rect,
            icon,
            marks::accent(page.looks(), rules, card).mix(palette::WHITE, 0.45),
        ),
        _ => page.icon(rect, icon, colour),
    }
}

/// What a card in a grid does and says.
pub struct CardTile<I> {
    pub card: Card,
    pub intent: I,
    pub badge: Badge,
    pub is_faded: bool,
}

/// Fills `area` with tiles, and returns the caption of the one in focus.
pub fn tile_grid<I: Copy + PartialEq>(
    page: &mut Page<'_, I>,
    area: Rect,
    columns: usize,
    cx: &Context,
    tiles: Vec<CardTile<I>>,
) -> Option<Caption> {
    let rules = cx.rules();
    let opacity = page.opacity;
    let mut focused = None;
    for (rect, tile) in grid(area, columns, tiles.len()).zip(tiles) {
        page.opacity = if tile.is_faded { FADED } else { opacity };
        let card = tile.card;
        if tile.show(page, rect, rules) {
            focused = Some(caption(page, rules, card, &next_run_stats(cx)));
        }
    }
    page.opacity = opacity;
    focused
}

impl<I: Copy + PartialEq> CardTile<I> {
    /// Returns whether it has the focus.
    fn show(self, page: &mut Page<'_, I>, rect: Rect, rules: &Rules) -> bool {
        let (_, colour) = page.looks().card(rules, self.card);
        let is_focused = page.hotspot(rect, self.intent, colour.faded(page.opacity));
        let has_room_for_a_name = rect.h >= 100.0;
        let foot = if has_room_for_a_name { 46.0 } else { 30.0 };
        let side = (rect.h - foot).min(rect.w) * 0.7;
        let square =
            within(rect, (rect.w - side) / 2.0, (rect.h - foot - side) / 2.0 + 4.0, side, side);
        picture(page, square, rules, self.card);
        if has_room_for_a_name {
            let name = page.words().name(rules, self.card);
            let place = within(rect, 3.0, rect.h - foot + 1.0, rect.w - 6.0, 19.0);
            let style = page.fitting(&name, body(13.0), 9.0, place).coloured(palette::TEXT);
            page.label(place, page.fitted(&name, style, place.w), style.centred());
        }
        let line = within(rect, 3.0, rect.h - 26.0, rect.w - 6.0, 18.0);
        page.badge(line, self.badge, display(13.0).centred());
        is_focused
    }
}

/// What a card is, such as `Relic · Ramming`.
pub fn kind(rules: &Rules, card: Card) -> String {
    let is_a_curse = Mark::of(rules, card) == Some(Mark::Curse);
    let group =
        if is_a_curse { Mark::Curse.title() } else { say!(format!("kind-{}", card.group())) };
    match (card, rules.family(card)) {
        (Card::Spell(id), _) => {
            let spell = &rules.spell[id];
            let school = name_of(School::GROUP, &spell.school.name);
            if spell.is_active() {
                say!("kind-active-spell", school = school)
            } else {
                say!("kind-passive-spell", school = school)
            }
        }
        (_, Some(family)) => format!("{group} · {}", marks::family_title(family)),
        _ => group,
    }
}

/// Those with which the profile's next run begins.
pub fn next_run_stats(cx: &Context) -> Stats {
    starting_stats(cx.rules(), &cx.profile().setup(cx.rules(), ""))
}

/// What a card does, with its keywords in their colours.
pub fn sentence<I>(page: &Page<'_, I>, rules: &Rules, card: Card) -> Option<Prose> {
    Some(tinted(page, page.words().sentence(rules, card)?))
}

pub fn tinted<I>(page: &Page<'_, I>, sentence: &Sentence) -> Prose {
    let keywords = sentence.keywords.iter();
    let tints = keywords.map(|(at, name)| (at.clone(), page.looks().emblem(KEYWORDS, name).colour));
    Prose { text: sentence.text.clone(), tints: tints.collect() }
}

/// The generated text.
pub fn figures(rules: &Rules, card: Card, stats: &Stats) -> String {
    wording::card(rules, card, stats)
}

/// Its sentence and then its figures.
pub fn caption<I>(page: &Page<'_, I>, rules: &Rules, card: Card, stats: &Stats) -> Caption {
    let figures = figures(rules, card, stats);
    Caption {
        title: page.words().name(rules, card),
        kind: if rules.is_a_recipe(card) {
            marks::recipe_text(page, rules, card)
        } else {
            kind(rules, card)
        },
        text: match sentence(page, rules, card) {
            Some(sentence) => sentence.below(&figures, palette::MUTED),
            None => Prose::from(figures.as_str()),
        },
        colour: marks::accent(page.looks(), rules, card),
    }
}

/// The coins that there are to spend.
pub fn purse<I>(page: &mut Page<'_, I>, coins: u64) {
    let style = display(30.0).coloured(palette::COIN).right();
    page.figure(
        page.at(730.0, 44.0, 190.0, 32.0),
        Sprite::named("icon_coin"),
        grouped(coins),
        style,
    );
}

/// Cheapest first, and last those that only a feat pays.
pub fn for_sale(rules: &Rules) -> impl Iterator<Item = Card> {
    let mut cards: Vec<_> =
        rules.cards().filter_map(|card| Some((rules.card_price(card)?, card))).collect();
    cards.sort_by_key(|(price, card)| (Ware::Card(*card).feat(rules).is_some(), *price));
    cards.into_iter().map(|(_, card)| card)
}

/// In rows, so that each school is a column with its passive spell last.
pub fn spells_by_school(rules: &Rules) -> Vec<Card> {
    let mut spells: Vec<_> = for_sale(rules)
        .filter_map(|card| if let Card::Spell(id) = card { Some(id) } else { None })
        .collect();
    spells.sort_by_key(|id| !rules.spell[*id].is_active());
    let school = |index: usize| rules.spell[spells[index]].school.id.index();
    let mut order: Vec<usize> = (0..spells.len()).collect();
    order.sort_by_key(|at| {
        ((0..*at).filter(|before| school(*before) == school(*at)).count(), school(*at))
    });
    order.into_iter().map(|at| Card::Spell(spells[at])).collect()
}

/// For a touch screen.
pub fn touch_tile<I>(page: &Page<'_, I>, rules: &Rules, card: Card, intent: I) -> Tile<I> {
    let (looks, name) = (page.looks(), page.words().name(rules, card));
    let tile =
        Tile::pick(looks.card(rules, card).0, name, marks::accent(looks, rules, card), intent);
    let Card::Drone(id) = card else { return tile };
    Tile {
        picture: Picture::Body(Box::new(looks.drone(Some(rules.drone.name(id))).clone())),
        ..tile
    }
}

pub fn coins(coins: u64) -> Badge {
    Badge::new(Sprite::named("icon_coin"), grouped(coins), palette::COIN)
}
