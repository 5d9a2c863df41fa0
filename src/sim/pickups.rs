//! Loose bullets and health orbs. They tumble and then fly to the player, so none is ever lost;
//! only an orb in an alcove must be fetched.

use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::combat::Combat;
use super::components::Foe;
use super::event::Event;
use crate::balance::schema::Role;
use crate::math::{TICK_SECONDS, Ticks, Vec2};
use crate::rng::Stream;

/// A safety limit: with this many loose, nothing more drops.
const MOST_PICKUPS: usize = 1000;
/// An orb that waits is taken from this much further off than the drone's edge.
const ORB_REACH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Bullet,
    /// This share of maximum health.
    Health(f32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub prize: Prize,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    age: Ticks,
    pub waits: bool,
}

impl Pickup {
    fn new(prize: Prize, at: Vec2, velocity: Vec2, waits: bool) -> Self {
        Self { prize, position: at, previous: at, velocity, age: Ticks::ZERO, waits }
    }
}

pub fn scatter(combat: &mut Combat<'_>, at: Vec2, prizes: impl IntoIterator<Item = Prize>) {
    let (speed, actors) = (combat.rules.arena.pickup_speed.get() / 3.0, &mut *combat.actors);
    for prize in prizes.into_iter().take(MOST_PICKUPS.saturating_sub(actors.pickups.len())) {
        let pickup = Pickup::new(prize, at, combat.rng.direction() * speed, false);
        actors.pickups.push(pickup);
    }
}

pub fn loose_bullets(actors: &Actors) -> u32 {
    actors.pickups.iter().filter(|pickup| pickup.prize == Prize::Bullet).count() as u32
}

pub fn drift(combat: &mut Combat<'_>) {
    if combat.actors.pickups.is_empty() {
        return;
    }
    let (arena, player) = (&combat.rules.arena, combat.actors.player().0);
    let delay = arena.pickup_delay_seconds.ticks();
    for pickup in &mut combat.actors.pickups {
        pickup.age += Ticks::ONE;
        pickup.previous = pickup.position;
        if pickup.age <= delay {
            let path = pickup.velocity * (TICK_SECONDS * (1.0 - pickup.age.part_of(delay)));
            pickup.position += path * combat.walls.free_part(pickup.position, path).floor();
        } else if !pickup.waits {
            let step = arena.pickup_speed.get() * TICK_SECONDS;
            pickup.position += (player.position - pickup.position).capped(step);
        }
    }
    collect(combat, |pickup| {
        let reach = player.radius + ORB_REACH * f32::from(pickup.waits);
        pickup.age > delay && pickup.position.distance(player.position) < reach
    });
}

pub fn collect(combat: &mut Combat<'_>, is_due: impl Fn(&Pickup) -> bool) {
    let taken: Vec<_> = combat.actors.pickups.extract_if(.., |pickup| is_due(pickup)).collect();
    for Pickup { prize, position: at, .. } in taken {
        match prize {
            Prize::Bullet => {
                combat.pilot.bullets = combat.pilot.bullets.saturating_add(1);
                combat.events.push(Event::BulletCollected { at });
            }
            Prize::Health(share) => {
                combat.heal(combat.actors.player, share * combat.actors.player().1.most);
            }
        }
    }
}

/// Brings health orbs to a boss room's alcoves, one at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alcoves {
    waited: Ticks,
    rng: Stream,
}

impl Alcoves {
    pub fn new(rng: Stream) -> Self {
        Self { waited: Ticks::ZERO, rng }
    }

    pub fn advance(&mut self, combat: &mut Combat<'_>) {
        let (arena, alcoves) = (&combat.rules.arena, &combat.walls.map().alcoves);
        let actors = &mut *combat.actors;
        if alcoves.is_empty()
            || combat.pilot.healing_left(&actors.player_stats()) < 1.0
            || !actors.world.query_mut::<&Foe>().into_iter().any(|foe| foe.role == Role::Boss)
            || actors.pickups.iter().any(|pickup| pickup.waits)
        {
            return;
        }
        self.waited += Ticks::ONE;
        if self.waited >= arena.orb_seconds.ticks()
            && let Some(at) = self.rng.pick(alcoves).map(|tile| tile.centre())
        {
            let orb =
                Pickup::new(Prize::Health(arena.orb_health_percent.of(1.0)), at, Vec2::ZERO, true);
            actors.pickups.push(orb);
            combat.events.push(Event::OrbAppeared { at });
            self.waited = Ticks::ZERO;
        }
    }
}
