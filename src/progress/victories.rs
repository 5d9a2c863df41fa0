//! Campaigns that have been won. They are kept for good.

use serde::{Deserialize, Serialize};

use super::{Day, Profile, Unknown};
use crate::campaign::Campaign;
use crate::replay::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Victory {
    pub seed: String,
    /// When its last mission began. `None` if that is no longer known.
    pub day: Option<Day>,
    pub sectors: u32,
    pub attempts: u32,
    /// By name.
    pub technologies: Vec<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Victory {
    pub(super) fn of(campaign: &Campaign, day: impl Into<Option<Day>>) -> Self {
        Self {
            seed: campaign.seed.clone(),
            day: day.into(),
            sectors: campaign.won_count() as u32,
            attempts: campaign.attempts,
            technologies: campaign.kept_names().into(),
            unknown: Unknown::new(),
        }
    }
}

impl Profile {
    /// Latest first.
    pub fn victories(&self) -> impl Iterator<Item = &Victory> {
        self.victories.iter().rev()
    }

    /// Release 1.0 kept no victories, but its profile may still hold a campaign that is won.
    pub fn note_unrecorded_victory(&mut self) {
        let Some(campaign) = self.campaign.as_ref().filter(|it| it.is_complete()) else { return };
        if self.victories.last().is_none_or(|latest| latest.seed != campaign.seed) {
            let last_mission = self.history().find(|record| record.mode == Mode::Campaign);
            self.victories.push(Victory::of(campaign, last_mission.map(|record| record.day)));
        }
    }
}
