//! The pieces that several screens share, made of a page's shapes and hotspots.

use super::page::{Page, within};
use super::prose::Prose;
use super::style::{Style, body, display};
use crate::art::{Colour, Font, Sprite, palette};
use crate::controls::{Button, PadButton};
use crate::language::say;
use crate::math::Rect;
use crate::text::printable;

/// Between the cells of a grid, and between tabs.
const GAP: f32 = 8.0;
/// A button for a finger is tall, but its icon and words are those of one this tall.
const TOUCHED_BUTTON: f32 = 44.0;
/// Likewise for a dialog, whose buttons are tall for any device.
const TALLEST_BUTTON: f32 = 54.0;

/// An icon and a few words in one colour.
pub struct Badge {
    pub icon: Sprite,
    pub text: String,
    pub colour: Colour,
}

impl Badge {
    pub fn new(icon: Sprite, text: impl Into<String>, colour: Colour) -> Self {
        Self { icon, text: text.into(), colour }
    }
}

/// A button that has yet to be given a place.
#[derive(Clone)]
pub struct TextButton<I> {
    pub icon: Sprite,
    pub text: String,
    pub intent: I,
}

impl<I: Copy + PartialEq> TextButton<I> {
    pub fn new(icon: Sprite, text: String, intent: I) -> Self {
        Self { icon, text, intent }
    }

    pub fn show(&self, page: &mut Page<'_, I>, rect: Rect) {
        page.button(rect, self.icon, &self.text, self.intent);
    }
}

impl<I> Page<'_, I> {
    /// An icon at the left of `rect`, as tall as it, and a label beside it.
    pub fn figure(&mut self, rect: Rect, icon: Sprite, text: impl AsRef<str>, style: Style) {
        let text_width = self.width(text.as_ref(), style).min(rect.w - rect.h - 8.0);
        let slack = rect.w - rect.h - 8.0 - text_width;
        let x = rect.x + slack * style.align.part();
        self.icon(Rect::new(x, rect.y, rect.h, rect.h), icon, style.colour);
        self.label(Rect::new(x + rect.h + 8.0, rect.y, text_width, rect.h), text, style);
    }

    pub fn badge(&mut self, rect: Rect, badge: Badge, style: Style) {
        self.figure(rect, badge.icon, badge.text, style.coloured(badge.colour));
    }

    /// The name of a key in a frame, as a prompt shows it.
    pub fn keycap(&mut self, rect: Rect, name: &str) {
        self.panel(rect, palette::TEXT);
        self.label(
            Rect::new(rect.x + 4.0, rect.y, rect.w - 8.0, rect.h),
            name,
            display(14.0).centred(),
        );
    }

    /// A row of `count` small lights, the first `lit` of them on.
    pub fn pips(&mut self, rect: Rect, count: u32, lit: u32, colour: Colour) {
        let pitch = rect.w / count.max(1) as f32;
        let width = pitch - (pitch / 4.0).min(4.0);
        for index in 0..count {
            let shade = if index < lit { colour } else { palette::STEEL.faded(0.55) };
            self.fill(
                within(rect, (index as f32 + 0.5) * pitch - width / 2.0, 0.0, width, rect.h),
                shade,
            );
        }
    }

    /// On one line, or on two if one would be much smaller than the style asks for.
    pub fn phrase(&mut self, rect: Rect, text: &str, style: Style) {
        let smaller =
            Style { font: Font { size: (0.85 * style.font.size).round(), ..style.font }, ..style };
        if self.fits(text, smaller, Rect { h: smaller.font.size, ..rect }) || !text.contains(' ') {
            self.label(rect, text, style);
        } else {
            self.paragraph(rect, text, style);
        }
    }

    /// Cut short with an ellipsis if it is wider than `width`.
    pub fn fitted(&self, text: &str, style: Style, width: f32) -> String {
        let mut shown = printable(text);
        while self.width(&shown, style) > width && shown.chars().count() > 2 {
            shown.truncate(shown.char_indices().nth_back(1).map_or(0, |(at, _)| at));
            shown.push('…');
        }
        shown
    }
}

