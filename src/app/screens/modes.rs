//! The ways to play, each with its best result and its suspended run.

use super::back_button;
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen};
use crate::art::{Colour, Sprite, palette};
use crate::progress::{Course, Record};
use crate::replay::{Mode, Summary};
use crate::text::{grouped, titled};

pub fn emblem(mode: Mode) -> (Sprite, Colour) {
    match mode {
        Mode::Trial => (Sprite::named("icon_room"), palette::PLAYER),
        Mode::Campaign => (Sprite::named("icon_campaign"), palette::HEALTH),
        Mode::Endless => (Sprite::named("icon_endless"), palette::VIOLET),
        Mode::Daily => (Sprite::named("icon_daily"), palette::COIN),
        Mode::Stage => (Sprite::named("icon_stages"), palette::HEAT),
    }
}

/// `room 4` or `sector 2`.
pub fn whereabouts(summary: &Summary) -> String {
    summary.sector.map_or(format!("room {}", summary.room), |sector| format!("sector {sector}"))
}

/// `Won`, `Room 7` or `Sector 3 won`.
pub fn result(record: &Record) -> String {
    match (record.mode, &record.cause) {
        (Mode::Campaign, None) => format!("Sector {} won", record.reached),
        (Mode::Campaign, _) => format!("Sector {} lost", record.reached),
        (Mode::Trial | Mode::Daily, None) => "Won".into(),
        _ => format!("Room {}", record.reached),
    }
}

pub fn lay_out(page: &mut Page, app: &App) {
    let rules = app.tables.rules();
    page.shade(0.86);
    page.label(page.at(40.0, 36.0, 400.0, 48.0), "Ways to play", display(46.0));
    let exists = |mode: &&Mode| match mode {
        Mode::Campaign => rules.campaign.is_some(),
        Mode::Endless => rules.endless.is_some(),
        _ => true,
    };
    for (index, &mode) in Mode::ALL.iter().filter(exists).enumerate() {
        row(page, app, page.at(40.0, 108.0 + 102.0 * index as f32, 880.0, 92.0), mode);
    }
    back_button(page, page.at(40.0, 630.0, 180.0, 48.0), Screen::Title);
    page.button(
        page.at(232.0, 630.0, 240.0, 48.0),
        Sprite::named("icon_seed"),
        "Type a seed",
        Intent::Go(Screen::Seed),
    );
}

fn row(page: &mut Page, app: &App, row: crate::math::Rect, mode: Mode) {
    let (profile, (icon, colour)) = (app.saves.profile(), emblem(mode));
    let (intent, text) = match mode {
        Mode::Trial => (Intent::Start(Course::Trial), "Clear every room, one after another."),
        Mode::Campaign => (Intent::Go(Screen::Board), "Take a world, and keep what you win."),
        Mode::Endless => (Intent::Start(Course::Endless), "Past the last room, mutations stay."),
        Mode::Daily => {
            (Intent::Start(Course::Daily), "One seed and one loadout for everyone. No coins.")
        }
        Mode::Stage => (Intent::Go(Screen::Stages), "One room for score. No coins."),
    };
    let suspended = app.saves.suspended(mode);
    let card = within(row, 0.0, 0.0, if suspended.is_some() { 668.0 } else { row.w }, row.h);
    page.hotspot(card, intent, colour);
    page.icon(within(card, 20.0, 18.0, 56.0, 56.0), icon, colour);
    let title = match mode {
        Mode::Daily => format!("Daily · {}", app.today),
        Mode::Stage => "Stages".into(),
        _ => titled(mode.name()),
    };
    page.label(within(card, 96.0, 14.0, 270.0, 32.0), title, display(24.0));
    page.label(within(card, 96.0, 50.0, 560.0, 28.0), text, body(16.0));

    let best = if mode == Mode::Daily { profile.best_of(app.today) } else { profile.best_in(mode) };
    let standing = match app.campaign().filter(|_| mode == Mode::Campaign) {
        Some(it) => Some(format!("{} of {} sectors", it.won_count(), it.board.sectors.len())),
        None => best.map(|best| format!("{} · {}", result(best), grouped(best.score))),
    };
    if let Some(text) = standing {
        let place = within(card, card.w - 296.0, 19.0, 278.0, 22.0);
        page.figure(
            place,
            Sprite::named("icon_trophy"),
            text,
            display(16.0).coloured(colour).right(),
        );
    }
    if let Some(replay) = suspended {
        let rect = within(row, 680.0, 0.0, 200.0, row.h);
        page.hotspot(rect, Intent::Continue(mode), colour);
        page.figure(
            within(rect, 12.0, 18.0, 176.0, 26.0),
            Sprite::named("icon_play"),
            "Continue",
            display(19.0).centred(),
        );
        page.label(
            within(rect, 12.0, 50.0, 176.0, 26.0),
            whereabouts(replay.summary()),
            body(16.0).centred(),
        );
    }
}
