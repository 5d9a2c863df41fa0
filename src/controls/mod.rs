//! Our own names for keys, buttons and sticks, what they are bound to, and what is held.

mod bindings;
mod button;
mod gamepad;
mod input_state;
#[cfg(target_os = "linux")]
mod pad_evdev;
#[cfg(any(target_os = "windows", target_os = "macos"))]
mod pad_gilrs;

#[cfg(target_arch = "wasm32")]
mod pad_page;

pub use bindings::{Action, Bindings, Preset, Shortcut, Slot};
pub use button::{Button, Device, DeviceEvent, Key, MouseButton, PadButton};
pub use gamepad::PadWatcher;
#[cfg(test)]
pub use gamepad::{Gamepad, PadState};
pub use input_state::InputState;
