//! All that depends on which objective a room has. A new objective answers each question here.

mod alcoves;
mod overtime;
mod siege;

pub use overtime::Overtime;

use crate::math::Ticks;
use crate::sim::combat::Combat;
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Battlefield, Event, Foe, Objective, RoomReport, Spawner};

/// Which of a run's offers the vault deals.
#[derive(Clone, Copy, Debug)]
pub struct OfferKey {
    pub number: u32,
    pub met_par: bool,
}

/// Where a run goes from the vault.
#[derive(Clone, Copy, Debug)]
pub enum AfterReward {
    Upgrade,
    AnotherReward,
    Victory,
    /// Back into the fight, with this long in which nothing can hurt.
    Fight {
        safe: Ticks,
    },
}

impl Objective {
    /// What the room itself does to the players in a tick of fighting.
    pub fn update(&mut self, combat: &mut Combat<'_>) {
        match self {
            Self::Waves(alcoves) => {
                overtime::update(combat);
                alcoves::advance(combat.tick, alcoves, combat.field, combat.events);
            }
            Self::Siege(_) => {}
        }
    }

    /// Sends for enemies beyond the room's waves, once a tick's dead are gone.
    pub fn reinforce(
        &mut self,
        tick: TickContext<'_>,
        spawner: &mut Spawner,
        actors: &mut Actors,
        events: &mut Vec<Event>,
    ) {
        match self {
            Self::Waves(_) => {}
            Self::Siege(siege) => siege.advance(tick, spawner, actors, events),
        }
    }

    pub fn is_met(&self, spawner: &Spawner, actors: &mut Actors) -> bool {
        match self {
            Self::Waves(_) => {
                spawner.is_exhausted() && !actors.query::<&Foe>().any(|foe| foe.required)
            }
            Self::Siege(siege) => siege.standing == 0,
        }
    }

    /// Whether upgrades, mutations and another room can follow. If not, cards are taken mid-fight.
    pub fn leads_to_a_door(&self) -> bool {
        matches!(self, Self::Waves(_))
    }

    /// Whether the fight stops now for a reward.
    pub fn is_reward_due(&self, tick: TickContext<'_>) -> bool {
        match self {
            Self::Waves(_) => false,
            Self::Siege(siege) => siege.is_offer_due(tick),
        }
    }

    /// Returns the usual bullets.
    pub fn take_reward(&mut self, tick: TickContext<'_>, actors: &mut Actors) -> f32 {
        match self {
            Self::Waves(_) => tick.rules.income(tick.difficulty.room),
            Self::Siege(siege) => siege.pay(tick.rules, actors),
        }
    }

    pub fn offer_key(&self, report: &RoomReport) -> OfferKey {
        match self {
            Self::Waves(_) => OfferKey { number: report.room, met_par: report.met_par() },
            Self::Siege(siege) => OfferKey { number: siege.paid, met_par: true },
        }
    }

    pub fn after_reward(&self, tick: TickContext<'_>, report: &RoomReport) -> AfterReward {
        match self {
            Self::Waves(_) => AfterReward::Upgrade,
            Self::Siege(siege) if report.cleared && siege.owes() => AfterReward::AnotherReward,
            Self::Siege(_) if report.cleared => AfterReward::Victory,
            Self::Siege(_) => {
                let safe = tick.rules.campaign.as_ref().map(|it| it.safe_seconds.ticks());
                AfterReward::Fight { safe: safe.unwrap_or_default() }
            }
        }
    }

    pub fn overtime(&self, tick: TickContext<'_>, field: &Battlefield) -> Option<Overtime> {
        match self {
            Self::Waves(_) => overtime::stage(tick, field),
            Self::Siege(_) => None,
        }
    }

    /// How many stand, and how many there were.
    pub fn monoliths(&self) -> Option<(u32, u32)> {
        match self {
            Self::Waves(_) => None,
            Self::Siege(siege) => Some((siege.standing, siege.monoliths)),
        }
    }

    /// Whether this, read from a file, can have come of `first`, the one that the room began with.
    pub fn follows_from(&self, first: &Self) -> bool {
        match (self, first) {
            (Self::Waves(_), Self::Waves(_)) => true,
            (Self::Siege(siege), Self::Siege(first)) => siege.follows_from(first),
            _ => false,
        }
    }
}
