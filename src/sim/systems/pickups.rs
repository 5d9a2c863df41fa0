//! Pickups tumble and then fly to their owner or the nearest player, so none is ever lost. Only an
//! orb in an alcove or an elite's card must be fetched.

use crate::math::{TICK_SECONDS, Ticks, Vec2};
use crate::sim::combat::{Allowance, Combat};
use crate::sim::setup::TickContext;
use crate::sim::state::{Ammo, Body, Event, Health, PerSeat, Pickup, Prize, Seat};

/// An orb that waits is taken from this much further off than the drone's edge.
const ORB_REACH: f32 = 24.0;

pub fn drift(combat: &mut Combat<'_>) {
    if combat.field.pickups.is_empty() {
        return;
    }
    let TickContext { rules, walls, .. } = combat.tick;
    let delay = rules.arena.pickup_delay_seconds.ticks();
    let step = rules.arena.pickup_speed.get() * TICK_SECONDS;
    let actors = &mut combat.field.actors;
    let players: PerSeat<Vec2> =
        actors.seats().map(|it| actors.player::<&Body>(it).position).collect();
    let flying = actors.flying();
    let taker = |pickup: &Pickup| {
        let flying = flying.iter().map(|seat| (*seat, players[seat.index()]));
        players[pickup.owner.unwrap_or_else(|| Seat::nearest(flying, pickup.position)).index()]
    };
    for pickup in &mut combat.field.pickups {
        pickup.age += Ticks::ONE;
        pickup.previous = pickup.position;
        if pickup.age <= delay {
            let path = pickup.velocity * (TICK_SECONDS * (1.0 - pickup.age.part_of(delay)));
            pickup.position += path * walls.raycast(pickup.position, path).floor();
        } else if !pickup.waits {
            pickup.position += (taker(pickup) - pickup.position).capped(step);
        }
    }
    collect(combat, |pickup| {
        let reach = rules.player.radius.get() + ORB_REACH * f32::from(pickup.waits);
        pickup.age > delay && pickup.position.distance(taker(pickup)) < reach
    });
}

/// Hands each pickup that is due to its owner, or to the nearest player.
pub fn collect(combat: &mut Combat<'_>, is_due: impl Fn(&Pickup) -> bool) {
    let taken: Vec<_> = combat.field.pickups.extract_if(.., |pickup| is_due(pickup)).collect();
    for Pickup { prize, position: at, owner, .. } in taken {
        let actors = &mut combat.field.actors;
        let seat = owner.unwrap_or_else(|| actors.nearest_seat(at));
        match prize {
            Prize::Bullet => {
                actors.player::<&mut Ammo>(seat).add(1);
                combat.events.push(Event::BulletCollected { seat, at });
            }
            Prize::Card(card) => combat.state.found.push((seat, card)),
            Prize::Health(share) => {
                let amount = share * actors.player::<&Health>(seat).max;
                let player = actors.entity_of(seat);
                combat.heal(player, amount, Allowance::Drawn);
            }
        }
    }
}
