//! A bot's feel for its core: the gauge as last seen, plus what it knows it has done since.

use std::collections::VecDeque;

use super::eyes::{GLANCE_INTERVAL, Scene};
use super::profile::Limits;
use crate::math::Ticks;
use crate::sim::{PlayerView, View};

#[derive(Debug, Default)]
pub struct HeatSense {
    /// The change that it expects from each recent decision, oldest first.
    recent: VecDeque<f32>,
}

impl HeatSense {
    /// How much more heat it dares to take on. Rams that it did not plan come as a surprise.
    pub fn headroom(&mut self, view: View<'_>, scene: &Scene, limits: &Limits) -> f32 {
        let unseen = scene.age.0.div_ceil(GLANCE_INTERVAL) as usize;
        self.recent.drain(..self.recent.len().saturating_sub(unseen));
        let felt = self.recent.iter().fold(scene.heat, |heat, change| (heat + change).max(0.0));
        view.rules().core.shutdown.get() * limits.nerve - felt
    }

    pub fn note(&mut self, view: View<'_>, player: &PlayerView, thrusting: bool, rams: bool) {
        let (core, ram) = (&view.rules().core, &view.rules().ram);
        let rate = if thrusting { core.heating_per_second.get() } else { -player.cooling };
        let ram_heat = if rams { ram.heat.get() } else { 0.0 };
        self.recent.push_back(rate * Ticks(GLANCE_INTERVAL).seconds() + ram_heat);
    }
}
