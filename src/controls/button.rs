//! Everything that can be pressed, and the events that devices report.

use serde::{Deserialize, Serialize};

use super::key_layout::KeyLayout;
use super::{Thumbs, Touch};
use crate::language::{id_of, say};
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    /// The position at which a US keyboard has this capital, digit or sign.
    Char(char),
    Keypad(u8),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    CapsLock,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

/// The face buttons are named as on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
}

impl Button {
    /// What a prompt calls it.
    pub fn label(self, layout: &KeyLayout) -> String {
        match self {
            Self::Key(Key::Char(position)) => layout.label(position).into(),
            Self::Key(Key::Keypad(digit)) => say!("key-keypad", digit = digit),
            Self::Key(Key::Function(number)) => format!("F{number}"),
            Self::Key(key) => say!(id_of("key", key)),
            Self::Mouse(button) => say!(id_of("mouse", button)),
            Self::Pad(button) => say!(id_of("pad", button)),
        }
    }
}

/// What was touched last, which decides the prompts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Pad,
    Touch,
}

/// What the window and the gamepad report, in the order in which it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    Pressed(Button),
    /// A held key repeats. Menus follow this; play does not.
    Repeated(Button),
    Released(Button),
    /// In the window's real pixels.
    Pointer(Vec2),
    /// Movement and aim, past the dead zone.
    Sticks(Vec2, Vec2),
    Touch(Touch),
    /// The app makes this of the touches in a fight.
    Thumbs(Thumbs),
    /// A character as the layout gives it, for text.
    Typed(char),
    /// Ctrl+C or Cmd+C.
    Copy,
    Paste,
    PadLost,
    FocusLost,
    /// What one pad did. The same follows as an event of all pads together, for a player alone.
    OfPad(PadId, PadEvent),
}

/// The driver's own number for a pad.
pub type PadId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Sticks(Vec2, Vec2),
    Lost,
}

/// What one player of a team holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad(PadId),
}

impl DeviceEvent {
    /// Who is behind it, and the event as if they were alone. `None` for one of all pads together.
    pub fn attributed(self) -> Option<(Controller, Self)> {
        match self {
            Self::OfPad(pad, event) => {
                let plain = match event {
                    PadEvent::Pressed(button) => Self::Pressed(Button::Pad(button)),
                    PadEvent::Released(button) => Self::Released(Button::Pad(button)),
                    PadEvent::Sticks(movement, aim) => Self::Sticks(movement, aim),
                    PadEvent::Lost => Self::PadLost,
                };
                Some((Controller::Pad(pad), plain))
            }
            Self::Pressed(Button::Pad(_))
            | Self::Repeated(Button::Pad(_))
            | Self::Released(Button::Pad(_))
            | Self::Sticks(..)
            | Self::PadLost => None,
            _ => Some((Controller::Keyboard, self)),
        }
    }
}
