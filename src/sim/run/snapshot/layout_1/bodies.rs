//! The components of release 1.0's bodies.

use serde::Deserialize;

use crate::balance::Id;
use crate::balance::schema::{self, Enemy, Role, Source, Stat, Stats};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::{BodyId, Team};
use crate::sim::state::{self as today, RuleState, Seat};

#[derive(Deserialize)]
pub struct Body {
    id: BodyId,
    team: Team,
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    jostle: Vec2,
    radius: f32,
    mass: f32,
    airborne: bool,
    crashed: bool,
    still: Ticks,
    is_targetable: bool,
}

impl From<Body> for today::Body {
    fn from(old: Body) -> Self {
        Self {
            id: old.id,
            seat: (old.team == Team::Player).then_some(Seat::FIRST),
            position: old.position,
            previous: old.previous,
            velocity: old.velocity,
            jostle: old.jostle,
            radius: old.radius,
            mass: old.mass,
            airborne: old.airborne,
            crashed: old.crashed,
            still: old.still,
            is_targetable: old.is_targetable,
            is_carried: false,
            is_wreck: false,
        }
    }
}

#[derive(Deserialize)]
pub struct Gear {
    fitted: Vec<Fitted>,
    triggers: u32,
    is_settled: bool,
    is_restless: bool,
    stats: Vec<f32>,
    base: Vec<f32>,
}

impl Gear {
    pub fn migrate(self) -> (today::Gear, Stats) {
        let gear = today::Gear {
            fitted: self.fitted.into_iter().map(Into::into).collect(),
            triggers: self.triggers,
            is_settled: self.is_settled,
            is_restless: self.is_restless,
            base: with_later_stats(&self.base).unusual().collect(),
        };
        (gear, with_later_stats(&self.stats))
    }
}

/// Later stats come after those of 1.0, and its tables leave them as usual.
fn with_later_stats(values: &[f32]) -> Stats {
    let mut stats = Stats::USUAL;
    for (stat, value) in Stat::ALL.iter().zip(values) {
        stats[*stat] = *value;
    }
    stats
}

#[derive(Deserialize)]
struct Fitted {
    source: Source,
    stacks: u32,
    until: Option<Ticks>,
    giver: Option<Agent>,
    guard_up_at: Ticks,
    holds: Option<bool>,
    rules: Vec<RuleState>,
}

impl From<Fitted> for today::Fitted {
    fn from(Fitted { source, stacks, until, giver, guard_up_at, holds, rules }: Fitted) -> Self {
        let giver = giver.map(Into::into);
        Self { source, stacks, until, giver, guard_up_at, holds, steps: None, rules }
    }
}

#[derive(Deserialize)]
pub struct Agent {
    blame: Blame,
    id: BodyId,
    damage: f32,
    pace: f32,
}

impl From<Agent> for today::Agent {
    fn from(Agent { blame, id, damage, pace }: Agent) -> Self {
        Self::new(blame.into(), id, damage, pace)
    }
}

#[derive(Deserialize)]
pub enum Blame {
    Player,
    Enemy(Id<Enemy>),
    Hazard(Id<schema::Zone>),
}

impl From<Blame> for today::Blame {
    fn from(old: Blame) -> Self {
        match old {
            Blame::Player => Self::Player(Seat::FIRST),
            Blame::Enemy(kind) => Self::Enemy(kind),
            Blame::Hazard(kind) => Self::Hazard(kind),
        }
    }
}

#[derive(Deserialize)]
pub enum Origin {
    Wave,
    Sortie { pays: bool },
    Summoned { by: Blame, required: bool },
}

impl From<Origin> for today::Origin {
    fn from(old: Origin) -> Self {
        match old {
            Origin::Wave => Self::Wave,
            Origin::Sortie { pays } => Self::Sortie { pays },
            Origin::Summoned { by, required } => Self::Summoned { by: by.into(), required },
        }
    }
}

#[derive(Deserialize)]
pub struct Foe {
    kind: Id<Enemy>,
    role: Role,
    blame: Blame,
    summoned: bool,
    required: bool,
    born: Ticks,
    rammable_from: Ticks,
    lowest_health: f32,
    own_speed: f32,
}

impl From<Foe> for today::Foe {
    fn from(old: Foe) -> Self {
        Self {
            kind: old.kind,
            role: old.role,
            blame: old.blame.into(),
            summoned: old.summoned,
            required: old.required,
            elite: None,
            attention: None,
            born: old.born,
            rammable_from: old.rammable_from,
            lowest_health: old.lowest_health,
            own_speed: old.own_speed,
            awake_from: old.born,
            assembly: today::Assembly::Single,
        }
    }
}

#[derive(Deserialize)]
pub struct Structure {
    kind: Id<schema::Building>,
    began: Ticks,
    until: Ticks,
    facing: Vec2,
    has_collapsed: bool,
}

impl From<Structure> for today::Structure {
    fn from(Structure { kind, began, until, facing, has_collapsed }: Structure) -> Self {
        Self { kind, began, until, facing, has_collapsed, is_free: false }
    }
}
