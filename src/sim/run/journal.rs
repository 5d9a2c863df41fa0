//! What a run has been told and what became of it: the makings of a replay.

use serde::{Deserialize, Serialize};

use super::snapshot::{Snapshot, Strides, thinned};
use crate::balance::Rules;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::setup::{Carry, SeatCarry};
use crate::sim::state::{Input, MOST_SEATS, PerSeat, Seat};

/// The longest run that a replay holds: twenty hours, shared among its seats.
pub const MOST_TICKS: Ticks = Ticks(20 * 3600 * TICKS_PER_SECOND);
/// For all of a run's snapshots together.
pub const MOST_SNAPSHOT_BYTES: usize = 4 << 20;

/// The door into one room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub tick: Ticks,
    /// Its lists hold only what has joined them since the door before, or a long run's record
    /// would grow with the square of its rooms.
    pub carry: Carry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    /// For each seat, one for each tick.
    pub inputs: PerSeat<Vec<Input>>,
    /// The low half of the state hash after each whole second.
    pub hashes: Vec<u32>,
    pub checkpoints: Vec<Checkpoint>,
    /// In order. They only shorten the way from a door, so any may be missing.
    pub snapshots: Vec<Snapshot>,
}

impl Journal {
    pub fn new(seats: usize) -> Self {
        Self {
            inputs: Seat::among(seats).map(|_| Vec::new()).collect(),
            hashes: Vec::new(),
            checkpoints: Vec::new(),
            snapshots: Vec::new(),
        }
    }

    pub fn ticks(&self) -> Ticks {
        Ticks(self.inputs[0].len() as u32)
    }

    /// Each seat's input for the tick after `tick` ticks, if there is one.
    #[inline]
    pub fn inputs_at(&self, tick: Ticks) -> Option<PerSeat<Input>> {
        let mut row = PerSeat::new();
        for inputs in &self.inputs {
            row.push(*inputs.get(tick.0 as usize)?);
        }
        Some(row)
    }

    /// Notes that a room is entered at `tick` with `carry`.
    pub fn enter(&mut self, tick: Ticks, mut carry: Carry) {
        let noted = |count: &dyn Fn(&Carry) -> usize| -> usize {
            self.checkpoints.iter().map(|door| count(&door.carry)).sum()
        };
        for (seat, own) in Seat::ALL.into_iter().zip(&mut carry.seats) {
            own.upgrades = own.upgrades.split_off(noted(&|it| it[seat].upgrades.len()));
            own.taken = own.taken.split_off(noted(&|it| it[seat].taken.len()));
        }
        carry.reports = carry.reports.split_off(noted(&|it| it.reports.len()));
        self.checkpoints.push(Checkpoint { tick, carry });
    }

    /// With too many, their gaps are widened.
    pub fn keep(&mut self, snapshot: Snapshot) {
        self.snapshots.push(snapshot);
        let mut widest = Strides::ONE;
        while self.snapshots.iter().map(Snapshot::size).sum::<usize>() > MOST_SNAPSHOT_BYTES
            && widest < Strides::MOST
        {
            widest = widest + widest;
            self.snapshots = thinned(&self.snapshots, widest);
        }
    }

    /// When the room that the run is in at `tick` was entered.
    pub fn door_before(&self, tick: Ticks) -> Ticks {
        self.checkpoints
            .iter()
            .map(|door| door.tick)
            .rfind(|door| *door <= tick)
            .unwrap_or_default()
    }

    /// The latest snapshot of that room by then.
    pub fn snapshot_before(&self, tick: Ticks) -> Option<&Snapshot> {
        let latest = self.snapshots.iter().rfind(|it| it.tick <= tick)?;
        (latest.tick > self.door_before(tick)).then_some(latest)
    }

    /// When the latest room was entered, and all that was carried into it.
    pub fn last_door(&self) -> Option<(Ticks, Carry)> {
        let Checkpoint { tick, carry } = self.checkpoints.last()?;
        let carries = || self.checkpoints.iter().map(|door| &door.carry);
        let whole_of = |seat: Seat| SeatCarry {
            upgrades: carries().flat_map(|it| &it[seat].upgrades).copied().collect(),
            taken: carries().flat_map(|it| &it[seat].taken).cloned().collect(),
            ..carry[seat]
        };
        let whole = Carry {
            seats: Seat::among(carry.seats.len()).map(whole_of).collect(),
            reports: carries().flat_map(|it| &it.reports).cloned().collect(),
            ..*carry
        };
        Some((*tick, whole))
    }

    /// Whether its parts agree and a room can be built at each door, for one that was read from a file.
    pub fn is_sound(&self, rules: &Rules) -> bool {
        let mut upgrades = [0; MOST_SEATS];
        let opens = |Checkpoint { tick, carry }: &Checkpoint| {
            let has_one_for_each_room = |(sum, own): (&mut usize, &SeatCarry)| {
                *sum += own.upgrades.len();
                *sum + 1 == carry.room as usize
            };
            *tick <= self.ticks()
                && carry.seats.len() == self.inputs.len()
                && upgrades.iter_mut().zip(&carry.seats).all(has_one_for_each_room)
                && carry.suits(rules)
        };
        self.hashes.len() == (self.ticks().0 / TICKS_PER_SECOND) as usize
            && self.checkpoints.first().is_some_and(|door| door.tick == Ticks::ZERO)
            && self.checkpoints.is_sorted_by_key(|door| door.tick)
            && self.checkpoints.iter().all(opens)
    }

    /// The journal as it stood at `tick`.
    pub fn until(&self, tick: Ticks) -> Self {
        let seconds = (tick.0 / TICKS_PER_SECOND) as usize;
        Self {
            inputs: self
                .inputs
                .iter()
                .map(|it| it[..it.len().min(tick.0 as usize)].to_vec())
                .collect(),
            hashes: self.hashes.iter().take(seconds).copied().collect(),
            checkpoints: self.checkpoints.iter().filter(|at| at.tick <= tick).cloned().collect(),
            snapshots: self.snapshots.iter().filter(|at| at.tick <= tick).cloned().collect(),
        }
    }
}
