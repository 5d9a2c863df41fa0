//! A bot's feel for its core: the gauge as last seen, plus what it knows it has done since.

use std::collections::VecDeque;

use super::perception::{GLANCE_INTERVAL, Observation};
use super::profile::Limits;
use crate::balance::schema::{Card, Condition, Fitting, Gauge, Hot, Stat};
use crate::math::Ticks;
use crate::sim::{PlayerView, View};

#[derive(Debug, Default)]
pub struct HeatSense {
    /// The change that it expects from each recent decision, oldest first.
    recent: VecDeque<f32>,
    pub felt: f32,
}

impl HeatSense {
    /// How much more heat it dares to take on. Rams that it did not plan come as a surprise.
    pub fn headroom(&mut self, view: View<'_>, seen: &Observation, limits: &Limits) -> f32 {
        let unseen = seen.age.0.div_ceil(GLANCE_INTERVAL) as usize;
        self.recent.drain(..self.recent.len().saturating_sub(unseen));
        self.felt = self.recent.iter().fold(seen.heat, |heat, change| (heat + change).max(0.0));
        view.rules().core.shutdown.get() * limits.nerve - self.felt
    }

    pub fn note(&mut self, view: View<'_>, player: &PlayerView, thrusting: bool, spent: f32) {
        let core = &view.rules().core;
        let is_in_band = |hot: &&Hot| (hot.above.get()..core.warning.get()).contains(&self.felt);
        let idle = player.cooling * view.stats().factor(Stat::IdleCooling);
        let band = core.hot.as_ref().filter(is_in_band);
        let cooling = band.map_or(idle, |hot| hot.cooling_percent.of(idle));
        let rate = if thrusting { player.heating } else { -cooling };
        self.recent.push_back(rate * Ticks(GLANCE_INTERVAL).seconds() + spent);
    }
}

/// The highest heat that something carried asks for before it helps.
pub fn liked(view: View<'_>) -> Option<f32> {
    let rules = view.rules();
    let band = rules.core.hot.as_ref().map(|hot| hot.above.get());
    let asked = |when: &Condition| when.heat_above.map(|it| it.get()).or(band.filter(|_| when.hot));
    let by_fitting = |fitting: Fitting<'_>| {
        let raises = |stat| fitting.percent.get(&stat).is_some_and(|by| by.get() > 0.0);
        let is_arming = raises(Stat::Damage) || raises(Stat::AttackSpeed);
        let is_scaling = fitting.per.is_some_and(|it| matches!(it.of, Gauge::Heat | Gauge::Chain));
        let is_ruling = fitting.rule.values().any(|it| it.when.as_ref().is_some_and(|it| it.hot));
        let passive = fitting.when.filter(|_| is_arming).and_then(asked);
        passive.or(band.filter(|_| is_scaling || is_ruling))
    };
    let kit = view.kit();
    let fittings = kit.carried().filter_map(Card::source).map(|it| rules.fitting(it));
    fittings.filter_map(by_fitting).reduce(f32::max)
}

/// The mark of the hot band, while there is enough to kill to make up for the heat that it ties up.
pub fn worth_holding(view: View<'_>, seen: &Observation) -> Option<f32> {
    const CROWD: usize = 12;
    let hot = view.rules().core.hot.as_ref()?;
    (seen.enemies.len() >= CROWD).then(|| hot.above.get())
}
