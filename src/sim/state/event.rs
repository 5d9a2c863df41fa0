//! What happened in a tick. The window decides how it looks and sounds.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::seat::Seat;
use crate::balance::Attribute;
use crate::balance::schema::{Means, Role};
use crate::math::Vec2;
use crate::sim::arena::{BodyId, Team};
use crate::text::word;

/// Something that happened in a tick. Positions are in the room's pixels.
#[derive(Clone, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "event", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    RoomEntered { room: u32 },
    #[non_exhaustive]
    FightStarted {},
    #[non_exhaustive]
    WaveStarted { wave: u32 },
    /// A marker shows where an enemy will appear.
    #[non_exhaustive]
    Marked { at: Vec2 },
    #[non_exhaustive]
    Spawned { id: BodyId, kind: String, role: Role, at: Vec2, summoned: bool },
    /// An enemy begins to show an attack.
    #[non_exhaustive]
    WoundUp { id: BodyId, at: Vec2, kind: String, state: String },
    #[non_exhaustive]
    Charged { id: BodyId, at: Vec2 },
    #[non_exhaustive]
    Fired {
        id: BodyId,
        #[serde(serialize_with = "word")]
        team: Team,
        weapon: String,
        at: Vec2,
        direction: Vec2,
    },
    /// The trigger was pulled with too few bullets.
    #[non_exhaustive]
    DryFired { seat: Seat },
    #[non_exhaustive]
    ShotHitWall {
        #[serde(serialize_with = "word")]
        team: Team,
        at: Vec2,
        direction: Vec2,
    },
    /// A straight stretch of an instant shot's path.
    #[non_exhaustive]
    Traced {
        #[serde(serialize_with = "word")]
        team: Team,
        weapon: String,
        from: Vec2,
        to: Vec2,
        radius: f32,
    },
    /// The player's gun begins to gather strength.
    #[non_exhaustive]
    Charging { seat: Seat },
    /// `by` names the weapon or relic behind it, if there is one.
    #[non_exhaustive]
    Exploded {
        #[serde(serialize_with = "word")]
        team: Team,
        at: Vec2,
        radius: f32,
        facing: Vec2,
        half_angle: f32,
        harmless: bool,
        by: Option<String>,
    },
    #[non_exhaustive]
    Beamed {
        #[serde(serialize_with = "word")]
        team: Team,
        from: Vec2,
        to: Vec2,
        width: f32,
        by: Option<String>,
    },
    #[non_exhaustive]
    Pulled {
        #[serde(serialize_with = "word")]
        team: Team,
        at: Vec2,
        radius: f32,
    },
    /// One of a relic's rules has acted there. Not for `shot_flight`.
    #[non_exhaustive]
    RelicActed { relic: String, at: Vec2, facing: Vec2 },
    /// One leap of a chain.
    #[non_exhaustive]
    Arced {
        #[serde(serialize_with = "word")]
        team: Team,
        from: Vec2,
        to: Vec2,
        by: Option<String>,
    },
    /// A zone that lasts begins to act.
    #[non_exhaustive]
    ZoneOpened {
        #[serde(serialize_with = "word")]
        team: Team,
        at: Vec2,
        radius: f32,
        kind: String,
    },
    #[non_exhaustive]
    Teleported { id: BodyId, from: Vec2, to: Vec2 },
    /// An enemy left the room without being killed.
    #[non_exhaustive]
    Vanished { id: BodyId, at: Vec2 },
    /// A dash ended in a wall.
    #[non_exhaustive]
    Crashed { id: BodyId, at: Vec2 },
    #[non_exhaustive]
    PhaseBegan { id: BodyId, at: Vec2, phase: u32 },
    /// An enemy's entrance is over.
    #[non_exhaustive]
    Awoke { id: BodyId, at: Vec2 },
    /// A part or a segment was shot off. It is no kill.
    #[non_exhaustive]
    PartBroken { id: BodyId, owner: BodyId, kind: String, at: Vec2, radius: f32 },
    /// A part or a segment went with its owner.
    #[non_exhaustive]
    PartLost { id: BodyId, owner: BodyId, kind: String, at: Vec2, radius: f32 },
    /// A shot became a volley of `weapon`.
    #[non_exhaustive]
    ShotSplit {
        #[serde(serialize_with = "word")]
        team: Team,
        weapon: String,
        at: Vec2,
    },
    /// A guard took some or all of a blow.
    #[non_exhaustive]
    Blocked { id: BodyId, at: Vec2, direction: Vec2 },
    #[non_exhaustive]
    Healed { id: BodyId, at: Vec2, amount: f32 },
    /// Not for a further stack.
    #[non_exhaustive]
    StatusGained { id: BodyId, status: String, at: Vec2 },
    /// A health orb waits in an alcove.
    #[non_exhaustive]
    OrbAppeared { at: Vec2 },
    /// It follows the elite's `Spawned`.
    #[non_exhaustive]
    EliteArrived { id: BodyId, at: Vec2 },
    /// An elite has dropped a card.
    #[non_exhaustive]
    CardDropped { at: Vec2 },
    #[non_exhaustive]
    CircleFilled { at: Vec2, radius: f32 },
    /// The first courier of a file appears.
    #[non_exhaustive]
    ConvoySetOff { at: Vec2 },
    #[non_exhaustive]
    WallsClosing {},
    /// All that the room's twist asks for its prize has been done.
    #[non_exhaustive]
    GoalMet {},
    #[non_exhaustive]
    PrizeWon { name: String },
    /// The room's score has come up to its par.
    #[non_exhaustive]
    ParReached {},
    #[non_exhaustive]
    Rammed { seat: Seat, id: BodyId, at: Vec2 },
    /// `damage` is what the enemy lost, so never more than it had.
    #[non_exhaustive]
    EnemyHurt { id: BodyId, at: Vec2, direction: Vec2, damage: f32, means: Means, critical: bool },
    /// `penalty` is the score that an avoid target has cost.
    #[non_exhaustive]
    Killed {
        id: BodyId,
        kind: String,
        role: Role,
        at: Vec2,
        radius: f32,
        coins: u32,
        score: u32,
        penalty: u32,
    },
    #[non_exhaustive]
    PlayerHurt { seat: Seat, damage: f32, cause: Cause, means: Means },
    /// The player's bullets fell below the dry mark, for the first time in this fight.
    #[non_exhaustive]
    RanDry { seat: Seat },
    #[non_exhaustive]
    BulletCollected { seat: Seat, at: Vec2 },
    #[non_exhaustive]
    RanHot { seat: Seat, at: Vec2 },
    /// The kill at `at` is the chain's latest.
    #[non_exhaustive]
    ChainGrew { seat: Seat, links: u32, at: Vec2 },
    /// The core no longer runs hot.
    #[non_exhaustive]
    ChainEnded { seat: Seat, links: u32 },
    #[non_exhaustive]
    CoreWarning { seat: Seat },
    #[non_exhaustive]
    CoreShutdown { seat: Seat, at: Vec2, vent_radius: f32 },
    /// Movement and thrusters are back.
    #[non_exhaustive]
    CoreRecovering { seat: Seat },
    /// Weapons are back, too.
    #[non_exhaustive]
    CoreReady { seat: Seat },
    #[non_exhaustive]
    OvertimeWarning {},
    #[non_exhaustive]
    RoomCleared { room: u32 },
    /// The room's bullets are paid and the cards are dealt.
    #[non_exhaustive]
    IncomePaid { seat: Seat, bullets: u32 },
    #[non_exhaustive]
    Cast { seat: Seat, spell: String, school: String, at: Vec2 },
    #[non_exhaustive]
    SpellReady { seat: Seat, slot: usize },
    #[non_exhaustive]
    PowerReleased { seat: Seat, school: String, at: Vec2 },
    #[non_exhaustive]
    Built { id: BodyId, kind: String, at: Vec2 },
    #[non_exhaustive]
    Collapsed { id: BodyId, at: Vec2 },
    /// A shot or a ram has met a prop at `at`, on its rim.
    #[non_exhaustive]
    PropStruck { kind: String, at: Vec2, direction: Vec2 },
    /// A prop has thrown a body or a shot back along `direction`.
    #[non_exhaustive]
    PropBounced { kind: String, at: Vec2, direction: Vec2 },
    /// A prop has begun the warning before it bursts.
    #[non_exhaustive]
    PropLit { kind: String, at: Vec2 },
    #[non_exhaustive]
    PropBroke { kind: String, at: Vec2 },
    /// A spare life has been spent.
    #[non_exhaustive]
    Revived { seat: Seat, at: Vec2 },
    /// A player has fallen while a friend flies on.
    #[non_exhaustive]
    Wrecked { seat: Seat, at: Vec2 },
    /// A wreck flies again, by a friend's heat or because the room is clear.
    #[non_exhaustive]
    Restarted { seat: Seat, by: Option<Seat>, at: Vec2 },
    #[non_exhaustive]
    VaultDealt { seat: Seat, again: bool },
    #[non_exhaustive]
    CardTaken { seat: Seat, name: String },
    #[non_exhaustive]
    Upgraded { seat: Seat, attribute: Attribute },
    #[non_exhaustive]
    Refused { seat: Seat, why: Refusal },
    #[non_exhaustive]
    RunEnded { outcome: Outcome },
}

