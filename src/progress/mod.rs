//! What lasts between runs: coins, shop ranks and records. No files here; see `store`.

mod unlocks;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::balance::{Attribute, Rules};
use crate::replay::{RunId, Standing, Summary};
use crate::sim::Setup;

/// Fields that this version does not know. They are written back as they were read.
pub type Unknown = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub coins: u64,
    /// For each shop item, by name, the price paid for each rank.
    purchases: BTreeMap<String, Vec<u32>>,
    /// Runs that may still earn, and what each has been paid so far.
    open_runs: Vec<OpenRun>,
    runs_begun: u64,
    pub runs_finished: u64,
    pub wins: u64,
    pub best_room: u32,
    pub best_score: u64,
    /// The tutorial's prompts that have been followed.
    pub lessons: BTreeSet<String>,
    /// The one last chosen.
    tier: Option<String>,
    tiers_won: BTreeSet<String>,
    /// The rooms in which par has been met.
    par_met: BTreeSet<u32>,
    /// The best score in each stage that has been cleared.
    stage_best: BTreeMap<u32, u64>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OpenRun {
    id: RunId,
    paid: u64,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopRefusal {
    SoldOut,
    TooFewCoins,
}

impl Profile {
    /// Ranks beyond what today's shop sells are kept, but do not count.
    pub fn ranks(&self, rules: &Rules, attribute: Attribute) -> u32 {
        let owned = self.purchases.get(attribute.name()).map_or(0, Vec::len);
        (owned as u32).min(rules.shop.ranks.get())
    }

    pub fn price(&self, rules: &Rules, attribute: Attribute) -> Option<u32> {
        rules.shop.price(self.ranks(rules, attribute))
    }

    pub fn buy(&mut self, rules: &Rules, attribute: Attribute) -> Result<(), ShopRefusal> {
        let price = self.price(rules, attribute).ok_or(ShopRefusal::SoldOut)?;
        self.coins = self.coins.checked_sub(price.into()).ok_or(ShopRefusal::TooFewCoins)?;
        self.purchases.entry(attribute.name().into()).or_default().push(price);
        Ok(())
    }

    /// Buys the cheapest rank again and again, and returns how many it got.
    pub fn buy_cheapest_first(&mut self, rules: &Rules) -> u32 {
        let mut bought = 0;
        loop {
            let priced =
                Attribute::ALL.into_iter().filter_map(|it| Some((self.price(rules, it)?, it)));
            match priced.min_by_key(|(price, _)| *price) {
                Some((_, attribute)) if self.buy(rules, attribute).is_ok() => bought += 1,
                _ => return bought,
            }
        }
    }

    pub fn spent(&self) -> u64 {
        self.purchases.values().flatten().copied().map(u64::from).sum()
    }

    pub fn setup(&self, rules: &Rules, seed: &str) -> Setup {
        let with_ranks =
            |setup: Setup, attribute| setup.rank(attribute, self.ranks(rules, attribute));
        let setup = Attribute::ALL.into_iter().fold(Setup::new(seed), with_ranks);
        self.tier(rules).into_iter().fold(setup, |setup, id| setup.tier(rules.tier.name(id)))
    }

    pub fn begin_run(&mut self) -> RunId {
        self.admit(None)
    }

    /// Opens the ledger for a run that this profile has never seen, and so has never been paid for.
    pub fn admit(&mut self, id: Option<RunId>) -> RunId {
        let id = id.unwrap_or(RunId(self.runs_begun.saturating_add(1)));
        if id.0 > self.runs_begun {
            self.runs_begun = id.0;
            self.open_runs.push(OpenRun { id, paid: 0, unknown: Unknown::new() });
        }
        id
    }

    pub fn is_open(&self, id: RunId) -> bool {
        self.open_runs.iter().any(|run| run.id == id)
    }

    /// Pays what the run has earned beyond what it has been paid, so settling twice is harmless.
    pub fn settle(&mut self, id: RunId, summary: &Summary) {
        let Some(open) = self.open_runs.iter_mut().find(|run| run.id == id) else { return };
        self.coins = self.coins.saturating_add(summary.coins.saturating_sub(open.paid));
        open.paid = open.paid.max(summary.coins);
        self.best_room = self.best_room.max(summary.room);
        self.best_score = self.best_score.max(summary.score);
        self.note_par(summary);
        self.tiers_won.extend(summary.tier.clone().filter(|_| summary.is_victory()));
        if summary.outcome != Standing::Unfinished {
            self.runs_finished = self.runs_finished.saturating_add(1);
            self.wins = self.wins.saturating_add(summary.is_victory().into());
            self.close(id);
        }
    }

    pub fn close(&mut self, id: RunId) {
        self.open_runs.retain(|run| run.id != id);
    }
}
