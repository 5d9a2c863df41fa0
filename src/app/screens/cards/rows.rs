//! What the row of upgrades and the row of doors have in common.

use super::{Intent, LEFT};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Colour, Sprite};
use crate::balance::Entry;
use crate::balance::schema::Enemy;
use crate::language::{name_of, say};
use crate::math::Rect;
use crate::sim::View;

const CARD_WIDTH: f32 = 292.0;
const CARD_PITCH: f32 = 306.0;

/// The box of one of three cards.
pub fn place(page: &Page<'_, Intent>, index: usize, top: f32, height: f32) -> Rect {
    page.at(LEFT + CARD_PITCH * index as f32, top, CARD_WIDTH, height)
}

pub fn heading(page: &mut Page<'_, Intent>, y: f32, title: &str, note: &str, colour: Colour) {
    page.label(page.at(LEFT, y, 260.0, 30.0), title, display(22.0).coloured(colour));
    page.label(page.at(400.0, y, 532.0, 30.0), note, body(16.0).right());
}

/// The icon, the name, and the number that changes.
pub fn face(
    page: &mut Page<'_, Intent>,
    card: Rect,
    icon: Sprite,
    title: &str,
    change: &str,
    colour: Colour,
) {
    page.icon(within(card, 18.0, 20.0, 56.0, 56.0), icon, colour);
    page.label(within(card, 88.0, 18.0, 196.0, 30.0), title, display(22.0));
    page.label(within(card, 88.0, 50.0, 190.0, 28.0), change, display(20.0).coloured(colour));
}

pub fn kill_line(view: View<'_>, before: u32, after: u32) -> String {
    let enemy = name_of(Enemy::GROUP, &view.rules().economy.yardstick.name);
    if before == after {
        say!("kill-same", enemy = enemy, n = after)
    } else {
        say!("kill-changed", enemy = enemy, n = after, before = before)
    }
}
