//! How the run ended, how it went, and the ways on from it.

mod chart;
mod damage;
mod spoils;
mod team;
mod verdict;

use super::confirm::{ConfirmScreen, Question};
use super::parts::scrubber;
use super::{IN_BROWSER, launch, replay_keys, routes, seed};
use crate::app::context::Context;
use crate::app::play::{Plan, Session, Showing, Transport};
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::{Badge, Page, TextButton, Turn, body, display, within, works_menus};
use crate::app::ui::{Sheet, TARGET};
use crate::art::{Sprite, palette};
use crate::controls::{Button, Device, DeviceEvent, Key, PadButton};
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::Mode;
use crate::store::SaveState;

/// These press the second button.
const SECOND_KEYS: [Button; 2] = [Button::Key(Key::Tab), Button::Pad(PadButton::Y)];

pub struct EndScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Again,
    Variation(Variation),
    /// Past the last room.
    GoOn,
    WatchAgain,
    /// Puts the run away.
    Leave(Destination),
    CopySeed,
    Download,
    /// Of a replay.
    Timeline,
}

/// The other way to go again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    SameSeed,
    NewSeed,
    /// The player's own, after taking over a replay.
    NewRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Hangar,
    Shop,
    Board,
    Ending,
    Stages,
    Records,
}

impl Screen for EndScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Interlude;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        page.shade(0.88);
        summary(page, session, cx);
        course(page, page.at(40.0, 332.0, 880.0, 248.0), session, cx);
        buttons(page, &ways_on(session, cx), cx);
        page.seed_button(
            page.at(40.0, 654.0, 433.0, 36.0),
            session.run.setup().world_seed(),
            Intent::CopySeed,
        );
        if IN_BROWSER {
            let rect = page.at(487.0, 654.0, 240.0, 36.0);
            page.button(
                rect,
                Sprite::named("icon_download"),
                say!("download-replay"),
                Intent::Download,
            );
        }
        if let Some(variation) = Variation::on_offer(session, &cx.plan) {
            let rect = page.at(741.0, 654.0, 179.0, 36.0);
            let intent = Intent::Variation(variation);
            page.button(rect, Sprite::named("icon_restart"), variation.label(), intent);
        }
        scrubber::lay_out(page, session, Intent::Timeline);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let mut sheet = Sheet { has_details: true, ..Sheet::new(String::new(), None) };
        sheet.buttons = ways_on(session, cx).into_iter().rev().collect();
        sheet.show(page);
        if page.leaf() == 0 {
            summary(page, session, cx);
        } else {
            course(page, page.at(40.0, 60.0, 880.0, 248.0), session, cx);
        }
        let [left, middle, right] = [40.0, 336.0, 632.0].map(|x| page.at(x, 354.0, 288.0, TARGET));
        page.seed_button(left, session.run.setup().world_seed(), Intent::CopySeed);
        if IN_BROWSER {
            page.button(
                middle,
                Sprite::named("icon_download"),
                say!("download-replay"),
                Intent::Download,
            );
        }
        if let Some(variation) = Variation::on_offer(session, &cx.plan) {
            page.button(
                right,
                Sprite::named("icon_restart"),
                variation.label(),
                Intent::Variation(variation),
            );
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Again => launch::again(cx),
            Intent::Variation(variation) => variation.start(cx),
            Intent::Timeline => Transition::Stay,
            Intent::GoOn if cx.saves.suspended(Mode::Endless).is_some() => {
                Transition::push(ConfirmScreen::new(Question::ReplaceEndless))
            }
            Intent::GoOn => launch::go_on(cx),
            Intent::WatchAgain => match cx.session.as_ref().and_then(Session::viewer) {
                Some(viewer) => launch::watch(viewer.replay.clone(), cx),
                None => Transition::Stay,
            },

            Intent::Leave(destination) => leave(destination, cx),
            Intent::CopySeed => {
                seed::copy_from(self, cx);
                Transition::Stay
            }
            Intent::Download => {
                cx.download_replay();
                Transition::Stay
            }
        }
    }

    fn turn(&mut self, _timeline: Intent, turn: Turn, cx: &mut Context) {
        replay_keys::transport(Transport::Timeline(turn), cx);
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        // The keys that this page names keep their meaning, whatever else they are bound to.
        let is_named = matches!(event, DeviceEvent::Pressed(it) if works_menus(it) || SECOND_KEYS.contains(&it));
        let ways = ways_on(cx.session.as_ref()?, cx);
        let goes_again = ways.iter().any(|way| way.intent == Intent::Again);
        if goes_again && !is_named && launch::asks_to_restart(event, cx) {
            return Some(launch::restart(cx));
        }
        replay_keys::take_over(event, cx)
    }

    /// Only seeking in a replay takes a run back from its end.
    fn update(&mut self, _: f32, cx: &mut Context) -> Transition {
        match cx.session.as_ref().filter(|it| it.has_sought).map(Session::showing) {
            None | Some(Showing::End) => Transition::Stay,
            Some(Showing::Fight) => Transition::BackToFirstButton,
            Some(Showing::Cards) => routes::run(cx),
        }
    }
}

