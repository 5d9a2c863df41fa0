//! Shots: steering them, flying them, and what they do to what they meet.

mod flight;
mod guidance;
mod impact;
mod pattern;

use self::flight::Airspace;
use crate::sim::combat::Combat;

/// Shots take their turns in order, and one that is fired meanwhile waits for the next tick.
pub fn fly(combat: &mut Combat<'_>, hostile_pace: f32) {
    let mut airspace = Airspace::new(combat.tick, combat.grid, hostile_pace);
    guidance::guide(combat, &mut airspace);

    let mut waiting = 0..combat.field.shots.count();
    while let Some((index, arrival)) =
        airspace.next_arrival(&mut combat.field.shots, &combat.field.props, &mut waiting)
    {
        let mut shot = combat.field.shots.get(index);
        impact::arrive(combat, &mut shot, &arrival, &mut airspace.crossings);
        combat.field.shots.set(index, shot);
    }
}
