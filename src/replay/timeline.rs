//! The moments of a replay that are worth finding again.

use super::Replay;
use crate::balance::schema::{Means, Role};
use crate::math::Ticks;
use crate::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Room(u32),
    Monolith,
    /// A player was hit.
    Hit,
    Shutdown,
}

impl Replay {
    /// Plays it as far as it plays, and returns its marks in order. The snapshots of that play take
    /// the place of the file's, which nothing has verified and another release may have written.
    pub(crate) fn survey(&mut self) -> Vec<(Ticks, Mark)> {
        let Ok(mut run) = self.seek(Ticks::ZERO) else { return Vec::new() };
        let mut marks = vec![(Ticks::ZERO, Mark::Room(run.view().room()))];
        for (tick, inputs) in (1..).map(Ticks).zip(self.rows()) {
            let mark = |event: &Event| match *event {
                Event::RoomEntered { room } => Some(Mark::Room(room)),
                Event::Killed { role: Role::Monolith, .. } => Some(Mark::Monolith),
                Event::PlayerHurt { means, .. } if means != Means::Status => Some(Mark::Hit),
                Event::CoreShutdown { .. } => Some(Mark::Shutdown),
                _ => None,
            };
            marks.extend(run.step_all(&inputs).iter().filter_map(mark).map(|mark| (tick, mark)));
        }
        self.journal.snapshots = run.journal().snapshots.clone();
        marks
    }
}
