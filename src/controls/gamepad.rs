//! One gamepad behind one trait, turned into device events.

use super::button::{Button, DeviceEvent, PadButton};
use crate::math::Vec2;

const DEAD_ZONE: f32 = 0.2;

/// Sticks run from -1 to 1, with `y` growing downward.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    pub left: Vec2,
    pub right: Vec2,
    pub held: Vec<PadButton>,
}

pub trait Gamepad {
    /// Each state that the pad has been in since the last call, or `None` if there is no pad.
    fn poll(&mut self) -> Option<Vec<PadState>>;
}

pub struct PadWatcher {
    pad: Option<Box<dyn Gamepad>>,
    last: Option<PadState>,
}

impl PadWatcher {
    pub fn new(pad: impl Gamepad + 'static) -> Self {
        Self { pad: Some(Box::new(pad)), last: None }
    }

    /// Watches the pads of this platform, if it has any.
    pub fn native() -> Self {
        #[cfg(target_os = "linux")]
        return Self::new(super::pad_evdev::Evdev::start());
        #[cfg(any(target_os = "windows", target_os = "macos"))]
        return Self::new(super::pad_gilrs::Gilrs::start());
        #[cfg(target_arch = "wasm32")]
        return Self::new(super::pad_page::PagePad);
        #[cfg(not(any(
            target_os = "linux",
            target_os = "windows",
            target_os = "macos",
            target_arch = "wasm32"
        )))]
        Self { pad: None, last: None }
    }

    pub fn poll(&mut self, events: &mut Vec<DeviceEvent>) {
        let Some(states) = self.pad.as_mut().and_then(|pad| pad.poll()) else {
            return events.extend(self.last.take().map(|_| DeviceEvent::PadLost));
        };
        let last = self.last.get_or_insert_default();
        for state in states {
            let pressed = state.held.iter().filter(|button| !last.held.contains(button));
            events.extend(pressed.map(|button| DeviceEvent::Pressed(Button::Pad(*button))));
            let released = last.held.iter().filter(|button| !state.held.contains(button));
            events.extend(released.map(|button| DeviceEvent::Released(Button::Pad(*button))));
            let sticks =
                |of: &PadState| DeviceEvent::Sticks(live_part(of.left), live_part(of.right));
            if sticks(&state) != sticks(last) {
                events.push(sticks(&state));
            }
            *last = state;
        }
    }
}

/// A scaled radial dead zone: output starts from nothing at its edge, in any direction.
fn live_part(stick: Vec2) -> Vec2 {
    stick.unit() * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
