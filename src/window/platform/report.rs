//! What miniquad reports of the keys and the mouse, none lost however short the press.

use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};

use crate::controls::{Key, MouseButton};
use crate::controls::{Touch, TouchPhase};
use crate::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Key(Keystroke),
    Char { letter: char, is_command: bool },
    Motion(Vec2),
    Mouse { button: MouseButton, is_down: bool, at: Vec2 },
    Touch(Touch),
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    /// `None` if miniquad has no name for it.
    pub key: Option<Key>,
    pub stroke: Stroke,
    /// Ctrl or Cmd is held.
    pub is_command: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Repeat,
    Up,
}

#[derive(Default)]
pub struct Listener(pub Vec<Report>);

impl Listener {
    fn keystroke(&mut self, code: KeyCode, stroke: Stroke, mods: KeyMods) {
        let key = key(code);
        if key.is_some() || code == KeyCode::Unknown {
            self.0.push(Report::Key(Keystroke { key, stroke, is_command: is_command(mods) }));
        }
    }

    fn mouse(&mut self, button: miniquad::MouseButton, is_down: bool, at: Vec2) {
        let button = match button {
            miniquad::MouseButton::Left => MouseButton::Left,
            miniquad::MouseButton::Right => MouseButton::Right,
            miniquad::MouseButton::Middle => MouseButton::Middle,
            miniquad::MouseButton::Unknown => return,
        };
        self.0.push(Report::Mouse { button, is_down, at });
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        self.0.push(Report::Char { letter, is_command: is_command(mods) });
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.keystroke(code, if repeat { Stroke::Repeat } else { Stroke::Down }, mods);
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.keystroke(code, Stroke::Up, mods);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Report::Motion(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse(button, true, vec2(x, y));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse(button, false, vec2(x, y));
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            miniquad::TouchPhase::Started => TouchPhase::Began,
            miniquad::TouchPhase::Moved => TouchPhase::Moved,
            miniquad::TouchPhase::Ended => TouchPhase::Ended,
            miniquad::TouchPhase::Cancelled => TouchPhase::Cancelled,
        };
        self.0.push(Report::Touch(Touch { finger, phase, at: vec2(x, y) }));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Report::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0.push(Report::Focus(true));
    }
}

/// AltGr, which types letters, arrives as Ctrl and Alt on Windows.
fn is_command(mods: KeyMods) -> bool {
    mods.logo || mods.ctrl && !mods.alt
}

fn key(code: KeyCode) -> Option<Key> {
    // The codes are X11 keysyms, in which printable keys are ASCII and the others come in runs.
    let offset = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16)
            .contains(&(code as u16))
            .then(|| (code as u16 - first as u16) as u8)
    };
    Some(match code {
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
        // miniquad has no working code for the backtick in a browser, so the page sends this one.
        KeyCode::Menu if cfg!(target_arch = "wasm32") => Key::Char('`'),
        _ => (offset(KeyCode::F1, KeyCode::F25).map(|number| Key::Function(number + 1)))
            .or(offset(KeyCode::Kp0, KeyCode::Kp9).map(Key::Keypad))
            .or(u8::try_from(code as u16)
                .ok()
                .filter(u8::is_ascii_graphic)
                .map(|it| Key::Char(it.into())))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_digits_and_runs_of_keys_get_their_names() {
        let named = [KeyCode::W, KeyCode::Key3, KeyCode::F11, KeyCode::Kp7].map(key);
        let expected = [Key::Char('W'), Key::Char('3'), Key::Function(11), Key::Keypad(7)];
        assert_eq!(named, expected.map(Some));
        assert_eq!(key(KeyCode::Unknown), None);
    }
}