impl Variation {
    /// A Daily, a stage and a campaign's mission have seeds of their own.
    fn on_offer(session: &Session, plan: &Plan) -> Option<Self> {
        match plan.course {
            _ if session.is_a_recording() || plan.campaign_sector().is_some() => None,
            Course::Daily | Course::Stage(_) => None,
            _ if plan.tables.is_some() => Some(Self::NewRun),
            _ if plan.seed.is_some() => Some(Self::NewSeed),
            _ => Some(Self::SameSeed),
        }
    }

    fn label(self) -> String {
        match self {
            Self::SameSeed => say!("end-same-seed"),
            Self::NewSeed => say!("end-new-seed"),
            Self::NewRun => say!("new-run"),
        }
    }

    fn start(self, cx: &mut Context) -> Transition {
        cx.plan.seed = match self {
            Self::SameSeed => cx.session.as_ref().map(|it| it.run.setup().seed().to_owned()),
            Self::NewSeed => None,
            Self::NewRun => return launch::offer_run(cx),
        };
        launch::again(cx)
    }
}

fn leave(destination: Destination, cx: &mut Context) -> Transition {
    let was_mission = matches!(cx.plan.course, Course::Mission(_));
    cx.leave_run();
    match destination {
        Destination::Hangar => routes::title(),
        Destination::Shop if was_mission => routes::campaign_shop(cx),
        Destination::Shop => routes::shop(cx),
        Destination::Board => routes::board(),
        Destination::Ending => routes::victory(cx),
        Destination::Stages => routes::stages(),
        Destination::Records => routes::records(cx),
    }
}

fn totals(page: &mut Page<'_, Intent>, session: &Session, cx: &Context) {
    let view = session.run.view();
    let fought = view.reports().fold(Ticks::ZERO, |sum, report| sum + report.ticks);
    let kills: u64 = view.reports().map(|report| u64::from(report.kills)).sum();
    let coins = match cx.save_state() {
        _ if !session.counts() => say!("total-coins"),
        _ if cx.saves.is_profile_stored() => say!("total-banked"),
        SaveState::Stopped(_) => say!("total-unsaved"),
        SaveState::Saved | SaveState::Writing => say!("total-coins"),
    };
    let totals = [
        (Badge::new(Sprite::named("icon_coin"), grouped(view.coins()), palette::COIN), coins),
        (
            Badge::new(Sprite::named("icon_score"), grouped(view.score()), palette::TEXT),
            say!("total-score"),
        ),
        (
            Badge::new(Sprite::named("icon_skull"), grouped(kills), palette::TEXT),
            say!("total-kills"),
        ),
        (
            Badge::new(Sprite::named("icon_clock"), fought.to_string(), palette::TEXT),
            say!("total-time"),
        ),
    ];
    for (index, (figure, caption)) in totals.into_iter().enumerate() {
        let cell = page.at(40.0 + 223.0 * index as f32, 160.0, 211.0, 64.0);
        page.panel(cell, palette::STEEL);
        page.badge(within(cell, 10.0, 8.0, 191.0, 28.0), figure, display(26.0).centred());
        page.label(within(cell, 10.0, 37.0, 191.0, 24.0), caption, body(15.0).centred());
    }
}

