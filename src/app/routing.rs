//! Where each device event goes: to a rebinding, to the fight or to the page.

use super::intent::Intent;
use super::navigation::Response;
use super::{App, Chime, Cue, Screen};
use crate::controls::{Action, Button, DeviceEvent, Key};

/// Cards and the end screen ignore presses for this long, and each press starts the wait again.
pub const MASH_GUARD_SECONDS: f32 = 0.4;

const DEBUG_OVERLAY: Button = Button::Key(Key::Function(3));
const DEBUG_STEP: Button = Button::Key(Key::Function(4));
const DEBUG_RUN: Button = Button::Key(Key::Function(5));
const FULLSCREEN: Button = Button::Key(Key::Function(11));

impl App {
    pub(super) fn route(&mut self, event: DeviceEvent) {
        self.hands.feel(event);
        if self.write(event) || self.work_viewer(event) {
            return;
        }
        match event {
            DeviceEvent::Pressed(button) if self.rebinding.is_some() => {
                return self.finish_rebinding(button);
            }
            DeviceEvent::Repeated(_) | DeviceEvent::Sticks(..) if self.rebinding.is_some() => {
                return;
            }
            DeviceEvent::Pressed(FULLSCREEN) => {
                self.change_settings(|it| it.fullscreen = !it.fullscreen)
            }
            DeviceEvent::Pressed(button @ (DEBUG_OVERLAY | DEBUG_STEP | DEBUG_RUN)) => {
                self.debug(button)
            }
            DeviceEvent::Pressed(button) if self.toggle_pause(button) => return,
            DeviceEvent::FocusLost | DeviceEvent::PadLost if self.is_flying() => self.pause(),
            // A browser tab may be closed next, with no other warning.
            DeviceEvent::FocusLost => self.record(),
            _ => {}
        }
        if let Some(session) = self.session.as_mut().filter(|_| self.screen == Screen::Fight) {
            session.steering.feel(event, &self.settings.value);
        }
        self.work_page(event);
    }

    fn work_page(&mut self, mut event: DeviceEvent) {
        if let DeviceEvent::Pointer(pixel) = &mut event {
            *pixel = *pixel / self.viewport.canvas_scale();
        }
        let bindings = &self.settings.value.bindings;
        let response = self.navigator.respond(&self.page, bindings, event);
        if self.guard > 0.0 && !matches!(response, Some(Response::Focus(_))) {
            if matches!(event, DeviceEvent::Pressed(_)) {
                self.guard = MASH_GUARD_SECONDS;
            }
            return;
        }
        match response {
            Some(Response::Focus(intent)) if self.page.focus != Some(intent) => {
                self.page.focus = Some(intent);
                self.cues.push(Cue::Menu(Chime::Move));
            }
            Some(Response::Turn(Intent::Adjust(setting), turn)) => self.turn(setting, turn),
            Some(Response::Turn(Intent::Transport(_), turn)) => self.turn_timeline(turn),
            Some(Response::Act(intent)) => {
                if let DeviceEvent::Pressed(button) = event {
                    self.hands.consume(button);
                }
                self.act(intent);
                // The next event of this frame must meet the screen that this one led to.
                self.lay_out();
            }
            _ => {}
        }
    }

    fn finish_rebinding(&mut self, button: Button) {
        let Some((action, slot, _)) = self.rebinding.take() else { return };
        let is_cancel = button == Button::Key(Key::Escape) || !slot.accepts(button);
        if !is_cancel {
            self.change_settings(|settings| settings.bindings.bind(action, slot, button));
        }
        self.hands.consume(button);
        self.cues.push(Cue::Menu(if is_cancel { Chime::Back } else { Chime::Accept }));
    }

    /// Escape pauses whatever else is bound, so nobody can lock themselves in.
    fn toggle_pause(&mut self, button: Button) -> bool {
        let is_bound = self.settings.value.bindings.action(button) == Some(Action::Pause);
        match self.screen {
            Screen::Fight if is_bound || button == Button::Key(Key::Escape) => self.pause(),
            Screen::Cards | Screen::Pause
                if is_bound && !super::navigation::works_menus(button) =>
            {
                self.act(if self.screen == Screen::Pause {
                    Intent::Resume
                } else {
                    Intent::Go(Screen::Pause)
                });
            }
            _ => return false,
        }
        self.lay_out();
        true
    }

    fn pause(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.steering.let_go();
        let screen = if session.has_ended() { Screen::End } else { Screen::Pause };
        self.record();
        self.show(screen);
    }

    fn debug(&mut self, button: Button) {
        self.shows_debug = button != DEBUG_OVERLAY || !self.shows_debug;
        if let Some(session) = &mut self.session {
            session.steps_allowed = (button == DEBUG_STEP).then_some(1);
        }
    }
}
