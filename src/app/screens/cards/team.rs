//! A team's choices: each seat's cards side by side, and then the doors for the one whose turn it is.
//!
//! The page's own menu is the keyboard's, and then the door picker's. Each pad has a cursor here.

use super::column::{self, Column, Cursor};
use super::{Intent, doors, header};
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::play::{Pilot, Session, Showing, Transport};
use crate::app::screens::end::EndScreen;
use crate::app::screens::parts::{scrubber, seats};
use crate::app::screens::pause::{self, PauseScreen};
use crate::app::screens::replay_keys::{self, transport};
use crate::app::screens::team::{self, SeatsScreen};
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::{Gesture, Navigator, Page, Turn, display, works_menus};
use crate::controls::{Button, Controller, DeviceEvent, Key, Shortcut};
use crate::language::say;
use crate::sim::{Command, MOST_SEATS, Phase, Seat, View};

/// A player's presses count once they have made none for this long, since the fight or their last pick.
const CALM_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct TeamCardsScreen {
    choosers: [Chooser; MOST_SEATS],
    shows_doors: bool,
}

#[derive(Default)]
struct Chooser {
    navigator: Navigator,
    /// Its place among the seat's options.
    cursor: usize,
    calm_left: f32,
}

impl Screen for TeamCardsScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Interlude;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let view = session.run.view();
        let picker = view.door_picker();
        if view.phase().is_at_cards() {
            header(page, picker);
        }
        if picker.phase() == Phase::Mutate {
            self.doors(page, cx, session, picker);
        } else if view.phase().is_at_cards() {
            for seat in view.seats() {
                let column = Column {
                    view: seat,
                    name: seats::name(cx, seat.seat()),
                    cursor: self.cursor(cx, seat.seat()),
                };
                column.lay_out(page);
            }
        }
        if session.is_a_recording() {
            scrubber::lay_out(page, session, Intent::Timeline);
            page.on_accept(Intent::Timeline);
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let own = cx.touched_view().filter(|_| session.is_played_by_hand());
        let view = own.filter(|_| !are_doors_open(cx)).unwrap_or(session.run.view().door_picker());
        super::touch::lay_out(page, session, view, own.is_some_and(|it| it.seat() == view.seat()));
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Choose(command) => {
                if let Some(seat) = menu_owner(cx) {
                    self.choose(seat, command, cx);
                }
            }
            Intent::Pause => return pause(cx),
            Intent::Timeline => transport(Transport::Pause, cx),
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
        if is_anyones(event, cx) {
            return None;
        }
        let Some(seat) = cx.party.seat_of(from) else { return Some(Transition::Stay) };
        let chooser = &mut self.choosers[seat.index()];
        let gesture = chooser.navigator.interpret(event, &cx.settings().bindings, 1.0);
        let is_a_press =
            matches!(gesture, Some(Gesture::Accept | Gesture::Click(_) | Gesture::Hotkey(_)));
        if is_a_press && chooser.calm_left > 0.0 {
            chooser.calm_left = CALM_SECONDS;
        } else if menu_owner(cx) == Some(seat) {
            return None;
        } else if let Some(gesture) = gesture {
            self.work_cursor(seat, gesture, cx);
        }
        Some(Transition::Stay)
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        replay_keys::take_over(event, cx)
            .or_else(|| pause::on_pause_button(event, cx, Transition::Stay).map(|_| pause(cx)))
    }

    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.shows_doors = are_doors_open(cx);
        self.choosers.iter_mut().for_each(|chooser| chooser.calm_left = CALM_SECONDS);
        Transition::Stay
    }

    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition {
        self.choosers.iter_mut().for_each(|chooser| chooser.calm_left -= dt);
        match cx.session.as_ref().map(Session::showing) {
            Some(Showing::End) => Transition::replace(EndScreen),
            Some(Showing::Fight) | None => Transition::BackToFirstButton,
            Some(Showing::Cards) if team::lacks_pilots(cx) => {
                Transition::push(SeatsScreen::default())
            }
            Some(Showing::Cards) if self.shows_doors != are_doors_open(cx) => {
                _ = self.enter(cx);
                Transition::Renew
            }
            Some(Showing::Cards) => Transition::Stay,
        }
    }
}

