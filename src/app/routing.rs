//! Who gets each device event: the party, the top screen, the app's own keys or the menu.

use crate::app::play::{Session, Viewer};
use crate::app::screens::{IN_BROWSER, replay_keys, seed};
use crate::app::shell::App;
use crate::controls::{Controller, DeviceEvent, Shortcut};

impl App {
    /// Each pad's press comes twice, as its own and as one of all pads together. Only one is routed.
    pub(super) fn dispatch(&mut self, event: DeviceEvent, tells_players_apart: bool) {
        if let DeviceEvent::Touch(touch) = event {
            return self.touch(touch);
        }
        let Some((from, plain)) = event.attributed() else {
            if !tells_players_apart {
                self.cx.input.handle(event);
                self.route(event);
            }
            return;
        };
        self.cx.input.handle(if tells_players_apart { plain } else { event });
        self.cx.party.handle(from, plain, self.shows_fight());
        if matches!(plain, DeviceEvent::Pressed(_)) {
            self.cx.controller = from;
        }
        if tells_players_apart {
            match self.stack.top_mut().hear(from, plain, &mut self.cx) {
                Some(transition) => self.stack.follow(transition, &mut self.cx),
                None => self.route(plain),
            }
        } else if from == Controller::Keyboard {
            self.route(event);
        }
    }

    /// An event that passes the guard goes to the top screen itself, then to the app's own keys, and
    /// then to the menu.
    pub(super) fn route(&mut self, event: DeviceEvent) {
        if event == DeviceEvent::Copy && !self.is_flying() {
            return seed::copy(self.stack.top().seed(&self.cx), &mut self.cx);
        }
        let viewer = self.cx.session.as_mut().and_then(Session::viewer_mut);
        let run_plays = self.stack.top().kind().lets_the_run_play();
        if run_plays && viewer.is_some_and(Viewer::wake) {
            // The event may be for the controls that it has just brought into sight.
            self.stack.lay_out(&self.cx);
        }
        // Seeking is meant to be repeated, through whichever screens it passes.
        if run_plays && replay_keys::seek(event, &mut self.cx) {
            return;
        }
        if self.stack.turns_away(event, &mut self.cx) || self.stack.intercept(event, &mut self.cx) {
            return;
        }
        match event {
            DeviceEvent::Pressed(button) => {
                if let Some(shortcut) = Shortcut::of(button) {
                    self.take_shortcut(shortcut);
                }
            }
            // A browser tab may be closed next, with no other warning.
            DeviceEvent::FocusLost => self.cx.record(),
            _ => {}
        }
        self.stack.navigate(event, &mut self.cx);
    }

    fn take_shortcut(&mut self, shortcut: Shortcut) {
        if shortcut == Shortcut::Fullscreen {
            self.cx.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
            return;
        }
        if !self.allows_debugging() {
            return;
        }
        self.shows_debug = match shortcut {
            Shortcut::DebugOverlay => !self.shows_debug,
            _ => true,
        };
        if let Some(session) = &mut self.cx.session {
            session.steps_allowed = (shortcut == Shortcut::DebugStep).then_some(1);
        }
    }

    /// Only where nothing counts. In a browser the function keys are the browser's.
    fn allows_debugging(&self) -> bool {
        let is_practice = self.session().is_some_and(|session| !session.counts());
        !IN_BROWSER && (is_practice || self.cx.saves.is_modded())
    }

    pub fn shows_debug(&self) -> bool {
        self.shows_debug && self.allows_debugging()
    }
}
