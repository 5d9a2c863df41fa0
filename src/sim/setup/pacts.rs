//! The pacts that a run is played under, and what they add up to.

use super::builder::Setup;
use super::checks::SetupError;
use crate::balance::schema::{Bearer, Card, Enemy, Pact, Source, Tier};
use crate::balance::{Id, Rules};
use crate::math::Ticks;
use crate::sim::state::Gear;
use crate::text::{printable, suggestion};

/// Each with its rank.
#[derive(Clone, Debug, Default)]
pub struct Pacts(Vec<(Id<Pact>, u32)>);

impl Setup {
    /// Plays under this pact, at a rank from 1 on. Naming one again replaces its rank.
    pub fn pact(mut self, name: &str, rank: u32) -> Self {
        self.pacts.insert(name.into(), rank);
        self
    }

    pub(crate) fn pacts_in(&self, rules: &Rules) -> Pacts {
        let find = |(name, rank): (&String, &u32)| Some((rules.pact.find(name)?, *rank));
        Pacts(self.pacts.iter().filter_map(find).collect())
    }

    pub(super) fn check_pacts(&self, rules: &Rules) -> Result<(), SetupError> {
        for (name, &rank) in &self.pacts {
            let Some(pact) = rules.pact.get(name).filter(|pact| pact.enabled) else {
                let known = rules.pacts().into_iter().map(|id| rules.pact.name(id));
                let help = suggestion(name, known);
                return Err(SetupError(format!(
                    "there is no pact named `{}`; {help}",
                    printable(name)
                )));
            };
            let most = pact.ranks.get();
            if !(1..=most).contains(&rank) {
                let ranks =
                    if most == 1 { "only rank 1".into() } else { format!("ranks 1 to {most}") };
                return Err(SetupError(format!(
                    "the pact `{name}` has no rank {rank}; it has {ranks}"
                )));
            }
        }
        Ok(())
    }
}

impl Pacts {
    pub fn ranks(&self) -> &[(Id<Pact>, u32)] {
        &self.0
    }

    /// The sum of an amount that each rank has.
    fn total(&self, rules: &Rules, amount: impl Fn(&Pact) -> f32) -> f32 {
        self.0.iter().map(|(id, rank)| amount(&rules.pact[*id]) * *rank as f32).sum()
    }

    pub fn level(&self, rules: &Rules) -> u32 {
        self.0.iter().map(|(id, rank)| rules.pact[*id].level.get() * rank).sum()
    }

    pub fn upgrade_price(&self, rules: &Rules, usual: u32) -> u32 {
        let percent = self.total(rules, |pact| pact.upgrade_price_percent.get());
        usual.saturating_add((usual as f32 * percent / 100.0).round() as u32)
    }

    pub fn elite_percent(&self, rules: &Rules) -> f32 {
        self.total(rules, |pact| pact.elite_percent.get())
    }

    /// Room 1 has no traits.
    pub fn traits_in(&self, rules: &Rules, room: u32) -> usize {
        if room > 1 { self.total(rules, |pact| pact.traits.get() as f32) as usize } else { 0 }
    }

    /// The tiers whose attacks enemies have, beside those of the run's own.
    pub fn lent_tiers(&self, rules: &Rules) -> impl Iterator<Item = Id<Tier>> {
        self.0.iter().filter_map(|(id, _)| Some(rules.pact[*id].attacks_of.as_ref()?.id))
    }

    /// Takes cards off the end of an offer, apart from its first and its recipes.
    pub fn withhold(&self, rules: &Rules, offer: &mut Vec<Card>) {
        for _ in 0..self.total(rules, |pact| pact.fewer_cards.get() as f32) as usize {
            match offer.iter().rposition(|card| !rules.is_a_recipe(*card)) {
                Some(last @ 1..) => _ = offer.remove(last),
                _ => return,
            }
        }
    }

    pub fn bind_player(&self, rules: &Rules, gear: &mut Gear) {
        self.bind(rules, gear, Ticks::ZERO, |pact| pact.bearer == Bearer::Player);
    }

    pub fn bind_enemy(&self, rules: &Rules, enemy: &Enemy, gear: &mut Gear, now: Ticks) {
        self.bind(rules, gear, now, |pact| pact.is_borne_by(enemy));
    }

    fn bind(&self, rules: &Rules, gear: &mut Gear, now: Ticks, is_borne: impl Fn(&Pact) -> bool) {
        for &(id, rank) in &self.0 {
            let pact = &rules.pact[id];
            if is_borne(pact) && !pact.fitting().is_inert() {
                gear.fit(rules, Source::Pact(id), now).stacks = rank;
            }
        }
    }
}
