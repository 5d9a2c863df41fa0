//! The one rule for presses that were meant for the screen before.

use super::screen::ScreenKind;
use crate::controls::DeviceEvent;

const CALM_SECONDS: f32 = 0.4;

/// Once raised, it lets nothing be pressed until the player has been calm for a moment.
#[derive(Debug, Default)]
pub struct PressGuard {
    seconds_left: f32,
}

impl PressGuard {
    /// Someone who is firing does not expect what interrupts the fight.
    pub fn change_screen(&mut self, from: ScreenKind, to: ScreenKind) {
        let interrupts = from == ScreenKind::Fight && to == ScreenKind::Interlude;
        self.seconds_left = if interrupts { CALM_SECONDS } else { 0.0 };
    }

    pub fn raise(&mut self) {
        self.seconds_left = CALM_SECONDS;
    }

    pub fn is_up(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// Each press that it stops starts the wait again.
    pub fn stops(&mut self, event: DeviceEvent) -> bool {
        if self.is_up() && matches!(event, DeviceEvent::Pressed(_)) {
            self.raise();
        }
        self.is_up()
    }

    pub fn count_down(&mut self, dt: f32) {
        self.seconds_left -= dt;
    }
}
