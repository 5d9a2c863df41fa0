//! The moments of a replay that are worth finding again.

use super::Replay;
use crate::balance::schema::{Means, Role};
use crate::math::Ticks;
use crate::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Room(u32),
    Monolith,
    /// The player was hit.
    Hit,
    Shutdown,
}

impl Replay {
    /// In order. It is played to find them, as far as it plays.
    pub(crate) fn marks(&self) -> Vec<(Ticks, Mark)> {
        let Ok(mut run) = self.seek(Ticks::ZERO) else { return Vec::new() };
        let mut marks = vec![(Ticks::ZERO, Mark::Room(run.view().room()))];
        for (tick, input) in (1..).map(Ticks).zip(self.inputs()) {
            let mark = |event: &Event| match *event {
                Event::RoomEntered { room } => Some(Mark::Room(room)),
                Event::Killed { role: Role::Monolith, .. } => Some(Mark::Monolith),
                Event::PlayerHurt { means, .. } if means != Means::Status => Some(Mark::Hit),
                Event::CoreShutdown { .. } => Some(Mark::Shutdown),
                _ => None,
            };
            marks.extend(run.step(*input).iter().filter_map(mark).map(|mark| (tick, mark)));
        }
        marks
    }
}
