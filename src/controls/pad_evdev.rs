//! Gamepads on Linux, read straight from evdev on a thread that also waits for one to be plugged in.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{io, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode};

use super::button::PadButton;
use super::gamepad::{Gamepad, PadState};
use crate::math::vec2;

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
const MOST_UNREAD_STATES: usize = 256;

type Unread = Mutex<Option<Vec<PadState>>>;

pub struct Evdev(Arc<Unread>);

impl Evdev {
    pub fn start() -> Self {
        let unread = Arc::new(Mutex::new(None));
        let shared = Arc::downgrade(&unread);
        // Without the thread there is simply no pad.
        let _ = thread::Builder::new().name("gamepad".into()).spawn(move || watch(&shared));
        Self(unread)
    }
}

impl Gamepad for Evdev {
    fn poll(&mut self) -> Option<Vec<PadState>> {
        self.0.lock().ok()?.as_mut().map(std::mem::take)
    }
}

fn watch(shared: &Weak<Unread>) {
    let is_pad =
        |it: &Device| it.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
    while shared.strong_count() > 0 {
        if let Some(mut device) = evdev::enumerate().map(|(_, device)| device).find(is_pad) {
            while let Ok(state) = next_state(&mut device) {
                publish(shared, Some(state));
            }
            publish(shared, None);
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

fn publish(shared: &Weak<Unread>, state: Option<PadState>) {
    let Some(shared) = shared.upgrade() else { return };
    let Ok(mut unread) = shared.lock() else { return };
    match state {
        None => *unread = None,
        Some(state) => {
            let states = unread.get_or_insert_default();
            states.truncate(MOST_UNREAD_STATES);
            states.push(state);
        }
    }
}

/// Waits for the pad to report something, and then reads all of it.
fn next_state(device: &mut Device) -> io::Result<PadState> {
    device.fetch_events()?.for_each(drop);
    let keys = device.get_key_state()?;
    let axes = device.get_abs_state()?;
    // From -1 to 1, or 0 for an axis that the pad lacks.
    let axis = |code: Axis| {
        let info = axes[usize::from(code.0)];
        let value = info.value as f32;
        let least = info.minimum as f32;
        let most = info.maximum as f32;
        if most > least { 2.0 * (value - least) / (most - least) - 1.0 } else { 0.0 }
    };
    // Xbox pads over Bluetooth have no RX and RY: their right stick is where the triggers should be.
    let has_rx = device.supported_absolute_axes().is_some_and(|it| it.contains(Axis::ABS_RX));
    let [right_x, right_y, left_trigger, right_trigger] = if has_rx {
        [Axis::ABS_RX, Axis::ABS_RY, Axis::ABS_Z, Axis::ABS_RZ]
    } else {
        [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS]
    }
    .map(axis);
    let hat_x = axis(Axis::ABS_HAT0X);
    let hat_y = axis(Axis::ABS_HAT0Y);
    let buttons = [
        (PadButton::A, KeyCode::BTN_SOUTH, false),
        (PadButton::B, KeyCode::BTN_EAST, false),
        (PadButton::X, KeyCode::BTN_NORTH, false),
        (PadButton::Y, KeyCode::BTN_WEST, false),
        (PadButton::LeftBumper, KeyCode::BTN_TL, false),
        (PadButton::RightBumper, KeyCode::BTN_TR, false),
        (PadButton::LeftTrigger, KeyCode::BTN_TL2, left_trigger > 0.0),
        (PadButton::RightTrigger, KeyCode::BTN_TR2, right_trigger > 0.0),
        (PadButton::LeftStick, KeyCode::BTN_THUMBL, false),
        (PadButton::RightStick, KeyCode::BTN_THUMBR, false),
        (PadButton::Select, KeyCode::BTN_SELECT, false),
        (PadButton::Start, KeyCode::BTN_START, false),
        (PadButton::Up, KeyCode::BTN_DPAD_UP, hat_y < -0.5),
        (PadButton::Down, KeyCode::BTN_DPAD_DOWN, hat_y > 0.5),
        (PadButton::Left, KeyCode::BTN_DPAD_LEFT, hat_x < -0.5),
        (PadButton::Right, KeyCode::BTN_DPAD_RIGHT, hat_x > 0.5),
    ];
    let held = buttons.into_iter().filter(|(_, key, by_axis)| *by_axis || keys.contains(*key));
    Ok(PadState {
        left: vec2(axis(Axis::ABS_X), axis(Axis::ABS_Y)),
        right: vec2(right_x, right_y),
        held: held.map(|(button, ..)| button).collect(),
    })
}
