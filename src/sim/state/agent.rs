//! Who is behind a hit or an effect.

use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::credit::{Credit, Dealer};
use super::seat::Seat;
use crate::balance::Id;
use crate::balance::schema::{Card, Enemy, Means, Weapon, Zone};
use crate::math::Vec2;
use crate::sim::arena::{BodyId, Team};

/// Who is named when something kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    /// A player, or one of their buildings.
    Player(Seat),
    Enemy(Id<Enemy>),
    Hazard(Id<Zone>),
}

impl Blame {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Player(seat) => Some(seat),
            Self::Enemy(_) | Self::Hazard(_) => None,
        }
    }

    pub fn team(self) -> Team {
        if self.seat().is_some() { Team::Player } else { Team::Hostile }
    }
}

/// Whoever is behind an effect, as they were when it began. It outlives their body.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Agent {
    pub blame: Blame,
    pub id: BodyId,
    pub damage: f32,
    /// What their speed is multiplied by.
    pub pace: f32,
    pub credit: Credit,
}

impl Agent {
    pub fn new(blame: Blame, id: BodyId, damage: f32, pace: f32) -> Self {
        Self { blame, id, damage, pace, credit: Credit::default() }
    }
}

/// The shot that an effect comes from.
#[derive(Clone, Copy, Debug)]
pub struct FromShot {
    pub weapon: Id<Weapon>,
    /// The body that it hit last.
    pub struck: BodyId,
    /// As in [`Payload`](super::Payload). The shots that it leads to are so, too.
    pub is_armed: bool,
}

/// Who is behind an effect, and on whom and where it acts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EffectContext {
    pub agent: Agent,
    /// Only a zone keeps a context past its tick, and that has no subject.
    #[serde(skip)]
    pub subject: Option<Entity>,
    pub at: Vec2,
    pub facing: Vec2,
    /// The spot that is aimed at.
    pub mark: Vec2,
    /// What plain damage counts as.
    pub means: Means,
    /// How many effects have led to it.
    pub depth: u8,
    /// A zone has none.
    #[serde(skip)]
    pub shot: Option<FromShot>,
    /// The card that events name for it. Nothing else depends on this.
    #[serde(skip)]
    pub credit: Option<Card>,
}

impl EffectContext {
    /// An effect at a spot, on nobody in particular.
    pub fn new(agent: Agent, at: Vec2, facing: Vec2) -> Self {
        Self {
            agent,
            subject: None,
            at,
            facing,
            mark: at,
            means: Means::Blast,
            depth: 0,
            shot: None,
            credit: None,
        }
    }

    /// The same agent, one step on, at a body that it has reached.
    pub fn passed_to(&self, subject: Entity, at: Vec2) -> Self {
        Self { subject: Some(subject), at, mark: at, depth: self.depth + 1, ..*self }
    }

    /// The same, with the agent's damage multiplied.
    pub fn scaled(self, factor: f32) -> Self {
        Self { agent: Agent { damage: self.agent.damage * factor, ..self.agent }, ..self }
    }

    /// The same, with its damage put down to `dealer`.
    pub fn dealt_by(mut self, dealer: Dealer) -> Self {
        self.agent.credit.dealer = dealer;
        self
    }

    pub fn turned(self, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        let mark = self.at + (self.mark - self.at).rotated(turn);
        Self { facing: self.facing.rotated(turn), mark, ..self }
    }

    pub fn team(&self) -> Team {
        self.agent.blame.team()
    }
}
