//! Setting a run up for several players.

use serde::{Deserialize, Serialize};

use super::builder::Setup;
use crate::balance::{Attribute, Rules};
use crate::sim::state::{MOST_SEATS, Seat};

/// How one player of a team begins, where that is not as the setup has it for all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeatSetup {
    pub drone: Option<String>,
    /// Beside those for all.
    pub gifts: Vec<String>,
    pub upgrades: Vec<Option<Attribute>>,
    pub bullets: Option<u32>,
    pub health: Option<f32>,
}

impl Setup {
    /// This many seats, from 1 to 4. Ranks, gifts, bullets, health and heat are then each player's.
    ///
    /// ```
    /// use ten_rounds::{Input, Run, Seat, Setup, Tables, vec2};
    /// let mut run = Run::new(&Tables::shipped(), Setup::new("duo").players(2))?;
    /// run.step_all(&[Input::idle(), Input::idle().thrusting(true)]);
    /// let heats: Vec<f32> = run.view().seats().map(|seat| seat.player().heat).collect();
    /// assert!(heats[0] == 0.0 && heats[1] > 0.0);
    /// # Ok::<(), ten_rounds::SetupError>(())
    /// ```
    pub fn players(self, players: u32) -> Self {
        Self { players, ..self }
    }

    /// One seat flies this drone instead of the others'.
    pub fn drone_for(mut self, seat: Seat, name: &str) -> Self {
        self.own_mut(seat).drone = Some(name.into());
        self
    }

    /// As [`Self::give`], for one seat.
    pub fn give_to(mut self, seat: Seat, card: &str) -> Self {
        self.own_mut(seat).gifts.push(card.into());
        self
    }

    fn own_mut(&mut self, seat: Seat) -> &mut SeatSetup {
        self.seats.resize_with(self.seats.len().max(seat.index() + 1), SeatSetup::default);
        &mut self.seats[seat.index()]
    }

    pub(super) fn own(&self, seat: Seat) -> Option<&SeatSetup> {
        self.seats.get(seat.index())
    }

    pub(crate) fn seat_count(&self) -> usize {
        (self.players as usize).clamp(1, MOST_SEATS)
    }

    pub(crate) fn is_a_team(&self) -> bool {
        self.players > 1
    }

    /// The spells, perks and technologies that a seat begins with.
    pub(super) fn gifts_of(&self, seat: Seat) -> impl Iterator<Item = &String> {
        self.gifts.iter().chain(self.own(seat).into_iter().flat_map(|it| &it.gifts))
    }
}

/// What the number of players multiplies things by.
#[derive(Clone, Copy, Debug)]
pub struct TeamScale {
    pub players: usize,
    pub crowd: f32,
    pub health: f32,
    pub lone_health: f32,
    pub damage: f32,
}

impl TeamScale {
    pub fn new(rules: &Rules, setup: &Setup, room: u32) -> Self {
        let players = setup.seat_count();
        match rules.teams.as_ref().and_then(|teams| teams.scaling(players)) {
            None => Self { players, crowd: 1.0, health: 1.0, lone_health: 1.0, damage: 1.0 },
            Some(it) => {
                const GREATEST_SWELL: f32 = 100.0;
                let step = 1.0 + it.growth_percent.of(1.0);
                // `powi` may round differently on another platform.
                let swell = (1..room.min(rules.last_room()))
                    .fold(1.0, |swell: f32, _| (swell * step).min(GREATEST_SWELL));
                Self {
                    players,
                    crowd: it.crowd_percent.of(1.0),
                    health: it.health_percent.of(swell),
                    lone_health: it.lone_health_percent.of(swell),
                    damage: it.damage_percent.of(swell),
                }
            }
        }
    }
}

pub(super) fn one() -> u32 {
    1
}

pub(super) fn is_one(players: &u32) -> bool {
    *players == 1
}
