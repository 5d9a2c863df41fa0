//! A bot's feel for its core: the gauge as last seen, plus what it knows it has done since.

use std::collections::VecDeque;

use super::perception::{GLANCE_INTERVAL, Observation};
use super::profile::Limits;
use crate::balance::schema::{Card, Stat};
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

    pub fn note(&mut self, player: &PlayerView, thrusting: bool, spent: f32) {
        let rate = if thrusting { player.heating } else { -player.cooling };
        self.recent.push_back(rate * Ticks(GLANCE_INTERVAL).seconds() + spent);
    }
}

/// The highest heat that something carried asks for before it adds damage or attack speed.
pub fn liked(view: View<'_>) -> Option<f32> {
    let kit = view.kit();
    let fittings = kit.carried().filter_map(Card::source).map(|it| view.rules().fitting(it));
    let arming = fittings.filter(|it| {
        [Stat::Damage, Stat::AttackSpeed]
            .iter()
            .any(|stat| it.percent.get(stat).is_some_and(|by| by.get() > 0.0))
    });
    arming.filter_map(|it| Some(it.when?.heat_above?.get())).reduce(f32::max)
}
