//! Marks on the small maps of missions.

use crate::app::ui::Page;
use crate::art::palette;
use crate::math::{Rect, Vec2};

/// A cross, so that it differs from the rest by more than its colour.
pub fn drone_mark<I>(page: &mut Page<'_, I>, at: Vec2) {
    for (length, width, colour) in [(13.0, 6.0, palette::VOID), (10.0, 3.0, palette::WHITE)] {
        page.fill(Rect::around(at, Vec2 { x: length, y: width }), colour);
        page.fill(Rect::around(at, Vec2 { x: width, y: length }), colour);
    }
}

pub fn monolith_mark<I>(page: &mut Page<'_, I>, at: Vec2, side: f32) {
    page.dot(at, side + 4.0, palette::VOID);
    page.dot(at, side, palette::ENEMY);
}
