//! Bullets knocked loose by a ram. They tumble, then fly to the player, so none is ever lost.

use super::actors::{Actors, Pickup, remove_where};
use super::event::Event;
use super::walls::Walls;
use crate::balance::Rules;
use crate::math::{TICK_SECONDS, Ticks, Vec2};

pub fn knock_loose(rules: &Rules, actors: &mut Actors, at: Vec2, direction: Vec2) {
    let velocity = direction * (rules.arena.pickup_speed.get() / 3.0);
    let pickup = Pickup { position: at, previous: at, velocity, age: Ticks::ZERO };
    actors.pickups.push(actors.world.spawn((pickup,)));
}

/// Moves them, and returns how many the player has collected.
pub fn drift(rules: &Rules, walls: &Walls, actors: &mut Actors, events: &mut Vec<Event>) -> u32 {
    if actors.pickups.is_empty() {
        return 0;
    }
    let player = actors.player().0;
    let delay = rules.arena.pickup_delay_seconds.ticks();
    for pickup in actors.world.query_mut::<&mut Pickup>() {
        pickup.age += Ticks::ONE;
        pickup.previous = pickup.position;
        pickup.position += if pickup.age <= delay {
            let path = pickup.velocity * (TICK_SECONDS * (1.0 - pickup.age.part_of(delay)));
            path * walls.free_part(pickup.position, path).floor()
        } else {
            (player.position - pickup.position)
                .capped(rules.arena.pickup_speed.get() * TICK_SECONDS)
        };
    }
    let has_arrived = |pickup: &Pickup| {
        pickup.age > delay && pickup.position.distance(player.position) < player.radius
    };
    collect(actors, events, has_arrived)
}

pub fn collect(actors: &mut Actors, events: &mut Vec<Event>, due: impl Fn(&Pickup) -> bool) -> u32 {
    let before = actors.pickups.len();
    remove_where(&mut actors.world, &mut actors.pickups, |pickup: &Pickup| {
        events.extend(due(pickup).then_some(Event::BulletCollected { at: pickup.position }));
        due(pickup)
    });
    (before - actors.pickups.len()) as u32
}
