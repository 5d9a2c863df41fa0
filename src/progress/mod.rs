//! What lasts between runs: coins, shop ranks and records. No files here; see `store`.

mod course;
mod day;
mod feats;
mod loadout;
mod pacts;
mod records;
mod shop;
mod unlocks;
mod victories;

pub use course::Course;
pub use day::Day;
pub use feats::FeatProgress;
pub use records::{LONGEST_HISTORY, Record};
pub use shop::Ware;
pub use unlocks::{in_sight, newly_met};
pub use victories::Victory;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::balance::schema::Card;
use crate::balance::{Attribute, Rules};
use crate::campaign::{Campaign, SectorId};
use crate::math::Ticks;
use crate::replay::{Mode, RunId, Standing, Summary};
use crate::sim::{Cause, Setup};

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
    /// Trials played to their end.
    pub runs_finished: u64,
    pub wins: u64,
    /// Room 1 has paid, and no run has since died or gone on from it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    first_room_spent: bool,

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
    /// The rank of each pact that is chosen for the next run.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pacts: BTreeMap<String, u32>,
    /// For each drone, the highest pact level that it has won, and been paid for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pact_bests: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<String, FeatProgress>,
    /// By feats.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    drones_given: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    paints: BTreeSet<String>,
    /// The one last chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    paint: Option<String>,
    /// What the codex shows, as dotted keys such as `enemy.chaser`.
    pub met: BTreeSet<String>,
    pub campaign: Option<Campaign>,
    pub campaigns_won: u64,
    /// Oldest first.
    victories: Vec<Victory>,
    /// Oldest first.
    history: Vec<Record>,
    bests: Vec<Record>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OpenRun {
    id: RunId,
    mode: Mode,
    day: Day,
    paid: u64,
    /// The player chose its seed, so going again keeps it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_chosen_seed: bool,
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
        setup.first_room_unpaid = self.first_room_spent;
        setup.drone = self.drone(rules).map(|id| rules.drone.name(id).into());
        let perks =
            rules.cards().filter(|card| matches!(card, Card::Perk(_)) && self.has(rules, *card));
        let spells = self.spells(rules).into_iter().map(Card::Spell);
        spells.chain(perks).fold(setup, |setup, card| setup.give(rules.card_name(card)))
    }

    pub fn begin_run(&mut self, mode: Mode, day: Day) -> RunId {
        let id = RunId(self.runs_begun.saturating_add(1));
        self.admit(id, mode, day);
        id
    }

    /// Opens the ledger for a run that this profile has never seen, and so has never been paid for.
    pub fn admit(&mut self, id: RunId, mode: Mode, day: Day) {
        if id.0 > self.runs_begun {
            self.runs_begun = id.0;
            self.open_runs.push(OpenRun {
                id,
                mode,
                day,
                paid: 0,
                has_chosen_seed: false,
                unknown: Unknown::new(),
            });
        }
    }

    /// For a run that goes on from one that has been paid this much.
    pub fn begin_sequel(&mut self, mode: Mode, day: Day, paid: u64) -> RunId {
        let id = self.begin_run(mode, day);
        self.open_runs.iter_mut().filter(|run| run.id == id).for_each(|run| run.paid = paid);
        id
    }

    /// The one that began last.
    pub fn latest_run(&self) -> RunId {
        RunId(self.runs_begun)
    }

    pub fn note_chosen_seed(&mut self, id: RunId) {
        self.open_runs
            .iter_mut()
            .filter(|run| run.id == id)
            .for_each(|run| run.has_chosen_seed = true);
    }

    pub fn has_chosen_seed(&self, id: RunId) -> bool {
        self.open_runs.iter().any(|run| run.id == id && run.has_chosen_seed)
    }

    pub fn is_open(&self, id: RunId) -> bool {
        self.open_runs.iter().any(|run| run.id == id)
    }

    /// Pays what the run has earned beyond what it has been paid, so settling twice is harmless.
    /// Returns how much that was.
    pub fn settle(&mut self, rules: &Rules, id: RunId, summary: &Summary) -> u64 {
        let Some(open) = self.open_runs.iter_mut().find(|run| run.id == id) else { return 0 };
        let owed = summary.coins.saturating_sub(open.paid);
        self.coins = self.coins.saturating_add(owed);
        open.paid = open.paid.max(summary.coins);
        let mode = open.mode;
        match mode {
            Mode::Trial | Mode::Endless => {
                self.note_rooms(rules, summary);
                self.note_first_room(summary);
            }
            Mode::Stage => self.note_stage(summary),
            Mode::Campaign | Mode::Daily => {}
        }
        if summary.outcome != Standing::Unfinished {
            self.close(id, summary);
        }
        // A feat's counts are set for one player.
        if summary.players == 1 {
            self.judge_feats(rules, mode, summary);
        }
        self.review_feats(rules);
        owed
    }

    /// Room 1 is quick, so starting again and again would otherwise pay best.
    fn note_first_room(&mut self, summary: &Summary) {
        const EARNEST_ROOM: u32 = 3;
        let has_died = summary.cause.as_ref().is_some_and(|cause| *cause != Cause::Abandoned);
        if has_died || summary.is_victory() || summary.room >= EARNEST_ROOM {
            self.first_room_spent = false;
        } else if summary.coins > 0 {
            self.first_room_spent = true;
        }
    }

    /// Settles and closes a run that was played on another profile, and so in another campaign.
    pub fn pay_off(&mut self, rules: &Rules, id: RunId, summary: &Summary) {
        let campaign = self.campaign.take();
        self.settle(rules, id, summary);
        self.close(id, summary);
        self.campaign = campaign;
    }

    /// The run has ended, or another has taken its place.
    pub fn close(&mut self, id: RunId, summary: &Summary) {
        let Some(run) = self.open_runs.extract_if(.., |run| run.id == id).last() else { return };
        let is_won = summary.is_victory();
        // A restart before the first fight leaves nothing worth a place in the history.
        if summary.fight_ticks() == Ticks::ZERO && !is_won {
            return;
        }
        match (run.mode, &mut self.campaign, summary.sector) {
            (Mode::Trial, ..) => {
                self.runs_finished = self.runs_finished.saturating_add(1);
                self.wins = self.wins.saturating_add(is_won.into());
            }
            (Mode::Campaign, Some(campaign), Some(sector)) if is_won => {
                campaign.win(SectorId::numbered(sector), &summary.taken);
                if campaign.is_complete() {
                    self.campaigns_won = self.campaigns_won.saturating_add(1);
                    self.victories.push(Victory::of(campaign, run.day));
                }
            }
            // Stages are retried by the dozen, which would crowd all else out of the history.
            (Mode::Stage, ..) if !is_won => return,
            _ => {}
        }
        self.note_result(&run, summary);
    }
}
