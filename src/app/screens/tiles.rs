//! What the shop, the loadout, the codex and the status sheet are made of: tiles, tabs and a caption.

use crate::app::intent::Intent;
use crate::app::page::{Page, Shape, body, display, within};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::Card;
use crate::balance::{Rules, wording};
use crate::math::Rect;
use crate::text::titled;

const GAP: f32 = 8.0;
const FADED: f32 = 0.4;

/// `count` cells that fill `area` row by row. It has more than `columns` if they would get too flat.
pub fn grid(area: Rect, columns: usize, count: usize) -> impl Iterator<Item = Rect> {
    let square = (count as f32 * area.w / area.h / 1.4).sqrt() as usize;
    let columns = columns.max(square).max(1);
    let width = (area.w + GAP) / columns as f32;
    let height = ((area.h + GAP) / count.div_ceil(columns).max(1) as f32).min(width * 1.15);
    (0..count).map(move |at| {
        within(
            area,
            (at % columns) as f32 * width,
            (at / columns) as f32 * height,
            width - GAP,
            height - GAP,
        )
    })
}

/// A card's picture in a square.
pub fn picture(page: &mut Page, rect: Rect, rules: &Rules, card: Card) {
    let (icon, colour) = looks().card(rules, card);
    match card {
        Card::Drone(_) if page.opacity >= 1.0 && rect.w >= 56.0 => {
            page.add(
                rect.inset(-0.15 * rect.w),
                Shape::Portrait(looks().drone(Some(rules.card_name(card)))),
            );
        }
        Card::Drone(_) => page.icon(
            rect.inset(-0.15 * rect.w),
            looks().drone(Some(rules.card_name(card))).sprite,
            palette::WHITE,
        ),
        _ => page.icon(rect, icon, colour),
    }
}

/// Fills `area` with tiles, and returns the caption of the one in focus.
pub fn shelf(
    page: &mut Page,
    (area, columns): (Rect, usize),
    (rules, cards): (&Rules, &[Card]),
    face: impl Fn(Card) -> Face,
) -> Option<Caption> {
    let (opacity, mut caption) = (page.opacity, None);
    for (rect, &card) in grid(area, columns, cards.len()).zip(cards) {
        let Face { intent, line: (icon, text, colour), is_faded } = face(card);
        page.opacity = if is_faded { FADED } else { opacity };
        if tile(page, rect, (rules, card), intent, (icon, &text, colour)) {
            caption = Some(Caption::of(rules, card));
        }
    }
    page.opacity = opacity;
    caption
}

/// What a tile on a shelf does and says.
pub struct Face {
    pub intent: Intent,
    pub line: (Sprite, String, Colour),
    pub is_faded: bool,
}

/// A pressable card with a line under its picture. Returns whether it has the focus.
fn tile(
    page: &mut Page,
    rect: Rect,
    (rules, card): (&Rules, Card),
    intent: Intent,
    line: (Sprite, &str, Colour),
) -> bool {
    const LINE: f32 = 30.0;
    let is_focused = page.hotspot(rect, intent, looks().card(rules, card).1.faded(page.opacity));
    let side = (rect.h - LINE).min(rect.w) * 0.7;
    picture(
        page,
        within(rect, (rect.w - side) / 2.0, (rect.h - LINE - side) / 2.0 + 4.0, side, side),
        rules,
        card,
    );
    let (icon, text, colour) = line;
    page.figure(
        within(rect, 3.0, rect.h - LINE + 2.0, rect.w - 6.0, 18.0),
        icon,
        text,
        display(13.0).coloured(colour).centred(),
    );
    is_focused
}

pub fn tabs(page: &mut Page, row: Rect, tabs: &[(&str, Intent, bool)], accent: Colour) {
    let width = (row.w + GAP) / tabs.len() as f32;
    for (index, &(name, intent, is_open)) in tabs.iter().enumerate() {
        let rect = within(row, width * index as f32, 0.0, width - GAP, row.h);
        page.hotspot(rect, intent, accent);
        if is_open {
            page.fill(rect.inset(6.0), accent.shaded(0.4));
        }
        let colour = if is_open { palette::WHITE } else { palette::MUTED };
        page.label(rect.inset(6.0), name, display(17.0).coloured(colour).centred());
    }
}

/// What a card is, such as `Relic · Ramming`.
pub fn kind(rules: &Rules, card: Card) -> String {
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
            let known = Some(&looks().emblem("family", family).tip).filter(|tip| !tip.is_empty());
            format!(
                "{} · {}",
                titled(card.group()),
                known.cloned().unwrap_or_else(|| titled(family))
            )
        }
        _ => titled(card.group()),
    }
}

/// The words for whatever has the focus.
#[derive(Clone, Debug)]
pub struct Caption {
    pub title: String,
    pub kind: String,
    pub text: String,
    pub colour: Colour,
}

impl Caption {
    pub fn new(title: &str, kind: &str, text: impl Into<String>, colour: Colour) -> Self {
        Self { title: title.into(), kind: kind.into(), text: text.into(), colour }
    }

    pub fn of(rules: &Rules, card: Card) -> Self {
        Self::new(
            &titled(rules.card_name(card)),
            &kind(rules, card),
            wording::card(rules, card),
            looks().card(rules, card).1,
        )
    }

    /// In a wide panel the kind stands beside the title, and otherwise under it.
    pub fn show(&self, page: &mut Page, panel: Rect) {
        page.panel(panel, self.colour);
        let (inner, small) = (panel.w - 36.0, body(15.0));
        let top = if panel.w > 450.0 {
            page.label(
                within(panel, 18.0, 10.0, inner * 0.55, 28.0),
                &self.title,
                display(20.0).coloured(self.colour),
            );
            page.label(
                within(panel, 18.0 + inner * 0.55, 10.0, inner * 0.45, 28.0),
                &self.kind,
                small.right(),
            );
            40.0
        } else {
            page.label(
                within(panel, 18.0, 12.0, inner, 28.0),
                &self.title,
                display(20.0).coloured(self.colour),
            );
            page.label(within(panel, 18.0, 40.0, inner, 22.0), &self.kind, small);
            66.0
        };
        page.paragraph(
            within(panel, 18.0, top, inner, panel.h - top - 8.0),
            &self.text,
            body(16.0).coloured(palette::TEXT),
        );
    }
}
