//! Conditions that a player takes on before a run, to make it harder.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fitting::fitting;
use super::{Enemy, Role, Rules, Tier, default};
use crate::balance::names::{Id, Link, Name};
use crate::balance::units::{Count, Few, Percent, Share};

fitting! {
    /// A condition that is chosen before a run. Its amounts, modifiers and rules' damage count once for each rank.
    pub struct Pact in "pact" {
        /// `false` takes it off the screen and out of the ladder.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// Its place on the screen and on the ladder that `balance report` climbs, lowest first.
        #[serde(default = "default::few::<100>")]
        pub order: Few,
        /// How many ranks it has.
        #[serde(default = "default::few::<1>")]
        pub ranks: Few,
        /// What each rank adds to the run's level.
        #[serde(default = "default::few::<1>")]
        pub level: Few,
        /// Who carries its modifiers, guard and rules.
        #[serde(default)]
        pub bearer: Bearer,
        /// Enemies with one of these tags go without them.
        #[serde(default)]
        pub spares: Vec<Name>,
        /// Upgrades cost this much more.
        #[serde(default)]
        pub upgrade_price_percent: Percent,
        /// The vault offers this many cards fewer, but always one. A recipe is never withheld.
        #[serde(default)]
        pub fewer_cards: Count,
        /// Each room from the second on has this many traits more.
        #[serde(default)]
        pub traits: Count,
        /// This many more of a hundred ordinary enemies come as elites.
        #[serde(default)]
        pub elite_percent: Share,
        /// Enemies have the attacks of this tier, whatever the run's own.
        pub attacks_of: Option<Link<Tier>>,
    }
}

/// Who carries a pact's fitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bearer {
    /// The player.
    #[default]
    Player,
    /// Each regular enemy that was not summoned.
    Enemies,
    /// Each boss and monolith.
    Bosses,
}

impl Pact {
    pub fn is_borne_by(&self, enemy: &Enemy) -> bool {
        let has_the_role = match self.bearer {
            Bearer::Player => false,
            Bearer::Enemies => enemy.role == Role::Regular,
            Bearer::Bosses => matches!(enemy.role, Role::Boss | Role::Monolith),
        };
        has_the_role && !enemy.tags.iter().any(|tag| self.spares.contains(tag))
    }
}

impl Rules {
    /// Those that can be chosen, in their order.
    pub fn pacts(&self) -> Vec<Id<Pact>> {
        let enabled = self.pact.iter().filter(|(.., pact)| pact.enabled);
        let mut pacts: Vec<_> = enabled.map(|(id, ..)| id).collect();
        pacts.sort_by_key(|id| self.pact[*id].order.get());
        pacts
    }

    pub fn highest_pact_level(&self) -> u32 {
        let enabled = self.pact.values().filter(|pact| pact.enabled);
        enabled.map(|pact| pact.ranks.get() * pact.level.get()).sum()
    }

    /// Pacts and ranks that come as near to `level` as they can without passing it: the first rank
    /// of each pact in order, then each second rank, and so on, passing over any that is too much.
    pub fn pacts_for_level(&self, level: u32) -> Vec<(Id<Pact>, u32)> {
        let mut ranks: Vec<_> = self.pacts().into_iter().map(|id| (id, 0)).collect();
        let mut left = level;
        loop {
            let before = left;
            for (id, rank) in &mut ranks {
                let pact = &self.pact[*id];
                if *rank < pact.ranks.get() && pact.level.get() <= left {
                    *rank += 1;
                    left -= pact.level.get();
                }
            }
            if left == before {
                ranks.retain(|(_, rank)| *rank > 0);
                return ranks;
            }
        }
    }
}
