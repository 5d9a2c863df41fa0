//! Shots in flight. There can be thousands and nothing refers to one, so they are arrays, not entities.

use serde::{Deserialize, Serialize};

use super::agent::{Agent, EffectContext, FromShot};
use crate::balance::schema::{Card, Weapon};
use crate::balance::{Id, Rules};
use crate::math::Vec2;
use crate::sim::arena::{BodyId, Team};

/// A safety limit on the radius that a shot can grow to.
pub const LARGEST_SHOT: f32 = 90.0;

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
    /// Each tick must steer it, grow it or lay its trail.
    pub is_guided: bool,
    /// It is above all bodies.
    pub is_aloft: bool,
}

impl Flight {
    /// In pixels a second.
    pub fn speed_at(&self, hostile_pace: f32) -> f32 {
        self.speed * self.team.pace(hostile_pace)
    }

    pub fn is_spent(&self) -> bool {
        self.range_left <= 0.0
    }

    /// Holds for one tick.
    pub fn pass_walls(&mut self) {
        self.open_range = f32::MAX;
    }
}

/// How far a shot is along its weapon's path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trajectory {
    Straight,
    /// Where it is, as seen from its shooter.
    Orbit {
        angle: f32,
        distance: f32,
    },
    /// It turns back once it has flown this far.
    Out {
        reach: f32,
    },
    Back,
    /// In a throw of this length.
    Lob {
        length: f32,
    },
    Instant,
    Pattern(Figure),
}

/// How far a shot is through its weapon's pattern.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub step: u8,
    pub is_mirrored: bool,
    /// Ticks into the step. They pass as slowly as the shot is made to fly, so the shape holds.
    pub age: f32,
    /// The angle at which its volley was aimed.
    pub aim: f32,
}

impl Figure {
    /// A clockwise angle from the tables, as this shot flies it.
    pub fn turn(self, radians: f32) -> f32 {
        if self.is_mirrored { -radians } else { radians }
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
    /// It comes from a player's gun, or from a shot that did. Their stats and shot rules apply to it.
    pub is_armed: bool,
    pub knockback: f32,
    /// In radians a second.
    pub homing: f32,
    /// The share of its first damage and size that it gains with each pixel.
    pub growth: f32,
    /// Counted only while it is guided.
    pub flown: f32,
    /// How far it had flown when it last hit.
    pub struck_at: f32,
    pub trajectory: Trajectory,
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
            is_guided: !weapon.trail.is_empty(),
            is_aloft: false,
        };
        let payload = Payload {
            weapon: id,
            agent: context.agent,
            damage,
            has_hit: false,
            pierce: weapon.pierce.get(),
            bounces: weapon.bounces.get(),
            depth: context.depth,
            is_armed: false,
            knockback: weapon.knockback.get(),
            homing: weapon.homing_degrees_per_second.radians(),
            growth: 0.0,
            flown: 0.0,
            struck_at: 0.0,
            trajectory: Trajectory::Straight,
        };
        Self { flight, payload }
    }

    /// For what it does where it is.
    pub fn context(&self) -> EffectContext {
        let Self { flight, payload } = self;
        let here = EffectContext::new(payload.agent, flight.position, flight.direction);
        let Payload { weapon, is_armed, depth, .. } = *payload;
        let shot = Some(FromShot { weapon, struck: flight.behind[0], is_armed });
        EffectContext { depth, shot, credit: Some(Card::Weapon(weapon)), ..here }
    }

    /// Only for show: a parabola over a lob's throw.
    pub fn height(&self) -> f32 {
        const RISE_PER_PIXEL: f32 = 0.22;
        let Trajectory::Lob { length } = self.payload.trajectory else { return 0.0 };
        let left = (self.flight.range_left / length.max(1.0)).clamp(0.0, 1.0);
        4.0 * left * (1.0 - left) * length * RISE_PER_PIXEL
    }

    /// How fast its pattern turns it, in radians a second.
    pub fn curve(&self, rules: &Rules) -> f32 {
        let Trajectory::Pattern(figure) = self.payload.trajectory else { return 0.0 };
        let step = rules.weapon[self.payload.weapon].pattern.get(usize::from(figure.step));
        step.map_or(0.0, |step| figure.turn(step.curve_degrees_per_second.radians()))
    }

    /// Multiplies its own damage, and that of all that it sets off.
    pub fn strengthen(&mut self, factor: f32) {
        self.payload.damage *= factor;
        self.payload.agent.damage *= factor;
    }

    pub fn resize(&mut self, factor: f32) {
        let radius = self.flight.radius;
        self.flight.radius = (radius * factor).min(LARGEST_SHOT.max(radius));
    }

    /// Takes it off a curved path.
    pub fn straighten(&mut self, rules: &Rules) {
        let Self { flight, payload } = self;
        if !matches!(payload.trajectory, Trajectory::Straight | Trajectory::Instant) {
            payload.trajectory = Trajectory::Straight;
            flight.speed = rules.weapon[payload.weapon].speed_at(payload.agent.pace);
            flight.open_range = 0.0;
            flight.is_aloft = false;
            flight.homes = payload.homing > 0.0;
        }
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
    /// Some may be guided.
    has_guided: bool,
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
        self.has_guided |= shot.flight.is_guided;
        self.flights.push(shot.flight);
        self.payloads.push(shot.payload);
    }

    /// The place of the first live, guided shot from `start` on.
    pub fn next_guided(&mut self, start: usize) -> Option<usize> {
        if !self.has_guided {
            return None;
        }
        let is_due = |flight: &Flight| flight.is_guided && !flight.is_spent();
        let found = self.flights[start..].iter().position(is_due);
        self.has_guided = found.is_some() || start > 0;
        found.map(|place| start + place)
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
