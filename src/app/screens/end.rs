//! How the run ended, and how it went room by room.

use super::{mission, seed};
use crate::app::intent::Intent;
use crate::app::page::{Page, Shape, body, display, within};
use crate::app::{App, IN_BROWSER, Screen, Session};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::{Trait, Zone};
use crate::controls::{Button, Device, Key, PadButton};
use crate::math::{Rect, Ticks, vec2};
use crate::progress::Course;
use crate::sim::{Cause, Outcome, RoomReport, View};
use crate::text::grouped;

const CHARTED_ROOMS: usize = 10;
const LABEL_WIDTH: f32 = 150.0;

pub fn lay_out(page: &mut Page, app: &App, session: &Session) {
    let view = session.run.view();
    page.shade(0.88);
    verdict(page, view, session.run.outcome());

    let fought = view.reports().fold(Ticks::ZERO, |sum, report| sum + report.ticks);
    let kills: u64 = view.reports().map(|report| u64::from(report.kills)).sum();
    let totals = [
        (
            Sprite::named("icon_coin"),
            grouped(view.coins()),
            if session.id().is_some() { "coins banked" } else { "coins" },
            palette::COIN,
        ),
        (Sprite::named("icon_score"), grouped(view.score()), "score", palette::TEXT),
        (Sprite::named("icon_skull"), grouped(kills), "kills", palette::TEXT),
        (Sprite::named("icon_clock"), fought.to_string(), "of fighting", palette::TEXT),
    ];
    for (index, (icon, figure, caption, colour)) in totals.into_iter().enumerate() {
        let cell = page.at(40.0 + 223.0 * index as f32, 166.0, 211.0, 78.0);
        page.panel(cell, palette::STEEL);
        page.figure(
            within(cell, 10.0, 14.0, 191.0, 28.0),
            icon,
            figure,
            display(26.0).coloured(colour).centred(),
        );
        page.label(within(cell, 10.0, 46.0, 191.0, 24.0), caption, body(15.0).centred());
    }
    let panel = page.at(40.0, 256.0, 880.0, 318.0);
    match view.mission() {
        Some(_) => {
            mission::spoils(page, panel, view, session.run.outcome() == Some(&Outcome::Victory))
        }
        None => chart(page, panel, view),
    }
    ways_on(page, app, session);
    seed::button(page, page.at(40.0, 654.0, 433.0, 36.0), view.seed());
    if IN_BROWSER {
        page.button(
            page.at(487.0, 654.0, 240.0, 36.0),
            Sprite::named("icon_download"),
            "Download replay",
            Intent::Download,
        );
    }
}

fn ways_on(page: &mut Page, app: &App, session: &Session) {
    let (second_key, first_key) = match app.hands.device {
        Device::Pad => (Button::Pad(PadButton::Y), Button::Pad(PadButton::A)),
        _ => (Button::Key(Key::Tab), Button::Key(Key::Enter)),
    };
    let leave = |icon, text, screen| (icon, text, Intent::Leave(screen));
    let again = (Sprite::named("icon_restart"), "Go again", app.again());
    let shop = leave(Sprite::named("icon_shop"), "Shop", Screen::Shop);
    let board = leave(Sprite::named("icon_campaign"), "Map", Screen::Board);
    let hangar = leave(Sprite::named("icon_back"), "Hangar", Screen::Title);
    let is_won = session.run.outcome() == Some(&Outcome::Victory);
    let buttons = match app.plan.course {
        _ if session.is_a_recording() => vec![
            (Sprite::named("icon_restart"), "Watch again", Intent::WatchAgain),
            leave(Sprite::named("icon_records"), "Records", Screen::Records),
            hangar,
        ],
        Course::Stage(_) => {
            vec![again, leave(Sprite::named("icon_stages"), "Stages", Screen::Stages), hangar]
        }
        Course::Mission(_) if app.plan.counts() && is_won => vec![board, shop, hangar],
        Course::Mission(_) if app.plan.counts() => vec![again, shop, board],
        _ if app.can_go_on() => {
            vec![again, shop, (Sprite::named("icon_endless"), "Go on", Intent::GoOn), hangar]
        }
        _ => vec![again, shop, hangar],
    };
    // The first two have keys. The first needs more room for its own.
    let (spare, mut x) = (if buttons.len() > 3 { 50.0 } else { 0.0 }, 40.0);
    for (index, &(icon, text, intent)) in buttons.iter().enumerate() {
        let extra = [spare, 0.0, -spare / 2.0, -spare / 2.0][index];
        let rect = page.at(x, 590.0, 894.0 / buttons.len() as f32 - 14.0 + extra, 54.0);
        page.button(rect, icon, text, intent);
        x += rect.w + 14.0;
        if let Some(key) = [first_key, second_key].get(index) {
            let width = page.width(&key.label(), display(12.0)) + 4.0;
            let style = display(12.0).coloured(palette::MUTED).right();
            page.label(within(rect, rect.w - width - 12.0, 0.0, width, rect.h), key.label(), style);
        }
    }
    page.hotkeys
        .extend([Button::Key(Key::Tab), Button::Pad(PadButton::Y)].map(|key| (key, buttons[1].2)));
    page.back = buttons.last().map(|(.., intent)| *intent);
}

