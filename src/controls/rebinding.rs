//! Changing bindings so that every action always has a key and a pad button.

use super::bindings::{Action, Bindings, Shortcut, Slot};
use super::button::{Button, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindRefusal {
    /// A key for a pad's slot, or the other way round.
    WrongDevice,
    /// No keyboard reports it.
    NoSuchKey,
    KeptFor(Shortcut),
    /// Escape pauses whatever else is bound.
    KeptForPause,
    OnlyKeyOf(Action),
}

/// The slots of each device. An action needs a button in each group.
const DEVICES: [&[Slot]; 2] = [&[Slot::First, Slot::Second], &[Slot::Pad]];

impl Action {
    /// Whether the button would do this action, and nothing else, from that slot.
    pub fn admits(self, slot: Slot, button: Button) -> Result<(), BindRefusal> {
        match button {
            _ if !slot.accepts(button) => Err(BindRefusal::WrongDevice),
            Button::Key(Key::Escape) if self != Self::Pause => Err(BindRefusal::KeptForPause),
            Button::Key(key) if !key.exists() => Err(BindRefusal::NoSuchKey),
            _ => Shortcut::of(button).map(BindRefusal::KeptFor).map_or(Ok(()), Err),
        }
    }
}

impl Key {
    /// A settings file can name others.
    fn exists(self) -> bool {
        match self {
            Self::Char(sign) => sign.is_ascii_graphic() && !sign.is_ascii_lowercase(),
            Self::Keypad(digit) => digit <= 9,
            Self::Function(number) => (1..=25).contains(&number),
            _ => true,
        }
    }
}

impl Bindings {
    /// A button that is in use changes places with the one that it replaces.
    /// Returns the other action that it was taken from. A refusal changes nothing.
    pub fn bind(
        &mut self,
        action: Action,
        slot: Slot,
        button: Button,
    ) -> Result<Option<Action>, BindRefusal> {
        action.admits(slot, button)?;
        let mut changed = self.clone();
        let holder = self.place_of(button);
        if let Some((other, its_slot)) = holder {
            let replaced = self.button(action, slot);
            changed.set(other, its_slot, replaced.filter(|it| other.admits(its_slot, *it).is_ok()));
        }
        changed.set(action, slot, Some(button));
        let robbed = holder.map(|(other, _)| other).filter(|other| *other != action);
        if let Some(other) = robbed
            && DEVICES.iter().any(|slots| changed.is_empty(other, slots))
        {
            return Err(BindRefusal::OnlyKeyOf(other));
        }
        *self = changed;
        Ok(robbed)
    }

    /// For bindings from a file: drops the buttons that cannot work, and gives an action that is
    /// left without any its usual ones, or else a free one. Returns the actions that have changed.
    pub fn mend(&mut self) -> Vec<Action> {
        let before = self.clone();
        for (action, slot) in places() {
            if let Some(button) = self.button(action, slot)
                && (action.admits(slot, button).is_err()
                    || self.place_of(button) != Some((action, slot)))
            {
                self.set(action, slot, None);
            }
        }
        let usual = Self::default();
        for (action, slots) in self.gaps() {
            for &slot in slots {
                self.fill(action, slot, usual.button(action, slot));
            }
        }
        // On each device these are more buttons than the other actions have slots.
        let letters = ('A'..='Z').map(|sign| Button::Key(Key::Char(sign)));
        let spares = places().filter_map(|(action, slot)| usual.button(action, slot));
        let spares = Vec::from_iter(letters.chain(spares));
        for (action, slots) in self.gaps() {
            self.fill(action, slots[0], spares.iter().copied());
        }
        let has_changed = |action: &Action| {
            Slot::ALL.iter().any(|it| self.button(*action, *it) != before.button(*action, *it))
        };
        Action::ALL.into_iter().filter(has_changed).collect()
    }

    fn place_of(&self, button: Button) -> Option<(Action, Slot)> {
        places().find(|(action, slot)| self.button(*action, *slot) == Some(button))
    }

    fn is_empty(&self, action: Action, slots: &[Slot]) -> bool {
        slots.iter().all(|slot| self.button(action, *slot).is_none())
    }

    /// Each action that has nothing on a device, with that device's slots.
    fn gaps(&self) -> Vec<(Action, &'static [Slot])> {
        let all = Action::ALL.into_iter().flat_map(|action| DEVICES.map(|slots| (action, slots)));
        all.filter(|(action, slots)| self.is_empty(*action, slots)).collect()
    }

    /// With the first of these that is free and can go there.
    fn fill(&mut self, action: Action, slot: Slot, choices: impl IntoIterator<Item = Button>) {
        let fits = |it: &Button| action.admits(slot, *it).is_ok() && self.place_of(*it).is_none();
        let button = choices.into_iter().find(fits);
        self.set(action, slot, button);
    }
}

fn places() -> impl Iterator<Item = (Action, Slot)> {
    Action::ALL.into_iter().flat_map(|action| Slot::ALL.map(|slot| (action, slot)))
}
