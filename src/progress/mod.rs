//! What lasts between runs: coins, shop ranks and records. No files here; see `store`.

mod loadout;
mod shop;
mod unlocks;

pub use shop::Ware;
pub use unlocks::newly_met;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::balance::schema::Card;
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
    drone: Option<String>,
    /// The equipped spells; the active ones in the order of their slots.
    loadout: Vec<String>,
    /// What the codex shows, as dotted keys such as `enemy.chaser`.
    pub met: BTreeSet<String>,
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

impl Profile {
    pub fn setup(&self, rules: &Rules, seed: &str) -> Setup {
        let with_ranks = |setup: Setup, attribute| {
            setup.rank(attribute, self.owned(rules, Ware::Rank(attribute)))
        };
        let mut setup = Attribute::ALL.into_iter().fold(Setup::new(seed), with_ranks);
        setup.tier = self.tier(rules).map(|id| rules.tier.name(id).into());
        setup.drone = self.drone(rules).map(|id| rules.drone.name(id).into());
        let perks =
            rules.cards().filter(|card| matches!(card, Card::Perk(_)) && self.has(rules, *card));
        let spells = self.spells(rules).into_iter().map(Card::Spell);
        spells.chain(perks).fold(setup, |setup, card| setup.give(rules.card_name(card)))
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
