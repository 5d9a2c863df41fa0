//! The frame of a screen that is laid out for touch: a head, tiles beside a caption, and buttons.
//!
//! A finger cannot hover. So a tile that has more to say is picked by a tap, and a button acts on it.

use super::draw_list::Shape;
use super::page::{Page, within};
use super::style::{body, display};
use super::widgets::{Badge, Caption, TextButton};
use crate::art::{Colour, Look, Sprite, palette};
use crate::math::{Rect, Vec2};

/// The least side of anything that a finger presses: 45 CSS pixels on a screen 369 tall.
pub const TARGET: f32 = 66.0;
const GAP: f32 = 8.0;
const ROWS: usize = 5;
const WIDEST_BUTTON: f32 = 300.0;

pub enum Picture {
    Icon(Sprite),
    Body(Box<Look>),
}

pub struct Tile<I> {
    pub intent: I,
    pub picture: Picture,
    pub colour: Colour,
    pub title: String,
    pub note: Option<Badge>,
    /// Otherwise a tap presses it.
    pub is_picked_first: bool,
}

impl<I> Tile<I> {
    pub fn pick(icon: Sprite, title: String, colour: Colour, intent: I) -> Self {
        Self {
            intent,
            picture: Picture::Icon(icon),
            colour,
            title,
            note: None,
            is_picked_first: true,
        }
    }

    pub fn button(icon: Sprite, title: String, intent: I) -> Self {
        Self { is_picked_first: false, ..Self::pick(icon, title, palette::PLAYER, intent) }
    }

