//! What a first run teaches: when each lesson is at hand, what it says, and what shows it learnt.

use crate::app::settings::Settings;
use crate::balance::schema::Role;
use crate::controls::{Action, Device, KeyLayout};
use crate::language::{id_of, say};
use crate::sim::{BodyId, Event, Phase, View};

/// This share of the core's range shows that thrust has been tried in earnest.
const TRIED_HEAT: f32 = 0.2;
/// Room 1 teaches the thrust and room 2 the ram, so running hot waits until this one.
const HOT_ROOM: u32 = 3;
const TRIED_LINKS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Move,
    Fire,
    Thrust,
    Ram,
    Hot,
    Chain,
    Salvage,
    Par,
    Bonus,
    Avoid,
    Shield,
    Orb,
    Cast,
    Orbs,
    Build,
    Monolith,
    Guard,
    Block,
}

/// The controls, as they are really bound, and what to do with them.
pub struct Prompt {
    pub keys: Vec<String>,
    pub text: String,
}

impl Lesson {
    pub const ALL: [Self; 18] = [
        Self::Move,
        Self::Fire,
        Self::Thrust,
        Self::Ram,
        Self::Hot,
        Self::Chain,
        Self::Salvage,
        Self::Par,
        Self::Bonus,
        Self::Avoid,
        Self::Shield,
        Self::Orb,
        Self::Cast,
        Self::Orbs,
        Self::Build,
        Self::Monolith,
        Self::Guard,
        Self::Block,
    ];

