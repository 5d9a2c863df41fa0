//! Pickups tumble and then fly to the nearest player, so none is ever lost. Only an orb in an alcove
//! or an elite's card must be fetched.

use crate::math::{TICK_SECONDS, Ticks};
use crate::sim::combat::{Allowance, Combat};
use crate::sim::setup::TickContext;
use crate::sim::state::{Ammo, Event, Health, Pickup, Prize, Seat};

/// An orb that waits is taken from this much further off than the drone's edge.
const ORB_REACH: f32 = 24.0;

pub fn drift(combat: &mut Combat<'_>) {
    if combat.field.pickups.is_empty() {
        return;
    }
    let TickContext { rules, walls, .. } = combat.tick;
    let delay = rules.arena.pickup_delay_seconds.ticks();
    let step = rules.arena.pickup_speed.get() * TICK_SECONDS;
    let players = combat.field.actors.player_positions();
    let nearest =
        |pickup: &Pickup| players[Seat::nearest(players.iter().copied(), pickup.position).index()];
    for pickup in &mut combat.field.pickups {
        pickup.age += Ticks::ONE;
        pickup.previous = pickup.position;
        if pickup.age <= delay {
            let path = pickup.velocity * (TICK_SECONDS * (1.0 - pickup.age.part_of(delay)));
            pickup.position += path * walls.raycast(pickup.position, path).floor();
        } else if !pickup.waits {
            pickup.position += (nearest(pickup) - pickup.position).capped(step);
        }
    }
    collect(combat, |pickup| {
        let reach = rules.player.radius.get() + ORB_REACH * f32::from(pickup.waits);
        pickup.age > delay && pickup.position.distance(nearest(pickup)) < reach
    });
}

/// Hands each pickup that is due to the nearest player.
pub fn collect(combat: &mut Combat<'_>, is_due: impl Fn(&Pickup) -> bool) {
    let taken: Vec<_> = combat.field.pickups.extract_if(.., |pickup| is_due(pickup)).collect();
    for Pickup { prize, position: at, .. } in taken {
        let actors = &mut combat.field.actors;
        let seat = actors.nearest_seat(at);
        match prize {
            Prize::Bullet => {
                actors.player::<&mut Ammo>(seat).add(1);
                combat.events.push(Event::BulletCollected { at });
            }
            Prize::Card(card) => combat.state.found.push(card),
            Prize::Health(share) => {
                let amount = share * actors.player::<&Health>(seat).max;
                let player = actors.entity_of(seat);
                combat.heal(player, amount, Allowance::Drawn);
            }
        }
    }
}
