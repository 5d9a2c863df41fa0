//! A run in one line of JSON. The field names are part of the command line's contract.

use serde::{Deserialize, Serialize};

use crate::math::Ticks;
use crate::sim::{Cause, Outcome, RoomReport, Run, View};
use crate::text::printable_json;

/// How a run went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub seed: String,
    pub outcome: Standing,
    /// The last room entered.
    pub room: u32,
    pub ticks: Ticks,
    pub coins: u64,
    pub score: u64,
    /// [`Run::hash`] as 16 hexadecimal digits.
    pub hash: String,
    pub rooms: Vec<RoomReport>,
    /// What ended a lost run.
    pub cause: Option<Cause>,
    pub tier: Option<String>,
    pub drone: Option<String>,
    /// The sum of its pacts.
    #[serde(default)]
    pub pact_level: u32,
    /// The technologies from the vault and from elites.
    pub taken: Vec<String>,
    /// A mission's place in its campaign, counted from 1.
    pub sector: Option<u32>,
    /// How many seats it has.
    #[serde(default = "one")]
    pub players: u32,
    /// In a team, each seat's build. `drone` and `taken` are then the first seat's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<SeatSummary>,
}

/// One player of a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatSummary {
    pub drone: Option<String>,
    pub taken: Vec<String>,
}

fn one() -> u32 {
    1
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Victory,
    Defeat,
    Unfinished,
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        let view = run.view();
        let (outcome, cause) = match run.outcome() {
            Some(Outcome::Victory) => (Standing::Victory, None),
            Some(Outcome::Defeat(cause)) => (Standing::Defeat, Some(cause.clone())),
            None => (Standing::Unfinished, None),
        };
        let seat = |it: View<'_>| SeatSummary {
            drone: it.drone().map(Into::into),
            taken: it.taken().into(),
        };
        Self {
            seed: run.setup().seed().into(),
            outcome,
            room: view.room(),
            ticks: run.tick(),
            coins: view.coins(),
            score: view.score(),
            hash: format!("{:016x}", run.hash()),
            rooms: view.reports().cloned().collect(),
            cause,
            tier: view.tier().map(Into::into),
            drone: view.drone().map(Into::into),
            pact_level: view.pact_level(),
            taken: view.taken().into(),
            sector: view.mission().map(|mission| mission.sector),
            players: view.players(),
            seats: view.seats().filter(|_| view.is_a_team()).map(seat).collect(),
        }
    }

    /// The line that `simulate --json` prints.
    pub fn to_json(&self) -> String {
        printable_json(&serde_json::to_string(self).expect("a summary holds only plain data"))
    }

    pub fn is_victory(&self) -> bool {
        self.outcome == Standing::Victory
    }

    /// The time spent in fights.
    pub(crate) fn fight_ticks(&self) -> Ticks {
        self.rooms.iter().fold(Ticks::ZERO, |sum, room| sum + room.ticks)
    }

    /// The first room in which the player ran dry.
    pub(crate) fn first_dry_room(&self) -> Option<u32> {
        self.rooms.iter().find(|room| room.ran_dry).map(|room| room.room)
    }
}
