//! The fight itself. It lies at the bottom of the stack for as long as there is a run.

mod banners;
mod boss;
mod core;
mod hud;
mod mission;
mod race;
mod seats;
mod slots;
mod thumbs;
mod timeline;
mod twist;

use super::cards;
use super::end::EndScreen;
use super::ending::EndingScreen;
use super::launch;
use super::pause::{PauseScreen, is_pause_button};
use super::replay_keys::{self, transport};
use super::team::{self, SeatsScreen};
use crate::app::context::Context;
use crate::app::play::Driver;
use crate::app::play::{Session, Showing, Transport};
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::TARGET;
use crate::app::ui::{Page, Turn, works_menus};
use crate::art::Sprite;
use crate::controls::{Action, Button, Controller, DeviceEvent, Key};
use crate::language::say;
use crate::progress::Course;

const RESTART_HOLD_SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct FightScreen {
    /// How far the restart key has been held. At 1 the run restarts.
    restart: f32,
}

/// Only a replay has anything to press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Pressing it pauses, and turning it seeks.
    Timeline,
    Transport(Transport),
    Menu,
    TakeOver,
}

impl Screen for FightScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Fight;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        hud::lay_out(page, cx, session);
        banners::lay_out(page, cx, session, self.restart);
        if let Some(viewer) = session.viewer().filter(|it| it.shows_controls()) {
            timeline::lay_out(page, viewer, session.run.view().tick());
        }
        if page.is_touched && session.is_flown() {
            thumbs::lay_out(page, cx);
        } else if page.is_touched && matches!(session.driver, Driver::Bot(_)) {
            page.button(
                page.at(8.0, 82.0, 170.0, TARGET),
                Sprite::named("icon_pause"),
                say!("viewer-menu"),
                Intent::Menu,
            );
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Timeline => transport(Transport::Pause, cx),
            Intent::Transport(pressed) => transport(pressed, cx),
            Intent::Menu => return Transition::push(PauseScreen),
            Intent::TakeOver => return launch::take_over(cx),
        }
        Transition::Stay
    }

    fn turn(&mut self, _timeline: Intent, turn: Turn, cx: &mut Context) {
        transport(Transport::Timeline(turn), cx);
    }

    fn tells_players_apart(&self, cx: &Context) -> bool {
        cx.session.as_ref().is_some_and(Session::has_a_party)
    }

    fn hear(
        &mut self,
        from: Controller,
        event: DeviceEvent,
        cx: &mut Context,
    ) -> Option<Transition> {
        if let Some(seat) = cx.party.seat_of(from) {
            cx.session.as_mut()?.steering[seat.index()].handle(event, &cx.settings.value);
        }
        // A pad that had a seat is missed by the party, and any other not at all.
        (event == DeviceEvent::PadLost).then_some(Transition::Stay)
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        if let Some(transition) = replay_keys::take_over(event, cx) {
            return Some(transition);
        }
        // A stage has nothing to lose, so it restarts at a touch.
        if matches!(cx.plan.course, Course::Stage(_)) && launch::asks_to_restart(event, cx) {
            return Some(launch::restart(cx));
        }
        let pauses = match event {
            // Escape pauses whatever else is bound, so nobody can lock themselves in.
            DeviceEvent::Pressed(Button::Key(Key::Escape)) => true,
            DeviceEvent::Pressed(button) => {
                let works_the_replay = works_menus(button) && cx.session.as_ref()?.is_a_recording();
                is_pause_button(button, cx) && !works_the_replay
            }
            DeviceEvent::FocusLost | DeviceEvent::PadLost => is_flown(cx),
            _ => false,
        };
        let session = cx.session.as_mut()?;
        if !pauses {
            if !session.has_a_party() {
                session.steering[0].handle(event, &cx.settings.value);
            }
            return None;
        }
        session.steering.iter_mut().for_each(|steering| steering.let_go());
        session.shown_seat = cx.party.seat_of(cx.controller).unwrap_or_default();
        let next = if session.has_ended() {
            Transition::push(EndScreen)
        } else {
            Transition::push(PauseScreen)
        };
        cx.record();
        Some(next)
    }

    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition {
        match cx.session.as_ref().map(Session::showing) {
            Some(_) if team::lacks_pilots(cx) => {
                cx.record();
                Transition::push(SeatsScreen::default())
            }
            Some(Showing::Cards) => cards::open(cx),
            Some(Showing::End) => match EndingScreen::earned(cx) {
                Some(ending) => Transition::push(ending),
                None => Transition::push(EndScreen),
            },
            Some(Showing::Fight) | None => self.hold_to_restart(dt, cx),
        }
    }
}

impl FightScreen {
    fn hold_to_restart(&mut self, dt: f32, cx: &mut Context) -> Transition {
        let is_held = cx.session.as_ref().is_some_and(Session::is_played_by_hand)
            && cx.input.holds_afresh(&cx.settings().bindings, Action::Restart);
        self.restart = if is_held { self.restart + dt / RESTART_HOLD_SECONDS } else { 0.0 };
        if self.restart < 1.0 {
            return Transition::Stay;
        }
        self.restart = 0.0;
        launch::restart(cx)
    }
}

fn is_flown(cx: &Context) -> bool {
    cx.session.as_ref().is_some_and(Session::is_flown)
}
