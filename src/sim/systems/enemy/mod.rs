//! Enemies follow the states that the tables give them.

mod brain;
mod senses;
mod steering;

use hecs::Entity;

use crate::balance::schema::Effect;
use crate::rng::Stream;
use crate::sim::arena::Paths;
use crate::sim::combat::{Combat, context_of};
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Event, Kind};

use brain::Mind;
use senses::Surroundings;

/// What a state calls for in this tick. It is carried out once everyone has moved.
pub struct Intent<'a> {
    owner: Entity,
    effects: &'a [Effect],
}

/// Each enemy takes an exit, aims and steers.
pub fn think<'a>(
    tick: TickContext<'a>,
    actors: &mut Actors,
    paths: &mut Paths,
    rng: &mut Stream,
    events: &mut Vec<Event>,
) -> Vec<Intent<'a>> {
    let mut intents = Vec::new();
    if actors.count(Kind::Enemy) == 0 {
        return intents;
    }
    let surroundings = Surroundings::new(tick, actors);
    actors.for_each::<brain::Components<'_>>(&[Kind::Enemy], |owner, components| {
        let mut mind = Mind::new(components, &surroundings);
        let has_entered = mind.choose_state(rng, events);
        let state = mind.state();
        if has_entered && !state.enter.is_empty() {
            intents.push(Intent { owner, effects: &state.enter });
        }
        if let Some(repeat) = &state.repeat
            && mind.age().0.is_multiple_of(repeat.every_seconds.ticks().0.max(1))
        {
            intents.push(Intent { owner, effects: &repeat.then });
        }
        mind.aim(state);
        mind.steer(state, paths);
    });
    intents
}

pub fn act(combat: &mut Combat<'_>, intents: Vec<Intent<'_>>) {
    for Intent { owner, effects } in intents {
        if let Some(context) = context_of(&mut combat.field.actors, owner) {
            combat.perform(&context, effects);
        }
    }
}
