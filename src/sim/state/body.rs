//! The components that every entity has, beside its gear and stats.

use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::math::{TICK_SECONDS, Ticks, Vec2};
use crate::sim::arena::{BodyId, Collider, Team};

/// A body that covers fewer pixels than this in a tick is still.
const STILL: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub id: BodyId,
    /// The player whom it is, or who built it. An enemy has none.
    pub seat: Option<Seat>,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// How far its neighbours move it in the next tick.
    pub jostle: Vec2,
    pub radius: f32,
    pub mass: f32,
    /// It is above walls and other bodies.
    pub airborne: bool,
    /// It has just run head-on into a wall.
    pub crashed: bool,
    /// How long it has not moved of its own accord.
    pub still: Ticks,
    /// Homing, chains and harmless blasts may pick it.
    pub is_targetable: bool,
    /// Its hull carries it, over walls and other enemies.
    pub is_carried: bool,
    /// It is a fallen player's, in a team. Nothing touches it, and it does nothing.
    pub is_wreck: bool,
}

impl Body {
    pub fn new(id: BodyId, seat: Option<Seat>, position: Vec2, radius: f32, mass: f32) -> Self {
        Self {
            id,
            seat,
            position,
            previous: position,
            velocity: Vec2::ZERO,
            jostle: Vec2::ZERO,
            radius,
            mass,
            airborne: false,
            crashed: false,
            still: Ticks::ZERO,
            is_targetable: true,
            is_carried: false,
            is_wreck: false,
        }
    }

    pub fn team(&self) -> Team {
        if self.seat.is_some() { Team::Player } else { Team::Hostile }
    }

    pub fn collider(&self, entity: Entity) -> Collider {
        let Self { id, position, radius, mass, airborne, is_targetable, is_carried, .. } = *self;
        Collider {
            entity,
            id,
            team: self.team(),
            position,
            radius,
            mass,
            airborne,
            is_targetable,
            is_carried,
        }
    }

    pub fn accelerate_to(&mut self, velocity: Vec2, acceleration: f32) {
        self.velocity += (velocity - self.velocity).capped(acceleration * TICK_SECONDS);
        // Being knocked about is not moving, and neither is pushing against a wall.
        let is_moving = velocity != Vec2::ZERO
            && (self.position - self.previous).length_squared() > STILL * STILL;
        self.still = if is_moving { Ticks::ZERO } else { self.still + Ticks::ONE };
    }

    /// Adds `impulse` as it would move a body of mass 1.
    pub fn knock(&mut self, impulse: Vec2) {
        if !self.airborne {
            self.velocity += impulse / self.mass;
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health {
    pub current: f32,
    pub max: f32,
    pub hurt_at: Ticks,
}

impl Health {
    pub fn full(max: f32, now: Ticks) -> Self {
        Self { current: max, max, hurt_at: now }
    }

    pub fn is_alive(self) -> bool {
        self.current > 0.0
    }

    pub fn set_max(&mut self, max: f32) {
        self.max = max;
        self.current = self.current.min(max);
    }
}
