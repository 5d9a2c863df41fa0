//! Loose bullets, health orbs and elites' cards.

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::balance::schema::Card;
use crate::math::{Ticks, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Bullet,
    /// This share of maximum health.
    Health(f32),
    Card(Card),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub prize: Prize,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    /// It must be fetched.
    pub waits: bool,
    /// Nobody else can take it.
    pub owner: Option<Seat>,
}

impl Pickup {
    pub fn new(prize: Prize, owner: Option<Seat>, at: Vec2, velocity: Vec2) -> Self {
        Self { prize, position: at, previous: at, velocity, age: Ticks::ZERO, waits: false, owner }
    }
}
