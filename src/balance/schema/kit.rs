//! What the player can carry: technologies from the vault, and spells, perks and drones from the shop.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fitting::fitting;
use super::{Effect, Stat, Stats, Status, Weapon, default};
use crate::balance::names::{Entry, Link, Name};
use crate::balance::units::{Count, Few, Pixels, Positive, Quantity, Radius, Seconds, Speed};

/// A place in the technology tree.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tech {
    /// The weapon, building or relic that must have been taken first.
    pub after: Option<Name>,
    /// The build that it belongs to. Cards show it, and the vault leans to what has been taken.
    pub family: Option<Name>,
    /// It is offered only to a player who can cast a spell.
    #[serde(default)]
    pub needs_spell: bool,
    /// Cards that must all be in use. A weapon that needs a weapon is its evolution.
    #[serde(default)]
    pub needs: Vec<Name>,
    /// Families that must each have a card in use. That makes it a fusion.
    #[serde(default)]
    pub families: Vec<Name>,
    /// Its card warns that it has a cost.
    #[serde(default)]
    pub curse: bool,
}

impl Tech {
    /// It is made from other cards, and is offered as soon as it can be.
    pub fn is_a_recipe(&self) -> bool {
        !self.needs.is_empty() || !self.families.is_empty()
    }
}

/// The technologies on offer after each room but the last.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Vault {
    /// Cards if par was met, up to four: a weapon, a building and relics, where the pool allows.
    pub cards: Few,
    /// Cards if it was not.
    pub cards_below_par: Few,
    /// How much likelier a card is for being of a family that has been taken.
    pub kin_weight: Positive,
    /// How much likelier a card is for being the last that a recipe `needs`.
    pub ingredient_weight: Positive,
    /// Bullets paid when there is nothing left to offer.
    pub empty_bullets: Count,
}

impl Default for Vault {
    fn default() -> Self {
        Self {
            cards: Few(4),
            cards_below_par: Few(2),
            kin_weight: Positive(1.0),
            ingredient_weight: Positive(1.0),
            empty_bullets: Count(0),
        }
    }
}

fitting! {
    /// A technology that is kept for the run. Any number can be carried.
    pub struct Relic in "relic" {
        /// `false` keeps it out of the vault.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// Its place in the technology tree.
        #[serde(default)]
        pub tech: Tech,
        /// An ally that comes with it.
        pub companion: Option<Link<Companion>>,
    }
}

fitting! {
    /// An ally that flies with the player and cannot be hurt. Its rules act for it, with the player's damage.
    pub struct Companion in "companion" {
        /// Where it keeps.
        #[serde(default)]
        pub station: Station,
        /// How far from the player that is.
        #[serde(default = "default::pixels::<60>")]
        pub distance: Pixels,
        /// Pixels a second.
        pub speed: Speed,
    }
}

/// Where a companion keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Station {
    /// Behind the player's shoulder.
    #[default]
    Follow,
    /// On a circle around the player.
    Orbit,
    /// On the foe that is nearest to the player, or with none in `distance`, at the player's heel.
    Hunt,
}

fitting! {
    /// A technology that is placed in a fight. Its rules act for it, with the player's damage.
    pub struct Building in "building" {
        /// `false` keeps it out of the vault.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// Its place in the technology tree.
        #[serde(default)]
        pub tech: Tech,
        /// What each one costs.
        pub bullets: Count,
        /// How many stand at once. One more takes the oldest down.
        #[serde(default = "default::few::<1>")]
        pub most: Few,
        /// How long it stands.
        pub seconds: Seconds,
        /// Hostile shots and blasts wear it down.
        #[serde(default = "default::positive::<100>")]
        pub health: Positive,
        /// The size of the hit circle.
        #[serde(default = "default::radius::<16>")]
        pub radius: Radius,
        /// Bodies cannot pass through it.
        #[serde(default)]
        pub solid: bool,
        /// Enemies go for it instead of the player.
        #[serde(default)]
        pub lures: bool,
    }
}

/// Its terms for a builder with these stats.
impl Building {
    /// In bullets.
    pub fn price_for(&self, stats: &Stats) -> u32 {
        (self.bullets.get() as f32 * stats.factor(Stat::BuildingCost)).round() as u32
    }

    pub fn seconds_for(&self, stats: &Stats) -> f32 {
        self.seconds.get() * stats.factor(Stat::BuildingDurability)
    }

    pub fn most_for(&self, stats: &Stats) -> usize {
        /// A safety limit.
        const MOST_STANDING: usize = 100;
        (self.most.get() as usize + stats[Stat::ExtraBuildings] as usize).min(MOST_STANDING)
    }
}

fitting! {
    /// An active spell has `cast`. A passive one has modifiers and rules instead.
    pub struct Spell in "spell" {
        /// `false` takes it out of the shop and the loadout.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// Casting it adds an orb of this school.
        pub school: Link<School>,
        /// In coins.
        pub price: Count,
        /// What casting it costs.
        #[serde(default)]
        pub heat: Quantity,
        /// The time until it can be cast again.
        #[serde(default)]
        pub cooldown_seconds: Seconds,
        /// One effect or a list.
        #[serde(default)]
        pub cast: Vec<Effect>,
    }
}

impl Spell {
    pub fn is_active(&self) -> bool {
        !self.cast.is_empty()
    }

    pub fn heat_for(&self, stats: &Stats) -> f32 {
        self.heat.get() * stats.factor(Stat::SpellHeat)
    }

    pub fn cooldown_for(&self, stats: &Stats) -> f32 {
        self.cooldown_seconds.get() * stats.factor(Stat::SpellCooldown)
    }
}

/// A school of spells, and its god.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct School {
    /// The god's power, released if the first orb was of this school.
    pub power: Link<Status>,
    /// Each later orb of this school adds a stack of this, for as long as the power lasts.
    pub orb: Link<Status>,
}

impl Entry for School {
    const GROUP: &str = "school";
}

fitting! {
    /// Bought once, and part of every later run.
    pub struct Perk in "perk" {
        /// `false` takes it out of the shop and of runs.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// In coins.
        pub price: Count,
    }
}

fitting! {
    /// A body for the player. Its modifiers change the numbers of `player`.
    pub struct Drone in "drone" {
        /// `false` takes it out of the shop and the loadout.
        #[serde(default = "default::yes")]
        pub enabled: bool,
        /// In coins. One that costs nothing is owned from the start, unless a feat pays it.
        #[serde(default)]
        pub price: Count,
        /// Instead of `player.weapon`.
        pub weapon: Option<Link<Weapon>>,
        /// It also fires this. A weapon from the vault then takes the place of the older of its two.
        pub second_weapon: Option<Link<Weapon>>,
        /// It starts with this building.
        pub building: Option<Link<Building>>,
    }
}
