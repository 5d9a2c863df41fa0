//! Playing a replay again: to check it, to look at one moment, or to go on from its end.

use std::fmt;

use serde::Serialize;

use super::{Replay, Summary};
use crate::language::say;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Run;

/// A replay went differently than it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Desync {
    /// The first second that differs, counted from 1.
    pub second: u32,
    pub room: u32,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { second, room } = self;
        let clock = Ticks(second.saturating_mul(TICKS_PER_SECOND));
        let (second, clock) = (second.to_string(), clock.to_string());
        f.write_str(&say!("replay-differs", second = second, clock = clock, room = room))
    }
}

impl std::error::Error for Desync {}

/// A suspended run, ready to go on.
#[derive(Debug)]
pub struct Resumed {
    pub run: Run,
    /// The recording did not play back, so the run is at the door of its room instead.
    pub restarted_room: bool,
}

impl Replay {
    /// Plays it from the start, and returns the run as it ends if every second matches.
    pub fn verify(&self) -> Result<Run, Desync> {
        self.verify_watching(|_| {})
    }

    /// `watch` sees the run after each tick.
    pub(super) fn verify_watching(&self, mut watch: impl FnMut(&Run)) -> Result<Run, Desync> {
        let start = Run::new(&self.tables, self.setup.clone());
        let mut run = start.map_err(|_| Desync { second: 1, room: self.setup.room })?;
        for tick in 1..=self.journal.ticks().0 {
            self.advance(&mut run, Ticks(tick))?;
            watch(&run);
        }
        // Where a room began matters too, because seeking and resuming start from there.
        let doors = run.journal().checkpoints.iter().map(|door| (door.tick, door.carry.room));
        let same_doors =
            doors.eq(self.journal.checkpoints.iter().map(|it| (it.tick, it.carry.room)));
        if same_doors && self.ends_like(&run) { Ok(run) } else { Err(desync(&run)) }
    }

    /// The run after `tick` ticks, or at its end. At most that room is played to get there.
    pub fn seek(&self, tick: Ticks) -> Result<Run, Desync> {
        let tick = tick.min(self.journal.ticks());
        self.seek_from_snapshot(tick).map_or_else(|| self.seek_from_door(tick), Ok)
    }

    /// What the first `tick` inputs come to from the start, whether or not that was recorded.
    pub(crate) fn play_regardless(&self, tick: Ticks) -> Option<Run> {
        let mut run = Run::new(&self.tables, self.setup.clone()).ok()?;
        for inputs in self.rows().take(tick.0 as usize) {
            run.step_all(&inputs);
        }
        Some(run)
    }

    /// Brings a run of this replay to `tick`, going on from where it is if that is the shorter way.
    pub(crate) fn wind(&self, run: &mut Run, tick: Ticks) -> Result<(), Desync> {
        let snapshot = self.journal.snapshot_before(tick).map(|it| it.tick);
        if (snapshot.unwrap_or(self.room_entered_before(tick))..=tick).contains(&run.tick()) {
            self.advance(run, tick.min(self.journal.ticks()))
        } else {
            self.seek(tick).map(|sought| *run = sought)
        }
    }

    /// When the room that the run is in at `tick` was entered.
    pub(crate) fn room_entered_before(&self, tick: Ticks) -> Ticks {
        self.journal.door_before(tick)
    }

    pub(crate) fn resume(&self) -> Result<Resumed, Desync> {
        let end = self.journal.ticks();
        let is_right = |run: &Run| self.ends_like(run);
        let sought = (self.seek_from_snapshot(end).filter(is_right))
            .or_else(|| self.seek_from_door(end).ok().filter(is_right));
        match sought {
            Some(run) => Ok(Resumed { run, restarted_room: false }),
            None => Ok(Resumed { run: self.door_before(end)?, restarted_room: true }),
        }
    }

    /// A run that has won its last room, as if it had set out to go on past it.
    pub(crate) fn go_on(&self) -> Result<Run, Desync> {
        Self { setup: self.setup.clone().endless(), ..self.clone() }.seek(self.journal.ticks())
    }

    /// Plays the recording's next tick, if it has one.
    pub(crate) fn step<'a>(&self, run: &'a mut Run) -> Option<&'a [crate::sim::Event]> {
        self.inputs_at(run.tick()).map(|inputs| run.step_all(&inputs))
    }

    fn ends_like(&self, run: &Run) -> bool {
        let played = Summary::of(run);
        let recorded = &self.summary;
        (&played.hash, played.outcome, played.coins, played.score)
            == (&recorded.hash, recorded.outcome, recorded.coins, recorded.score)
    }

    /// `None` if there is no snapshot, or if what comes of it is not what was recorded.
    fn seek_from_snapshot(&self, tick: Ticks) -> Option<Run> {
        let snapshot = self.journal.snapshot_before(tick)?;
        let mut run = self.door_before(tick).ok()?.restored(snapshot, &self.journal)?;
        self.advance(&mut run, tick).ok().map(|()| run)
    }

    fn seek_from_door(&self, tick: Ticks) -> Result<Run, Desync> {
        let mut run = self.door_before(tick)?;
        self.advance(&mut run, tick).map(|()| run)
    }

    fn door_before(&self, tick: Ticks) -> Result<Run, Desync> {
        Run::resume(&self.tables, self.setup.clone(), self.journal.until(tick))
            .map_err(|_| Desync { second: 1, room: self.setup.room })
    }

    fn advance(&self, run: &mut Run, until: Ticks) -> Result<(), Desync> {
        while run.tick() < until {
            let before = run.tick();
            self.step(run);
            let hashes = &run.journal().hashes;
            let recorded =
                hashes.len().checked_sub(1).and_then(|last| self.journal.hashes.get(last));
            if run.tick() == before || hashes.last() != recorded {
                return Err(desync(run));
            }
        }
        Ok(())
    }
}

fn desync(run: &Run) -> Desync {
    Desync { second: run.tick().0.div_ceil(TICKS_PER_SECOND).max(1), room: run.view().room() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, a type that snapshots hold has changed, and `layout_1` needs its old form.
    #[test]
    fn a_released_snapshot_is_read_and_plays_on_exactly() {
        let file = include_bytes!("../../tests/released/1.0/replays/snapshots.replay");
        let replay = Replay::from_bytes(file).unwrap();
        assert!(!replay.journal.snapshots.is_empty());
        for snapshot in &replay.journal.snapshots {
            let mut run = replay.seek_from_snapshot(snapshot.tick).unwrap();
            let mut unbroken = replay.seek_from_door(snapshot.tick).unwrap();
            while let Some(events) = replay.step(&mut run) {
                assert_eq!(Some(events), replay.step(&mut unbroken));
            }
            assert_eq!(&Summary::of(&run), replay.summary());
        }
    }
}