impl Event {
    /// The player whom it is about, for those events that name one.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::DryFired { seat, .. }
            | Self::Charging { seat, .. }
            | Self::Rammed { seat, .. }
            | Self::PlayerHurt { seat, .. }
            | Self::RanDry { seat, .. }
            | Self::BulletCollected { seat, .. }
            | Self::RanHot { seat, .. }
            | Self::ChainGrew { seat, .. }
            | Self::ChainEnded { seat, .. }
            | Self::CoreWarning { seat, .. }
            | Self::CoreShutdown { seat, .. }
            | Self::CoreRecovering { seat, .. }
            | Self::CoreReady { seat, .. }
            | Self::IncomePaid { seat, .. }
            | Self::Cast { seat, .. }
            | Self::SpellReady { seat, .. }
            | Self::PowerReleased { seat, .. }
            | Self::Revived { seat, .. }
            | Self::VaultDealt { seat, .. }
            | Self::CardTaken { seat, .. }
            | Self::Upgraded { seat, .. }
            | Self::Refused { seat, .. }
            | Self::Wrecked { seat, .. }
            | Self::Restarted { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Victory,
    Defeat(Cause),
}

/// What hurt the player, or ended the run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// By name. A summon's blows count for its summoner.
    Enemy(String),
    /// By the name of its zone.
    Hazard(String),
    /// One of the player's own effects.
    OwnDoing,
    Overtime,
    Abandoned,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Enemy(name) | Self::Hazard(name) => name,
            Self::OwnDoing => "own doing",
            Self::Overtime => "overtime",
            Self::Abandoned => "abandoned",
        })
    }
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// No such choice is open.
    NotNow,
    TooFewBullets,
    OutOfRange,
}
