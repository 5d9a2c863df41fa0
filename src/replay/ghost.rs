//! A recorded run as something to race. It is played once beforehand, and is then only looked at,
//! so it cannot change the run that races it.

use std::fmt;

use super::{Desync, Replay};
use crate::balance::{Attribute, Tables};
use crate::language::say;
use crate::math::{Ticks, Vec2};
use crate::sim::{Phase, Setup, View};

#[derive(Debug)]
pub struct Ghost {
    pub tables: Tables,
    pub setup: Setup,
    pub drone: Option<String>,
    visits: Vec<Visit>,
}

/// Its time in one room.
#[derive(Debug)]
struct Visit {
    room: u32,
    /// The door that it came by.
    door: Option<Attribute>,
    /// One for each tick of the fight.
    track: Vec<GhostPose>,
    cleared: Option<Split>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GhostPose {
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: f32,
    pub is_thrusting: bool,
}

/// A run's totals as it clears a room.
#[derive(Clone, Copy, Debug)]
struct Split {
    fought: Ticks,
    score: u64,
}

impl Split {
    fn until(view: View<'_>, room: u32) -> Self {
        let reports = || view.reports().filter(|it| it.room <= room);
        Self {
            fought: reports().fold(Ticks::ZERO, |sum, it| sum + it.ticks),
            score: reports().map(|it| u64::from(it.score)).sum(),
        }
    }
}

/// How a run stands against a ghost, at the last room that it has cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// Each is above zero where the run is the better.
    Measured { seconds: f32, score: i64 },
    /// The ghost never cleared that room.
    Outlasted,
}

#[derive(Debug, PartialEq)]
pub enum GhostError {
    OfATeam(u32),
    Desync(Desync),
}

impl fmt::Display for GhostError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OfATeam(players) => f.write_str(&say!("replay-of-a-team", n = players)),
            Self::Desync(desync) => desync.fmt(f),
        }
    }
}

impl Ghost {
    pub fn of(replay: &Replay) -> Result<Self, GhostError> {
        if replay.setup.is_a_team() {
            return Err(GhostError::OfATeam(replay.setup.players));
        }
        let mut visits = Vec::new();
        let end = replay.verify_watching(|run| follow(&mut visits, run.view()));
        let drone = end.map_err(GhostError::Desync)?.view().drone().map(Into::into);
        Ok(Self { tables: replay.tables.clone(), setup: replay.setup.clone(), drone, visits })
    }

    fn visit(&self, room: u32) -> Option<&Visit> {
        self.visits.iter().find(|visit| visit.room == room)
    }

    /// The door by which it came into a room.
    pub fn door_into(&self, room: u32) -> Option<Attribute> {
        self.visit(room)?.door
    }

    /// Where it was as far into the same fight. Before the fight, it waits where it began its own.
    pub fn pose(&self, view: View<'_>) -> Option<GhostPose> {
        let visit = self.visit(view.room()).filter(|it| it.door == view.mutation())?;
        let pose = *visit.track.get((view.report().ticks - Ticks::ONE).0 as usize)?;
        match view.phase() {
            Phase::Approach => {
                Some(GhostPose { previous: pose.position, is_thrusting: false, ..pose })
            }
            Phase::Fight => Some(pose),
            _ => None,
        }
    }

    /// `None` until the run has cleared a room.
    pub fn gap(&self, view: View<'_>) -> Option<Gap> {
        let room = view.reports().filter(|it| it.cleared).last()?.room;
        let own = Split::until(view, room);
        Some(self.visit(room).and_then(|it| it.cleared).map_or(Gap::Outlasted, |ghost| {
            Gap::Measured {
                seconds: ghost.fought.seconds() - own.fought.seconds(),
                score: own.score as i64 - ghost.score as i64,
            }
        }))
    }
}

fn follow(visits: &mut Vec<Visit>, view: View<'_>) {
    let room = view.room();
    if visits.last().is_none_or(|visit| visit.room != room) {
        visits.push(Visit { room, door: view.mutation(), track: Vec::new(), cleared: None });
    }
    let Some(visit) = visits.last_mut() else { return };
    if visit.track.len() < view.report().ticks.0 as usize {
        let player = view.player();
        visit.track.push(GhostPose {
            position: player.position,
            previous: player.previous,
            facing: player.facing,
            is_thrusting: player.thrusting,
        });
    }
    if view.report().cleared {
        visit.cleared = Some(Split::until(view, room));
    }
}
