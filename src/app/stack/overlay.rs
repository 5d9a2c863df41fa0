//! What lies over every screen: marks on play that is not the real thing or is not saved, and the
//! notice on show.

use super::screen::ScreenKind;
use crate::app::context::Context;
use crate::app::play::{Driver, Ledger, Session, Showing};
use crate::app::ui::{Notice, Page, Shape, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Feat;
use crate::language::{name_of, say};
use crate::math::{Rect, vec2};
use crate::replay::Mode;

const LONGEST_FAULT: usize = 330;
const MORE: &str = " …";

pub fn lay_out<I>(page: &mut Page<'_, I>, kind: ScreenKind, cx: &Context) {
    page.opacity = 1.0;
    let line = page.status_line();
    let line = Rect { w: line.w - saving_mark(page, line, cx), ..line };
    let mark_width = watermark(page, line, cx);
    if let Some(fault) = &cx.table_fault {
        table_fault(page, kind, &say!("fault-tables", fault = fault));
    } else if let Some(fault) = &cx.asset_fault {
        table_fault(page, kind, &say!("fault-art", fault = fault));
    }
    if let Some((name, presence)) = cx.feat_news.shown().filter(|(_, presence)| *presence > 0.0) {
        let is_at_cards = cx.session.as_ref().is_some_and(|it| it.showing() == Showing::Cards);
        feat_earned(page, name, presence, is_at_cards);
    }
    if let Some(shown) = cx.notices.iter().next() {
        notice(page, Rect { w: line.w - mark_width, ..line }, shown);
    } else if let Some(voice) = cx.voice.as_ref().filter(|_| cx.settings().captions) {
        let text = say!("voice-caption", words = say!(voice.message));
        let style = body(16.0).coloured(palette::WHITE).centred();
        let plate = Rect::around(
            page.status_line().centre(),
            vec2(page.width(&text, style) + 24.0, line.h),
        );
        page.fill(plate, palette::BLACK.faded(0.8));
        page.label(plate, text, style);
    }
}

/// In place of any screen, while a phone is held upright.
pub fn ask_to_turn<I>(page: &mut Page<'_, I>) {
    page.shade(1.0);
    page.icon(page.at(330.0, 0.0, 300.0, 300.0), Sprite::named("icon_phone"), palette::PLAYER);
    page.paragraph(
        page.at(60.0, 330.0, 840.0, 200.0),
        say!("turn-the-phone"),
        body(60.0).coloured(palette::TEXT).centred(),
    );
}

/// Returns how much it takes of the right of the line.
fn saving_mark<I>(page: &mut Page<'_, I>, line: Rect, cx: &Context) -> f32 {
    let text = say!("mark-not-saving");
    let has_a_stake = cx.session.as_ref().is_none_or(Session::counts);
    if !(has_a_stake && cx.save_state().is_stopped()) {
        return 0.0;
    }
    let style = display(13.0).coloured(palette::VOID).centred();
    let width = page.width(&text, style) + 32.0;
    let rect = within(line, line.w - width, 0.0, width, line.h);
    page.fill(rect, palette::HEAT);
    page.label(rect, text, style);
    width
}

/// Likewise.
fn watermark<I>(page: &mut Page<'_, I>, line: Rect, cx: &Context) -> f32 {
    let driver = cx.session.as_ref().and_then(|session| match session.driver {
        Driver::Player(Ledger { mode: Mode::Stage, .. }) => Some(say!("mode-stage")),
        Driver::Player(Ledger { mode: Mode::Daily, .. }) => Some(say!("mode-daily")),
        Driver::Player(_) => None,
        Driver::Practice => Some(say!("mark-practice")),
        Driver::Bot(_) => Some(say!("mark-bot")),
        Driver::Recording(_) => Some(say!("mark-replay")),
    });
    let tables = cx.saves.is_modded().then(|| say!("mark-modded"));
    let words: Vec<String> = tables.into_iter().chain(driver).collect();
    if words.is_empty() {
        return 0.0;
    }
    let text = words.join(" · ");
    let style = display(13.0).coloured(palette::MUTED).centred();
    let width = page.width(&text, style) + 32.0;
    page.label(within(line, line.w - width, 0.0, width, line.h), text, style);
    width
}

/// One that is too long for the line is shown a line at a time.
fn notice<I>(page: &mut Page<'_, I>, strip: Rect, notice: &Notice) {
    let style = body(16.0).coloured(palette::VOID).centred();
    let room = within(strip, 8.0, 0.0, strip.w - 16.0, strip.h);
    let lines = page.wrap(&notice.text, style, room.w - page.width(MORE, style));
    let index = (notice.progress() * lines.len() as f32) as usize;
    let Some(line) = lines.get(index) else { return };
    let more = if index + 1 < lines.len() { MORE } else { "" };
    page.add(strip, Shape::Layer);
    page.fill(strip, palette::COIN);
    page.label(room, format!("{line}{more}"), style);
}

/// It drops in at the top right, or at the left where cards are weighed against the bullets there.
fn feat_earned<I>(page: &mut Page<'_, I>, name: &str, presence: f32, is_at_cards: bool) {
    let look = page.looks().of::<Feat>(name);
    let style = display(18.0).coloured(palette::WHITE);
    let title = page.fitted(&name_of(Feat::GROUP, name), style, 250.0);
    let area = page.hud_area();
    let left = if is_at_cards { area.x + 10.0 } else { area.right() - 346.0 };
    let rect = Rect::new(left, area.y + 8.0 * presence, 336.0, 66.0);
    page.opacity = presence;
    page.add(rect, Shape::Layer);
    page.fill(rect.inset(4.0), palette::VOID);
    page.panel(rect, palette::COIN);
    let picture = within(rect, 16.0, 11.0, 44.0, 44.0);
    let colour = palette::COIN.faded(presence);
    page.add(rect, Shape::Radiance { centre: picture.centre(), colour });
    page.icon(picture, look.icon, look.colour.mix(palette::WHITE, 0.3));
    let heading = display(13.0).coloured(palette::COIN);
    page.label(within(rect, 74.0, 9.0, 250.0, 20.0), say!("news-feat"), heading);
    page.label(within(rect, 74.0, 30.0, 250.0, 26.0), title, style);
    page.opacity = 1.0;
}

/// A designer reads it whole while mending the file, so it has a panel that stays.
fn table_fault<I>(page: &mut Page<'_, I>, kind: ScreenKind, text: &str) {
    let colour = palette::ENEMY;
    // In a fight it keeps clear of the core's gauge.
    let gap = if kind == ScreenKind::Fight { 80.0 } else { 24.0 };
    let text: String = text.chars().take(LONGEST_FAULT).collect();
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
