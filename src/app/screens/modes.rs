//! The ways to play, each with its best result and its suspended run.

use super::board::BoardScreen;
use super::launch;
use super::parts::words::{emblem, mode_name, other_day, result, whereabouts};
use super::seed::SeedScreen;
use super::stages::StagesScreen;
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Caption, Detail, Sheet, Tile};
use crate::app::ui::{Page, body, display, within};
use crate::art::Sprite;
use crate::language::{grouped, id_of, say};
use crate::math::Rect;
use crate::progress::Course;
use crate::replay::{Mode, RunId};

pub struct ModesScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Start(Course),
    Continue(Mode),
    Race(RunId),
    Campaign,
    Stages,
    Seed,
    Back,
}

impl Screen for ModesScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.86);
        page.label(page.at(40.0, 36.0, 400.0, 48.0), say!("modes"), display(46.0));
        for (index, mode) in on_offer(cx).enumerate() {
            row(page, cx, page.at(40.0, 108.0 + 102.0 * index as f32, 880.0, 92.0), mode);
        }
        page.back_button(page.at(40.0, 630.0, 180.0, 48.0), Intent::Back);
        page.button(
            page.at(232.0, 630.0, 240.0, 48.0),
            Sprite::named("icon_seed"),
            say!("seed-title"),
            Intent::Seed,
        );
        let daily = cx.profile().best_of(cx.today).map(|best| best.id);
        if let Some(id) = daily.filter(|id| cx.saves.has_replay(*id)) {
            let rect = page.at(600.0, 630.0, 320.0, 48.0);
            page.button(rect, Sprite::named("icon_ghost"), say!("modes-race"), Intent::Race(id));
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet { columns: 1, ..Sheet::new(say!("modes"), Intent::Back) };
        for mode in on_offer(cx) {
            let (icon, colour) = emblem(mode);
            let best = standing(cx, mode)
                .map(|text| Badge::new(Sprite::named("icon_trophy"), text, colour));
            sheet.tiles.push(Tile::pick(icon, title(cx, mode), colour, way_in(mode)).noting(best));
        }
        sheet.add_button("icon_seed", say!("seed-title"), Intent::Seed);
        let daily = cx.profile().best_of(cx.today).map(|best| best.id);
        if let Some(id) = daily.filter(|id| cx.saves.has_replay(*id)) {
            sheet.add_button("icon_ghost", say!("modes-race"), Intent::Race(id));
        }
        sheet.show_with(page, |_, intent| {
            let mode = on_offer(cx).find(|mode| way_in(*mode) == intent)?;
            let suspended = cx
                .saves
                .suspended(mode)
                .map(|it| say!("title-continue", place = whereabouts(it.summary())));
            let caption = Caption::new(
                title(cx, mode),
                suspended.clone().unwrap_or_default(),
                say!(id_of("modes", mode)),
                emblem(mode).1,
            );
            let detail = Detail::of(caption).with("icon_restart", say!("title-play"), intent);
            Some(if suspended.is_some() {
                detail.with("icon_play", say!("modes-continue"), Intent::Continue(mode))
            } else {
                detail
            })
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Start(course) => launch::start(Plan::of(course), cx),
            Intent::Continue(mode) => launch::continue_run(mode, cx),
            Intent::Race(id) => launch::race_record(id, cx),
            Intent::Campaign => Transition::push(BoardScreen::default()),
            Intent::Stages => Transition::push(StagesScreen),
            Intent::Seed => Transition::push(SeedScreen::new(cx)),
            Intent::Back => Transition::Back,
        }
    }
}

fn row(page: &mut Page<'_, Intent>, cx: &Context, row: Rect, mode: Mode) {
    let (icon, colour) = emblem(mode);
    let (intent, text) = (way_in(mode), say!(id_of("modes", mode)));
    let suspended = cx.saves.suspended(mode);
    let card = within(row, 0.0, 0.0, if suspended.is_some() { 668.0 } else { row.w }, row.h);
    page.hotspot(card, intent, colour);
    page.icon(within(card, 20.0, 18.0, 56.0, 56.0), icon, colour);
    page.label(within(card, 96.0, 14.0, 270.0, 32.0), title(cx, mode), display(24.0));
    page.label(within(card, 96.0, 50.0, 560.0, 28.0), text, body(16.0));

    if let Some(text) = standing(cx, mode) {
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
            say!("modes-continue"),
            display(19.0).centred(),
        );
        page.label(
            within(rect, 12.0, 50.0, 176.0, 26.0),
            other_day(mode, replay.summary(), cx.today)
                .unwrap_or_else(|| whereabouts(replay.summary())),
            body(16.0).centred(),
        );
    }
}

fn on_offer(cx: &Context) -> impl Iterator<Item = Mode> {
    Mode::ALL.iter().copied().filter(|mode| match mode {
        Mode::Campaign => cx.rules().campaign.is_some(),
        Mode::Endless => cx.rules().endless.is_some(),
        _ => true,
    })
}

fn way_in(mode: Mode) -> Intent {
    match mode {
        Mode::Campaign => Intent::Campaign,
        Mode::Stage => Intent::Stages,
        _ => Intent::Start(Course::new(mode, 1)),
    }
}

fn title(cx: &Context, mode: Mode) -> String {
    match mode {
        Mode::Daily => say!("modes-day", day = cx.today.to_string()),
        Mode::Stage => say!("stages"),
        _ => mode_name(mode),
    }
}

fn standing(cx: &Context, mode: Mode) -> Option<String> {
    let profile = cx.profile();
    let best = if mode == Mode::Daily { profile.best_of(cx.today) } else { profile.best_in(mode) };
    match cx.campaign().filter(|_| mode == Mode::Campaign) {
        Some(it) => Some(say!("modes-sectors", won = it.won_count(), all = it.board.sectors.len())),
        None => best.map(|best| format!("{} · {}", result(best), grouped(best.score))),
    }
}
