//! Finds the position of a key on Linux, where miniquad gives only the name that it has in the
//! layout. For a Cyrillic letter or an AZERTY digit it gives no name at all.

use xkeysym::Keysym;

use crate::controls::{Key, KeyLayout, scan_codes};
use crate::window::platform::report::{Keystroke, Report, Stroke};

/// X11 and xkb count keys from here.
const FIRST_KEY_CODE: u8 = 8;
/// The accents of the dead keys, in the order of their keysyms.
const ACCENTS: &str = "`´^~¯˘˙¨";

/// Every position with its key code.
pub fn key_codes() -> impl Iterator<Item = (u8, char)> {
    scan_codes().map(|(scan_code, position)| (scan_code + FIRST_KEY_CODE, position))
}

/// Which of a key's two reports miniquad sends first.
#[derive(Clone, Copy)]
pub enum Order {
    CharFirst,
    KeyFirst,
}

#[derive(Default)]
pub struct Keymap {
    keys: Vec<MappedKey>,
    /// The nameless keys that are down.
    held: Vec<char>,
}

struct MappedKey {
    position: char,
    /// What it types with no modifier, in the first layout. miniquad names it after this.
    plain: Option<char>,
    /// What it types with any modifier, in any layout.
    typed: Vec<char>,
}

impl MappedKey {
    fn name(&self) -> Option<char> {
        let name = self.plain?.to_ascii_uppercase();
        scan_codes().any(|(_, position)| position == name).then_some(name)
    }
}

impl Keymap {
    /// `keysyms` gives those of a key code, with the plain one first.
    pub fn load(&mut self, keysyms: impl Fn(u8) -> Vec<u32>) -> KeyLayout {
        let mapped = |(code, position)| {
            let keysyms: Vec<Keysym> = keysyms(code).into_iter().map(Keysym::new).collect();
            let plain = keysyms.first().copied().and_then(sign);
            MappedKey { position, plain, typed: keysyms.into_iter().filter_map(sign).collect() }
        };
        self.keys = key_codes().map(mapped).collect();
        self.keys.iter().filter_map(|key| Some((key.position, key.plain?))).collect()
    }

    /// A nameless key is known by what it types, and else from `down`, which gives the positions
    /// that the server knows to be down. The release of one lets go of all that are not in `down`.
    pub fn place(&mut self, reports: &mut Vec<Report>, order: Order, down: impl Fn() -> Vec<char>) {
        let named = std::mem::take(reports);
        for (index, &report) in named.iter().enumerate() {
            let Report::Key(keystroke) = report else {
                if report == Report::Focus(false) {
                    self.held.clear();
                }
                reports.push(report);
                continue;
            };
            let positions = match (keystroke.key, keystroke.stroke) {
                (Some(Key::Char(name)), _) => vec![self.position_of(name)],
                (Some(_), _) => {
                    reports.push(report);
                    continue;
                }
                (None, Stroke::Up) => {
                    let down = down();
                    self.held.extract_if(.., |position| !down.contains(position)).collect()
                }
                (None, _) => {
                    let typed = self.typing(typed_by(&named, index, order));
                    Vec::from_iter(self.press(typed.or_else(|| self.newly_down(&down()))))
                }
            };
            let placed = |position| Keystroke { key: Some(Key::Char(position)), ..keystroke };
            reports.extend(positions.into_iter().map(placed).map(Report::Key));
        }
    }

    fn position_of(&self, name: char) -> char {
        self.keys.iter().find(|key| key.name() == Some(name)).map_or(name, |key| key.position)
    }

    fn nameless(&self) -> impl Iterator<Item = &MappedKey> {
        self.keys.iter().filter(|key| key.name().is_none())
    }

    fn typing(&self, letter: Option<char>) -> Option<char> {
        let letter = letter?;
        self.nameless().find(|key| key.typed.contains(&letter)).map(|key| key.position)
    }

    fn newly_down(&self, down: &[char]) -> Option<char> {
        let mut positions = self.nameless().map(|key| key.position);
        positions.find(|position| down.contains(position) && !self.held.contains(position))
    }

    fn press(&mut self, position: Option<char>) -> Option<char> {
        self.held.retain(|other| Some(*other) != position);
        self.held.extend(position);
        position
    }
}

/// The character that came with the key at `index`.
fn typed_by(reports: &[Report], index: usize, order: Order) -> Option<char> {
    let beside = match order {
        Order::CharFirst => index.checked_sub(1)?,
        Order::KeyFirst => index + 1,
    };
    match reports.get(beside)? {
        Report::Char { letter, .. } => Some(*letter),
        _ => None,
    }
}

fn sign(keysym: Keysym) -> Option<char> {
    let accent =
        || ACCENTS.chars().nth(keysym.raw().checked_sub(Keysym::dead_grave.raw())? as usize);
    keysym.key_char().filter(|sign| *sign != '\0').or_else(accent)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each key is a position and its keysyms.
    fn keymap(keys: &[(char, [u32; 2])]) -> (Keymap, KeyLayout) {
        let mut keymap = Keymap::default();
        let layout = keymap.load(|code| {
            let (_, position) = key_codes().find(|(other, _)| *other == code).unwrap();
            let as_in_the_us = vec![position.to_ascii_lowercase().into()];
            keys.iter().find(|key| key.0 == position).map_or(as_in_the_us, |key| key.1.into())
        });
        (keymap, layout)
    }

    fn key(sign: Option<char>, stroke: Stroke) -> Report {
        Report::Key(Keystroke { key: sign.map(Key::Char), stroke, is_command: false })
    }

    fn typed(letter: char) -> Report {
        Report::Char { letter, is_command: false }
    }

    #[test]
    fn azerty_keys_are_placed_by_name_by_what_they_type_or_by_the_server() {
        let (mut keymap, layout) = keymap(&[
            ('W', [0x7a, 0x5a]),
            ('Z', [0x77, 0x57]),
            ('2', [0xe9, 0x32]),
            ('[', [0xfe52, 0xfe57]),
        ]);
        assert_eq!(['W', 'Z', '['].map(|position| layout.label(position)), ['Z', 'W', '^']);
        let named = |sign| key(Some(sign), Stroke::Down);
        let nameless = key(None, Stroke::Down);
        let mut reports = vec![named('Z'), typed('é'), nameless, nameless, key(None, Stroke::Up)];
        keymap.place(&mut reports, Order::CharFirst, || vec!['W', '[']);
        let release = key(Some('2'), Stroke::Up);
        assert_eq!(reports, [named('W'), typed('é'), named('2'), named('['), release]);
    }

    #[test]
    fn with_no_server_to_ask_a_cyrillic_key_is_placed_with_shift_held_and_never_sticks() {
        let (mut keymap, _) = keymap(&[('W', [0x6c3, 0x6e3]), ('D', [0x6d7, 0x6f7])]);
        let nameless = key(None, Stroke::Down);
        let mut reports = vec![nameless, typed('ц'), nameless, typed('В'), key(None, Stroke::Up)];
        keymap.place(&mut reports, Order::KeyFirst, Vec::new);
        reports.retain(|report| matches!(report, Report::Key(_)));
        let both = |stroke| ['W', 'D'].map(|position| key(Some(position), stroke));
        assert_eq!(reports, [both(Stroke::Down), both(Stroke::Up)].concat());
    }
}
