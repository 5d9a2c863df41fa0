//! What lies over every screen: a mark on play that is not the real thing, and the notice on show.

use super::screen::ScreenKind;
use crate::app::context::Context;
use crate::app::play::{Driver, Ledger};
use crate::app::ui::{Page, Shape, body, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, vec2};
use crate::replay::Mode;

const LONGEST_NOTICE: usize = 330;

pub fn lay_out<I>(page: &mut Page<'_, I>, kind: ScreenKind, cx: &Context) {
    page.opacity = 1.0;
    watermark(page, kind, cx);
    if let Some(fault) = &cx.table_fault {
        let text = format!("Playing on under the last good tables. {fault}");
        notice(page, kind, &text, palette::ENEMY);
    } else if let Some(text) = cx.notices.texts().next() {
        notice(page, kind, text, palette::COIN);
    }
}

fn watermark<I>(page: &mut Page<'_, I>, kind: ScreenKind, cx: &Context) {
    let driver = cx.session.as_ref().and_then(|session| match session.driver {
        Driver::Player(Ledger { mode: Mode::Stage, .. }) => Some("Stage"),
        Driver::Player(Ledger { mode: Mode::Daily, .. }) => Some("Daily"),
        Driver::Player(_) => None,
        Driver::Practice => Some("Practice"),
        Driver::Bot(_) => Some("Bot"),
        Driver::Recording(_) => Some("Replay"),
    });
    let tables = cx.saves.is_modded().then_some("Custom tables");
    let words: Vec<&str> = tables.into_iter().chain(driver).collect();
    if !words.is_empty() {
        let area = page.hud_area();
        let lift = if kind == ScreenKind::Fight { 92.0 } else { 24.0 };
        let rect = Rect::new(area.right() - 276.0, area.bottom() - lift, 260.0, 18.0);
        page.label(rect, words.join(" · "), display(13.0).coloured(palette::MUTED).right());
    }
}

fn notice<I>(page: &mut Page<'_, I>, kind: ScreenKind, text: &str, colour: Colour) {
    // In a fight it keeps clear of the core's gauge.
    let gap = if kind == ScreenKind::Fight { 70.0 } else { 8.0 };
    let text: String = text.chars().take(LONGEST_NOTICE).collect();
    let style = body(17.0).coloured(palette::TEXT);
    let width = page.width(&text, style);
    let lines = (width / 740.0).ceil().max(1.0);
    let size = vec2(width.min(790.0) + 82.0, 26.0 + 28.0 * lines);
    let rect = Rect::new(
        page.canvas.centre().x - size.x / 2.0,
        page.canvas.bottom() - gap - size.y,
        size.x,
        size.y,
    );
    page.add(rect, Shape::Layer);
    page.fill(rect.inset(4.0), palette::VOID);
    page.panel(rect, colour);
    page.icon(
        within(rect, 18.0, rect.h / 2.0 - 14.0, 28.0, 28.0),
        Sprite::named("icon_warning"),
        colour,
    );
    page.paragraph(within(rect, 62.0, 10.0, rect.w - 82.0, rect.h - 20.0), text, style);
}
