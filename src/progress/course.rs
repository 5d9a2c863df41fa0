//! What a run sets out to do, and the setup that follows from it.

use super::Day;
use crate::balance::Tables;
use crate::replay::Mode;
use crate::sim::{Setup, SetupError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    #[default]
    Trial,
    Endless,
    Daily,
    /// By room.
    Stage(u32),
    /// By sector.
    Mission(u32),
}

impl Course {
    /// The course of a run in `mode` that began like this.
    pub fn of(mode: Mode, setup: &Setup) -> Self {
        let sector = setup.mission.as_ref().map(|mission| mission.sector);
        Self::new(mode, sector.unwrap_or(setup.room))
    }

    /// `number` is a stage's room or a mission's sector.
    pub fn new(mode: Mode, number: u32) -> Self {
        match mode {
            Mode::Trial => Self::Trial,
            Mode::Endless => Self::Endless,
            Mode::Daily => Self::Daily,
            Mode::Stage => Self::Stage(number),
            Mode::Campaign => Self::Mission(number),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Trial => Mode::Trial,
            Self::Endless => Mode::Endless,
            Self::Daily => Mode::Daily,
            Self::Stage(_) => Mode::Stage,
            Self::Mission(_) => Mode::Campaign,
        }
    }

    /// Whether it is played under the pacts that the player has chosen.
    pub fn takes_pacts(self) -> bool {
        matches!(self, Self::Trial | Self::Endless)
    }

    pub fn takes_teams(self) -> bool {
        matches!(self, Self::Trial | Self::Endless)
    }

    /// The seed that it is played on when none is given, unless that is a fresh one.
    pub fn own_seed(self, tables: &Tables, today: Day) -> Option<String> {
        match self {
            Self::Daily => Some(today.to_string()),
            Self::Stage(room) => Some(Setup::stage(tables, room).seed),
            Self::Trial | Self::Endless | Self::Mission(_) => None,
        }
    }

    /// For a player who would start a trial like `own`. A mission made here is in no campaign.
    pub fn setup(self, tables: &Tables, own: Setup) -> Result<Setup, SetupError> {
        if own.players != 1 && !self.takes_teams() {
            let mode = self.mode().name();
            return Err(SetupError(format!(
                "teams play trial and endless; {mode} is for one player"
            )));
        }
        Ok(match self {
            Self::Trial => own,
            Self::Endless => own.endless(),
            Self::Daily => Setup::daily(tables, &own.seed),
            Self::Stage(room) => Setup { seed: own.seed, ..Setup::stage(tables, room) },
            Self::Mission(sector) => own.mission(tables, sector)?,
        })
    }
}