fn verdict(page: &mut Page, view: View<'_>, outcome: Option<&Outcome>) {
    let (room, rooms) = (view.room(), view.rules().last_room());
    let place = match view.mission() {
        Some(mission) => format!("in sector {}", mission.sector),
        None if view.last_room() > rooms => format!("in room {room}"),
        None => format!("in room {room} of {rooms}"),
    };
    let portrait = page.at(30.0, 26.0, 128.0, 128.0);
    let (icon, title, colour, cause, tip) = match outcome {
        Some(Outcome::Victory) if view.mission().is_some() => (
            Sprite::named("icon_flag"),
            "Sector won",
            palette::COIN,
            format!("No monolith stands {place}."),
            "The sectors linked to it are open.",
        ),
        Some(Outcome::Victory) if view.reports().count() == 1 && rooms > 1 => {
            let report = view.report();
            let (title, colour) = if report.met_par() {
                ("Par met", palette::COIN)
            } else {
                ("Par missed", palette::TEXT)
            };
            let cause = format!(
                "Room {room} is cleared with {} against {}.",
                grouped(report.score),
                grouped(report.par)
            );
            (
                Sprite::named("icon_par"),
                title,
                colour,
                cause,
                "A kill scores most soon after the spawn.",
            )
        }
        Some(Outcome::Victory) => {
            let tier = view
                .tier()
                .map(|tier| format!(" on {}", tier.replace('_', " ")))
                .unwrap_or_default();
            let cause = format!("All {room} rooms are cleared{tier}.");
            (
                Sprite::named("icon_trophy"),
                "Victory",
                palette::COIN,
                cause,
                "The machine gods are silent.",
            )
        }
        Some(Outcome::Defeat(Cause::Abandoned)) => (
            Sprite::named("icon_skull"),
            "Abandoned",
            palette::TEXT,
            format!("You left {place}."),
            "",
        ),
        Some(Outcome::Defeat(cause)) => {
            let (killer, tip) = match cause {
                Cause::Enemy(name) => {
                    let look = looks().enemy(name);
                    (look.title.clone().unwrap_or_else(|| with_article(name)), look.tip.as_str())
                }
                Cause::Hazard(name) => (with_article(name), looks().of::<Zone>(name).tip.as_str()),
                Cause::OwnDoing => ("your own doing".into(), ""),
                other => (other.to_string(), "The arena holds off for as long as you deal damage."),
            };
            (
                Sprite::named("icon_skull"),
                "Destroyed",
                palette::ENEMY,
                format!("Killed by {killer} {place}."),
                tip,
            )
        }
        None => (
            Sprite::named("icon_eye"),
            "Recording ends",
            palette::TEXT,
            format!("It stops {place}."),
            "",
        ),
    };
    match outcome {
        Some(Outcome::Defeat(Cause::Enemy(name))) => {
            page.add(portrait, Shape::Portrait(looks().enemy(name)))
        }
        _ => page.icon(portrait.inset(18.0), icon, colour),
    }
    page.label(page.at(170.0, 34.0, 750.0, 54.0), title, display(50.0).coloured(colour));
    page.label(page.at(170.0, 92.0, 750.0, 28.0), cause, body(19.0).coloured(palette::TEXT));
    page.label(page.at(170.0, 122.0, 750.0, 26.0), tip, body(16.0));
}

