//! The first run teaches by doing: one prompt at a time, each until it has been followed.

use super::settings::Settings;
use crate::controls::{Action, Button, Device, Slot};
use crate::progress::Profile;
use crate::sim::{Event, Phase, View};

/// This share of the core's range shows that thrust has been tried in earnest.
const TRIED_HEAT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Move,
    Fire,
    Thrust,
    Ram,
    Salvage,
}

impl Lesson {
    pub const ALL: [Self; 5] = [Self::Move, Self::Fire, Self::Thrust, Self::Ram, Self::Salvage];

    /// Its name in the profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Fire => "fire",
            Self::Thrust => "thrust",
            Self::Ram => "ram",
            Self::Salvage => "salvage",
        }
    }

    pub fn due(view: View<'_>, profile: &Profile) -> Option<Self> {
        let candidates: &[Self] = match view.phase() {
            Phase::Approach => &[Self::Move, Self::Thrust],
            Phase::Fight if view.player().dry => &[Self::Salvage],
            Phase::Fight if view.room() == 1 => &[Self::Fire],
            Phase::Fight => &[Self::Fire, Self::Thrust, Self::Ram],
            _ => &[],
        };
        candidates.iter().copied().find(|lesson| !profile.lessons.contains(lesson.name()))
    }

    pub fn is_followed(self, view: View<'_>, events: &[Event]) -> bool {
        let shown_by = |event: &Event| match self {
            Self::Move => matches!(event, Event::FightStarted {}),
            Self::Fire => matches!(event, Event::Killed { .. }),
            Self::Ram => matches!(event, Event::Rammed { .. }),
            Self::Salvage => matches!(event, Event::BulletCollected { .. }),
            Self::Thrust => false,
        };
        let is_warm = view.player().heat > TRIED_HEAT * view.rules().core.shutdown.get();
        events.iter().any(shown_by) || self == Self::Thrust && is_warm
    }

    /// The controls, as they are really bound, and what to do with them.
    pub fn prompt(self, settings: &Settings, device: Device) -> (Vec<String>, &'static str) {
        let keys = |action| bound(settings, device, action);
        match self {
            Self::Move if device == Device::Pad => {
                (vec!["Left Stick".into()], "Fly onto the pad to start the fight")
            }
            Self::Move => {
                let first = |action| keys(action).into_iter().next();
                let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
                (
                    ways.into_iter().filter_map(first).collect(),
                    "Fly onto the pad to start the fight",
                )
            }
            Self::Fire => (keys(Action::Fire), "Fire. Bullets also buy upgrades, so aim well"),
            Self::Thrust => (keys(Action::Thrust), "Thrust, but let go before the core overheats"),
            Self::Ram => (keys(Action::Thrust), "Thrust into an enemy to ram it for heat"),
            Self::Salvage => (keys(Action::Thrust), "Low on bullets: each ram knocks one loose"),
        }
    }
}

/// The names of an action's buttons on the device in use.
pub fn bound(settings: &Settings, device: Device, action: Action) -> Vec<String> {
    let slots =
        Slot::ALL.into_iter().filter(|slot| (*slot == Slot::Pad) == (device == Device::Pad));
    slots.filter_map(|slot| settings.bindings.button(action, slot)).map(Button::label).collect()
}
