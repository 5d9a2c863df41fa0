//! Release 1.0's shots, zones and pickups.

use serde::Deserialize;

use super::bodies::Agent;
use crate::balance::schema::{self, Means, Weapon};
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::BodyId;
use crate::sim::state::{self as today, EffectContext, Flight, Payload, Prize, ZoneState};

#[derive(Deserialize)]
pub struct Shot {
    weapon: Id<Weapon>,
    agent: Agent,
    position: Vec2,
    previous: Vec2,
    direction: Vec2,
    speed: f32,
    radius: f32,
    damage: f32,
    range_left: f32,
    homes: bool,
    has_hit: bool,
    pierce: u32,
    bounces: u32,
    behind: [BodyId; 4],
    depth: u8,
}

impl Shot {
    /// `None` if the tables lack its weapon.
    pub fn migrate(self, rules: &Rules) -> Option<today::Shot> {
        let Self { previous, speed, radius, range_left, homes, behind, .. } = self;
        let Self { has_hit, pierce, bounces, depth, .. } = self;
        let weapon = Some(self.weapon).filter(|id| rules.weapon.holds(*id))?;
        let muzzle = EffectContext::new(self.agent.into(), self.position, self.direction);
        let fresh = today::Shot::new(rules, weapon, &muzzle, self.damage);
        Some(today::Shot {
            flight: Flight { previous, speed, radius, range_left, homes, behind, ..fresh.flight },
            payload: Payload { has_hit, pierce, bounces, depth, ..fresh.payload },
        })
    }
}

#[derive(Deserialize)]
pub struct Zone {
    kind: Id<schema::Zone>,
    agent: Agent,
    at: Vec2,
    facing: Vec2,
    mark: Vec2,
    means: Means,
    depth: u8,
    state: ZoneState,
    age: Ticks,
    length: Ticks,
    is_hazard: bool,
    _is_spent: bool,
}

impl Zone {
    /// `None` if the tables lack its kind.
    pub fn migrate(self, rules: &Rules) -> Option<today::Zone> {
        let Self { mark, means, depth, state, age, length, is_hazard, .. } = self;
        let kind = Some(self.kind).filter(|id| rules.zone.holds(*id))?;
        let beat = rules.zone[kind].every_seconds.ticks().max(Ticks::ONE);
        let next_beat = match state {
            ZoneState::Acting => age - Ticks(age.0 % beat.0) + beat,
            _ => Ticks::ZERO,
        };
        let here = EffectContext::new(self.agent.into(), self.at, self.facing);
        let context = EffectContext { mark, means, depth, ..here };
        Some(today::Zone { kind, context, state, age, length, next_beat, is_hazard })
    }
}

#[derive(Deserialize)]
pub struct Pickup {
    prize: Prize,
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    age: Ticks,
    waits: bool,
}

impl From<Pickup> for today::Pickup {
    fn from(Pickup { prize, position, previous, velocity, age, waits }: Pickup) -> Self {
        Self { prize, position, previous, velocity, age, waits, owner: None }
    }
}
