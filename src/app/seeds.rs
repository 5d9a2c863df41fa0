//! Typing, pasting and copying seeds.

use super::{App, Cue, Errand, Screen};
use crate::controls::{Button, DeviceEvent, Key};

/// A campaign adds to its seed, and the whole must stay within 200 characters.
const LONGEST_TYPED: usize = 180;

impl App {
    /// Adds to the seed that is being typed.
    pub fn type_text(&mut self, text: &str) {
        let room = LONGEST_TYPED.saturating_sub(self.typed_seed.chars().count());
        self.typed_seed.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    /// On the seed screen, keys write instead of steering. Returns whether the event was for that.
    pub(super) fn write(&mut self, event: DeviceEvent) -> bool {
        match event {
            DeviceEvent::Copy if !self.is_flying() => self.copy_seed(),
            _ if self.screen != Screen::Seed => return false,
            DeviceEvent::Typed(letter) => self.type_text(&letter.to_string()),
            DeviceEvent::Paste => self.cues.push(Cue::Errand(Errand::Paste)),
            DeviceEvent::Pressed(Button::Key(key)) | DeviceEvent::Repeated(Button::Key(key)) => {
                match key {
                    Key::Backspace => drop(self.typed_seed.pop()),
                    Key::Char(_) | Key::Space => {}
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    /// The one on screen, if there is one.
    pub(super) fn copy_seed(&mut self) {
        let seed = match self.screen {
            Screen::Seed => Some(self.typed_seed.as_str()),
            Screen::Board => self.campaign().map(|campaign| campaign.seed.as_str()),
            _ => self.session().map(|session| session.run.setup().seed()),
        };
        let Some(seed) = seed.map(str::to_owned) else { return };
        // It also waits on the seed screen, for a pad has no clipboard.
        self.typed_seed.clear();
        self.type_text(&seed);
        self.cues.push(Cue::Errand(Errand::Copy(seed)));
        self.notices.push_front(("The seed is copied.".into(), 1.5));
    }
}