/// Three or four, the likeliest first.
fn ways_on(session: &Session, cx: &Context) -> Vec<TextButton<Intent>> {
    let leave = |icon, text, destination| TextButton::new(icon, text, Intent::Leave(destination));
    let again = TextButton::new(Sprite::named("icon_restart"), say!("end-again"), Intent::Again);
    let shop = leave(Sprite::named("icon_shop"), say!("shop"), Destination::Shop);
    let board = leave(Sprite::named("icon_campaign"), say!("end-map"), Destination::Board);
    let hangar = leave(Sprite::named("icon_back"), say!("hangar"), Destination::Hangar);
    match cx.plan.course {
        _ if session.is_a_recording() => {
            let watch = TextButton::new(
                Sprite::named("icon_restart"),
                say!("end-watch-again"),
                Intent::WatchAgain,
            );
            let records =
                leave(Sprite::named("icon_records"), say!("records"), Destination::Records);
            vec![watch, records, hangar]
        }
        Course::Stage(_) => {
            vec![
                again,
                leave(Sprite::named("icon_stages"), say!("stages"), Destination::Stages),
                hangar,
            ]
        }
        Course::Mission(_) if wins_the_world(session, cx) => {
            vec![
                leave(Sprite::named("icon_trophy"), say!("end-ending"), Destination::Ending),
                board,
                hangar,
            ]
        }
        Course::Mission(_) if cx.plan.counts() && session.is_won() => vec![board, shop, hangar],
        Course::Mission(_) if cx.plan.counts() => vec![again, shop, board],
        _ if can_go_on(session) => {
            let go_on = TextButton::new(Sprite::named("icon_endless"), say!("go-on"), Intent::GoOn);
            vec![again, shop, go_on, hangar]
        }
        _ => vec![again, shop, hangar],
    }
}

/// The run was the campaign's last mission.
pub(super) fn wins_the_world(session: &Session, cx: &Context) -> bool {
    session.ledger().is_some_and(|ledger| ledger.mode == Mode::Campaign)
        && session.is_won()
        && cx.campaign().is_some_and(|campaign| campaign.is_complete())
}

/// A trial that has just been won can become an Endless run.
fn can_go_on(session: &Session) -> bool {
    session.ledger().is_some_and(|ledger| ledger.mode == Mode::Trial)
        && session.is_won()
        && session.run.view().rules().endless.is_some()
}

/// The first two have keys, and the last is the way back.
fn buttons(page: &mut Page<'_, Intent>, buttons: &[TextButton<Intent>], cx: &Context) {
    let keys = match cx.input.device {
        Device::Pad => [PadButton::A, PadButton::Y].map(Button::Pad),
        _ => [Key::Enter, Key::Tab].map(Button::Key),
    };
    // The first needs more room for its key, which those with no key give up.
    const SPARE: f32 = 50.0;
    let given_up = -SPARE / (buttons.len() - 2) as f32;
    let mut x = 40.0;
    for (index, button) in buttons.iter().enumerate() {
        let extra = [SPARE, 0.0, given_up, given_up][index];
        let rect = page.at(x, 590.0, 894.0 / buttons.len() as f32 - 14.0 + extra, 54.0);
        button.show(page, rect);
        x += rect.w + 14.0;
        // Enter presses whatever has the focus.
        let is_its_key = index > 0 || page.focus() == Some(button.intent);
        if let Some(key) = keys.get(index).filter(|_| is_its_key) {
            let name = cx.button_name(*key);
            let width = page.width(&name, display(12.0)) + 4.0;
            let style = display(12.0).coloured(palette::MUTED).right();
            // A long translation leaves no room for it.
            if page.width(&button.text, display(22.0)) + width + 65.0 <= rect.w {
                page.label(within(rect, rect.w - width - 12.0, 0.0, width, rect.h), name, style);
            }
        }
    }
    if let [_, second, .., last] = buttons {
        SECOND_KEYS.into_iter().for_each(|key| page.hotkey(key, second.intent));
        page.on_back(last.intent);
    }
}

fn summary(page: &mut Page<'_, Intent>, session: &Session, cx: &Context) {
    let view = session.run.view();
    let gap = session.ghost.as_ref().and_then(|ghost| ghost.gap(view));
    verdict::lay_out(page, view, session.run.outcome(), wins_the_world(session, cx), gap);
    totals(page, session, cx);
    damage::lay_out(page, page.at(40.0, 232.0, 880.0, 92.0), view);
}

/// Room by room, or what stands in for that.
fn course(page: &mut Page<'_, Intent>, panel: Rect, session: &Session, cx: &Context) {
    let view = session.run.view();
    match view.mission() {
        Some(_) => spoils::lay_out(page, panel, session, cx),
        None if view.is_a_team() => team::lay_out(page, panel, view, cx),
        None => chart::lay_out(page, panel, view),
    }
}
