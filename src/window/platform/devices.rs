//! macroquad's keys and mouse as our own device events, none lost however short the press.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};

use crate::controls::{Button, DeviceEvent, Key, MouseButton, PadWatcher};
use crate::math::vec2;

pub struct Devices {
    subscriber: usize,
    pad: PadWatcher,
    #[cfg(target_os = "linux")]
    keymap: Option<super::keymap::Keymap>,
}

#[derive(Default)]
struct Listener {
    events: Vec<DeviceEvent>,
    saw_any_key: bool,
    saw_nameless_press: bool,
}

impl Devices {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            pad: PadWatcher::native(),
            #[cfg(target_os = "linux")]
            keymap: super::keymap::Keymap::open(),
        }
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let mut listener = Listener::default();
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        #[cfg(target_os = "linux")]
        if let Some(keymap) = self.keymap.as_mut().filter(|_| listener.saw_any_key) {
            keymap.name_by_position(listener.saw_nameless_press, &mut listener.events);
        }
        self.pad.poll(&mut listener.events);
        listener.events
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        // AltGr arrives as Ctrl and Alt on Windows. Keys that write nothing arrive as private characters.
        let is_private = ('\u{e000}'..='\u{ffff}').contains(&letter);
        if !(letter.is_control() || is_private || mods.logo || mods.ctrl && !mods.alt) {
            self.events.push(DeviceEvent::Typed(letter));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        match code {
            KeyCode::C if mods.ctrl || mods.logo => self.events.push(DeviceEvent::Copy),
            KeyCode::V if mods.ctrl || mods.logo => self.events.push(DeviceEvent::Paste),
            _ => {}
        }
        self.saw_any_key = true;
        self.saw_nameless_press |= code == KeyCode::Unknown && !repeat;
        self.events.extend(key(code).map(if repeat {
            DeviceEvent::Repeated
        } else {
            DeviceEvent::Pressed
        }));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.saw_any_key = true;
        self.events.extend(key(code).map(DeviceEvent::Released));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.events.extend(mouse(button).map(DeviceEvent::Pressed));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, _: f32, _: f32) {
        self.events.extend(mouse(button).map(DeviceEvent::Released));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(DeviceEvent::FocusLost);
    }
}

fn mouse(button: miniquad::MouseButton) -> Option<Button> {
    Some(Button::Mouse(match button {
        miniquad::MouseButton::Left => MouseButton::Left,
        miniquad::MouseButton::Right => MouseButton::Right,
        miniquad::MouseButton::Middle => MouseButton::Middle,
        miniquad::MouseButton::Unknown => return None,
    }))
}

fn key(code: KeyCode) -> Option<Button> {
    // The codes are X11 keysyms, in which printable keys are ASCII and the others come in runs.
    let offset = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16)
            .contains(&(code as u16))
            .then(|| (code as u16 - first as u16) as u8)
    };
    Some(Button::Key(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::CapsLock => Key::CapsLock,
        KeyCode::LeftShift => Key::LeftShift,
        KeyCode::RightShift => Key::RightShift,
        KeyCode::LeftControl => Key::LeftCtrl,
        KeyCode::RightControl => Key::RightCtrl,
        KeyCode::LeftAlt => Key::LeftAlt,
        KeyCode::RightAlt => Key::RightAlt,
        _ => (offset(KeyCode::F1, KeyCode::F25).map(|number| Key::Function(number + 1)))
            .or(offset(KeyCode::Kp0, KeyCode::Kp9).map(Key::Keypad))
            .or(u8::try_from(code as u16)
                .ok()
                .filter(u8::is_ascii_graphic)
                .map(|it| Key::Char(it.into())))?,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_digits_and_runs_of_keys_get_their_names() {
        let named = [KeyCode::W, KeyCode::Key3, KeyCode::F11, KeyCode::Kp7].map(key);
        let expected = [Key::Char('W'), Key::Char('3'), Key::Function(11), Key::Keypad(7)];
        assert_eq!(named, expected.map(|it| Some(Button::Key(it))));
        assert_eq!(key(KeyCode::Unknown), None);
    }
}
