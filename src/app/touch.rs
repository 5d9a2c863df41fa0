//! Fingers: in a fight they hold the sticks, and anywhere else they tap as a mouse clicks.

use crate::app::context::Tap;
use crate::app::play::thumbs::{Grip, Grips};
use crate::app::shell::App;
use crate::app::ui::Gesture;
use crate::controls::{
    Action, Button, Controller, Device, DeviceEvent, Key, MouseButton, Touch, TouchPhase,
};

const CLICK: Button = Button::Mouse(MouseButton::Left);
/// A finger that strays further than this, in canvas units, has changed its mind.
const TAP_SLOP: f32 = 40.0;

impl App {
    /// Lays everything out for fingers, until a key, a mouse or a pad is used.
    pub fn expect_touch(&mut self) {
        self.cx.input.device = Device::Touch;
        self.cx.controller = Controller::Keyboard;
        self.fit_to(self.cx.viewport.window);
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        let was_for_a_mouse = !self.cx.viewport.is_touched;
        if was_for_a_mouse && touch.phase != TouchPhase::Began {
            return;
        }
        self.expect_touch();
        if self.cx.viewport.is_upright() {
            return;
        }
        if self.is_flying() {
            self.grip(touch);
        } else if !was_for_a_mouse {
            self.tap_the_page(touch);
        }
    }

    /// A thumb holds nothing once the fight is covered, and must come down anew.
    pub(super) fn let_go_of_the_sticks(&mut self) {
        if !self.cx.grips.is_empty() {
            self.cx.grips = Grips::default();
            let device = self.cx.input.device;
            self.pass_on_thumbs();
            self.cx.input.device = device;
        }
    }

    fn grip(&mut self, Touch { finger, phase, at }: Touch) {
        let at = at / self.cx.viewport.canvas_scale();
        match phase {
            TouchPhase::Began => match self.cx.thumb_layout().map(|layout| layout.grip_at(at)) {
                Some(Grip::Button(Action::Pause)) => return self.strike(Button::Key(Key::Escape)),
                Some(grip) => self.cx.grips.land(finger, grip, at),
                None => {}
            },
            TouchPhase::Moved => self.cx.grips.slide(finger, at),
            TouchPhase::Ended | TouchPhase::Cancelled => self.cx.grips.lift(finger),
        }
        self.pass_on_thumbs();
    }

    fn pass_on_thumbs(&mut self) {
        let tells_players_apart = self.stack.top().tells_players_apart(&self.cx);
        self.dispatch(DeviceEvent::Thumbs(self.cx.grips.read()), tells_players_apart);
    }

    /// A slider follows the finger. Anything else is pressed as it lifts, if that is still under it.
    fn tap_the_page(&mut self, Touch { finger, phase, at: pixel }: Touch) {
        let at = pixel / self.cx.viewport.canvas_scale();
        if phase == TouchPhase::Began {
            let target = self.stack.top().target(Gesture::Click(at));
            let drags = self.stack.top().has_a_slider_at(at);
            self.cx.tap = Some(Tap { finger, at, target, drags });
            self.route(DeviceEvent::Released(CLICK));
            self.route(DeviceEvent::Pointer(pixel));
            if drags {
                self.route(DeviceEvent::Pressed(CLICK));
            }
            return;
        }
        let Some(tap) = self.cx.tap.take_if(|tap| tap.finger == finger) else { return };
        let is_true = tap.at.distance(at) <= TAP_SLOP
            && tap.target == self.stack.top().target(Gesture::Click(tap.at));
        match phase {
            TouchPhase::Moved => {
                if tap.drags {
                    self.route(DeviceEvent::Pointer(pixel));
                }
                self.cx.tap = Some(tap);
            }
            TouchPhase::Ended if is_true && !tap.drags => self.strike(CLICK),
            _ => self.route(DeviceEvent::Released(CLICK)),
        }
    }

    fn strike(&mut self, button: Button) {
        self.route(DeviceEvent::Pressed(button));
        self.route(DeviceEvent::Released(button));
    }
}
