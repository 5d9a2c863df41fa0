//! The carry as replays hold it: the first seat's part beside the run's, as release 1.0 wrote it.

use serde::{Deserialize, Serialize};

use super::carry::{Carry, SeatCarry};
use crate::balance::{Attribute, PerAttribute};
use crate::sim::state::{MOST_SEATS, RoomReport};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredCarry {
    room: u32,
    bullets: u32,
    health: f32,
    mutation: Option<Attribute>,
    kept_mutations: PerAttribute<u32>,
    upgrades: Vec<Option<Attribute>>,
    taken: Vec<String>,
    rerolls_spent: u32,
    lives_spent: u32,
    assist_percent: u8,
    reports: Vec<RoomReport>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_seats: Vec<SeatCarry>,
}

impl From<Carry> for StoredCarry {
    fn from(Carry { room, mutation, kept_mutations, seats, reports }: Carry) -> Self {
        let mut seats = seats.into_iter();
        let first = seats.next().unwrap_or_default();
        Self {
            room,
            bullets: first.bullets,
            health: first.health,
            mutation,
            kept_mutations,
            upgrades: first.upgrades,
            taken: first.taken,
            rerolls_spent: first.rerolls_spent,
            lives_spent: first.lives_spent,
            assist_percent: first.assist_percent,
            reports,
            other_seats: seats.collect(),
        }
    }
}

impl TryFrom<StoredCarry> for Carry {
    type Error = &'static str;

    fn try_from(stored: StoredCarry) -> Result<Self, Self::Error> {
        if stored.other_seats.len() >= MOST_SEATS {
            return Err("too many seats");
        }
        let first = SeatCarry {
            bullets: stored.bullets,
            health: stored.health,
            upgrades: stored.upgrades,
            taken: stored.taken,
            rerolls_spent: stored.rerolls_spent,
            lives_spent: stored.lives_spent,
            assist_percent: stored.assist_percent,
        };
        Ok(Self {
            room: stored.room,
            mutation: stored.mutation,
            kept_mutations: stored.kept_mutations,
            seats: std::iter::once(first).chain(stored.other_seats).collect(),
            reports: stored.reports,
        })
    }
}