impl<I: Copy + PartialEq> Page<'_, I> {
    pub fn button(&mut self, rect: Rect, icon: Sprite, text: impl AsRef<str>, intent: I) {
        let is_focused = self.hotspot(rect, intent, palette::PLAYER);
        let height = if self.is_touched { TOUCHED_BUTTON } else { rect.h.min(TALLEST_BUTTON) };
        let side = (height * 0.5).round();
        let inner = Rect::new(rect.x + 18.0, rect.centre().y - side / 2.0, side, side);
        self.icon(inner, icon, if is_focused { palette::WHITE } else { palette::PLAYER });
        let left = inner.right() + 12.0;
        let colour = if is_focused { palette::WHITE } else { palette::TEXT };
        let style = display((height * 0.4).round()).coloured(colour);
        let place = Rect::new(left, rect.y + 2.0, rect.right() - left - 12.0, rect.h - 4.0);
        self.phrase(place, text.as_ref(), style);
    }

    /// Escape does the same.
    pub fn back_button(&mut self, rect: Rect, intent: I) {
        self.button(rect, Sprite::named("icon_back"), say!("back"), intent);
        self.on_back(intent);
    }

    /// Shows a seed, and offers to copy it.
    pub fn seed_button(&mut self, rect: Rect, seed: &str, copy: I) {
        self.hotspot(rect, copy, palette::STEEL);
        let line = within(rect, 12.0, rect.h / 2.0 - 11.0, rect.w - 54.0, 22.0);
        let style = body(16.0);
        self.figure(
            line,
            Sprite::named("icon_seed"),
            self.fitted(seed, style, line.w - 30.0),
            style,
        );
        self.icon(
            within(line, line.w + 8.0, 0.0, 22.0, 22.0),
            Sprite::named("icon_copy"),
            palette::MUTED,
        );
    }

    /// A row of named tabs. `open` is the intent of the one that is on show.
    pub fn tabs(&mut self, row: Rect, tabs: &[(String, I)], open: I, accent: Colour) {
        let width = (row.w + GAP) / tabs.len() as f32;
        for (index, (name, intent)) in tabs.iter().cloned().enumerate() {
            let rect = within(row, width * index as f32, 0.0, width - GAP, row.h);
            self.hotspot(rect, intent, accent);
            if intent == open {
                let [before, after] =
                    [tabs.len() - 1, 1].map(|it| tabs[(index + it) % tabs.len()].1);
                self.hotkey(Button::Pad(PadButton::LeftBumper), before);
                self.hotkey(Button::Pad(PadButton::RightBumper), after);
                self.fill(rect.inset(6.0), accent.shaded(0.4));
            }
            let colour = if intent == open { palette::WHITE } else { palette::MUTED };
            self.phrase(rect.inset(6.0), &name, display(17.0).coloured(colour).centred());
        }
    }
}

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

/// The words for whatever has the focus.
#[derive(Clone, Debug)]
pub struct Caption {
    pub title: String,
    pub kind: String,
    pub text: Prose,
    pub colour: Colour,
}

impl Caption {
    pub fn new(
        title: impl Into<String>,
        kind: impl Into<String>,
        text: impl Into<String>,
        colour: Colour,
    ) -> Self {
        let text = Prose::from(text.into().as_str());
        Self { title: title.into(), kind: kind.into(), text, colour }
    }

    /// In a wide panel the kind stands beside the title, and otherwise under it.
    pub fn show<I>(&self, page: &mut Page<'_, I>, panel: Rect) {
        page.panel(panel, self.colour);
        let inner = panel.w - 36.0;
        let small = body(15.0);
        let top = if panel.w > 450.0 {
            page.label(
                within(panel, 18.0, 10.0, inner * 0.47, 28.0),
                &self.title,
                display(20.0).coloured(self.colour),
            );
            page.label(
                within(panel, 18.0 + inner * 0.47, 10.0, inner * 0.53, 28.0),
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
        let place = within(panel, 18.0, top, inner, panel.h - top - 8.0);
        let style = page.fitting(&self.text.text, body(16.0), 14.0, place);
        page.prose(place, &self.text, style.coloured(palette::TEXT));
    }
}
