//! What sets rules off waits in one queue, which is worked through in order each tick.

use super::context::{Combat, TriggerEvent};
use crate::balance::schema::Trigger;
use crate::sim::state::{Gear, Seat};

/// What an effect sets off is one step deeper than it, and nothing goes deeper than this.
pub const DEEPEST: u8 = 6;

impl Combat<'_> {
    pub fn raise(&mut self, event: TriggerEvent) {
        let gear = self.field.actors.get::<&Gear>(event.bearer);
        if event.depth < DEEPEST && gear.is_some_and(|gear| gear.listens_for(event.trigger)) {
            self.state.triggers.push_back(event);
        }
    }

    pub fn raise_on_player(&mut self, trigger: Trigger, seat: Seat) {
        self.raise(TriggerEvent::new(trigger, self.field.actors.entity_of(seat)));
    }

    /// Until the queue is empty, with whatever the rules add to it.
    pub fn run_triggers(&mut self) {
        while let Some(event) = self.state.triggers.pop_front() {
            self.answer(&event);
        }
    }
}