fn with_article(name: &str) -> String {
    let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {}", name.replace('_', " "))
}

fn chart(page: &mut Page, panel: Rect, view: View<'_>) {
    page.panel(panel, palette::STEEL);
    let all: Vec<&RoomReport> = view.reports().collect();
    let reports = &all[all.len().saturating_sub(CHARTED_ROOMS)..];
    let first = reports.first().map_or(1, |report| report.room);
    let pitch = (panel.w - LABEL_WIDTH - 20.0) / CHARTED_ROOMS as f32;
    let cell = |column: usize, y: f32, h: f32| {
        within(panel, LABEL_WIDTH + pitch * column as f32, y, pitch, h)
    };
    let caption = |page: &mut Page, y: f32, text: &str, colour: Colour| {
        page.label(
            within(panel, 22.0, y, LABEL_WIDTH - 26.0, 24.0),
            text,
            display(15.0).coloured(colour),
        );
    };

    caption(page, 12.0, "Room", palette::MUTED);
    for (column, room) in (first..=view.last_room()).take(CHARTED_ROOMS).enumerate() {
        let colour = if column < reports.len() { palette::TEXT } else { palette::STEEL };
        page.label(
            cell(column, 12.0, 24.0),
            room.to_string(),
            display(16.0).coloured(colour).centred(),
        );
    }
    let bullets: Vec<u32> = reports.iter().map(|report| report.bullets).collect();
    let health: Vec<u32> = reports.iter().map(|report| report.health).collect();
    for (floor, name, colour, values) in
        [(130.0, "Bullets", palette::PLAYER, bullets), (226.0, "Health", palette::HEALTH, health)]
    {
        caption(page, floor - 28.0, name, colour);
        page.fill(within(panel, 22.0, floor, panel.w - 44.0, 1.0), palette::STEEL);
        let most = values.iter().copied().max().unwrap_or(1).max(1) as f32;
        for (column, value) in values.into_iter().enumerate() {
            let height = 2.0 + 62.0 * value as f32 / most;
            let bar = cell(column, floor - height, height);
            page.fill(within(bar, 16.0, 0.0, bar.w - 32.0, bar.h), colour.faded(0.45));
            page.fill(within(bar, 16.0, 0.0, bar.w - 32.0, 2.0), colour);
            page.label(
                cell(column, floor - height - 21.0, 20.0),
                grouped(value),
                display(14.0).coloured(colour).centred(),
            );
        }
    }
    if reports.iter().any(|report| report.mutation.is_some()) {
        caption(page, 240.0, "Mutation", palette::MUTED);
    }
    if reports.len() > 1 {
        caption(page, 276.0, "Cards", palette::MUTED);
    }
    for (column, report) in reports.iter().enumerate() {
        let icon =
            |y: f32| Rect::around(cell(column, y, 24.0).centre(), crate::math::Vec2::splat(26.0));
        if let Some(attribute) = report.mutation {
            let shift = vec2(if report.traits.is_empty() { 0.0 } else { 14.0 }, 0.0);
            page.icon(
                icon(240.0).moved(-shift),
                looks().attribute[attribute].mutation_icon,
                palette::VIOLET,
            );
            if let Some(name) = report.traits.first() {
                page.icon(
                    icon(240.0).moved(shift),
                    looks().of::<Trait>(name).icon,
                    palette::VIOLET,
                );
            }
        }
        if report.met_par() {
            page.icon(
                icon(12.0).inset(5.0).moved(vec2(24.0, 0.0)),
                Sprite::named("icon_par"),
                palette::COIN,
            );
        }
        if let Some(Some(attribute)) = view.upgrades().get((report.room as usize).wrapping_sub(1)) {
            let look = &looks().attribute[*attribute];
            page.icon(icon(276.0).moved(vec2(14.0, 0.0)), look.icon, look.colour);
        }
        if let Some(card) = report.taken.as_deref().and_then(|name| view.rules().card(name)) {
            super::tiles::picture(page, icon(276.0).moved(vec2(-14.0, 0.0)), view.rules(), card);
        }
    }
}
