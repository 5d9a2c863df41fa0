//! Lets a test look over any screen's menu, with each intent known only by its name.

use std::any::type_name;
use std::fmt::Debug;

use super::open_screen::OpenScreen;
use super::screen::Screen;
use crate::app::ui::Hotspot;
use crate::controls::Button;
use crate::math::{Rect, Vec2};

pub trait Probe {
    fn screen_name(&self) -> &'static str;
    fn hotspots(&self) -> Vec<Hotspot<String>>;
    fn hotkeys(&self) -> Vec<Button>;
    fn focus(&self) -> Option<String>;
    /// A name that is not on the page clears the focus.
    fn set_focus(&mut self, name: Option<&str>);
    fn leaf(&self) -> usize;
    fn turners(&self) -> Vec<Rect>;
    /// Picks what is there, or turns the leaf, and presses nothing.
    fn bookmark(&mut self, at: Vec2);
}

/// With its type, since many screens have an intent called `Back`.
pub fn intent_name<I: Debug>(intent: I) -> String {
    format!("{}::{intent:?}", type_name::<I>())
}

impl<S: Screen> Probe for OpenScreen<S> {
    fn screen_name(&self) -> &'static str {
        type_name::<S>()
    }

    fn hotspots(&self) -> Vec<Hotspot<String>> {
        let named = |spot: &Hotspot<S::Intent>| Hotspot {
            rect: spot.rect,
            intent: intent_name(spot.intent),
            control: spot.control,
        };
        self.menu.hotspots.iter().map(named).collect()
    }

    fn hotkeys(&self) -> Vec<Button> {
        self.menu.hotkeys.iter().map(|(button, _)| *button).collect()
    }

    fn leaf(&self) -> usize {
        self.menu.bookmark.leaf
    }

    fn turners(&self) -> Vec<Rect> {
        self.menu.turners.iter().map(|(rect, _)| *rect).collect()
    }

    fn bookmark(&mut self, at: Vec2) {
        self.menu.move_bookmark(at);
    }

    fn focus(&self) -> Option<String> {
        self.menu.focus.map(intent_name)
    }

    fn set_focus(&mut self, name: Option<&str>) {
        let mut intents = self.menu.hotspots.iter().map(|spot| spot.intent);
        self.menu.focus = intents.find(|intent| name == Some(&intent_name(*intent)));
    }
}
