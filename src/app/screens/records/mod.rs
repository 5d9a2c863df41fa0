//! The history of runs, the best for each mode, tier and drone, pact levels, and the campaigns that were won.

mod rows;

use rows::Row;

use super::launch;
use super::victory::VictoryScreen;
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::Sheet;
use crate::app::ui::{Page, body, display};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::progress::{Profile, Record};
use crate::replay::RunId;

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
    Teams,
    Victories,
    Pacts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Watch(RunId),
    Race(RunId),
    Pin(RunId),
    /// By its place among the victories.
    Revisit(usize),
    /// A row that is only read about while it has the focus.
    Read(usize),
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
        let rows = tab.rows(profile);
        let pages = rows.len().div_ceil(ROWS).max(1);
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 300.0, 48.0), say!("records"), display(46.0));

        let mut footnote = None;
        for (index, row) in rows.iter().skip(turns % pages * ROWS).take(ROWS).enumerate() {
            let rect = page.at(40.0, 100.0 + 54.0 * index as f32, 880.0, 47.0);
            footnote = row.lay_out(page, rect, cx).or(footnote);
        }
        if let Some(text) = footnote {
            let rect = page.at(40.0, 592.0, 880.0, 28.0);
            let style = body(16.0).coloured(palette::TEXT);
            page.label(rect, page.fitted(&text, style, rect.w), style);
        }
        if rows.is_empty() {
            let text = tab.invitation();
            page.label(page.at(40.0, 300.0, 880.0, 30.0), text, body(19.0).centred());
        }

        let tabs = RecordsTab::named().map(|(name, it)| (name, Intent::Tab(it)));
        page.tabs(page.at(350.0, 34.0, 570.0, 42.0), &tabs, Intent::Tab(tab), palette::COIN);
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        let totals = if tab == RecordsTab::Victories {
            say!("count-worlds", n = rows.len())
        } else {
            format!(
                "{} · {}",
                say!("count-trials", n = profile.runs_finished),
                say!("count-wins", n = profile.wins)
            )
        };
        page.label(page.at(240.0, 634.0, 420.0, 46.0), totals, body(16.0).centred());
        if pages > 1 {
            let text = say!("page", page = turns % pages + 1, pages = pages);
            let rect = page.at(680.0, 634.0, 240.0, 46.0);
            page.button(rect, Sprite::named("icon_skip"), &text, Intent::TurnPage);
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet { columns: 1, ..Sheet::new(say!("records"), Intent::Back) };
        let tab = self.listing.tab;
        sheet.tabs =
            RecordsTab::named().map(|(name, it)| (name, Intent::Tab(it), it == tab)).into();
        sheet.note = tab.invitation();
        let rows = tab.rows(cx.profile());
        sheet.tiles = rows.iter().enumerate().map(|(place, row)| row.tile(place)).collect();
        sheet.show_with(page, |_, intent| {
            let Intent::Read(place) = intent else { return None };
            rows.get(place).map(|row| row.detail(cx))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Watch(id) => match cx.saves.replay(id) {
                Ok(replay) => return launch::watch(replay, cx),
                Err(cause) => cx.notices.post(say!("cannot-show", cause = cause)),
            },
            Intent::Race(id) => return launch::race_record(id, cx),
            Intent::Pin(id) => cx.saves.change_profile(|profile| profile.toggle_pin(id)),
            Intent::Revisit(index) => {
                if let Some(victory) = cx.profile().victories().nth(index).cloned() {
                    return Transition::push(VictoryScreen { victory });
                }
            }
            Intent::Read(_) => cx.press_sound = None,
            Intent::Tab(tab) => self.listing = Listing { tab, turns: 0 },
            Intent::TurnPage => self.listing.turns = self.listing.turns.wrapping_add(1),
            Intent::Back => return Transition::Back,
        }
        cx.remembered.keep(self.listing);
        Transition::Stay
    }
}

impl RecordsTab {
    fn named() -> [(String, Self); 5] {
        [
            (say!("records-history"), Self::History),
            (say!("records-best"), Self::Bests),
            (say!("records-teams"), Self::Teams),
            (say!("pacts"), Self::Pacts),
            (say!("records-worlds"), Self::Victories),
        ]
    }

    /// In place of an empty list.
    fn invitation(self) -> String {
        match self {
            Self::Victories => say!("records-no-worlds"),
            Self::Pacts => say!("records-no-pacts"),
            Self::Teams => say!("records-no-teams"),
            Self::History | Self::Bests => {
                say!("records-no-runs")
            }
        }
    }

    fn rows(self, profile: &Profile) -> Vec<Row<'_>> {
        match self {
            Self::History => {
                profile.history().filter(|it| !it.is_of_a_team()).map(Row::Past).collect()
            }
            Self::Bests => {
                profile.bests().iter().filter(|it| !it.is_of_a_team()).map(Row::Best).collect()
            }
            Self::Teams => {
                let past = || profile.history().filter(|it| it.is_of_a_team());
                let is_older =
                    |best: &&Record| best.is_of_a_team() && past().all(|it| it.id != best.id);
                past()
                    .map(Row::Past)
                    .chain(profile.bests().iter().filter(is_older).map(Row::Best))
                    .collect()
            }
            Self::Pacts => {
                let bests = profile.pact_bests().into_iter().enumerate();
                bests.map(|(index, (drone, level))| Row::Pacts { index, drone, level }).collect()
            }
            Self::Victories => {
                profile.victories().enumerate().map(|(index, it)| Row::Victory(index, it)).collect()
            }
        }
    }
}
