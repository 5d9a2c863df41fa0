//! Typing a seed, with keys on the screen for a mouse or a pad, and the seed of a run as a button.

use super::{back_button, modes};
use crate::app::intent::Intent;
use crate::app::page::{Page, Style, body, display, within};
use crate::app::{App, Screen};
use crate::art::{Sprite, palette};
use crate::math::Rect;
use crate::replay::Mode;
use crate::text::{printable, titled};

const KEYS: [&str; 3] = ["1234567890-/_", "abcdefghijklm", "nopqrstuvwxyz"];

pub fn lay_out(page: &mut Page, app: &App) {
    page.shade(0.86);
    page.label(page.at(40.0, 36.0, 400.0, 48.0), "Type a seed", display(46.0));
    let note = "Any text will do. The same seed brings the same waves, offers and world.";
    page.label(page.at(40.0, 94.0, 880.0, 28.0), note, body(17.0));

    let rules = app.tables.rules();
    let modes = [
        (Mode::Trial, true),
        (Mode::Endless, rules.endless.is_some()),
        (Mode::Campaign, rules.campaign.is_some()),
    ];
    for (index, (mode, _)) in modes.into_iter().filter(|(_, exists)| *exists).enumerate() {
        let rect = page.at(40.0 + 298.0 * index as f32, 524.0, 284.0, 58.0);
        page.button(rect, modes::emblem(mode).0, &titled(mode.name()), Intent::StartSeeded(mode));
    }

    let (field, style) = (page.at(40.0, 146.0, 880.0, 72.0), body(28.0).coloured(palette::WHITE));
    let mut shown = app.typed_seed.as_str();
    while page.width(shown, style) > field.w - 70.0 {
        shown = &shown[shown.ceil_char_boundary(1)..];
    }
    page.panel(field, palette::COIN);
    page.label(within(field, 24.0, 0.0, field.w - 48.0, field.h), shown, style);
    page.fill(within(field, 27.0 + page.width(shown, style), 18.0, 3.0, 36.0), palette::COIN);

    for (row, keys) in KEYS.into_iter().enumerate() {
        for (column, letter) in keys.chars().enumerate() {
            let key = page.at(40.0 + 68.3 * column as f32, 240.0 + 64.0 * row as f32, 60.0, 56.0);
            page.hotspot(key, Intent::Type(letter), palette::STEEL);
            page.label(
                key.inset(6.0),
                letter.to_string(),
                body(24.0).coloured(palette::TEXT).centred(),
            );
        }
    }
    let tools = [
        (Sprite::named("icon_erase"), "Erase", Intent::Erase),
        (Sprite::named("icon_paste"), "Paste", Intent::Paste),
        (Sprite::named("icon_copy"), "Copy", Intent::CopySeed),
    ];
    for (index, (icon, text, intent)) in tools.into_iter().enumerate() {
        page.button(page.at(40.0 + 298.0 * index as f32, 438.0, 284.0, 44.0), icon, text, intent);
    }
    back_button(page, page.at(40.0, 630.0, 180.0, 48.0), Screen::Modes);
}

/// Cut short with an ellipsis if it is wider than `width`.
pub fn fitted(page: &Page, text: &str, style: Style, width: f32) -> String {
    let mut shown = printable(text);
    while page.width(&shown, style) > width && shown.chars().count() > 2 {
        shown.truncate(shown.char_indices().nth_back(1).map_or(0, |(at, _)| at));
        shown.push('…');
    }
    shown
}

/// Pressing it copies the seed.
pub fn button(page: &mut Page, rect: Rect, seed: &str) {
    page.hotspot(rect, Intent::CopySeed, palette::STEEL);
    let (line, style) = (within(rect, 12.0, rect.h / 2.0 - 11.0, rect.w - 54.0, 22.0), body(16.0));
    page.figure(line, Sprite::named("icon_seed"), fitted(page, seed, style, line.w - 30.0), style);
    page.icon(
        within(line, line.w + 8.0, 0.0, 22.0, 22.0),
        Sprite::named("icon_copy"),
        palette::MUTED,
    );
}
