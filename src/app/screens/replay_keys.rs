//! The keys that work a replay on each of a run's screens, whether or not its controls are in sight.

use super::launch;
use crate::app::context::Context;
use crate::app::play::Transport;
use crate::app::stack::Transition;
use crate::app::ui::Turn;
use crate::controls::{Button, DeviceEvent, Key, PadButton};

pub fn intercept(event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
    let transport = match pressed(event, cx)? {
        Button::Key(Key::Char('.')) => Transport::Step,
        Button::Key(Key::Char(',')) => Transport::StepBack,
        Button::Key(Key::Char('-')) | Button::Pad(PadButton::LeftBumper) => Transport::Slower,
        Button::Key(Key::Char('=')) | Button::Pad(PadButton::RightBumper) => Transport::Faster,
        Button::Key(Key::PageUp) | Button::Pad(PadButton::LeftTrigger) => Transport::PreviousRoom,
        Button::Key(Key::PageDown) | Button::Pad(PadButton::RightTrigger) => Transport::NextRoom,
        Button::Key(Key::Char('T')) | Button::Pad(PadButton::X) => {
            return Some(launch::take_over(cx));
        }
        _ => return None,
    };
    cx.session.as_mut()?.transport(transport);
    Some(Transition::Stay)
}

/// The keys that the timeline would get by having the focus, for a screen that covers it.
pub fn intercept_timeline(event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
    let transport = match pressed(event, cx)? {
        Button::Key(Key::Space | Key::Enter) | Button::Pad(PadButton::A) => Transport::Pause,
        Button::Key(Key::Left) | Button::Pad(PadButton::Left) => Transport::Timeline(Turn::Down),
        Button::Key(Key::Right) | Button::Pad(PadButton::Right) => Transport::Timeline(Turn::Up),
        _ => return None,
    };
    cx.session.as_mut()?.transport(transport);
    Some(Transition::Stay)
}

/// The button, if one has been pressed while a recording plays.
fn pressed(event: DeviceEvent, cx: &Context) -> Option<Button> {
    let (DeviceEvent::Pressed(button) | DeviceEvent::Repeated(button)) = event else { return None };
    cx.session.as_ref()?.is_a_recording().then_some(button)
}
