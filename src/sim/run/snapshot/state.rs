//! What a snapshot holds: a clone of all that has changed since the room's door.

use serde::{Deserialize, Serialize};

use crate::sim::run::lifecycle::{Run, Stage};
use crate::sim::state::RoomState;

#[derive(Serialize, Deserialize)]
pub struct State {
    pub is_fighting: bool,
    pub income: u32,
    /// A mission's offers change these two parts of the carry.
    pub taken: Vec<String>,
    pub rerolls_spent: u32,
    pub room: RoomState,
}

impl State {
    /// `None` while cards wait, and once the room is clear.
    pub fn of(run: &Run) -> Option<Self> {
        // The pattern names every field, so that new state cannot be forgotten.
        let Run {
            carry,
            room,
            income,
            stage,
            tables: _,
            setup: _,
            journal: _,
            events: _,
            next_grounds: _,
        } = run;
        let is_fighting = match stage {
            Stage::Approach => false,
            Stage::Fight => true,
            _ => return None,
        };
        Some(Self {
            is_fighting,
            income: *income,
            taken: carry.taken.clone(),
            rerolls_spent: carry.rerolls_spent,
            room: room.state.clone(),
        })
    }

    /// `run` is at the door of the same room.
    pub fn put_into(self, run: &mut Run) {
        let Self { is_fighting, income, taken, rerolls_spent, room } = self;
        run.stage = if is_fighting { Stage::Fight } else { Stage::Approach };
        run.income = income;
        run.carry.taken = taken;
        run.carry.rerolls_spent = rerolls_spent;
        run.room.state = room;
    }
}
