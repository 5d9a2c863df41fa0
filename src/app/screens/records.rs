//! The history of runs, and the best for each mode, tier and drone.

use super::{back_button, modes, seed, tiles};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Listing, Screen};
use crate::art::{Sprite, looks, palette};
use crate::balance::schema::Tier;
use crate::math::Rect;
use crate::progress::Record;
use crate::text::{counted, grouped, titled};

const ROWS: usize = 9;

pub fn lay_out(page: &mut Page, app: &App) {
    let profile = app.saves.profile();
    let (records, turns): (Vec<&Record>, _) = match app.listing {
        Listing::History(turns) => (profile.history().collect(), turns),
        Listing::Bests(turns) => (profile.bests().iter().collect(), turns),
    };
    let (pages, is_history) =
        (records.len().div_ceil(ROWS).max(1), matches!(app.listing, Listing::History(_)));
    page.shade(0.88);
    page.label(page.at(40.0, 30.0, 300.0, 48.0), "Records", display(46.0));

    for (index, record) in records.iter().skip(turns % pages * ROWS).take(ROWS).enumerate() {
        let rect = page.at(
            40.0,
            100.0 + 54.0 * index as f32,
            if is_history { 824.0 } else { 880.0 },
            47.0,
        );
        if row(page, rect, record) {
            let (line, style) =
                (page.at(40.0, 592.0, 880.0, 28.0), body(16.0).coloured(palette::TEXT));
            page.label(line, seed::fitted(page, &details(record), style, line.w), style);
        }
        if is_history {
            let pin = within(rect, 832.0, 0.0, 48.0, rect.h);
            if page.hotspot(
                pin,
                Intent::Pin(record.id),
                if record.pinned { palette::COIN } else { palette::STEEL },
            ) {
                let text = "A pinned run stays in the history, and its replay is never deleted.";
                page.label(
                    page.at(40.0, 592.0, 880.0, 28.0),
                    text,
                    body(16.0).coloured(palette::TEXT),
                );
            }
            let icon = if record.pinned {
                Sprite::named("icon_check")
            } else {
                Sprite::named("icon_flag")
            };
            page.icon(
                pin.inset(12.0),
                icon,
                if record.pinned { palette::COIN } else { palette::STEEL },
            );
        }
    }
    if records.is_empty() {
        page.label(
            page.at(40.0, 300.0, 880.0, 30.0),
            "Finished runs appear here, with their replays.",
            body(19.0).centred(),
        );
    }

    let tabs = [
        ("History", Intent::List(Listing::History(0)), is_history),
        ("Best", Intent::List(Listing::Bests(0)), !is_history),
    ];
    tiles::tabs(page, page.at(520.0, 34.0, 400.0, 42.0), &tabs, palette::COIN);
    back_button(page, page.at(40.0, 634.0, 180.0, 46.0), Screen::Title);
    let totals =
        format!("{} · {}", counted(profile.runs_finished, "trial"), counted(profile.wins, "win"));
    page.label(page.at(240.0, 634.0, 420.0, 46.0), totals, body(16.0).centred());
    if pages > 1 {
        let text = format!("Page {} of {pages}", turns % pages + 1);
        page.button(
            page.at(680.0, 634.0, 240.0, 46.0),
            Sprite::named("icon_skip"),
            &text,
            Intent::TurnPage,
        );
    }
}

/// Pressing it shows the replay. Returns whether it has the focus.
fn row(page: &mut Page, rect: Rect, record: &Record) -> bool {
    let (icon, colour) = modes::emblem(record.mode);
    let is_focused = page.hotspot(rect, Intent::Watch(record.id), colour);
    let cell = |x: f32, width: f32| within(rect, x, 11.0, width, 25.0);
    page.figure(
        cell(14.0, 150.0),
        icon,
        titled(record.mode.name()),
        display(16.0).coloured(colour),
    );
    if let Some(look) = record.tier.as_deref().map(|name| looks().of::<Tier>(name)) {
        page.icon(cell(170.0, 25.0), look.icon, look.colour);
    }
    page.icon(
        within(rect, 200.0, 2.0, 43.0, 43.0),
        looks().drone(record.drone.as_deref()).sprite,
        palette::WHITE,
    );
    let verdict = if record.cause.is_none() { palette::COIN } else { palette::TEXT };
    page.label(cell(254.0, 180.0), modes::result(record), display(16.0).coloured(verdict));
    page.label(cell(436.0, 120.0), grouped(record.score), display(16.0).right());
    page.label(cell(562.0, 80.0), record.ticks.to_string(), body(15.0).right());
    page.label(cell(650.0, 126.0), record.day.to_string(), body(15.0).right());
    let eye = if is_focused { palette::WHITE } else { palette::STEEL };
    page.icon(cell(rect.w - 38.0, 25.0), Sprite::named("icon_eye"), eye);
    is_focused
}

fn details(record: &Record) -> String {
    let names = [&record.tier, &record.drone].into_iter().flatten().map(|name| titled(name));
    let cause = record
        .cause
        .iter()
        .map(|cause| format!("ended by: {}", cause.to_string().replace('_', " ")));
    let rest = [counted(record.coins, "coin"), format!("seed {}", record.seed)];
    names.chain(cause).chain(rest).collect::<Vec<_>>().join(" · ")
}
