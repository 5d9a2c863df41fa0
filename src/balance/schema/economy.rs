use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Enemy, default};
use crate::balance::names::{Link, Ordinal};
use crate::balance::units::{Count, Few, Positive, Quantity, Seconds, Share};

/// There is a button for each.
pub const MOST_ACTIVES: usize = 4;

/// What fights pay.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    /// Coins for a kill, before the enemy's percentage and the room's multiplier.
    pub coins_per_kill: Quantity,
    /// With fewer bullets than this in a fight the player is dry, and each ram knocks one loose.
    pub dry_below: Count,
    /// A kill this soon after the spawn scores its full value.
    pub full_score_seconds: Seconds,
    /// After that its value fades over this long.
    pub score_fade_seconds: Seconds,
    /// What is left of its value in the end.
    pub least_score_percent: Share,
    /// All healing in one room adds up to at most this much of maximum health.
    #[serde(default = "default::share::<30>")]
    pub healing_percent: Share,
    /// A card's bounty strays from the room's usual one by up to this much, either way.
    #[serde(default)]
    pub bounty_spread_percent: Share,
    /// The enemy for which cards count shots to kill.
    pub yardstick: Link<Enemy>,
    /// Bullets that a card expects the player to spend for each hit that a room takes.
    pub bullets_per_hit: Positive,
    /// Coins for each pact level that a drone wins for the first time.
    #[serde(default)]
    pub coins_per_pact_level: Count,
}

/// Lasting ranks of the three attributes.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    /// How many ranks each attribute has.
    pub ranks: Few,
    /// Health that a rank adds.
    pub health: Quantity,
    /// Damage that a rank adds.
    pub damage: Quantity,
    /// Speed that a rank adds.
    pub speed_percent: Quantity,
    /// The price of an attribute's first rank.
    pub first_price: Count,
    /// From purchase number N on, each purchase raises that attribute's price by this.
    pub raise: BTreeMap<Ordinal, Count>,
    /// The price of each slot for an active spell. There are at most four.
    #[serde(default)]
    pub slot: BTreeMap<Ordinal, Count>,
}

impl Shop {
    pub fn per_rank(&self, attribute: Attribute) -> f32 {
        match attribute {
            Attribute::Health => self.health.get(),
            Attribute::Damage => self.damage.get(),
            Attribute::Speed => self.speed_percent.get(),
        }
    }

    /// The price of the next rank, or `None` if all are owned.
    pub fn price(&self, owned: u32) -> Option<u32> {
        let raise = |purchase| self.raise.range(..=Ordinal(purchase)).next_back();
        let raised = || (1..=owned).filter_map(raise).map(|(_, by)| by.get()).sum::<u32>();
        (owned < self.ranks.get()).then(|| self.first_price.get() + raised())
    }

    pub fn slot_price(&self, owned: u32) -> Option<u32> {
        self.slot.values().take(MOST_ACTIVES).nth(owned as usize).map(|price| price.get())
    }

    /// What all ranks of all attributes cost together.
    pub fn value_of_ranks(&self) -> u64 {
        (0..).map_while(|owned| self.price(owned)).map(u64::from).sum::<u64>()
            * Attribute::ALL.len() as u64
    }
}
