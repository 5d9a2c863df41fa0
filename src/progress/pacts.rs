//! Which pacts the next run is under, and the highest level won with each drone.

use super::Profile;
use crate::balance::schema::Pact;
use crate::balance::{Id, Rules};
use crate::replay::Summary;
use crate::sim::Setup;

impl Profile {
    /// They open with the first win.
    pub fn has_pacts(&self) -> bool {
        self.wins > 0 || self.campaigns_won > 0 || !self.tiers_won.is_empty()
    }

    /// As far as today's tables allow it, and 0 for one that is not chosen.
    pub fn pact_rank(&self, rules: &Rules, id: Id<Pact>) -> u32 {
        let pact = &rules.pact[id];
        let chosen =
            self.pacts.get(rules.pact.name(id)).filter(|_| pact.enabled && self.has_pacts());
        chosen.map_or(0, |rank| pact.ranks.get().min(*rank))
    }

    /// Takes the next rank, and after the last one none.
    pub fn cycle_pact(&mut self, rules: &Rules, id: Id<Pact>) {
        let rank = (self.pact_rank(rules, id) + 1) % (rules.pact[id].ranks.get() + 1);
        let name = rules.pact.name(id);
        if rank == 0 {
            self.pacts.remove(name);
        } else {
            self.pacts.insert(name.into(), rank);
        }
    }

    pub fn clear_pacts(&mut self) {
        self.pacts.clear();
    }

    /// Puts the chosen pacts on a setup.
    pub fn under_pacts(&self, rules: &Rules, setup: Setup) -> Setup {
        let ranks = rules.pacts().into_iter().map(|id| (id, self.pact_rank(rules, id)));
        let chosen = ranks.filter(|(_, rank)| *rank > 0);
        chosen.fold(setup, |setup, (id, rank)| setup.pact(rules.pact.name(id), rank))
    }

    /// That of the next run.
    pub fn pact_level(&self, rules: &Rules) -> u32 {
        self.under_pacts(rules, Setup::new("")).pacts_in(rules).level(rules)
    }

    pub fn best_pact_level(&self, drone: Option<&str>) -> u32 {
        self.pact_bests.get(drone.unwrap_or_default()).copied().unwrap_or(0)
    }

    /// Each drone that has won under pacts, with its highest level. Highest first.
    pub fn pact_bests(&self) -> Vec<(&str, u32)> {
        let mut bests = Vec::from_iter(self.pact_bests.iter().map(|(it, level)| (&**it, *level)));
        bests.sort_by_key(|(_, level)| std::cmp::Reverse(*level));
        bests
    }

    /// What a win at this level would pay: each level above the drone's best, so none is ever lost by skipping it.
    pub fn pact_prize(&self, rules: &Rules, drone: Option<&str>, level: u32) -> u64 {
        let new_levels = level.saturating_sub(self.best_pact_level(drone));
        u64::from(new_levels) * u64::from(rules.economy.coins_per_pact_level.get())
    }

    /// For a run that has cleared the last room. The best rises with the coins, so they come once.
    pub(super) fn pay_for_pacts(&mut self, rules: &Rules, summary: &Summary) {
        let drone = summary.drone.as_deref();
        if summary.pact_level > self.best_pact_level(drone) {
            let prize = self.pact_prize(rules, drone, summary.pact_level);
            self.coins = self.coins.saturating_add(prize);
            self.pact_bests.insert(drone.unwrap_or_default().into(), summary.pact_level);
        }
    }
}
