//! What a snapshot holds: a clone of all that has changed since the room's door.

use serde::{Deserialize, Serialize};

use crate::sim::run::lifecycle::{Run, RunState};
use crate::sim::state::{PerSeat, RoomState, Seat};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub is_fighting: bool,
    pub seats: PerSeat<SeatState>,
    pub room: RoomState,
}

#[derive(Serialize, Deserialize)]
pub struct SeatState {
    pub income: u32,
    /// Elites' cards and a mission's offers change these two parts of the carry.
    pub taken: Vec<String>,
    pub rerolls_spent: u32,
}

impl State {
    /// `None` while cards wait, and once the room is clear.
    pub fn of(run: &Run) -> Option<Self> {
        // The pattern names every field, so that new state cannot be forgotten.
        let Run {
            carry,
            room,
            incomes,
            run_state,
            tables: _,
            setup: _,
            journal: _,
            events: _,
            next_grounds: _,
        } = run;
        let is_fighting = match run_state {
            RunState::Approach => false,
            RunState::Fight => true,
            _ => return None,
        };
        let seats = carry.seats.iter().zip(*incomes).map(|(own, income)| SeatState {
            income,
            taken: own.taken.clone(),
            rerolls_spent: own.rerolls_spent,
        });
        Some(Self { is_fighting, seats: seats.collect(), room: room.state.clone() })
    }

    /// `run` is at the door of the same room.
    pub fn put_into(self, run: &mut Run) {
        let Self { is_fighting, seats, room } = self;
        run.run_state = if is_fighting { RunState::Fight } else { RunState::Approach };
        for (seat, SeatState { income, taken, rerolls_spent }) in Seat::ALL.into_iter().zip(seats) {
            run.incomes[seat.index()] = income;
            run.carry[seat].taken = taken;
            run.carry[seat].rerolls_spent = rerolls_spent;
        }
        run.room.state = room;
    }
}