impl TeamCardsScreen {
    fn cursor(&self, cx: &Context, seat: Seat) -> Cursor {
        let chooser = &self.choosers[seat.index()];
        let is_lit = chooser.calm_left <= 0.0;
        match cx.party.pilot(seat).filter(|_| self.tells_players_apart(cx)) {
            Some(Pilot::Person(Controller::Keyboard)) => Cursor::Menu,
            Some(Pilot::Person(Controller::Pad(_))) => {
                Cursor::Own { place: chooser.cursor, is_lit }
            }
            _ => Cursor::None,
        }
    }

    fn doors(
        &self,
        page: &mut Page<'_, Intent>,
        cx: &Context,
        session: &Session,
        picker: View<'_>,
    ) {
        let Some(offer) = picker.offer() else { return };
        let seat = picker.seat();
        let style = display(24.0).coloured(page.looks().seat(seat).colour).right();
        seats::marker(page, page.at(896.0, 16.0, 36.0, 36.0), seat);
        page.label(
            page.at(520.0, 18.0, 366.0, 32.0),
            say!("seat-picks", name = seats::name(cx, seat)),
            style,
        );
        let takes_picks = self.cursor(cx, seat) != Cursor::None;
        doors::lay_out(page, session, picker, &offer, takes_picks, doors::Detail::All);
        if self.choosers[seat.index()].calm_left > 0.0 {
            page.unlight();
        }
    }

    fn work_cursor(&mut self, seat: Seat, gesture: Gesture, cx: &mut Context) {
        let view = cx.session.as_ref().and_then(|it| it.run.view().from_seat(seat));
        let options = view.map(column::options).unwrap_or_default();
        let cursor = &mut self.choosers[seat.index()].cursor;
        let Some(&command) = options.get(*cursor) else { return };
        match gesture {
            Gesture::Step(way) if way.y != 0.0 => {
                let step = if way.y > 0.0 { 1 } else { options.len() - 1 };
                *cursor = (*cursor + step) % options.len();
                cx.chime(Chime::Move);
            }
            Gesture::Accept => self.choose(seat, command, cx),
            _ => {}
        }
    }

    fn choose(&mut self, seat: Seat, command: Command, cx: &mut Context) {
        let tick = |cx: &Context| cx.session.as_ref().map(|it| it.run.tick());
        let before = tick(cx);
        cx.command_for(seat, command);
        // The run has its own sounds for a choice.
        cx.press_sound = None;
        if tick(cx) != before {
            let chooser = &mut self.choosers[seat.index()];
            chooser.cursor = 0;
            chooser.calm_left = CALM_SECONDS;
        }
    }
}

fn are_doors_open(cx: &Context) -> bool {
    cx.session.as_ref().is_some_and(|it| it.run.view().door_picker().phase() == Phase::Mutate)
}

/// The seat that the page's hotspots choose for.
fn menu_owner(cx: &Context) -> Option<Seat> {
    if are_doors_open(cx) {
        cx.session.as_ref().map(|it| it.run.view().door_picker().seat())
    } else {
        cx.party.seat_of(Controller::Keyboard)
    }
}

/// Pausing and the app's own keys are for anyone, whoever is choosing.
fn is_anyones(event: DeviceEvent, cx: &Context) -> bool {
    match event {
        DeviceEvent::Pressed(button) => {
            button == Button::Key(Key::Escape)
                || Shortcut::of(button).is_some()
                || pause::is_pause_button(button, cx) && !works_menus(button)
        }
        DeviceEvent::Released(_) | DeviceEvent::FocusLost | DeviceEvent::Copy => true,
        _ => false,
    }
}

fn pause(cx: &mut Context) -> Transition {
    if let Some(session) = &mut cx.session {
        session.shown_seat = cx.party.seat_of(cx.controller).unwrap_or_default();
    }
    Transition::push(PauseScreen)
}
