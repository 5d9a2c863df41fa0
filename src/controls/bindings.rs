//! Which buttons do what in a fight. Menus always answer to the arrows, Enter and Escape as well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::button::{Button, Device, Key, MouseButton, PadButton};
use super::key_layout::KeyLayout;
use crate::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Fire,
    Thrust,
    Spell1,
    Spell2,
    Spell3,
    Spell4,
    Build,
    Pause,
    Restart,
}

impl Action {
    pub const ALL: [Self; 13] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Fire,
        Self::Thrust,
        Self::Spell1,
        Self::Spell2,
        Self::Spell3,
        Self::Spell4,
        Self::Build,
        Self::Pause,
        Self::Restart,
    ];

    pub const SPELLS: [Self; 4] = [Self::Spell1, Self::Spell2, Self::Spell3, Self::Spell4];

    pub fn title(self) -> String {
        say!(format!("action-{}", self.name()))
    }

    /// Its key in the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "move_up",
            Self::Left => "move_left",
            Self::Down => "move_down",
            Self::Right => "move_right",
            Self::Fire => "fire",
            Self::Thrust => "thrust",
            Self::Spell1 => "spell_1",
            Self::Spell2 => "spell_2",
            Self::Spell3 => "spell_3",
            Self::Spell4 => "spell_4",
            Self::Build => "build",
            Self::Pause => "pause",
            Self::Restart => "restart",
        }
    }
}

/// A key that means the same on every screen, whatever else it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    DebugOverlay,
    DebugStep,
    DebugRun,
    Fullscreen,
}

impl Shortcut {
    pub fn of(button: Button) -> Option<Self> {
        match button {
            Button::Key(Key::Function(3)) => Some(Self::DebugOverlay),
            Button::Key(Key::Function(4)) => Some(Self::DebugStep),
            Button::Key(Key::Function(5)) => Some(Self::DebugRun),
            Button::Key(Key::Function(11)) => Some(Self::Fullscreen),
            _ => None,
        }
    }
}

/// Each action has two places for a key or mouse button, and one for a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Pad];

    pub fn accepts(self, button: Button) -> bool {
        (self == Self::Pad) == matches!(button, Button::Pad(_))
    }
}

type Slots = [Option<Button>; 3];

/// By action name, so that an action that the file lacks gets its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, Slots>);

impl Bindings {
    fn slots(&self, action: Action) -> Slots {
        self.0.get(action.name()).copied().unwrap_or_else(|| usual_slots(action))
    }

    /// The slots that the settings file holds, without the defaults.
    pub(super) fn stored_mut(&mut self) -> impl Iterator<Item = &mut Option<Button>> {
        self.0.values_mut().flatten()
    }

    pub fn button(&self, action: Action, slot: Slot) -> Option<Button> {
        self.slots(action)[slot as usize]
    }

    pub fn action(&self, button: Button) -> Option<Action> {
        Action::ALL.into_iter().find(|action| self.slots(*action).contains(&Some(button)))
    }

    /// The names of an action's buttons on one device.
    pub fn labels(&self, action: Action, device: Device, layout: &KeyLayout) -> Vec<String> {
        if device == Device::Touch {
            return Vec::new();
        }
        let is_on_device = |slot: &Slot| (*slot == Slot::Pad) == (device == Device::Pad);
        let slots = Slot::ALL.into_iter().filter(is_on_device);
        slots.filter_map(|slot| self.button(action, slot)).map(|it| it.label(layout)).collect()
    }

    pub(super) fn set(&mut self, action: Action, slot: Slot, button: Option<Button>) {
        let mut slots = self.slots(action);
        slots[slot as usize] = button;
        self.0.insert(action.name().into(), slots);
    }
}

fn usual_slots(action: Action) -> Slots {
    let letter = |position| Button::Key(Key::Char(position));
    let (first, second, pad) = match action {
        Action::Up => (letter('W'), Some(Key::Up), PadButton::Up),
        Action::Left => (letter('A'), Some(Key::Left), PadButton::Left),
        Action::Down => (letter('S'), Some(Key::Down), PadButton::Down),
        Action::Right => (letter('D'), Some(Key::Right), PadButton::Right),
        Action::Fire => {
            (Button::Mouse(MouseButton::Left), Some(Key::Char('J')), PadButton::RightTrigger)
        }
        Action::Thrust => {
            (Button::Mouse(MouseButton::Right), Some(Key::LeftShift), PadButton::LeftTrigger)
        }
        Action::Spell1 => (Button::Key(Key::Space), Some(Key::Char('1')), PadButton::RightBumper),
        Action::Spell2 => (letter('Q'), Some(Key::Char('2')), PadButton::LeftBumper),
        Action::Spell3 => (letter('E'), Some(Key::Char('3')), PadButton::A),
        Action::Spell4 => (letter('R'), Some(Key::Char('4')), PadButton::B),
        Action::Build => (letter('F'), None, PadButton::X),
        Action::Pause => (Button::Mouse(MouseButton::Middle), Some(Key::Escape), PadButton::Start),
        Action::Restart => (Button::Key(Key::Backspace), None, PadButton::Select),
    };
    [Some(first), second.map(Button::Key), Some(Button::Pad(pad))]
}
