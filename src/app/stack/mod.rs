//! The stack of screens. It knows what a screen is, and none of them by name.

mod guard;
mod open_screen;
mod overlay;
#[cfg(test)]
mod probe;
mod screen;
mod transition;

use std::any::Any;

use guard::{Press, PressGuard};
use open_screen::{AnyScreen, OpenScreen};
#[cfg(test)]
pub use probe::intent_name;
pub use screen::{Screen, ScreenKind, Station};
pub use transition::{Route, Transition};

use crate::app::context::Context;
use crate::app::play::Session;
use crate::app::ui::{DrawList, Gesture, Navigator};
use crate::controls::DeviceEvent;

pub struct Stack {
    /// From the bottom. There is always one.
    screens: Vec<Box<dyn AnyScreen>>,
    /// A screen that has closed while its slider was held. It goes when that is let go.
    closed: Option<Box<dyn AnyScreen>>,
    /// Real seconds since the top screen arrived.
    age: f32,
    guard: PressGuard,
    navigator: Navigator,
    draw_list: DrawList,
}

impl Stack {
    pub fn new(first: impl Screen, cx: &Context) -> Self {
        let mut stack = Self {
            screens: vec![OpenScreen::boxed(first, None)],
            closed: None,
            age: 0.0,
            guard: PressGuard::default(),
            navigator: Navigator::default(),
            draw_list: DrawList::default(),
        };
        stack.lay_out(cx);
        stack
    }

    pub fn top(&self) -> &dyn AnyScreen {
        self.screens.last().expect("the stack is never empty").as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        self.screens.last_mut().expect("the stack is never empty").as_mut()
    }

    /// The top screen, if it is an `S`.
    pub fn top_as<S: Screen>(&mut self) -> Option<&mut OpenScreen<S>> {
        (self.top_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn is_at_bottom(&self) -> bool {
        self.screens.len() == 1
    }

    pub fn age(&self) -> f32 {
        self.age
    }

    pub fn draw_list(&self) -> &DrawList {
        &self.draw_list
    }

    pub fn lay_out(&mut self, cx: &Context) {
        let is_guarded = self.guard.awaits_calm();
        self.draw_list = self.top_mut().lay_out(is_guarded, cx);
    }

    /// Whether the event is a press that was meant for the page before. Nothing may act on that.
    pub fn turns_away(&mut self, event: DeviceEvent, cx: &mut Context) -> bool {
        match event {
            DeviceEvent::Pressed(button) => {
                let gesture = self.navigator.gesture_of(button, &cx.settings().bindings);
                let target = self.top().target(gesture);
                if self.guard.stops(Press { button, gesture, target }) {
                    cx.input.consume(button);
                    cx.party.consume(cx.controller, button);
                    // It shows as well as any other press that the player is not yet calm.
                    self.guard.stops_until_calm(event);
                    return true;
                }
            }
            DeviceEvent::Released(button) => self.guard.release(Some(button)),
            DeviceEvent::FocusLost | DeviceEvent::PadLost => self.guard.release(None),
            _ => {}
        }
        false
    }

    /// Offers an event to the top screen itself. Returns whether it was taken.
    pub fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> bool {
        let Some(transition) = self.top_mut().intercept(event, cx) else { return false };
        self.follow(transition, cx);
        true
    }

    /// Works the top screen's menu with an event.
    pub fn navigate(&mut self, event: DeviceEvent, cx: &mut Context) {
        let gesture =
            self.navigator.interpret(event, &cx.settings().bindings, cx.viewport.canvas_scale());
        let Some(gesture) = gesture else { return };
        if self.drag(gesture, cx) {
            return;
        }
        let accepted = self.top().target(Gesture::Accept);
        if self.top_mut().move_focus(gesture, cx) {
            if self.top().target(Gesture::Accept) != accepted {
                self.guard.move_focus();
            }
            return;
        }
        if self.guard.stops_until_calm(event) {
            return;
        }
        let Some(transition) = self.top_mut().respond(gesture, cx) else { return };
        if let DeviceEvent::Pressed(button) = event {
            cx.input.consume(button);
        }
        self.apply(transition, cx);
        // The next event of this frame must meet the page that this one led to.
        self.lay_out(cx);
    }

    /// A slider keeps the pointer even under another screen: a replay is dragged through its cards.
    fn drag(&mut self, gesture: Gesture, cx: &mut Context) -> bool {
        self.closed.take_if(|closed| !closed.is_dragging());
        let mut screens = self.screens.iter_mut().chain(&mut self.closed);
        let Some(open) = screens.find(|open| open.is_dragging()) else { return false };
        match gesture {
            Gesture::Point(point) => open.drag(point, cx),
            Gesture::LetGo | Gesture::Click(_) => open.let_go(),
            _ => {}
        }
        matches!(gesture, Gesture::Point(_))
    }

    pub fn count_down(&mut self, dt: f32, stall: f32, cx: &mut Context) {
        self.age += dt;
        self.guard.sit_out(stall);
        self.guard.count_down(dt, &mut cx.input);
    }

    /// Ends a frame: the top screen has its say, and whichever is then on top is laid out.
    pub fn update(&mut self, dt: f32, cx: &mut Context) {
        let transition = self.top_mut().update(dt, cx);
        self.apply(transition, cx);
        self.lay_out(cx);
    }

    /// After the tables have changed. The focus goes, as it may name an entry of the old ones.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.top_mut().clear_focus();
        let transition = self.top_mut().enter(cx);
        self.apply(transition, cx);
        self.lay_out(cx);
    }

    /// Goes where a transition says, and lays out the screen that is there.
    pub fn follow(&mut self, transition: Transition, cx: &mut Context) {
        if !matches!(transition, Transition::Stay) {
            self.apply(transition, cx);
            self.lay_out(cx);
        }
    }

    /// Every change of screen passes through here.
    fn apply(&mut self, transition: Transition, cx: &mut Context) {
        let from = self.top().kind();
        match transition {
            Transition::Stay | Transition::Select => return,
            Transition::Renew => {
                self.age = 0.0;
                return self.guard.change_page(&mut cx.input);
            }
            Transition::Push(open) => self.screens.push(open),
            Transition::Replace(open) => {
                self.close_top();
                self.screens.push(open);
            }
            Transition::Back => self.pop(),
            Transition::BackToFirstButton => {
                self.pop();
                self.top_mut().clear_focus();
            }
            Transition::Reset(route) => self.screens = route.0,
        }
        self.age = 0.0;
        self.guard.change_page(&mut cx.input);
        let interrupts = from == ScreenKind::Fight && self.top().kind() == ScreenKind::Interlude;
        if interrupts && cx.session.as_ref().is_some_and(Session::is_played_by_hand) {
            self.guard.interrupt();
        }
        cx.notices.change_screen();
        let onward = self.top_mut().enter(cx);
        self.apply(onward, cx);
    }

    fn pop(&mut self) {
        if !self.is_at_bottom() {
            self.close_top();
        }
    }

    fn close_top(&mut self) {
        if let Some(top) = self.screens.pop().filter(|top| top.is_dragging()) {
            self.closed = Some(top);
        }
    }
}
