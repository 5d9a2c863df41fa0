//! The other ways to play: Endless, Daily and the Campaign.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Drone, Mutation, default};
use crate::balance::names::{Entry, Link, Name, Ordinal};
use crate::balance::units::{
    Count, Few, Percent, Points, Positive, Quantity, Seconds, Share, Signed, Tiles,
};

/// The way of playing that a run belongs to. The simulation knows only its setup.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Every room, one after another.
    #[default]
    Trial,
    /// A mission of a campaign.
    Campaign,
    /// Past the last room.
    Endless,
    /// The run of the day.
    Daily,
    /// One room for score.
    Stage,
}

impl Mode {
    pub const ALL: &[Self] =
        &[Self::Trial, Self::Campaign, Self::Endless, Self::Daily, Self::Stage];

    pub fn name(self) -> &'static str {
        match self {
            Self::Trial => "trial",
            Self::Campaign => "campaign",
            Self::Endless => "endless",
            Self::Daily => "daily",
            Self::Stage => "stage",
        }
    }
}

/// The rule that extends the rooms past the last. Percentages are for each room past it, and add up.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    /// The rooms from this one to the last come round again and again.
    pub repeats_from: Few,
    /// More health for every enemy, beside its own growth.
    pub health_percent: Percent,
    /// More damage for every enemy.
    pub damage_percent: Percent,
    /// Each room also swells the health and damage gained so far by this much, compounding, so that no build lasts for ever.
    #[serde(default)]
    pub compound_percent: Percent,
    /// More threat points in each wave's draws, up to twice the room's own.
    pub crowd_percent: Percent,
    /// More bullets for a clear.
    pub income_percent: Percent,
    /// The mutations on offer before each of these rooms. They stay for the rest of the run.
    pub mutation: Mutation,
}

/// One run a day that is the same for everyone.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Daily {
    /// Shop ranks of each attribute.
    pub ranks: Count,
    /// The date picks one of these.
    pub loadout: BTreeMap<Ordinal, Loadout>,
}

/// What a Daily run is flown with.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    /// Instead of `player.drone`.
    pub drone: Option<Link<Drone>>,
    /// Spells, perks and technologies.
    #[serde(default)]
    pub cards: Vec<Name>,
}

/// A world map of sectors, each with a mission: destroy every monolith.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The chance that a link stays on the map when no sector needs it.
    pub spare_link_percent: Share,
    /// Scales the coins of missions.
    #[serde(default = "default::percent::<100>")]
    pub coins_percent: Percent,
    /// The time between two sorties of the monoliths.
    pub sortie_seconds: Seconds,
    /// How likely a sortie is to spend its points on each tag.
    pub sortie_tags: BTreeMap<Name, Positive>,
    /// Sorties gain this much with each minute.
    pub growth_percent: Percent,
    /// Enemies sent later than this pay nothing, so that stalling earns nothing.
    pub paying_seconds: Seconds,
    /// The time from a monolith's fall to its offer.
    pub offer_delay_seconds: Seconds,
    /// The player is safe for this long after that offer.
    pub safe_seconds: Seconds,
    /// Levels of threat, numbered from 1 at the centre of the map.
    pub threat: BTreeMap<Ordinal, Threat>,
}

/// What the sectors at one distance from the centre share.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    /// How many sectors have it.
    pub sectors: Few,
    /// The room that they count as.
    pub room: Few,
    /// The width of a mission's map.
    pub columns: Tiles,
    /// Its height.
    pub rows: Tiles,
    /// How many monoliths stand on it.
    pub monoliths: Few,
    /// How many blocks.
    #[serde(default)]
    pub blocks: Count,
    /// How many of the biome's hazards.
    #[serde(default)]
    pub hazards: Count,
    /// The pieces that stand around its monoliths.
    pub outworks: Option<Outworks>,
    /// Bullets that the player starts with, beside their own.
    #[serde(default)]
    pub bullets: Count,
    /// Bullets that each monolith pays.
    pub monolith_bullets: Count,
    /// Threat points in each sortie of the first moments.
    pub sortie_points: Points,
    /// Threat points in the guard that a monolith calls as each of its later phases begins.
    #[serde(default)]
    pub guard_points: Points,
    /// No sortie sets out while this many enemies are about.
    pub most_enemies: Few,
    /// More health for every enemy.
    #[serde(default)]
    pub health_percent: Percent,
    /// More damage for every enemy.
    #[serde(default)]
    pub damage_percent: Percent,
    /// The enemies have one of the room's mutations.
    #[serde(default)]
    pub mutated: bool,
}

/// Pieces on a mission's map.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outworks {
    /// They are the islands that have this tag.
    pub pieces: Name,
    /// How many it aims for. Cramped land has fewer.
    pub count: Few,
}

/// A shape of land. Water fills the lowest ground, and the weights say where that is.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// A sector has the terrain with the highest such mark that its share of land reaches.
    pub from_land_percent: Share,
    /// How much of the map is water, before causeways are laid.
    #[serde(default)]
    pub water_percent: Share,
    /// How much of it is rock.
    #[serde(default)]
    pub rock_percent: Share,
    /// The size of hills and hollows, in tiles.
    #[serde(default = "default::positive::<16>")]
    pub hill_tiles: Positive,
    /// The size of rocks, in tiles.
    #[serde(default = "default::positive::<8>")]
    pub rock_tiles: Positive,
    /// How far the middle of the map rises, against 1 for hills. It sinks if this is negative.
    #[serde(default)]
    pub dome: Signed,
    /// How deep a winding valley cuts across the map.
    #[serde(default)]
    pub valley: Quantity,
}

impl Entry for Terrain {
    const GROUP: &str = "terrain";
}

impl Campaign {
    pub fn sector_count(&self) -> usize {
        self.threat.values().map(|threat| threat.sectors.get() as usize).sum()
    }

    /// The level with this number, or else the nearest.
    pub fn level(&self, number: u32) -> Option<&Threat> {
        let at_or_below = self.threat.range(..=Ordinal(number)).next_back();
        at_or_below.or(self.threat.first_key_value()).map(|(_, threat)| threat)
    }
}
