//! The rows of Records. Each part of one returns its footnote while it has the focus.

use super::Intent;
use crate::app::context::Context;
use crate::app::screens::parts::goals;
use crate::app::screens::parts::words::{self, emblem, result};
use crate::app::ui::{Badge, Caption, Detail, Tile};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::{Drone, Tier};
use crate::campaign::world_seed;
use crate::language::{grouped, name_of, say};
use crate::math::Rect;
use crate::progress::{Record, Victory};
use crate::replay::Mode;
use crate::text::printable;

pub enum Row<'a> {
    Past(&'a Record),
    Best(&'a Record),
    /// With its place among the victories.
    Victory(usize, &'a Victory),
    /// The highest level that a drone has won.
    Pacts {
        index: usize,
        drone: &'a str,
        level: u32,
    },
}

impl Row<'_> {
    pub fn tile(&self, place: usize) -> Tile<Intent> {
        let tile = |icon, title, colour| Tile::pick(icon, title, colour, Intent::Read(place));
        let note = |icon, text| Badge::new(Sprite::named(icon), text, palette::MUTED);
        match *self {
            Self::Past(record) | Self::Best(record) => {
                let (icon, colour) = emblem(record.mode);
                let title = format!("{} · {}", words::mode_name(record.mode), result(record));
                let figures =
                    format!("{} · {} · {}", grouped(record.score), record.ticks, record.day);
                tile(icon, title, colour)
                    .noting(note(if record.pinned { "icon_flag" } else { "icon_score" }, figures))
            }
            Self::Victory(_, victory) => {
                tile(Sprite::named("icon_trophy"), say!("world-won"), palette::COIN)
                    .noting(note("icon_restart", say!("count-attempts", n = victory.attempts)))
            }
            Self::Pacts { drone, level, .. } => {
                tile(Sprite::named("icon_drone"), name_of(Drone::GROUP, drone), goals::PACT)
                    .noting(note("icon_pact", say!("pacts-best", level = level)))
            }
        }
    }

    pub fn detail(&self, cx: &Context) -> Detail<Intent> {
        let about = |title, text: String| {
            Detail::of(Caption::new(title, "", printable(&text), palette::COIN))
        };
        match *self {
            Self::Past(record) | Self::Best(record) => {
                let has_replay = cx.saves.has_replay(record.id);
                let text = if has_replay {
                    details(record)
                } else {
                    say!("records-no-replay", details = details(record))
                };
                let mut detail = about(result(record), text);
                if matches!(self, Self::Past(_)) {
                    let icon = if record.pinned { "icon_check" } else { "icon_flag" };
                    detail = detail.with(icon, String::new(), Intent::Pin(record.id));
                }
                if has_replay && !record.is_of_a_team() {
                    detail = detail.with("icon_ghost", String::new(), Intent::Race(record.id));
                }
                if has_replay {
                    detail.with("icon_play", String::new(), Intent::Watch(record.id))
                } else {
                    detail
                }
            }
            Self::Victory(index, victory) => about(
                say!("world-won"),
                say!("records-seed", seed = victory.seed),
            )
            .with("icon_eye", say!("touch-watch"), Intent::Revisit(index)),
            Self::Pacts { .. } => about(say!("pacts"), say!("records-pact-level")),
        }
    }

    pub fn lay_out(&self, page: &mut Page<'_, Intent>, rect: Rect, cx: &Context) -> Option<String> {
        match *self {
            Self::Past(record) => {
                let footnote = run_and_race(page, Rect { w: rect.w - 54.0, ..rect }, record, cx);
                pin(page, within(rect, rect.w - 48.0, 0.0, 48.0, rect.h), record, cx).or(footnote)
            }
            Self::Best(record) => run_and_race(page, rect, record, cx),
            Self::Victory(index, victory) => world(page, rect, index, victory),
            Self::Pacts { index, drone, level } => {
                let is_focused = page.hotspot(rect, Intent::Read(index), goals::PACT);
                pact_level(page, rect, drone, level, cx);
                is_focused.then(|| say!("records-pact-level"))
            }
        }
    }
}

fn run_and_race(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    record: &Record,
    cx: &Context,
) -> Option<String> {
    if record.is_of_a_team() || !cx.saves.has_replay(record.id) {
        return run(page, rect, record, cx);
    }
    let footnote = run(page, Rect { w: rect.w - 54.0, ..rect }, record, cx);
    let button = within(rect, rect.w - 48.0, 0.0, 48.0, rect.h);
    let is_focused = page.hotspot(button, Intent::Race(record.id), palette::PLAYER);
    page.icon(button.inset(11.0), Sprite::named("icon_ghost"), palette::TEXT);
    is_focused.then(|| say!("records-race")).or(footnote)
}

/// Pressing it shows the replay, if that is still kept.
fn run(page: &mut Page<'_, Intent>, rect: Rect, record: &Record, cx: &Context) -> Option<String> {
    let (icon, colour) = emblem(record.mode);
    let is_focused = page.hotspot(rect, Intent::Watch(record.id), colour);
    let cell = |x: f32, width: f32| within(rect, x, 11.0, width, 25.0);
    page.figure(
        cell(14.0, 150.0),
        icon,
        words::mode_name(record.mode),
        display(16.0).coloured(colour),
    );
    if let Some(look) = record.tier.as_deref().map(|name| page.looks().of::<Tier>(name)) {
        page.icon(cell(170.0, 25.0), look.icon, look.colour);
    }
    if record.is_of_a_team() {
        let players = record.friends.saturating_add(1).to_string();
        page.figure(
            within(rect, 202.0, 13.0, 48.0, 21.0),
            Sprite::named("icon_team"),
            players,
            display(16.0),
        );
    } else {
        let drone = page.looks().drone(record.drone.as_deref()).sprite;
        page.icon(within(rect, 200.0, 2.0, 43.0, 43.0), drone, palette::WHITE);
    }
    let verdict = if record.cause.is_none() { palette::COIN } else { palette::TEXT };
    let has_pacts = record.pact_level > 0;
    let width = if has_pacts { 122.0 } else { 180.0 };
    page.label(cell(254.0, width), result(record), display(16.0).coloured(verdict));
    if has_pacts {
        let style = display(15.0).coloured(goals::PACT);
        page.figure(
            within(rect, 378.0, 13.0, 58.0, 21.0),
            goals::pact_icon(),
            record.pact_level.to_string(),
            style,
        );
    }
    page.label(cell(436.0, 104.0), grouped(record.score), display(16.0).right());
    page.label(cell(544.0, 72.0), record.ticks.to_string(), body(15.0).right());
    page.label(cell(620.0, 106.0), record.day.to_string(), body(15.0).right());
    if !cx.saves.has_replay(record.id) {
        return is_focused.then(|| say!("records-no-replay", details = details(record)));
    }
    let eye = if is_focused { palette::WHITE } else { palette::STEEL };
    page.icon(cell(rect.w - 38.0, 25.0), Sprite::named("icon_eye"), eye);
    is_focused.then(|| details(record))
}

fn details(record: &Record) -> String {
    let tier = record.tier.iter().map(|name| name_of(Tier::GROUP, name));
    let names = tier.chain(record.drone.iter().map(|name| name_of(Drone::GROUP, name)));
    let cause =
        record.cause.iter().map(|cause| say!("records-cause", killer = words::killer(cause)));
    let seed = match record.mode {
        Mode::Campaign => world_seed(&record.seed, record.reached),
        _ => &record.seed,
    };
    let rest = [say!("count-coins", n = record.coins), say!("records-seed", seed = seed)];
    names.chain(cause).chain(rest).collect::<Vec<_>>().join(" · ")
}

fn pin(page: &mut Page<'_, Intent>, rect: Rect, record: &Record, cx: &Context) -> Option<String> {
    let colour = if record.pinned { palette::COIN } else { palette::STEEL };
    let is_focused = page.hotspot(rect, Intent::Pin(record.id), colour);
    let icon = if record.pinned { Sprite::named("icon_check") } else { Sprite::named("icon_flag") };
    page.icon(rect.inset(12.0), icon, colour);
    let promise = if cx.save_state().is_stopped() {
        say!("records-pin-unsaved")
    } else if cx.saves.has_replay(record.id) {
        say!("records-pin")
    } else {
        say!("records-pin-no-replay")
    };
    is_focused.then_some(promise)
}

fn pact_level(page: &mut Page<'_, Intent>, rect: Rect, drone: &str, level: u32, cx: &Context) {
    let cell = |x: f32, width: f32| within(rect, x, 11.0, width, 25.0);
    let look = page.looks().drone(Some(drone));
    page.icon(within(rect, 12.0, 2.0, 43.0, 43.0), look.sprite, palette::WHITE);
    let name = name_of(Drone::GROUP, drone);
    page.label(cell(66.0, 170.0), page.fitted(&name, display(16.0), 170.0), display(16.0));
    let highest = cx.rules().highest_pact_level().max(level);
    page.bar(within(rect, 246.0, 19.0, 420.0, 9.0), level as f32 / highest as f32, goals::PACT);
    let style = display(16.0).coloured(goals::PACT).right();
    page.figure(
        cell(676.0, 186.0),
        goals::pact_icon(),
        say!("count-of", done = level, all = highest),
        style,
    );
}

/// Pressing it shows the ending again.
fn world(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    index: usize,
    victory: &Victory,
) -> Option<String> {
    let is_focused = page.hotspot(rect, Intent::Revisit(index), palette::COIN);
    let cell = |x: f32, width: f32| within(rect, x, 11.0, width, 25.0);
    let title = display(16.0).coloured(palette::COIN);
    page.figure(cell(14.0, 190.0), Sprite::named("icon_trophy"), say!("world-won"), title);
    let style = body(15.0).coloured(palette::TEXT);
    page.label(cell(214.0, 330.0), page.fitted(&victory.seed, style, 330.0), style);
    page.label(
        cell(554.0, 160.0),
        say!("count-attempts", n = victory.attempts),
        body(15.0).right(),
    );
    if let Some(day) = victory.day {
        page.label(cell(730.0, 126.0), day.to_string(), body(15.0).right());
    }
    is_focused.then(|| {
        format!(
            "{} · {}",
            say!("count-sectors", n = victory.sectors),
            say!("records-seed", seed = victory.seed)
        )
    })
}
