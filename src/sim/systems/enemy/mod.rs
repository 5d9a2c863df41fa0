//! Enemies follow the states that the tables give them.

mod attention;
mod brain;
mod senses;
mod steering;

use hecs::Entity;

use crate::balance::Id;
use crate::balance::schema::{Effect, Enemy};
use crate::rng::Stream;
use crate::sim::arena::Paths;
use crate::sim::combat::{Combat, context_of};
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Agent, Body, EffectContext, Event, Foe, Kind};

use brain::Mind;
use senses::Surroundings;

/// What a state calls for in this tick. It is carried out once everyone has moved.
pub struct Intent<'a> {
    owner: Entity,
    effects: &'a [Effect],
    /// The kind of its parts at which they happen, if not at itself.
    from: Option<Id<Enemy>>,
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
    attention::shift(tick, actors);
    let surroundings = Surroundings::new(tick, actors);
    actors.for_each::<brain::Components<'_>>(&[Kind::Enemy], |owner, components| {
        let mut mind = Mind::new(components, &surroundings);
        if mind.waits_for_entrance(events) {
            return;
        }
        let has_entered = mind.choose_state(rng, events);
        let state = mind.state();
        let from = || state.from.as_ref().map(|link| link.id);
        if has_entered && !state.enter.is_empty() {
            intents.push(Intent { owner, effects: &state.enter, from: from() });
        }
        if let Some(repeat) = &state.repeat
            && mind.age().0.is_multiple_of(repeat.every_seconds.ticks().0.max(1))
        {
            intents.push(Intent { owner, effects: &repeat.then, from: from() });
        }
        mind.aim(state);
        mind.steer(state, paths);
    });
    intents
}

pub fn act(combat: &mut Combat<'_>, intents: Vec<Intent<'_>>) {
    for Intent { owner, effects, from } in intents {
        let Some(context) = context_of(&mut combat.field.actors, owner) else { continue };
        match from {
            None => combat.perform(&context, effects),
            Some(kind) => conduct(combat, context.agent, kind, effects),
        }
    }
}

/// A hull acts, with its own strength, from each of its parts of a kind that is on screen.
fn conduct(combat: &mut Combat<'_>, hull: Agent, kind: Id<Enemy>, effects: &[Effect]) {
    let sight = combat.field.facts.sight;
    let mut parts = Vec::new();
    combat.field.actors.for_each::<(&Foe, &Body)>(&[Kind::Enemy], |part, (foe, body)| {
        if foe.kind == kind
            && foe.assembly.attachment().is_some_and(|it| it.owner == hull.id)
            && sight.inset(-body.radius).contains(body.position)
        {
            parts.push(part);
        }
    });
    for part in parts {
        if let Some(own) = context_of(&mut combat.field.actors, part) {
            let agent = Agent { id: own.agent.id, ..hull };
            combat.perform(&EffectContext { agent, ..own }, effects);
        }
    }
}
