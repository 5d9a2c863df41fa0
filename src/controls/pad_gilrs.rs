//! Gamepads on Windows and macOS. The one that was touched last is the player's.

use gilrs::{Axis, Button, GamepadId};

use super::button::PadButton;
use super::gamepad::{Gamepad, PadState};
use crate::math::vec2;

const BUTTONS: [(PadButton, Button); 16] = [
    (PadButton::A, Button::South),
    (PadButton::B, Button::East),
    (PadButton::X, Button::West),
    (PadButton::Y, Button::North),
    (PadButton::LeftBumper, Button::LeftTrigger),
    (PadButton::RightBumper, Button::RightTrigger),
    (PadButton::LeftTrigger, Button::LeftTrigger2),
    (PadButton::RightTrigger, Button::RightTrigger2),
    (PadButton::LeftStick, Button::LeftThumb),
    (PadButton::RightStick, Button::RightThumb),
    (PadButton::Select, Button::Select),
    (PadButton::Start, Button::Start),
    (PadButton::Up, Button::DPadUp),
    (PadButton::Down, Button::DPadDown),
    (PadButton::Left, Button::DPadLeft),
    (PadButton::Right, Button::DPadRight),
];

pub struct Gilrs {
    pads: Option<gilrs::Gilrs>,
    active: Option<GamepadId>,
}

impl Gilrs {
    pub fn start() -> Self {
        Self { pads: gilrs::Gilrs::new().ok(), active: None }
    }
}

impl Gamepad for Gilrs {
    fn poll(&mut self) -> Option<Vec<PadState>> {
        let pads = self.pads.as_mut()?;
        let mut states = Vec::new();
        while let Some(event) = pads.next_event() {
            let Some(pad) = pads.connected_gamepad(event.id) else { continue };
            let stick = |x, y| vec2(pad.value(x), -pad.value(y));
            let held = BUTTONS.into_iter().filter(|(_, theirs)| pad.is_pressed(*theirs));
            self.active = Some(event.id);
            states.push(PadState {
                left: stick(Axis::LeftStickX, Axis::LeftStickY),
                right: stick(Axis::RightStickX, Axis::RightStickY),
                held: held.map(|(ours, _)| ours).collect(),
            });
        }
        pads.connected_gamepad(self.active?).map(|_| states)
    }
}
