//! Filling a room past the limits that a setup has, for the swarm benchmark.

use super::lifecycle::Run;
use crate::math::Vec2;
use crate::sim::combat::context_of_player;
use crate::sim::setup::{Spawn, spawn_enemy};
use crate::sim::state::{EffectContext, Foe, Kit, Origin, Seat, Shot};

/// Adds more of the room's first enemy, and shots of the player's gun with their places and directions.
/// A run that has been changed like this cannot be replayed.
pub fn add_swarm(run: &mut Run, enemies: &[Vec2], shots: &[(Vec2, Vec2)]) {
    let tick = run.room.terms.at(run.tables.rules(), run.room.state.now);
    let field = &mut run.room.state.field;
    let actors = &mut field.actors;
    let Some(kind) = actors.query::<&Foe>().next().map(|foe| foe.kind) else { return };
    let player = context_of_player(actors, Seat::FIRST);
    let weapon = actors.player::<&Kit>(Seat::FIRST).weapon;
    for &at in enemies {
        spawn_enemy(tick, Spawn { kind, at, mark: player.at, origin: Origin::Wave }, actors);
    }
    field.shots.extend(shots.iter().map(|&(at, facing)| {
        Shot::new(tick.rules, weapon, &EffectContext { at, facing, ..player }, player.agent.damage)
    }));
}
