//! The keys, the mouse and the pads as one stream of device events.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use super::host::Host;
use super::pointer::Pointer;
use super::report::{Keystroke, Listener, Report, Stroke};
use crate::controls::{Button, DeviceEvent, Key, KeyLayout, PadWatcher};

/// No system tells miniquad of a new layout, so it is read this often, and whenever a key is used.
const FRAMES_BETWEEN_LAYOUTS: u32 = 30;

pub struct Devices {
    subscriber: usize,
    pads: PadWatcher,
    pub pointer: Pointer,
    layout: KeyLayout,
    frames_until_layout: u32,
    has_focus: bool,
    /// The key of a Ctrl+C that is still down.
    copying: Option<Key>,
}

impl Devices {
    pub fn new(host: &mut dyn Host) -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            pads: PadWatcher::native(),
            pointer: Pointer::default(),
            layout: host.key_layout(),
            frames_until_layout: 0,
            has_focus: true,
            copying: None,
        }
    }

    pub fn layout(&self) -> &KeyLayout {
        &self.layout
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn poll(&mut self, host: &mut dyn Host) -> Vec<DeviceEvent> {
        let mut listener = Listener::default();
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        let mut reports = listener.0;

        if self.frames_until_layout == 0 || reports.iter().any(|it| matches!(it, Report::Key(_))) {
            self.layout = host.key_layout();
            self.frames_until_layout = FRAMES_BETWEEN_LAYOUTS;
        }
        self.frames_until_layout -= 1;
        host.correct(&mut reports);

        let mut events = Vec::new();
        for report in reports {
            self.translate(report, &mut events);
        }
        events.extend(self.pads.poll());
        events
    }

    /// macroquad's own widgets empty a desktop's clipboard in each frame that Ctrl+C is down, and
    /// cannot be turned off. So the copy waits for the key to come up.
    fn use_clipboard(&mut self, keystroke: Keystroke, events: &mut Vec<DeviceEvent>) {
        match clipboard_shortcut(keystroke, &self.layout) {
            Some(DeviceEvent::Copy) if cfg!(not(target_arch = "wasm32")) => {
                self.copying = keystroke.key;
            }
            shortcut => events.extend(shortcut),
        }
        let is_let_go =
            |key: &mut Key| keystroke.stroke == Stroke::Up && keystroke.key == Some(*key);
        if self.copying.take_if(is_let_go).is_some() {
            events.push(DeviceEvent::Copy);
        }
    }

    fn translate(&mut self, report: Report, events: &mut Vec<DeviceEvent>) {
        match report {
            Report::Key(keystroke) => {
                self.use_clipboard(keystroke, events);
                events.extend(keystroke.key.map(Button::Key).map(match keystroke.stroke {
                    Stroke::Down => DeviceEvent::Pressed,
                    Stroke::Repeat => DeviceEvent::Repeated,
                    Stroke::Up => DeviceEvent::Released,
                }));
            }
            Report::Char { letter, is_command } => {
                // Keys that write nothing arrive as private characters.
                let is_private = ('\u{e000}'..='\u{ffff}').contains(&letter);
                if !(letter.is_control() || is_private || is_command) {
                    events.push(DeviceEvent::Typed(letter));
                }
            }
            Report::Motion(to) => {
                events.push(DeviceEvent::Pointer(self.pointer.moved(to, super::window_size())));
            }
            Report::Mouse { button, is_down: true, at } => {
                events.push(DeviceEvent::Pointer(self.pointer.clicked(at)));
                events.push(DeviceEvent::Pressed(Button::Mouse(button)));
            }
            Report::Mouse { button, .. } => {
                events.push(DeviceEvent::Released(Button::Mouse(button)));
            }
            Report::Touch(touch) => events.push(DeviceEvent::Touch(touch)),
            Report::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.pads.set_focus(has_focus);
                events.extend((!has_focus).then_some(DeviceEvent::FocusLost));
            }
        }
    }
}

fn clipboard_shortcut(keystroke: Keystroke, layout: &KeyLayout) -> Option<DeviceEvent> {
    let Keystroke { key: Some(Key::Char(position)), stroke: Stroke::Down, is_command: true } =
        keystroke
    else {
        return None;
    };
    match layout.shortcut_letter(position) {
        'C' => Some(DeviceEvent::Copy),
        // A page is handed the text with the keys, and would need permission to ask for it.
        'V' if cfg!(not(target_arch = "wasm32")) => Some(DeviceEvent::Paste),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

    use super::*;

    fn shortcut(code: KeyCode, mods: KeyMods, layout: &[(char, char)]) -> Option<DeviceEvent> {
        let mut listener = Listener::default();
        listener.key_down_event(code, mods, false);
        let [Report::Key(keystroke)] = listener.0[..] else { panic!("{:?}", listener.0) };
        clipboard_shortcut(keystroke, &layout.iter().copied().collect())
    }

    #[test]
    fn ctrl_or_cmd_copies_and_pastes_by_the_layouts_letter_and_alt_gr_does_not() {
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        let cmd = KeyMods { logo: true, ..KeyMods::default() };
        let dvorak = [('I', 'c'), ('.', 'v'), ('C', 'j'), ('V', 'k')];
        assert_eq!(shortcut(KeyCode::V, cmd, &[]), Some(DeviceEvent::Paste));
        assert_eq!(shortcut(KeyCode::Period, cmd, &dvorak), Some(DeviceEvent::Paste));
        assert_eq!(shortcut(KeyCode::I, ctrl, &dvorak), Some(DeviceEvent::Copy));
        assert_eq!(shortcut(KeyCode::C, ctrl, &dvorak), None);
        assert_eq!(shortcut(KeyCode::V, ctrl, &[('V', 'м')]), Some(DeviceEvent::Paste));
        assert_eq!(shortcut(KeyCode::C, KeyMods { alt: true, ..ctrl }, &[]), None);
    }
}
