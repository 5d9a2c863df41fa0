//! The ways to play, each with its best result and its suspended run.

use super::board::BoardScreen;
use super::launch;
use super::parts::words::{emblem, other_day, result, whereabouts};
use super::seed::SeedScreen;
use super::stages::StagesScreen;
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, body, display, within};
use crate::art::Sprite;
use crate::math::Rect;
use crate::progress::Course;
use crate::replay::{Mode, RunId};
use crate::text::{grouped, titled};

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
        let rules = cx.rules();
        page.shade(0.86);
        page.label(page.at(40.0, 36.0, 400.0, 48.0), "Ways to play", display(46.0));
        let exists = |mode: &&Mode| match mode {
            Mode::Campaign => rules.campaign.is_some(),
            Mode::Endless => rules.endless.is_some(),
            _ => true,
        };
        for (index, &mode) in Mode::ALL.iter().filter(exists).enumerate() {
            row(page, cx, page.at(40.0, 108.0 + 102.0 * index as f32, 880.0, 92.0), mode);
        }
        page.back_button(page.at(40.0, 630.0, 180.0, 48.0), Intent::Back);
        page.button(
            page.at(232.0, 630.0, 240.0, 48.0),
            Sprite::named("icon_seed"),
            "Type a seed",
            Intent::Seed,
        );
        let daily = cx.profile().best_of(cx.today).map(|best| best.id);
        if let Some(id) = daily.filter(|id| cx.saves.has_replay(*id)) {
            let rect = page.at(600.0, 630.0, 320.0, 48.0);
            page.button(
                rect,
                Sprite::named("icon_ghost"),
                "Race your Daily best",
                Intent::Race(id),
            );
        }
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
    let profile = cx.profile();
    let (icon, colour) = emblem(mode);
    let (intent, text) = match mode {
        Mode::Trial => (Intent::Start(Course::Trial), "Clear every room, one after another."),
        Mode::Campaign => (Intent::Campaign, "Take a world, and keep what you win."),
        Mode::Endless => (Intent::Start(Course::Endless), "Past the last room, mutations stay."),
        Mode::Daily => {
            (Intent::Start(Course::Daily), "One seed and one loadout for everyone. No coins.")
        }
        Mode::Stage => (Intent::Stages, "One room for score. No coins."),
    };
    let suspended = cx.saves.suspended(mode);
    let card = within(row, 0.0, 0.0, if suspended.is_some() { 668.0 } else { row.w }, row.h);
    page.hotspot(card, intent, colour);
    page.icon(within(card, 20.0, 18.0, 56.0, 56.0), icon, colour);
    let title = match mode {
        Mode::Daily => format!("Daily · {}", cx.today),
        Mode::Stage => "Stages".into(),
        _ => titled(mode.name()),
    };
    page.label(within(card, 96.0, 14.0, 270.0, 32.0), title, display(24.0));
    page.label(within(card, 96.0, 50.0, 560.0, 28.0), text, body(16.0));

    let best = if mode == Mode::Daily { profile.best_of(cx.today) } else { profile.best_in(mode) };
    let standing = match cx.campaign().filter(|_| mode == Mode::Campaign) {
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
            other_day(mode, replay.summary(), cx.today)
                .unwrap_or_else(|| whereabouts(replay.summary())),
            body(16.0).centred(),
        );
    }
}
