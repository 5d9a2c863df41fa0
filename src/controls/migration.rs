//! Bindings as release 1.0 stored them, in which a key was not always a position.

use super::bindings::{Action, Bindings, Slot};
use super::button::{Button, Key};
use super::key_layout::KeyLayout;

impl Bindings {
    /// Keeps each action on the keys that the player has been pressing for it.
    ///
    /// With no layout that named them they were positions already. The ZQSD preset was names even
    /// then, and so never worked: it becomes what it was meant to be.
    pub fn place_named_keys(&mut self, named_by: Option<&KeyLayout>) {
        let azerty = KeyLayout::from_iter([('Q', 'A'), ('W', 'Z'), ('A', 'Q'), ('Z', 'W')]);
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
        let is_zqsd = ways.map(|way| self.button(way, Slot::First).and_then(sign))
            == ['Z', 'Q', 'S', 'D'].map(Some);
        let Some(layout) = named_by.or(is_zqsd.then_some(&azerty)) else { return };

        let found = |button: &Button| sign(*button).and_then(|name| layout.position_of(name));
        let taken: Vec<char> = self.stored_mut().flatten().filter_map(|it| found(it)).collect();
        for slot in self.stored_mut() {
            let Some(name) = slot.and_then(sign) else { continue };
            // A name that the layout lacks was a position. If a named key is there, it never came.
            let position = layout.position_of(name).or((!taken.contains(&name)).then_some(name));
            *slot = position.map(|position| Button::Key(Key::Char(position)));
        }
    }
}

fn sign(button: Button) -> Option<char> {
    match button {
        Button::Key(Key::Char(sign)) => Some(sign),
        _ => None,
    }
}
