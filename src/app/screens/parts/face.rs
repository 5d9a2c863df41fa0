//! A card at full size. From the top: what it is, what it does, its figures and what it completes.

use super::marks::{self, Mark};
use super::tiles;
use crate::app::ui::{Page, Prose, Shape, body, display, within};
use crate::art::palette;
use crate::balance::schema::{Card, Stats, Weapon};
use crate::balance::{Firepower, Rules};
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::text::whole;

const WIDEST: f32 = 220.0;
const GAP: f32 = 8.0;
/// The width of a full row.
const ROW: f32 = 920.0;
const MARGIN: f32 = 9.0;
const LINE: f32 = 17.0;

const SENTENCE_TOP: f32 = 140.0;
const FIGURES_TOP: f32 = 238.0;
/// Kept free for what it completes.
const FOOT: f32 = 40.0;

/// The box of one of a row of cards.
pub fn place<I>(page: &Page<'_, I>, index: usize, count: usize, top: f32, height: f32) -> Rect {
    let pitch = ((ROW + GAP) / count as f32).min(WIDEST + GAP);
    let left = 480.0 - (pitch * count as f32 - GAP) / 2.0;
    page.at(left + pitch * index as f32, top, pitch - GAP, height)
}

pub struct Face<'a> {
    pub rules: &'a Rules,
    pub card: Card,
    /// Those of the player who would take it.
    pub stats: &'a Stats,
    pub replaces: Option<Card>,
    /// The recipes that it would make possible.
    pub completes: Vec<Card>,
}

impl Face<'_> {
    /// Returns whether there was room for all of its figures. It never shows just some.
    pub fn show<I>(&self, page: &mut Page<'_, I>, rect: Rect) -> bool {
        self.head(page, rect);
        self.foot(page, within(rect, MARGIN, rect.h - FOOT, rect.w - 2.0 * MARGIN, FOOT));
        let band =
            |top: f32, bottom: f32| within(rect, MARGIN, top, rect.w - 2.0 * MARGIN, bottom - top);
        let figures = tiles::figures(self.rules, self.card, self.stats);
        let sentence = tiles::sentence(page, self.rules, self.card);
        let has_sentence = sentence.is_some();
        let is_plain = self.replaces.is_none() && !has_sentence;
        // Figures would be too small to read on a touch screen, whose next leaf has them.
        let is_all_words = page.is_touched && self.replaces.is_none();
        let bottom = if is_plain || is_all_words { rect.h - FOOT } else { FIGURES_TOP - 4.0 };
        let prose = sentence.unwrap_or_else(|| Prose::from(figures.as_str()));
        let place = band(SENTENCE_TOP, bottom);
        let style = page.fitting(&prose.text, body(17.0), 14.0, place);
        page.prose(place, &prose, style.coloured(palette::TEXT).centred());

        let used = self.exchange(page, band(FIGURES_TOP, rect.h - FOOT));
        let rest = band(FIGURES_TOP + used, rect.h - FOOT);
        let style = body(13.0).centred();
        let has_room = !page.is_touched && page.fits(&figures, style, rest);
        if has_sentence && has_room {
            page.paragraph(rest, figures, style);
        }
        has_room || !has_sentence
    }

    fn head<I>(&self, page: &mut Page<'_, I>, rect: Rect) {
        let Self { rules, card, .. } = *self;
        let accent = marks::accent(page.looks(), rules, card);
        let square = within(rect, rect.w / 2.0 - 29.0, 29.0, 58.0, 58.0);
        if rules.is_a_recipe(card) {
            let colour = accent.faded(page.opacity);
            page.add(rect, Shape::Radiance { centre: square.centre(), colour });
        }
        if let Some(mark) = Mark::of(rules, card) {
            let ribbon = within(rect, rect.w / 2.0 - 68.0, 1.0, 136.0, 22.0);
            page.fill(ribbon, mark.colour());
            let style = display(14.0).coloured(palette::VOID).centred();
            page.figure(ribbon.inset(3.0), mark.icon(), mark.title(), style);
        }
        tiles::picture(page, square, rules, card);

        let name = page.words().name(rules, card);
        let line = within(rect, 6.0, 91.0, rect.w - 12.0, 22.0);
        page.label(line, &name, page.fitting(&name, display(19.0), 14.0, line).centred());
        let line = within(rect, 6.0, 114.0, rect.w - 12.0, 18.0);
        if rules.is_a_recipe(card) {
            marks::recipe_icons(page, line, rules, card);
        } else {
            let colour = page.looks().card(rules, card).1;
            let kind = tiles::kind(rules, card);
            page.label(line, kind, body(13.0).coloured(colour).centred());
        }
        page.fill(within(rect, 24.0, 136.0, rect.w - 48.0, 1.0), accent.faded(0.5));
    }

    /// What it replaces, and how two guns compare. Returns the height that this takes.
    fn exchange<I>(&self, page: &mut Page<'_, I>, area: Rect) -> f32 {
        let Some(old) = self.replaces else { return 0.0 };
        let text = say!("card-replaces", name = page.words().name(self.rules, old));
        let style = body(13.0).coloured(palette::HEAT).centred();
        page.label(Rect { h: LINE, ..area }, text, style);
        let (Card::Weapon(old), Card::Weapon(new)) = (old, self.card) else { return LINE };
        let guns = [old, new].map(|id| &self.rules.weapon[id]);
        compare(page, within(area, 0.0, LINE, area.w, 3.0 * LINE), guns, self.stats);
        4.0 * LINE
    }

    fn foot<I>(&self, page: &mut Page<'_, I>, area: Rect) {
        let Some((&first, others)) = self.completes.split_first() else { return };
        let Some(mark) = Mark::of(self.rules, first) else { return };
        let mut name = page.words().name(self.rules, first);
        if !others.is_empty() {
            name += &format!(" +{}", others.len());
        }
        page.fill(within(area, 0.0, 1.0, area.w, area.h - 7.0), mark.colour().faded(0.14));
        page.label(
            within(area, 0.0, 2.0, area.w, 14.0),
            say!("card-completes"),
            body(12.0).centred(),
        );
        let style = body(14.0).coloured(mark.colour()).centred();
        page.figure(within(area, 2.0, 17.0, area.w - 4.0, 15.0), mark.icon(), name, style);
    }
}

