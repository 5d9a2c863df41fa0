//! A key is known by its position, which is named after the sign that a US keyboard has there.
//! The player's layout only says what to call it.

use std::collections::BTreeMap;

/// The PC scan code at which each row begins, and its positions.
const ROWS: [(u8, &str); 4] =
    [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./")];

/// The last of Latin, Greek and Cyrillic, which is what the typeface can draw.
const LAST_DRAWN: char = '\u{52f}';

/// Every position with its scan code.
pub fn scan_codes() -> impl Iterator<Item = (u8, char)> {
    ROWS.into_iter().flat_map(|(first, positions)| (first..).zip(positions.chars()))
}

/// What each position types, in upper case. One that is left out is as on a US keyboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyLayout(BTreeMap<char, char>);

impl FromIterator<(char, char)> for KeyLayout {
    fn from_iter<Keys: IntoIterator<Item = (char, char)>>(keys: Keys) -> Self {
        Self(keys.into_iter().map(|(position, typed)| (position, capital(typed))).collect())
    }
}

impl KeyLayout {
    fn typed_at(&self, position: char) -> char {
        self.0.get(&position).copied().unwrap_or(position)
    }

    /// The top row goes by its digits, even where those need Shift.
    pub fn label(&self, position: char) -> char {
        let typed = self.typed_at(position);
        let is_drawn = typed <= LAST_DRAWN && !typed.is_control() && !typed.is_whitespace();
        if is_drawn && !position.is_ascii_digit() { typed } else { position }
    }

    /// Shortcuts such as Ctrl+C follow the letter. A layout with another script has them as in the US.
    pub fn shortcut_letter(&self, position: char) -> char {
        Some(self.typed_at(position)).filter(char::is_ascii).unwrap_or(position)
    }

    pub fn position_of(&self, sign: char) -> Option<char> {
        scan_codes().map(|(_, position)| position).find(|it| self.typed_at(*it) == sign)
    }
}

/// A letter such as ß, whose capital is two letters, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_the_layouts_capital_unless_it_is_a_digit_or_cannot_be_drawn() {
        let keys = [('W', 'z'), ('Q', 'й'), ('-', 'ß'), ('2', 'é'), ('E', 'ק'), ('R', ' ')];
        let layout = KeyLayout::from_iter(keys);
        assert_eq!(String::from_iter("WQ-2ERT".chars().map(|it| layout.label(it))), "ZЙß2ERT");
    }
}
