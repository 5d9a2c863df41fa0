//! Filling a room past the limits that a setup has, for the swarm benchmark.

use super::components::{Foe, Origin};
use super::run::Run;
use super::shots::Shot;
use crate::math::Vec2;

/// Adds more of the room's first enemy, and shots of the player's gun with their places and directions.
/// A run that has been changed like this cannot be replayed.
pub fn add_swarm(run: &mut Run, enemies: &[Vec2], shots: &[(Vec2, Vec2)]) {
    let (rules, room) = (run.tables.rules(), &mut run.room);
    let (actors, weapon) = (&mut room.actors, room.pilot.kit.weapon);
    let first = actors.world.query_mut::<&Foe>().into_iter().next().map(|foe| foe.kind);
    let Some((kind, act)) = first.zip(actors.act_of(actors.player)) else { return };
    for at in enemies {
        actors.spawn_enemy(rules, kind, (*at, act.at), Origin::Wave, room.now);
    }
    actors.shots.extend(shots.iter().map(|&(at, facing)| {
        Shot::new(
            (&rules.weapon[weapon], weapon),
            &super::effects::Act { at, facing, ..act },
            act.agent.damage,
        )
    }));
}
