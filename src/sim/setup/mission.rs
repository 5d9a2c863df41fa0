//! A mission: a room on a map of its own, whose monoliths send out enemies until the last one falls.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::balance::schema::{Campaign, Threat};
use crate::balance::{Map, Rules};

/// The arena of a mission. Its monoliths and blocks are the setup's placed enemies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// Counted from 1.
    pub sector: u32,
    /// The number of its `campaign.threat`.
    pub threat: u32,
    #[serde(with = "crate::balance::shared_map")]
    pub map: Arc<Map>,
    pub biome: Option<String>,
    /// Beside the player's own.
    pub bullets: u32,
}

impl Mission {
    pub fn plan<'a>(&self, rules: &'a Rules) -> Option<(&'a Campaign, &'a Threat)> {
        threat_plan(rules, self.threat)
    }
}

pub fn threat_plan(rules: &Rules, threat: u32) -> Option<(&Campaign, &Threat)> {
    let campaign = rules.campaign.as_ref()?;
    Some((campaign, campaign.level(threat)?))
}
