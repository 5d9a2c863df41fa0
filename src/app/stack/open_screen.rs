//! One entry of the stack: a screen with its menu, behind a trait that hides its type of intent.

use std::any::Any;

use super::overlay;
#[cfg(test)]
use super::probe::Probe;
use super::screen::{Screen, ScreenKind, Station};
use super::transition::Transition;
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::settings::fraction;
use crate::app::ui::{
    Bookmark, Control, DrawList, Gesture, Hotspot, Legibility, Menu, Page, Response,
};
use crate::balance::Id;
use crate::balance::schema::Drone;
use crate::controls::{Controller, DeviceEvent};
use crate::math::Vec2;

/// The least text size on a touch screen, as a percentage.
const TOUCHED_TEXT_SIZE: u8 = 130;

pub struct OpenScreen<S: Screen> {
    pub screen: S,
    /// As it was last laid out.
    pub menu: Menu<S::Intent>,
    /// The slider that the pointer has hold of.
    grabbed: Option<Hotspot<S::Intent>>,
}

impl<S: Screen> OpenScreen<S> {
    pub(super) fn boxed(screen: S, focus: Option<S::Intent>) -> Box<dyn AnyScreen> {
        Box::new(Self { screen, menu: Menu::new(focus), grabbed: None })
    }

    /// Lets the screen act on a press, and sounds the answer.
    pub fn press(&mut self, intent: S::Intent, cx: &mut Context) -> Transition {
        let is_back = self.menu.back == Some(intent);
        cx.press_sound = Some(if is_back { Chime::Back } else { Chime::Accept });
        let transition = self.screen.act(intent, cx);
        if let Some(chime) = cx.press_sound.take() {
            cx.chime(chime);
        }
        if matches!(transition, Transition::Select | Transition::Push(_)) {
            self.menu.focus = Some(intent);
        }
        if matches!(transition, Transition::Renew) {
            self.menu.bookmark = Bookmark::default();
        }
        transition
    }

    fn lay_out_once(&mut self, is_guarded: bool, cx: &Context) -> DrawList {
        let settings = cx.settings();
        let is_touched = cx.viewport.is_touched;
        let least_size = if is_touched { TOUCHED_TEXT_SIZE } else { 0 };
        let legibility = Legibility {
            text_scale: fraction(settings.text_size.max(least_size)),
            high_contrast: settings.high_contrast,
        };
        let mut page = Page::new(&cx.assets, cx.viewport.canvas(), legibility, self.menu.focus);
        page.is_guarded = is_guarded;
        page.is_touched = is_touched;
        page.open_at(self.menu.bookmark);
        if cx.viewport.is_upright() {
            overlay::ask_to_turn(&mut page);
        } else if is_touched {
            self.screen.lay_out_for_touch(&mut page, cx);
        } else {
            self.screen.lay_out(&mut page, cx);
        }
        overlay::lay_out(&mut page, S::KIND, cx);
        let (draw_list, menu) = page.finish();
        self.menu = menu;
        draw_list
    }
}

/// An [`OpenScreen`] of any type.
pub trait AnyScreen: Any {
    // These only pass the call on to the screen.
    fn kind(&self) -> ScreenKind;
    fn station(&self) -> Option<Station>;
    fn seed(&self, cx: &Context) -> Option<String>;
    fn previewed_drone(&self) -> Option<Id<Drone>>;
    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition>;
    fn tells_players_apart(&self, cx: &Context) -> bool;
    fn hear(
        &mut self,
        from: Controller,
        event: DeviceEvent,
        cx: &mut Context,
    ) -> Option<Transition>;
    fn enter(&mut self, cx: &mut Context) -> Transition;
    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition;

