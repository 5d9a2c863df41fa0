//! How new runs begin.

use std::rc::Rc;

use crate::balance::Tables;
use crate::balance::schema::Card;
use crate::bot::{Build, Skill};
use crate::campaign::SectorId;
use crate::progress::Course;
use crate::replay::Ghost;
use crate::sim::{Seat, Setup};

/// The default is the player's own trial, on a fresh seed.
#[derive(Default)]
pub struct Plan {
    /// One that the player has chosen. Going again keeps it.
    pub seed: Option<String>,
    /// Of a replay that has been taken over, instead of the present ones.
    pub tables: Option<Tables>,
    pub arrange: Option<Box<dyn Fn(Setup) -> Setup>>,
    pub bot: Option<(Build, Skill)>,
    /// Instead of the one last chosen.
    pub tier: Option<String>,
    /// With their ranks. If there are any, they stand for those last chosen.
    pub pacts: Vec<(String, u32)>,
    pub course: Course,
    /// From the offer before a mission.
    pub pick: Option<Card>,
    /// In a team, the drone of each seat. `None` is the player's own.
    pub team: Vec<Option<String>>,
    pub ghost: Option<Rc<Ghost>>,
}

impl Plan {
    pub fn of(course: Course) -> Self {
        Self { course, ..Self::default() }
    }

    /// Practice, on the ghost's own setup and tables.
    pub fn race(ghost: Rc<Ghost>) -> Self {
        let setup = ghost.setup.clone();
        Self {
            tables: Some(ghost.tables.clone()),
            arrange: Some(Box::new(move |_| setup.clone())),
            ghost: Some(ghost),
            ..Self::default()
        }
    }

    /// The team with which a run began, if it has one.
    pub fn team_of(setup: &Setup) -> Vec<Option<String>> {
        let drone = |seat: Seat| setup.seats.get(seat.index())?.drone.clone();
        Seat::among(setup.seat_count()).filter(|_| setup.is_a_team()).map(drone).collect()
    }

    pub fn with_its_team(&self, setup: Setup) -> Setup {
        let drones = Seat::ALL.into_iter().zip(&self.team);
        let drones = drones.filter_map(|(seat, drone)| Some((seat, drone.as_ref()?)));
        let setup = setup.players(self.team.len().max(1) as u32);
        drones.fold(setup, |setup, (seat, drone)| setup.drone_for(seat, drone))
    }

    /// A seed as a person typed, pasted or linked it. Nobody can see spaces at its ends.
    pub fn typed_seed(text: &str) -> Option<String> {
        Some(text.trim().to_owned()).filter(|seed| !seed.is_empty())
    }

    /// Its runs count for the profile. Any other is practice.
    pub fn counts(&self) -> bool {
        self.arrange.is_none() && self.bot.is_none()
    }

    /// The sector, if it is for a mission of the player's campaign.
    pub fn campaign_sector(&self) -> Option<SectorId> {
        match self.course {
            Course::Mission(sector) if self.counts() => Some(SectorId::numbered(sector)),
            _ => None,
        }
    }
}
