//! Cards as pictures, as tiles in a grid and at full size.

use crate::app::context::Context;
use crate::app::ui::{Badge, Caption, Page, body, display, grid, within};
use crate::art::{Looks, Sprite, palette};
use crate::balance::schema::{Card, Stats};
use crate::balance::{Rules, wording};
use crate::math::Rect;
use crate::sim::starting_stats;
use crate::text::{grouped, titled};

const CARD_WIDTH: f32 = 220.0;
const CARD_PITCH: f32 = 228.0;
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
            focused = Some(caption(page.looks(), rules, card, &next_run_stats(cx)));
        }
    }
    page.opacity = opacity;
    focused
}

impl<I: Copy + PartialEq> CardTile<I> {
    /// Returns whether it has the focus.
    fn show(self, page: &mut Page<'_, I>, rect: Rect, rules: &Rules) -> bool {
        const LINE: f32 = 30.0;
        let (_, colour) = page.looks().card(rules, self.card);
        let is_focused = page.hotspot(rect, self.intent, colour.faded(page.opacity));
        let side = (rect.h - LINE).min(rect.w) * 0.7;
        let square =
            within(rect, (rect.w - side) / 2.0, (rect.h - LINE - side) / 2.0 + 4.0, side, side);
        picture(page, square, rules, self.card);
        let line = within(rect, 3.0, rect.h - LINE + 2.0, rect.w - 6.0, 18.0);
        page.badge(line, self.badge, display(13.0).centred());
        is_focused
    }
}

/// What a card is, such as `Relic · Ramming`.
fn kind(looks: &Looks, rules: &Rules, card: Card) -> String {
    match (card, rules.family(card)) {
        (Card::Spell(id), _) => {
            let spell = &rules.spell[id];
            format!(
                "{} · {}",
                titled(&spell.school.name),
                if spell.is_active() { "active" } else { "passive" }
            )
        }
        (_, Some(family)) => {
            let known = Some(&looks.emblem("family", family).tip).filter(|tip| !tip.is_empty());
            format!(
                "{} · {}",
                titled(card.group()),
                known.cloned().unwrap_or_else(|| titled(family))
            )
        }
        _ => titled(card.group()),
    }
}

/// Those with which the profile's next run begins.
pub fn next_run_stats(cx: &Context) -> Stats {
    starting_stats(cx.rules(), &cx.profile().setup(cx.rules(), ""))
}

pub fn caption(looks: &Looks, rules: &Rules, card: Card, stats: &Stats) -> Caption {
    let (_, colour) = looks.card(rules, card);
    Caption::new(
        &titled(rules.card_name(card)),
        &kind(looks, rules, card),
        wording::card(rules, card, stats),
        colour,
    )
}

/// The box of one of a row of full-size cards.
pub fn card_box<I>(page: &Page<'_, I>, index: usize, count: usize, top: f32) -> Rect {
    let left = 480.0 - (CARD_PITCH * (count as f32 - 1.0) + CARD_WIDTH) / 2.0;
    page.at(left + CARD_PITCH * index as f32, top, CARD_WIDTH, 478.0)
}

/// A full-size card: its picture, its name and all that it does.
pub fn face<I>(page: &mut Page<'_, I>, rect: Rect, rules: &Rules, card: Card, stats: &Stats) {
    let inner = rect.w - 24.0;
    let colour = page.looks().card(rules, card).1;
    picture(page, within(rect, rect.w / 2.0 - 44.0, 24.0, 88.0, 88.0), rules, card);
    page.label(
        within(rect, 8.0, 124.0, rect.w - 16.0, 28.0),
        titled(rules.card_name(card)),
        display(19.0).centred(),
    );
    page.label(
        within(rect, 8.0, 152.0, rect.w - 16.0, 22.0),
        kind(page.looks(), rules, card),
        body(14.0).coloured(colour).centred(),
    );
    page.fill(within(rect, 24.0, 182.0, rect.w - 48.0, 1.0), colour.faded(0.5));
    page.paragraph(
        within(rect, 12.0, 188.0, inner, 190.0),
        wording::card(rules, card, stats),
        body(16.0).coloured(palette::TEXT).centred(),
    );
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

/// Cheapest first.
pub fn for_sale(rules: &Rules) -> impl Iterator<Item = Card> {
    let mut cards: Vec<_> =
        rules.cards().filter_map(|card| Some((rules.card_price(card)?, card))).collect();
    cards.sort_by_key(|(price, _)| *price);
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
