//! Naming a run's players.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::math::Vec2;
use crate::sim::arena::BodyId;

pub const MOST_SEATS: usize = 4;

/// One value for each player in the room, by seat.
pub type PerSeat<T> = ArrayVec<T, MOST_SEATS>;

/// Names one of a run's players. On screen, in scripts and in JSON, seats are numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const ALL: [Self; MOST_SEATS] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seats of a run with this many players.
    pub(crate) fn among(players: usize) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(players)
    }

    /// Counted from 0: its place in the inputs of [`Run::step_all`](crate::Run::step_all).
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Counted from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The id of its drone, in every room of a run that has this seat.
    pub fn body(self) -> BodyId {
        BodyId(self.0.into())
    }

    /// The seed of what is drawn for this seat alone.
    pub(crate) fn seed(self, of_the_run: &str) -> String {
        if self == Self::FIRST { of_the_run.into() } else { format!("{of_the_run}/seat/{self}") }
    }

    /// Of the players at these positions. The earlier seat wins a tie.
    pub(crate) fn nearest(players: impl Iterator<Item = (Self, Vec2)>, to: Vec2) -> Self {
        let gaps = players.map(|(seat, position)| (seat, (position - to).length_squared()));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Self::FIRST, |(seat, _)| seat)
    }
}

/// Its number.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|it| it.number() == number).ok_or("seats are numbered 1 to 4")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}