    pub fn noting(self, note: impl Into<Option<Badge>>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// What shows for the tile that is picked.
pub struct Detail<I> {
    pub caption: Caption,
    pub buttons: Vec<TextButton<I>>,
}

impl<I: Copy + PartialEq> Detail<I> {
    pub fn of(caption: Caption) -> Self {
        Self { caption, buttons: Vec::new() }
    }

    pub fn with(mut self, icon: &str, text: String, intent: I) -> Self {
        self.buttons.push(TextButton::new(Sprite::named(icon), text, intent));
        self
    }
}

pub struct Sheet<I> {
    pub title: String,
    pub back: Option<(Sprite, I)>,
    /// They stand in place of the title. Each says whether it is the open one.
    pub tabs: Vec<(String, I, bool)>,
    /// At the right of the head.
    pub figures: Vec<Badge>,
    /// This much at the left is kept free of tiles.
    pub aside: f32,
    pub columns: usize,
    pub tiles: Vec<Tile<I>>,
    /// Shown if there are no tiles.
    pub note: String,
    /// For a page whose second leaf has its details.
    pub has_details: bool,
    pub buttons: Vec<TextButton<I>>,
}

impl<I: Copy + PartialEq> Sheet<I> {
    pub fn new(title: String, back: impl Into<Option<I>>) -> Self {
        Self {
            title,
            back: back.into().map(|intent| (Sprite::named("icon_back"), intent)),
            tabs: Vec::new(),
            figures: Vec::new(),
            aside: 0.0,
            columns: 2,
            tiles: Vec::new(),
            note: String::new(),
            has_details: false,
            buttons: Vec::new(),
        }
    }

    pub fn add_button(&mut self, icon: &str, text: String, intent: I) {
        self.buttons.push(TextButton::new(Sprite::named(icon), text, intent));
    }

    /// For one with nothing to pick. Returns the place that is kept free.
    pub fn show(self, page: &mut Page<'_, I>) -> Rect {
        self.show_with(page, |_, _| None)
    }

    pub fn show_with(
        self,
        page: &mut Page<'_, I>,
        describe: impl Fn(&Page<'_, I>, I) -> Option<Detail<I>>,
    ) -> Rect {
        let area = Rect { y: page.at(0.0, 0.0, 0.0, 0.0).y, ..page.hud_area() };
        let row = |top: f32, height: f32| within(area, GAP, top, area.w - 2.0 * GAP, height);
        let (mut middle, mut foot) = (row(81.0, 362.0), row(451.0, TARGET));
        page.shade(0.88);
        self.head(page, row(7.0, TARGET));
        let aside = take_left(&mut middle, self.aside);

        let leaves = Vec::from_iter(self.tiles.chunks(ROWS * self.columns));
        let leaf = page.leaf() % leaves.len().max(1);
        let shown = leaves.get(leaf).copied().unwrap_or_default();
        let picked = page.picked(shown.iter().filter(|it| it.is_picked_first).map(|it| it.intent));
        let detail = picked.and_then(|it| describe(page, it));
        let has_a_detail = detail.is_some();
        if let Some(Detail { caption, buttons }) = detail {
            let width = (0.37 * area.w).min(440.0);
            caption.show(page, take_right(&mut middle, width));
            button_row(page, take_right(&mut foot, width), &buttons, width, true);
        }
        let pitch = (middle.w + GAP) / self.columns as f32;
        for (index, tile) in shown.iter().enumerate() {
            let [column, row] = [index % self.columns, index / self.columns].map(|it| it as f32);
            let rect = within(middle, pitch * column, (TARGET + GAP) * row, pitch - GAP, TARGET);
            tile.show(page, rect, picked == Some(tile.intent));
        }
        if shown.is_empty() && !self.note.is_empty() {
            page.paragraph(middle.inset(40.0), &self.note, body(20.0).centred());
        }
        if leaves.len() > 1 {
            pager(page, take_left(&mut foot, 3.0 * TARGET), leaf, leaves.len());
        }
        if self.has_details {
            details_switch(page, take_left(&mut foot, TARGET));
        }
        button_row(page, foot, &self.buttons, WIDEST_BUTTON, !has_a_detail);
        aside
    }

    fn head(&self, page: &mut Page<'_, I>, mut row: Rect) {
        if let Some((icon, intent)) = self.back {
            let square = take_left(&mut row, TARGET);
            page.hotspot(square, intent, palette::PLAYER);
            page.icon(square.inset(19.0), icon, palette::TEXT);
            page.on_back(intent);
        }
        for Badge { icon, text, colour } in self.figures.iter().rev() {
            let style = display(22.0).coloured(*colour).right();
            let place = take_right(&mut row, page.width(text, style) + 46.0);
            page.figure(within(place, 0.0, 19.0, place.w, 28.0), *icon, text, style);
        }
        let Some((_, open, _)) = self.tabs.iter().find(|(.., is_open)| *is_open) else {
            if !self.title.is_empty() {
                page.label(row.inset(8.0), &self.title, display(30.0));
            }
            return;
        };
        let tabs =
            Vec::from_iter(self.tabs.iter().map(|(name, intent, _)| (name.clone(), *intent)));
        page.tabs(row, &tabs, *open, palette::VIOLET);
        page.turner(row, 0);
    }
}

impl<I: Copy + PartialEq> Tile<I> {
    fn show(&self, page: &mut Page<'_, I>, rect: Rect, is_picked: bool) {
        if self.is_picked_first {
            page.pick(rect, self.intent, self.colour, is_picked);
        } else {
            page.hotspot(rect, self.intent, self.colour);
        }
        let square = within(rect, 12.0, 15.0, 36.0, 36.0);
        match &self.picture {
            Picture::Icon(icon) => page.icon(square, *icon, self.colour),
            Picture::Body(look) => page.add(square.inset(-6.0), Shape::Portrait(*look.clone())),
        }
        let line = |top: f32, height: f32| within(rect, 58.0, top, rect.w - 66.0, height);
        let style = body(18.0).coloured(palette::WHITE);
        let Some(Badge { icon, text, colour }) = &self.note else {
            return page.phrase(line(4.0, 58.0), &self.title, style);
        };
        page.label(line(7.0, 28.0), &self.title, style);
        page.figure(line(38.0, 19.0), *icon, text, body(16.0).coloured(*colour));
    }
}

fn take_left(rect: &mut Rect, width: f32) -> Rect {
    let taken = Rect { w: width, ..*rect };
    let used = if width > 0.0 { width + GAP } else { 0.0 };
    *rect = Rect { x: rect.x + used, w: rect.w - used, ..*rect };
    taken
}

fn take_right(rect: &mut Rect, width: f32) -> Rect {
    let taken = Rect { x: rect.right() - width, w: width, ..*rect };
    rect.w -= width + GAP;
    taken
}

/// They end at the right, where the likeliest should be.
fn button_row<I: Copy + PartialEq>(
    page: &mut Page<'_, I>,
    mut row: Rect,
    buttons: &[TextButton<I>],
    widest: f32,
    has_the_likeliest: bool,
) {
    let width = ((row.w + GAP) / buttons.len() as f32 - GAP).min(widest);
    for (place, button) in buttons.iter().rev().enumerate() {
        let rect = take_right(&mut row, width);
        if button.text.is_empty() {
            page.hotspot(rect, button.intent, palette::PLAYER);
            page.icon(Rect::around(rect.centre(), Vec2::splat(28.0)), button.icon, palette::TEXT);
        } else {
            button.show(page, rect);
            if place == 0 && has_the_likeliest {
                page.fill(rect.inset(5.0), palette::PLAYER.glowing(0.22));
            }
        }
    }
}

fn pager<I: Copy + PartialEq>(page: &mut Page<'_, I>, row: Rect, leaf: usize, leaves: usize) {
    let cell = |index: f32| within(row, TARGET * index, 0.0, TARGET, TARGET);
    turner(page, cell(0.0), "icon_slower", (leaf + leaves - 1) % leaves);
    page.label(cell(1.0), format!("{}/{leaves}", leaf + 1), display(15.0).centred());
    turner(page, cell(2.0), "icon_faster", (leaf + 1) % leaves);
}

fn details_switch<I: Copy + PartialEq>(page: &mut Page<'_, I>, square: Rect) {
    let (icon, leaf) = if page.leaf() == 0 { ("icon_eye", 1) } else { ("icon_back", 0) };
    turner(page, square, icon, leaf);
}

fn turner<I: Copy + PartialEq>(page: &mut Page<'_, I>, square: Rect, icon: &str, leaf: usize) {
    page.panel(square, palette::PLAYER);
    page.icon(square.inset(19.0), Sprite::named(icon), palette::TEXT);
    page.turner(square, leaf);
}
