//! Progress toward feats, and what they pay.
//!
//! Progress is the best that has been seen and never a sum, so judging a run again changes nothing.

mod evidence;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::evidence::Stretch;
use super::{Profile, Unknown};
use crate::balance::schema::{Drone, Enemy, Feat, Role, Tally};
use crate::balance::{Entry, Id, Rules};
use crate::replay::{Mode, Summary};

/// How one feat stands for a profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FeatProgress {
    /// The nearest that its count has come.
    pub best: u32,
    pub is_earned: bool,
    /// Earned, and yet to be collected.
    pub coins_due: u32,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Profile {
    pub fn feat(&self, name: &str) -> FeatProgress {
        self.feats.get(name).cloned().unwrap_or_default()
    }

    pub fn has_earned(&self, feat: &str) -> bool {
        self.feats.get(feat).is_some_and(|it| it.is_earned)
    }

    /// What all feats together have yet to hand over.
    pub fn feat_coins_due(&self) -> u64 {
        self.feats.values().map(|it| u64::from(it.coins_due)).sum()
    }

    /// Returns how many coins that was.
    pub fn collect_feats(&mut self) -> u64 {
        let due = self.feat_coins_due();
        self.coins = self.coins.saturating_add(due);
        self.feats.values_mut().for_each(|it| it.coins_due = 0);
        due
    }

    pub(super) fn was_given(&self, rules: &Rules, drone: Id<Drone>) -> bool {
        self.drones_given.contains(rules.drone.name(drone))
    }

    pub fn has_paint(&self, name: &str) -> bool {
        self.paints.contains(name)
    }

    /// The one that the drone wears.
    pub fn paint(&self) -> Option<&str> {
        self.paint.as_deref().filter(|name| self.has_paint(name))
    }

    /// `None` is the drone's own colours. Returns whether it is owned.
    pub fn choose_paint(&mut self, name: Option<&str>) -> bool {
        let is_owned = name.is_none_or(|name| self.has_paint(name));
        if is_owned {
            self.paint = name.map(Into::into);
        }
        is_owned
    }

    /// Gives whatever the profile's own records prove, even those from before there were feats.
    pub fn review_feats(&mut self, rules: &Rules) {
        self.advance_feats(rules, |profile, feat| {
            if feat.count.is_of_the_profile() {
                return Some(profile.tally(rules, feat.count));
            }
            let records = profile.history().chain(profile.bests());
            records.filter_map(|record| evidence::in_record(rules, feat, record)).max()
        });
    }

    pub(super) fn judge_feats(&mut self, rules: &Rules, mode: Mode, summary: &Summary) {
        let run = Stretch::of(rules, summary);
        self.advance_feats(rules, |_, feat| run.best_for(feat).filter(|_| feat.counts_in(mode)));
    }

    fn advance_feats(&mut self, rules: &Rules, count: impl Fn(&Self, &Feat) -> Option<u64>) {
        for (_, name, feat) in rules.feat.iter() {
            if !feat.enabled || self.has_earned(name) {
                continue;
            }
            let goal = feat.goal.get();
            let reached = count(self, feat).unwrap_or(0).min(goal.into()) as u32;
            if reached == 0 {
                continue;
            }
            let progress = self.feats.entry(name.into()).or_default();
            progress.best = progress.best.max(reached);
            if reached == goal {
                progress.is_earned = true;
                progress.coins_due = feat.coins.get();
                // By name, so that they stay whatever becomes of the feat.
                self.paints.extend(feat.paint.iter().map(ToString::to_string));
                self.drones_given.extend(feat.drone.iter().map(|it| it.name.clone()));
            }
        }
    }

    fn tally(&self, rules: &Rules, tally: Tally) -> u64 {
        let count = match tally {
            Tally::DronesWon => {
                let wins = self.bests().iter().filter(|record| record.has_cleared_a_trial(rules));
                BTreeSet::from_iter(wins.map(|record| &record.drone)).len()
            }
            Tally::ParsMet => self.par_met.len(),
            Tally::StagesCleared => self.stage_best.len(),
            Tally::BossesMet => {
                let bosses = rules.enemy.iter().filter(|(.., enemy)| enemy.role == Role::Boss);
                bosses.filter(|(_, name, _)| self.has_met(Enemy::GROUP, name)).count()
            }
            Tally::RecipesFound => {
                let recipes = rules.techs().filter(|card| rules.is_a_recipe(*card));
                recipes.filter(|card| self.has_met(card.group(), rules.card_name(*card))).count()
            }
            Tally::SectorsWon => {
                let past = self.victories().map(|victory| victory.sectors as usize);
                past.chain(self.campaign.iter().map(|it| it.won_count())).max().unwrap_or(0)
            }
            Tally::CampaignsWon => return self.campaigns_won,
            _ => 0,
        };
        count as u64
    }
}
