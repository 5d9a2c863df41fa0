//! The history of runs, and the best for each mode, tier and drone.

use super::launch;
use super::parts::words::{emblem, result};
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::Tier;
use crate::math::Rect;
use crate::progress::Record;
use crate::replay::RunId;
use crate::text::{counted, grouped, titled};

const ROWS: usize = 9;

pub struct RecordsScreen {
    listing: Listing,
}

/// The part of the records that is on show.
#[derive(Clone, Copy, Default)]
struct Listing {
    tab: RecordsTab,
    /// How often the page has been turned. The last page is followed by the first.
    turns: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordsTab {
    #[default]
    History,
    Bests,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Watch(RunId),
    Pin(RunId),
    Tab(RecordsTab),
    TurnPage,
    Back,
}

impl RecordsScreen {
    pub fn new(cx: &Context) -> Self {
        Self { listing: cx.remembered.recall() }
    }
}

impl Screen for RecordsScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let profile = cx.profile();
        let Listing { tab, turns } = self.listing;
        let records: Vec<&Record> = match tab {
            RecordsTab::History => profile.history().collect(),
            RecordsTab::Bests => profile.bests().iter().collect(),
        };
        let pages = records.len().div_ceil(ROWS).max(1);
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 300.0, 48.0), "Records", display(46.0));

        for (index, record) in records.iter().skip(turns % pages * ROWS).take(ROWS).enumerate() {
            let width = if tab == RecordsTab::History { 824.0 } else { 880.0 };
            let rect = page.at(40.0, 100.0 + 54.0 * index as f32, width, 47.0);
            let footnote = page.at(40.0, 592.0, 880.0, 28.0);
            let style = body(16.0).coloured(palette::TEXT);
            if row(page, rect, record) {
                page.label(footnote, page.fitted(&details(record), style, footnote.w), style);
            }
            if tab == RecordsTab::History {
                let pin = within(rect, 832.0, 0.0, 48.0, rect.h);
                let colour = if record.pinned { palette::COIN } else { palette::STEEL };
                if page.hotspot(pin, Intent::Pin(record.id), colour) {
                    let text =
                        "A pinned run stays in the history, and its replay is never deleted.";
                    page.label(footnote, text, style);
                }
                let icon = if record.pinned {
                    Sprite::named("icon_check")
                } else {
                    Sprite::named("icon_flag")
                };
                page.icon(pin.inset(12.0), icon, colour);
            }
        }
        if records.is_empty() {
            let text = "Finished runs appear here, with their replays.";
            page.label(page.at(40.0, 300.0, 880.0, 30.0), text, body(19.0).centred());
        }

        let tabs = [
            ("History", Intent::Tab(RecordsTab::History)),
            ("Best", Intent::Tab(RecordsTab::Bests)),
        ];
        page.tabs(page.at(520.0, 34.0, 400.0, 42.0), &tabs, Intent::Tab(tab), palette::COIN);
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        let totals = format!(
            "{} · {}",
            counted(profile.runs_finished, "trial"),
            counted(profile.wins, "win")
        );
        page.label(page.at(240.0, 634.0, 420.0, 46.0), totals, body(16.0).centred());
        if pages > 1 {
            let text = format!("Page {} of {pages}", turns % pages + 1);
            let rect = page.at(680.0, 634.0, 240.0, 46.0);
            page.button(rect, Sprite::named("icon_skip"), &text, Intent::TurnPage);
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Watch(id) => match cx.saves.replay(id) {
                Ok(replay) => return launch::watch(replay, cx),
                Err(cause) => cx.notices.post(format!("Cannot show that run: {cause}.")),
            },
            Intent::Pin(id) => cx.saves.change_profile(|profile| profile.toggle_pin(id)),
            Intent::Tab(tab) => self.listing = Listing { tab, turns: 0 },
            Intent::TurnPage => self.listing.turns = self.listing.turns.wrapping_add(1),
            Intent::Back => return Transition::Back,
        }
        cx.remembered.keep(self.listing);
        Transition::Stay
    }
}

/// Pressing it shows the replay. Returns whether it has the focus.
fn row(page: &mut Page<'_, Intent>, rect: Rect, record: &Record) -> bool {
    let (icon, colour) = emblem(record.mode);
    let is_focused = page.hotspot(rect, Intent::Watch(record.id), colour);
    let cell = |x: f32, width: f32| within(rect, x, 11.0, width, 25.0);
    page.figure(
        cell(14.0, 150.0),
        icon,
        titled(record.mode.name()),
        display(16.0).coloured(colour),
    );
    if let Some(look) = record.tier.as_deref().map(|name| page.looks().of::<Tier>(name)) {
        page.icon(cell(170.0, 25.0), look.icon, look.colour);
    }
    page.icon(
        within(rect, 200.0, 2.0, 43.0, 43.0),
        page.looks().drone(record.drone.as_deref()).sprite,
        palette::WHITE,
    );
    let verdict = if record.cause.is_none() { palette::COIN } else { palette::TEXT };
    page.label(cell(254.0, 180.0), result(record), display(16.0).coloured(verdict));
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
