//! Our own names for keys, buttons and sticks, what they are bound to, and what is held.

mod bindings;
mod button;
mod input_state;
mod key_layout;
mod migration;
mod pads;
mod rebinding;
mod touch;

pub use bindings::{Action, Bindings, Shortcut, Slot};
pub use button::{
    Button, Controller, Device, DeviceEvent, Key, MouseButton, PadButton, PadEvent, PadId,
};
pub use input_state::InputState;
pub use key_layout::KeyLayout;
#[cfg(any(target_os = "linux", target_os = "windows"))]
pub use key_layout::scan_codes;
pub use pads::PadWatcher;
#[cfg(test)]
pub use pads::{PadDriver, PadReport, PadState};
pub use rebinding::BindRefusal;
pub use touch::{Actions, FingerId, Thumbs, Touch, TouchPhase};
