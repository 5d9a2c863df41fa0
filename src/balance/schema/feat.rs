//! Things to achieve, and what they pay.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Drone, Mode, Rules, Tier, default};
use crate::balance::names::{Entry, Id, Link, Name};
use crate::balance::units::{Count, Few};

/// Something to achieve once. It is earned when `count` reaches `goal` while all of its other keys hold.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    /// `false` takes it off the screen. Whoever has earned it keeps its pay.
    #[serde(default = "default::yes")]
    pub enabled: bool,
    /// Its place on the screen, lowest first.
    #[serde(default = "default::few::<100>")]
    pub order: Few,
    /// What its progress is measured in.
    #[serde(default)]
    pub count: Tally,
    /// How much of that earns it.
    pub goal: Count,
    /// What is counted over.
    #[serde(default)]
    pub span: Span,
    /// Only where each of these tallies has reached its number.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Count>")]
    pub at_least: BTreeMap<Tally, Count>,
    /// Only where none of these tallies has passed its number.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Count>")]
    pub at_most: BTreeMap<Tally, Count>,
    /// Only in one of these modes. Without this, in a trial or in Endless.
    #[serde(default)]
    pub modes: Vec<Mode>,
    /// Only on this tier and those above it.
    pub from_tier: Option<Link<Tier>>,
    /// Only in a run with this drone.
    pub flying: Option<Link<Drone>>,
    /// Only in a run that has taken all of these technologies from the vault.
    #[serde(default)]
    pub taken: Vec<Name>,
    /// The coins that it pays.
    #[serde(default)]
    pub coins: Count,
    /// A paint that it pays, which is named under `[emblem.paint]` in `looks.toml`.
    pub paint: Option<Name>,
    /// A drone that it pays. If that has no price, there is no other way to own it.
    pub drone: Option<Link<Drone>>,
}

impl Entry for Feat {
    const GROUP: &str = "feat";
}

impl Feat {
    pub fn counts_in(&self, mode: Mode) -> bool {
        if self.modes.is_empty() {
            matches!(mode, Mode::Trial | Mode::Endless)
        } else {
            self.modes.contains(&mode)
        }
    }
}

/// What a feat is counted over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    /// A run, from its start to the end of any of its rooms.
    #[default]
    Run,
    /// One room, once it has ended.
    Room,
}

/// A number that feats can ask about.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    /// Rooms cleared. A mission is one room.
    #[default]
    RoomsCleared,
    /// The number of the last room.
    Room,
    /// Rooms cleared at par.
    RoomsAtPar,
    /// Rooms cleared after running dry in them.
    RoomsClearedDry,
    /// Seconds of fighting.
    Seconds,
    /// Seconds of that with the core running hot.
    HotSeconds,
    /// Score.
    Score,
    /// Coins earned.
    Coins,
    /// Kills.
    Kills,
    /// The most kills that one pull of the trigger led to.
    VolleyKills,
    /// The most kills in one hot chain.
    LongestChain,
    /// Shots fired.
    Shots,
    /// The percentage of them that hit.
    HitPercent,
    /// Rams.
    Rams,
    /// Shutdowns of the core.
    Shutdowns,
    /// Damage taken.
    DamageTaken,
    /// The percentage of health that is left at the end.
    HealthPercent,
    /// The bullets that are left at the end.
    Bullets,
    /// Spells cast.
    Casts,
    /// Gods' powers released.
    Releases,
    /// Buildings put up.
    Built,
    /// The percentage of the damage that rams dealt.
    RamPercent,
    /// The percentage of it that buildings dealt.
    BuildingPercent,
    /// The percentage of it that spells and gods' powers dealt.
    SpellPercent,
    /// The percentage of it that relics and their companions dealt.
    RelicPercent,
    /// Technologies that the run has taken.
    Cards,
    /// Weapons among them.
    Weapons,
    /// Fusions among them.
    Fusions,
    /// Evolutions among them.
    Evolutions,
    /// Curses among them.
    Curses,
    /// Companions among them.
    Companions,
    /// The most of them that are of one family.
    Kin,
    /// The families that they are of.
    Families,
    /// The run's pact level.
    PactLevel,
    /// Of the profile: the drones with which a trial has been won.
    DronesWon,
    /// Of the profile: the rooms in which par has ever been met.
    ParsMet,
    /// Of the profile: the stages that have been cleared.
    StagesCleared,
    /// Of the profile: the kinds of boss that have been met.
    BossesMet,
    /// Of the profile: the fusions and evolutions that have been on offer.
    RecipesFound,
    /// Of the profile: the most sectors won in one campaign.
    SectorsWon,
    /// Of the profile: the campaigns that have been won.
    CampaignsWon,
}

impl Tally {
    /// It belongs to no one run.
    pub fn is_of_the_profile(self) -> bool {
        self >= Self::DronesWon
    }

    pub fn is_a_percentage(self) -> bool {
        use Tally::*;
        matches!(
            self,
            HitPercent | HealthPercent | RamPercent | BuildingPercent | SpellPercent | RelicPercent
        )
    }

    /// As the tables write it.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }
}

impl Rules {
    /// Those that can be earned, in their order.
    pub fn feats(&self) -> Vec<Id<Feat>> {
        let enabled = self.feat.iter().filter(|(.., feat)| feat.enabled);
        let mut feats: Vec<_> = enabled.map(|(id, ..)| id).collect();
        feats.sort_by_key(|id| self.feat[*id].order.get());
        feats
    }

    pub fn feat_that_pays(&self, drone: Id<Drone>) -> Option<Id<Feat>> {
        let pays =
            |feat: &Feat| feat.enabled && feat.drone.as_ref().is_some_and(|it| it.id == drone);
        self.feat.iter().find(|(.., feat)| pays(feat)).map(|(id, ..)| id)
    }
}
