//! What a hit or an effect may reach.

use std::collections::VecDeque;

use hecs::Entity;

use super::effort::Effort;
use super::rules::Ready;
use crate::balance::schema::{Card, Means, Source, Stat, Stats, Trigger};
use crate::math::Vec2;
use crate::sim::arena::SpatialGrid;
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Agent, Battlefield, Blame, Body, Brain, EffectContext, Event, Foe, Seat, Targeting,
};

/// A system takes this only if it can hurt, heal or set off a rule, since those may lead to any effect.
pub struct Combat<'a> {
    pub tick: TickContext<'a>,
    pub grid: &'a SpatialGrid,
    pub field: &'a mut Battlefield,
    pub state: &'a mut CombatState,
    pub events: &'a mut Vec<Event>,
}

/// What is pending within a tick. Nothing in it lasts into the next.
#[derive(Clone, Debug, Default)]
pub struct CombatState {
    pub(super) triggers: VecDeque<TriggerEvent>,
    /// The rules that answer one trigger. It is kept only for its allocation.
    pub(super) ready: Vec<Ready>,
    pub effort: Effort,
    /// The cards that have been picked up, for the run to take.
    pub found: Vec<(Seat, Card)>,
}

/// Something that has happened to a body, and that its rules may answer.
#[derive(Clone, Copy, Debug)]
pub struct TriggerEvent {
    pub trigger: Trigger,
    pub bearer: Entity,
    pub other: Option<Entity>,
    pub means: Option<Means>,
    /// It concerns this fitting alone.
    pub only: Option<Source>,
    /// The shot that it has happened to, where and as that was.
    pub shot: Option<EffectContext>,
    pub depth: u8,
}

impl TriggerEvent {
    pub fn new(trigger: Trigger, bearer: Entity) -> Self {
        Self { trigger, bearer, other: None, means: None, only: None, shot: None, depth: 0 }
    }

    pub fn with(self, other: Entity) -> Self {
        Self { other: Some(other), ..self }
    }
}

impl Combat<'_> {
    /// The player whom an effect concerns: the one behind it, or else the nearest.
    pub(super) fn seat_for(&mut self, blame: Blame, at: Vec2) -> Seat {
        blame.seat().unwrap_or_else(|| self.field.actors.nearest_seat(at))
    }
}

/// A body acting on itself, where it stands and as it aims. A building or a companion aims as its player does.
pub fn context_of(actors: &mut Actors, entity: Entity) -> Option<EffectContext> {
    let bodies = actors.view::<(&Body, &Stats, Option<(&Foe, &Brain)>)>();
    let (body, stats, enemy) = bodies.get(entity)?;
    let Body { id, seat, position, .. } = *body;
    let damage = stats[Stat::Damage];
    let context = match enemy {
        Some((foe, brain)) => {
            let agent = Agent::new(foe.blame, id, damage, foe.pace(stats));
            EffectContext { mark: brain.mark, ..EffectContext::new(agent, position, brain.facing) }
        }
        None => {
            let seat = seat?;
            let aim = actors.player::<&Targeting>(seat).aim;
            let agent = Agent::new(Blame::Player(seat), id, damage, 1.0);
            let facing = aim.unit_or(Vec2::RIGHT);
            EffectContext { mark: position + aim, ..EffectContext::new(agent, position, facing) }
        }
    };
    Some(EffectContext { subject: Some(entity), ..context })
}

pub fn context_of_player(actors: &mut Actors, seat: Seat) -> EffectContext {
    context_of(actors, actors.entity_of(seat)).expect("a player outlives the room")
}
