//! What the systems of a tick share.

use std::collections::VecDeque;

use super::actors::Actors;
use super::carry::RoomReport;
use super::components::Body;
use super::core::CoreState;
use super::crowd::Crowd;
use super::event::{Cause, Event};
use super::facts::Ambient;
use super::pilot::Pilot;
use super::triggers::Occasion;
use super::walls::{SIGHT_MARGIN, Walls};
use crate::balance::Rules;
use crate::math::Ticks;
use crate::rng::Stream;

/// What any blow may touch.
pub struct Combat<'a> {
    pub rules: &'a Rules,
    pub now: Ticks,
    pub walls: &'a Walls,
    pub crowd: &'a Crowd,
    pub actors: &'a mut Actors,
    pub pilot: &'a mut Pilot,
    pub report: &'a mut RoomReport,
    pub marks: &'a mut Marks,
    pub rng: &'a mut Stream,
    pub events: &'a mut Vec<Event>,
}

/// What blows leave behind for the rules that come later in a tick.
#[derive(Debug, Default)]
pub struct Marks {
    /// When a required enemy last reached a new lowest health.
    pub progress_at: Ticks,
    pub last_cause: Option<Cause>,
    pub occasions: VecDeque<Occasion>,
    /// How much of the tick's safety limit on effects has been used.
    pub effort: u32,
}

impl Combat<'_> {
    /// Notes what conditions may ask about the room.
    pub fn take_stock(&mut self) {
        let actors = &mut *self.actors;
        let player = actors.player_mut().0.position;
        let gaps = actors.buildings.iter().filter_map(|it| {
            Some(actors.world.query_one_mut::<&Body>(*it).ok()?.position.distance(player))
        });
        actors.ambient = Ambient {
            now: self.now,
            sight: self.walls.view_around(player).inset(SIGHT_MARGIN),
            // A core that has shut down counts as cold, so overheating never pays.
            heat: if self.pilot.core.state == CoreState::Shutdown {
                0.0
            } else {
                self.pilot.core.heat
            },
            bullets: self.pilot.bullets,
            thrusting: self.pilot.thrusting,
            building_gap: gaps.reduce(f32::min),
        };
    }
}
