//! The keys that work a replay on each of a run's screens, whether or not its controls are in sight.

use super::launch;
use crate::app::context::Context;
use crate::app::play::Transport;
use crate::app::stack::Transition;
use crate::controls::{Button, DeviceEvent, Key, PadButton};

/// Works the keys that only move through a recording. Returns whether it was one of them.
pub fn seek(event: DeviceEvent, cx: &mut Context) -> bool {
    let (DeviceEvent::Pressed(button) | DeviceEvent::Repeated(button)) = event else {
        return false;
    };
    let Some(session) = cx.session.as_mut().filter(|it| it.is_a_recording()) else { return false };
    // At the end the pad's up and down are for the end screen's buttons.
    let pad_steps = !session.has_ended();
    session.transport(match button {
        Button::Key(Key::Char('.')) => Transport::Step,
        Button::Key(Key::Char(',')) => Transport::StepBack,
        Button::Pad(PadButton::Up) if pad_steps => Transport::Step,
        Button::Pad(PadButton::Down) if pad_steps => Transport::StepBack,
        Button::Key(Key::Char('-')) | Button::Pad(PadButton::LeftBumper) => Transport::Slower,
        Button::Key(Key::Char('=')) | Button::Pad(PadButton::RightBumper) => Transport::Faster,
        Button::Key(Key::PageUp) | Button::Pad(PadButton::LeftTrigger) => Transport::PreviousRoom,
        Button::Key(Key::PageDown) | Button::Pad(PadButton::RightTrigger) => Transport::NextRoom,
        _ => return false,
    });
    true
}

pub fn take_over(event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
    let is_the_key = matches!(
        event,
        DeviceEvent::Pressed(Button::Key(Key::Char('T')) | Button::Pad(PadButton::X))
    );
    (is_the_key && cx.session.as_ref()?.is_a_recording()).then(|| launch::take_over(cx))
}

/// Works the controls of the recording on screen.
pub fn transport(transport: Transport, cx: &mut Context) {
    if let Some(session) = &mut cx.session {
        session.transport(transport);
    }
}
