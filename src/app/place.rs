//! Where the player is: the screens, and the parts of those that have several.

use crate::campaign::SectorId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Shop,
    Loadout,
    Codex,
    Modes,
    Stages,
    Seed,
    Records,
    Board,
    /// The offer before a sector's mission.
    Briefing(SectorId),
    Settings(Tab),
    Confirm(Question),
    Fight,
    Cards,
    Pause,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    ScreenAndSound,
    Play,
    Controls,
}

/// The part of the shop that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Ranks,
    Spells,
    Perks,
    Drones,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Enemies,
    Traits,
    Technologies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    ReplaceRun,
    /// With a trial that goes on.
    ReplaceEndless,
    ReplaceCampaign,
    AbandonRun,
}

/// The part of the records that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// With its page, counted from 0.
    History(usize),
    Bests(usize),
}
