//! Where a screen says to go.

use super::open_screen::{AnyScreen, OpenScreen};
use super::screen::Screen;

#[must_use]
pub enum Transition {
    Stay,
    /// Stays, and moves the focus to what was pressed.
    Select,
    /// Stays, with a new page that arrives like a new screen, even if its buttons are the same.
    Renew,
    Push(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    /// To the screen below, with the focus still on the button that led here.
    Back,
    /// To the screen below, with the focus where that screen begins.
    BackToFirstButton,
    /// Replaces the whole stack.
    Reset(Route),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(OpenScreen::boxed(screen, None))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(OpenScreen::boxed(screen, None))
    }
}

/// A whole stack, built from the bottom as if the player had pressed their way up it.
#[derive(Default)]
pub struct Route(pub(super) Vec<Box<dyn AnyScreen>>);

impl Route {
    /// A screen to come back to, with the button that leads on from it.
    pub fn via<S: Screen>(mut self, screen: S, button: S::Intent) -> Self {
        self.0.push(OpenScreen::boxed(screen, Some(button)));
        self
    }

    /// A screen that lies under the next, but has no button for it.
    pub fn over(mut self, screen: impl Screen) -> Self {
        self.0.push(OpenScreen::boxed(screen, None));
        self
    }

    pub fn to(self, screen: impl Screen) -> Transition {
        Transition::Reset(self.over(screen))
    }
}
