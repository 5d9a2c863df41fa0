//! Shots in flight. There can be thousands and nothing refers to one, so they are arrays, not entities.

use serde::{Deserialize, Serialize};

use super::agent::{Agent, EffectContext};
use crate::balance::schema::Weapon;
use crate::balance::{Id, Rules};
use crate::math::Vec2;
use crate::sim::arena::{BodyId, Team};

/// The part of a shot that every tick reads.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flight {
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub radius: f32,
    pub range_left: f32,
    /// The last few bodies that it has been through, newest first.
    pub behind: [BodyId; 4],
    /// It can fly this much further, whichever way, before walls need another look.
    #[serde(skip)]
    pub open_range: f32,
    /// Always its agent's.
    pub team: Team,
    pub homes: bool,
}

impl Flight {
    /// In pixels a second.
    pub fn speed_at(&self, hostile_pace: f32) -> f32 {
        self.speed * self.team.pace(hostile_pace)
    }

    pub fn is_spent(&self) -> bool {
        self.range_left <= 0.0
    }
}

/// The part of a shot that matters only when it meets something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Payload {
    pub weapon: Id<Weapon>,
    pub agent: Agent,
    pub damage: f32,
    pub has_hit: bool,
    pub pierce: u32,
    pub bounces: u32,
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub flight: Flight,
    pub payload: Payload,
}

impl Shot {
    pub fn new(rules: &Rules, id: Id<Weapon>, context: &EffectContext, damage: f32) -> Self {
        let weapon = &rules.weapon[id];
        let flight = Flight {
            position: context.at,
            previous: context.at,
            direction: context.facing,
            speed: weapon.speed_at(context.agent.pace),
            radius: weapon.radius.get(),
            range_left: weapon.range.get(),
            behind: [BodyId::NOBODY; 4],
            open_range: 0.0,
            team: context.team(),
            homes: weapon.homing_degrees_per_second.get() > 0.0,
        };
        let payload = Payload {
            weapon: id,
            agent: context.agent,
            damage,
            has_hit: false,
            pierce: weapon.pierce.get(),
            bounces: weapon.bounces.get(),
            depth: context.depth,
        };
        Self { flight, payload }
    }

    /// For what it does where it is.
    pub fn context(&self) -> EffectContext {
        let Self { flight, payload } = self;
        let here = EffectContext::new(payload.agent, flight.position, flight.direction);
        EffectContext { depth: payload.depth, ..here }
    }
}

/// In the order in which they were fired. The two halves lie apart, so that flying reads little memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Shot>", into = "Vec<Shot>")]
pub struct Shots {
    flights: Vec<Flight>,
    payloads: Vec<Payload>,
    /// Some may have run out of range, so the list needs a look.
    has_spent: bool,
}

impl Shots {
    pub fn count(&self) -> usize {
        self.flights.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Shot> {
        self.flights.iter().zip(&self.payloads).map(|(&flight, &payload)| Shot { flight, payload })
    }

    pub fn push(&mut self, shot: Shot) {
        self.has_spent |= shot.flight.is_spent();
        self.flights.push(shot.flight);
        self.payloads.push(shot.payload);
    }

    pub fn get(&self, index: usize) -> Shot {
        Shot { flight: self.flights[index], payload: self.payloads[index] }
    }

    pub fn set(&mut self, index: usize, shot: Shot) {
        self.has_spent |= shot.flight.is_spent();
        self.flights[index] = shot.flight;
        self.payloads[index] = shot.payload;
    }

    /// For moving them. One that this leaves spent must be [`set`](Self::set) afterwards.
    pub fn halves(&mut self) -> (&mut [Flight], &[Payload]) {
        (&mut self.flights, &self.payloads)
    }

    /// Those that are `wanted` do nothing more, and go at the end of the tick.
    pub fn spend(&mut self, wanted: impl Fn(&Flight) -> bool) {
        self.has_spent = true;
        for flight in self.flights.iter_mut().filter(|flight| wanted(flight)) {
            flight.range_left = 0.0;
        }
    }

    pub fn remove_spent(&mut self) {
        if std::mem::take(&mut self.has_spent) {
            self.retain(|flight| !flight.is_spent());
        }
    }

    pub fn retain(&mut self, stays: impl Fn(&Flight) -> bool) {
        let mut flights = self.flights.iter();
        self.payloads.retain(|_| flights.next().is_some_and(&stays));
        self.flights.retain(stays);
    }
}

impl Extend<Shot> for Shots {
    fn extend<I: IntoIterator<Item = Shot>>(&mut self, shots: I) {
        let shots = shots.into_iter();
        self.flights.reserve(shots.size_hint().0);
        self.payloads.reserve(shots.size_hint().0);
        shots.for_each(|shot| self.push(shot));
    }
}

impl From<Vec<Shot>> for Shots {
    fn from(list: Vec<Shot>) -> Self {
        let mut shots = Self::default();
        shots.extend(list);
        shots
    }
}

impl From<Shots> for Vec<Shot> {
    fn from(shots: Shots) -> Self {
        shots.iter().collect()
    }
}
