//! What is known of the fingers on the screen between two frames.

use super::Context;
use crate::app::play::thumbs::ThumbLayout;
use crate::controls::{Controller, FingerId};
use crate::math::Vec2;
use crate::sim::View;

/// A finger that has come down on a page.
pub struct Tap {
    pub finger: FingerId,
    /// In canvas units.
    pub at: Vec2,
    /// The name of the intent that was under it.
    pub target: Option<String>,
    pub drags: bool,
}

impl Context {
    /// From the seat that the screen flies, which is the keyboard's.
    pub fn touched_view(&self) -> Option<View<'_>> {
        let view = self.session.as_ref()?.run.view();
        if view.is_a_team() {
            view.from_seat(self.party.seat_of(Controller::Keyboard)?)
        } else {
            Some(view)
        }
    }

    pub fn thumb_layout(&self) -> Option<ThumbLayout> {
        let canvas = self.viewport.canvas();
        Some(ThumbLayout::new(canvas, self.touched_view()?, self.settings().left_handed))
    }
}
