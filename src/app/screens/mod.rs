//! Each screen lays itself out from the app's state. None of them changes anything.

mod banners;
mod board;
mod briefing;
mod cards;
mod codex;
mod confirm;
mod end;
mod hangar;
mod hud;
mod loadout;
mod mission;
mod modes;
mod pause;
mod records;
mod seed;
mod settings;
mod sheet;
mod shop;
mod slots;
mod stages;
mod tiles;
mod vault;
mod viewer;

use super::intent::Intent;
use super::page::{Page, Shape, body, display, within};
use super::session::Driver;
use super::settings::fraction;
use super::{App, Screen};
use crate::art::{Colour, Sprite, palette};
use crate::balance::{Attribute, Rules, wording};
use crate::math::Rect;
use crate::replay::Mode;
use crate::sim::Phase;

pub fn lay_out(app: &App, focus: Option<Intent>) -> Page {
    let settings = app.settings();
    let mut whole = Page::new(
        app.viewport.canvas(),
        focus,
        fraction(settings.text_size),
        settings.high_contrast,
    );
    let page = &mut whole;
    match (app.screen, app.session()) {
        (Screen::Settings(tab), _) => settings::lay_out(page, app, tab),
        (Screen::Confirm(question), _) => confirm::lay_out(page, app, question),
        (Screen::Stages, _) => stages::lay_out(page, app),
        (Screen::Modes, _) => modes::lay_out(page, app),
        (Screen::Seed, _) => seed::lay_out(page, app),
        (Screen::Records, _) => records::lay_out(page, app),
        (Screen::Board, _) => board::lay_out(page, app),
        (Screen::Briefing(sector), _) => briefing::lay_out(page, app, sector),
        (Screen::Shop, _) => shop::lay_out(page, app),
        (Screen::Loadout, _) => loadout::lay_out(page, app),
        (Screen::Codex, _) => codex::lay_out(page, app),
        (Screen::Title, _) | (_, None) => hangar::title(page, app),
        (Screen::Fight, Some(session)) => hud::lay_out(page, app, session),
        (Screen::Cards, Some(session)) if session.run.view().phase() == Phase::Vault => {
            vault::lay_out(page, app, session)
        }
        (Screen::Cards, Some(session)) => cards::lay_out(page, app, session),
        (Screen::Pause, Some(session)) => pause::lay_out(page, session),
        (Screen::End, Some(session)) => end::lay_out(page, app, session),
    }
    page.opacity = 1.0;
    badge(page, app);
    match (&app.table_fault, app.notices.front()) {
        (Some(fault), _) => notice(
            page,
            app,
            &format!("Playing on under the last good tables. {fault}"),
            palette::ENEMY,
        ),
        (None, Some((text, _))) => notice(page, app, text, palette::COIN),
        (None, None) => {}
    }
    whole
}

/// Says so whenever play is not the real thing.
fn badge(page: &mut Page, app: &App) {
    let driver = app.session().and_then(|session| match session.driver {
        Driver::Person(Some((_, Mode::Stage))) => Some("Stage"),
        Driver::Person(Some((_, Mode::Daily))) => Some("Daily"),
        Driver::Person(Some(_)) => None,
        Driver::Person(None) => Some("Practice"),
        Driver::Bot(_) => Some("Bot"),
        Driver::Recording(_) => Some("Replay"),
    });
    let words: Vec<&str> =
        app.saves.is_modded().then_some("Custom tables").into_iter().chain(driver).collect();
    if !words.is_empty() {
        let area = hud::area(page);
        let rect = Rect::new(
            area.right() - 276.0,
            area.bottom() - if app.screen == Screen::Fight { 92.0 } else { 24.0 },
            260.0,
            18.0,
        );
        page.label(rect, words.join(" · "), display(13.0).coloured(palette::MUTED).right());
    }
}

fn notice(page: &mut Page, app: &App, text: &str, colour: Colour) {
    // In a fight it keeps clear of the core's gauge.
    let gap = if app.screen == Screen::Fight { 70.0 } else { 8.0 };
    const MOST_LETTERS: usize = 330;
    let text: String = text.chars().take(MOST_LETTERS).collect();
    let style = body(17.0).coloured(palette::TEXT);
    let width = page.width(&text, style);
    let lines = (width / 740.0).ceil().max(1.0);
    let size = crate::math::vec2(width.min(790.0) + 82.0, 26.0 + 28.0 * lines);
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

/// It does what Escape does.
fn back_button(page: &mut Page, rect: Rect, screen: Screen) {
    page.button(rect, Sprite::named("icon_back"), "Back", Intent::Go(screen));
    page.back = Some(Intent::Go(screen));
}

/// What a trait does, in the tables' own numbers.
fn trait_text(rules: &Rules, name: &str) -> String {
    rules.traits.get(name).map(|it| wording::hostile(rules, it.fitting())).unwrap_or_default()
}

/// An attribute's value as the player reads it.
fn amount(value: f32) -> String {
    crate::text::grouped(value.round() as u64)
}

fn attribute_title(attribute: Attribute) -> String {
    crate::text::titled(attribute.name())
}

/// `+5`, or `+5%` for speed.
fn gain(attribute: Attribute, value: f32) -> String {
    let sign = if attribute == Attribute::Speed { "%" } else { "" };
    format!("+{}{sign}", (value * 10.0).round() / 10.0)
}

/// A row of `count` small lights, the first `lit` of them on.
fn pips(page: &mut Page, rect: Rect, count: u32, lit: u32, colour: Colour) {
    let pitch = rect.w / count.max(1) as f32;
    let width = pitch - (pitch / 4.0).min(4.0);
    for index in 0..count {
        let shade = if index < lit { colour } else { palette::STEEL.faded(0.55) };
        page.fill(
            within(rect, (index as f32 + 0.5) * pitch - width / 2.0, 0.0, width, rect.h),
            shade,
        );
    }
}
