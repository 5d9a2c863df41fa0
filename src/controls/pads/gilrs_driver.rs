//! Pads on Windows and macOS, which gilrs maps by SDL's controller database.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, Gamepad, Gilrs, GilrsBuilder};

use super::state::{PadDriver, PadReport, PadState};
use crate::math::vec2;

/// In the order of the standard layout.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub struct GilrsDriver(Option<Gilrs>);

impl GilrsDriver {
    /// The default filters would put a dead zone of their own before ours.
    pub fn start() -> Self {
        Self(GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok())
    }
}

impl PadDriver for GilrsDriver {
    fn poll(&mut self) -> Vec<PadReport> {
        let mut reports = Vec::new();
        let Some(gilrs) = &mut self.0 else { return reports };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            reports.push(match gilrs.connected_gamepad(event.id) {
                Some(pad) => PadReport::State(event.id.into(), state(pad)),
                None => PadReport::Lost(event.id.into()),
            });
        }
        reports
    }
}

/// By values, because `is_pressed` has a threshold of its own for triggers.
fn state(pad: Gamepad<'_>) -> PadState {
    let stick = |x, y| vec2(pad.value(x), -pad.value(y));
    PadState::standard(
        stick(Axis::LeftStickX, Axis::LeftStickY),
        stick(Axis::RightStickX, Axis::RightStickY),
        &BUTTONS.map(|button| pad.button_data(button).map_or(0.0, |data| data.value())),
    )
}