    fn lay_out(&mut self, is_guarded: bool, cx: &Context) -> DrawList;
    fn clear_focus(&mut self);
    /// Returns whether that is what the gesture is for.
    fn move_focus(&mut self, gesture: Gesture, cx: &mut Context) -> bool;
    /// The name of the intent that the gesture would land on.
    fn target(&self, gesture: Gesture) -> Option<String>;
    /// `Some` if the gesture has pressed something.
    fn respond(&mut self, gesture: Gesture, cx: &mut Context) -> Option<Transition>;
    fn has_a_slider_at(&self, point: Vec2) -> bool;
    fn is_dragging(&self) -> bool;
    fn drag(&mut self, point: Vec2, cx: &mut Context);
    fn let_go(&mut self);

    #[cfg(test)]
    fn probe(&self) -> &dyn Probe;
    #[cfg(test)]
    fn probe_mut(&mut self) -> &mut dyn Probe;
}

impl<S: Screen> AnyScreen for OpenScreen<S> {
    fn kind(&self) -> ScreenKind {
        S::KIND
    }

    fn station(&self) -> Option<Station> {
        S::STATION
    }

    fn seed(&self, cx: &Context) -> Option<String> {
        self.screen.seed(cx)
    }

    fn previewed_drone(&self) -> Option<Id<Drone>> {
        self.menu.focus.and_then(S::previewed_drone)
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        self.screen.intercept(event, cx)
    }

    fn tells_players_apart(&self, cx: &Context) -> bool {
        self.screen.tells_players_apart(cx)
    }

    fn hear(
        &mut self,
        from: Controller,
        event: DeviceEvent,
        cx: &mut Context,
    ) -> Option<Transition> {
        self.screen.hear(from, event, cx)
    }

    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.screen.enter(cx)
    }

    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition {
        self.screen.update(dt, cx)
    }

    fn lay_out(&mut self, is_guarded: bool, cx: &Context) -> DrawList {
        let draw_list = self.lay_out_once(is_guarded, cx);
        let first = self.menu.start.or(self.menu.hotspots.first().map(|spot| spot.intent));
        if self.menu.focused().is_some() || self.menu.focus == first {
            return draw_list;
        }
        // What had the focus is gone, and help text follows the focus.
        self.menu.focus = first;
        self.lay_out_once(is_guarded, cx)
    }

    fn clear_focus(&mut self) {
        self.menu.focus = None;
    }

    fn move_focus(&mut self, gesture: Gesture, cx: &mut Context) -> bool {
        let Some(intent) = self.menu.focus_after(gesture) else { return false };
        if self.menu.focus.replace(intent) != Some(intent) {
            cx.chime(Chime::Move);
        }
        true
    }

    fn target(&self, gesture: Gesture) -> Option<String> {
        self.menu.respond(gesture).map(|response| format!("{:?}", response.intent()))
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context) -> Option<Transition> {
        if let Gesture::Click(at) = gesture
            && self.menu.move_bookmark(at)
        {
            cx.chime(Chime::Move);
        }
        match self.menu.respond(gesture)? {
            Response::Press(intent) => return Some(self.press(intent, cx)),
            Response::Turn(intent, turn) => self.screen.turn(intent, turn, cx),
            Response::Grab(slider, point) => {
                self.grabbed = Some(slider);
                self.drag(point, cx);
            }
        }
        None
    }

    fn has_a_slider_at(&self, point: Vec2) -> bool {
        let mut under = self.menu.hotspots.iter().filter(|spot| spot.rect.contains(point));
        under.any(|spot| matches!(spot.control, Control::Slider(_)))
    }

    fn is_dragging(&self) -> bool {
        self.grabbed.is_some()
    }

    fn drag(&mut self, point: Vec2, cx: &mut Context) {
        if let Some(slider) = self.grabbed
            && let Some(turn) = slider.dragged_to(point)
        {
            self.screen.turn(slider.intent, turn, cx);
        }
    }

    fn let_go(&mut self) {
        self.grabbed = None;
    }

    #[cfg(test)]
    fn probe(&self) -> &dyn Probe {
        self
    }

    #[cfg(test)]
    fn probe_mut(&mut self) -> &mut dyn Probe {
        self
    }
}