    /// Its name in the profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Fire => "fire",
            Self::Thrust => "thrust",
            Self::Ram => "ram",
            Self::Hot => "hot",
            Self::Chain => "chain",
            Self::Salvage => "salvage",
            Self::Par => "par",
            Self::Bonus => "bonus",
            Self::Avoid => "avoid",
            Self::Shield => "shield",
            Self::Orb => "orb",
            Self::Cast => "cast",
            Self::Orbs => "orbs",
            Self::Build => "build",
            Self::Monolith => "monolith",
            Self::Guard => "guard",
            Self::Block => "block",
        }
    }

    /// Those that could be taught now, the most pressing first.
    pub(super) fn at_hand(view: View<'_>) -> impl Iterator<Item = Self> {
        let candidates: &[Self] = match view.phase() {
            Phase::Approach => &[Self::Move, Self::Thrust, Self::Par],
            // Its name is on screen.
            Phase::Fight if view.enemies().any(|it| it.entrance.is_some()) => &[],
            Phase::Fight if view.player().dry => &[Self::Salvage],
            Phase::Fight if view.room() == 1 => &[Self::Fire, Self::Thrust, Self::Cast, Self::Orbs],
            Phase::Fight if view.mission().is_some() => {
                &[Self::Guard, Self::Fire, Self::Block, Self::Build, Self::Monolith, Self::Cast]
            }
            Phase::Fight => &[
                Self::Avoid,
                Self::Bonus,
                Self::Orb,
                Self::Shield,
                Self::Build,
                Self::Cast,
                Self::Orbs,
                Self::Fire,
                Self::Thrust,
                Self::Hot,
                Self::Chain,
                Self::Ram,
            ],
            _ => &[],
        };
        candidates.iter().copied().filter(move |lesson| lesson.is_at_hand(view))
    }

    /// Whether what it is about is there to be seen.
    fn is_at_hand(self, view: View<'_>) -> bool {
        let in_view = || view.enemies().filter(|enemy| enemy.in_view);
        match self {
            Self::Par => view.room() > 1,
            // A first boss is enough to take in.
            Self::Ram | Self::Hot | Self::Chain if in_view().any(|it| it.role == Role::Boss) => {
                false
            }
            Self::Hot => view.room() >= HOT_ROOM && view.rules().core.hot.is_some(),
            Self::Chain => view.room() >= HOT_ROOM && view.player().chain.is_some(),
            Self::Guard => {
                in_view().any(|it| it.role == Role::Monolith && it.phase > 1 && it.shield.is_some())
            }
            Self::Block => in_view().any(|enemy| enemy.role == Role::Block),
            Self::Cast => view.spells().next().is_some(),
            Self::Orbs => view.orbs().next().is_some(),
            Self::Build => view.building().is_some(),
            Self::Bonus => in_view().any(|enemy| enemy.role == Role::Bonus),
            Self::Avoid => in_view().any(|enemy| enemy.role == Role::Avoid),
            Self::Shield => in_view().any(|it| {
                it.role == Role::Regular && it.shield.is_some_and(|it| it.half_angle < 3.0)
            }),
            Self::Orb => view.pickups().any(|pickup| pickup.waits && pickup.heals),
            _ => true,
        }
    }

    pub(super) fn is_followed(
        self,
        view: View<'_>,
        events: &[Event],
        has_been_shown: bool,
    ) -> bool {
        let shown_by = |event: &Event| match self {
            Self::Move => matches!(event, Event::FightStarted {}),
            Self::Fire => matches!(event, Event::Killed { .. }),
            Self::Salvage => matches!(event, Event::BulletCollected { .. }),
            Self::Thrust => false,
            // These three happen by chance in the first rooms, which teaches nobody.
            Self::Ram => has_been_shown && matches!(event, Event::Rammed { .. }),
            Self::Hot => has_been_shown && matches!(event, Event::RanHot { .. }),
            Self::Chain => {
                has_been_shown && matches!(event, Event::ChainGrew { links: TRIED_LINKS.., .. })
            }
            Self::Monolith | Self::Guard => {
                matches!(event, Event::Killed { role: Role::Monolith, .. })
            }
            Self::Block => matches!(event, Event::Killed { role: Role::Block, .. }),
            Self::Cast => matches!(event, Event::Cast { .. }),
            Self::Orbs => matches!(event, Event::PowerReleased { .. }),
            Self::Build => matches!(event, Event::Built { .. }),
            Self::Par => has_been_shown && matches!(event, Event::FightStarted {}),
            Self::Bonus => matches!(event, Event::Killed { role: Role::Bonus, .. }),
            // Healing has other sources, so it counts only once the subject has come and gone.
            Self::Avoid | Self::Orb => {
                matches!(event, Event::Healed { id: BodyId::PLAYER, .. })
                    && has_been_shown
                    && !self.is_at_hand(view)
            }
            Self::Shield => {
                matches!(event, Event::Rammed { id, .. } if view.enemies().any(|it| it.id == *id && it.shield.is_some()))
            }
        };
        let is_warm = view.player().heat > TRIED_HEAT * view.rules().core.shutdown.get();
        events.iter().any(shown_by) || self == Self::Thrust && is_warm
    }

    pub fn prompt(self, settings: &Settings, device: Device, layout: &KeyLayout) -> Prompt {
        let bindings = &settings.bindings;
        let sides = if settings.left_handed { ["right", "left"] } else { ["left", "right"] };
        let keys = |action| match (device, action) {
            (Device::Touch, Action::Fire) => vec![say!("thumb-aim", side = sides[1])],
            (Device::Touch, Action::Thrust) => vec![say!("thumb-thrust")],
            (Device::Touch, _) => vec![say!("thumb-button", side = sides[1])],
            _ => bindings.labels(action, device, layout),
        };
        let keys = match self {
            Self::Move if device == Device::Pad => vec![say!("pad-left_stick")],
            Self::Move if device == Device::Touch => vec![say!("thumb-move", side = sides[0])],
            Self::Move => {
                let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
                ways.into_iter().filter_map(|way| keys(way).into_iter().next()).collect()
            }
            Self::Fire => keys(Action::Fire),
            // By now the stick's way to thrust is known.
            Self::Hot if device == Device::Touch => vec![say!("thumb-flame")],
            Self::Thrust | Self::Ram | Self::Hot | Self::Salvage | Self::Shield => {
                keys(Action::Thrust)
            }
            Self::Cast => keys(Action::Spell1),
            Self::Build => keys(Action::Build),
            _ => Vec::new(),
        };
        Prompt { keys, text: say!(id_of("lesson", self)) }
    }
}