fn compare<I>(page: &mut Page<'_, I>, area: Rect, guns: [&Weapon; 2], stats: &Stats) {
    const LABEL_WIDTH: f32 = 62.0;
    let both = guns.map(|gun| Firepower::of(gun, stats));
    let rows = [
        (say!("compare-damage"), both.map(|it| Some(whole(it.damage_per_second)))),
        (say!("compare-per-bullet"), both.map(|it| it.damage_per_bullet.map(whole))),
        (say!("compare-range"), both.map(|it| Some(whole(it.range)))),
    ];
    for (index, (label, values)) in rows.into_iter().enumerate() {
        let row = within(area, 0.0, LINE * index as f32, area.w, LINE);
        // No cost in bullets is better than any.
        let [old, new] = values.map(|it| it.unwrap_or(u32::MAX));
        let colour = match new.cmp(&old) {
            std::cmp::Ordering::Greater => palette::HEALTH,
            std::cmp::Ordering::Equal => palette::MUTED,
            std::cmp::Ordering::Less => palette::ENEMY,
        };
        let [old, new] = values.map(|it| it.map_or(say!("compare-free"), grouped));
        let change = Prose::from(format!("{old} → ").as_str()).then(&new, colour);
        page.label(Rect { w: LABEL_WIDTH, ..row }, label, body(12.0));
        let place = within(row, LABEL_WIDTH, 0.0, row.w - LABEL_WIDTH, LINE);
        let style = page.fitting(&change.text, display(14.0), 11.0, place);
        page.prose(place, &change, style.coloured(palette::MUTED).right());
    }
}
