//! What the row of upgrades and the row of doors have in common.

use super::{Intent, LEFT};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Enemy;
use crate::language::{name_of, say};
use crate::math::Rect;
use crate::sim::View;

const CARD_WIDTH: f32 = 292.0;
const CARD_PITCH: f32 = 306.0;
/// No room takes this many times the bullets of the one before.
const OUTGROWN: u32 = 3;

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

/// What is left against what the next room is expected to take.
///
/// The forecast counts one hit to a shot. Once a build does far better, the last room is the guide.
pub fn budget(page: &mut Page<'_, Intent>, card: Rect, view: View<'_>, have: u32, forecast: u32) {
    let spent = (view.report().shots as f32 * view.gun().bullets_for(&view.stats())).round() as u32;
    let is_outgrown =
        !view.is_a_team() && spent > 0 && forecast > have.max(spent.saturating_mul(OUTGROWN));
    let (needed, need) = if is_outgrown {
        (spent, say!("budget-spent", n = spent))
    } else {
        (forecast, say!("budget-needed", n = forecast))
    };
    let colour = if have >= needed { palette::PLAYER } else { palette::HEAT };
    let row = within(card, 18.0, card.h - 54.0, card.w - 36.0, 24.0);
    page.label(
        within(row, 0.0, 0.0, 84.0, row.h),
        say!("budget-left", n = have),
        body(15.0).coloured(colour),
    );
    page.label(within(row, 84.0, 0.0, row.w - 84.0, row.h), need, body(15.0).right());
    page.bar(within(row, 0.0, 30.0, row.w, 6.0), have as f32 / needed.max(1) as f32, colour);
}

pub fn kill_line(view: View<'_>, before: u32, after: u32) -> String {
    let enemy = name_of(Enemy::GROUP, &view.rules().economy.yardstick.name);
    if before == after {
        say!("kill-same", enemy = enemy, n = after)
    } else {
        say!("kill-changed", enemy = enemy, n = after, before = before)
    }
}
