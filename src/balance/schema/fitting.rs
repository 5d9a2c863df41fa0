//! Relics, perks, traits, statuses and more are all fittings: modifiers, a guard and rules on a body.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::{Effect, Stat, Status, default};
use crate::balance::names::{Group, Link};
use crate::balance::units::{
    Count, Degrees, Few, Pixels, Positive, Quantity, Seconds, Share, Signed,
};

pub type Modifiers = BTreeMap<Stat, Signed>;

/// Describes [`Modifiers`] with a key for each stat, so that an editor can offer them and spot a slip.
pub struct ModifiersSchema;

impl JsonSchema for ModifiersSchema {
    fn schema_name() -> Cow<'static, str> {
        "Stat".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let stats = Stat::json_schema(generator).to_value();
        let mut keys = serde_json::Map::new();
        for stat in stats["oneOf"].as_array().into_iter().flatten() {
            let mut amount = Signed::json_schema(generator).to_value();
            amount["description"] = stat["description"].clone();
            keys.insert(stat["const"].as_str().unwrap_or_default().into(), amount);
        }
        json_schema!({
            "description": stats["description"],
            "type": "object",
            "properties": keys,
            "additionalProperties": false,
        })
    }
}

/// The keys that every kind of fitting has.
#[derive(Clone, Copy, Debug)]
pub struct Fitting<'a> {
    pub add: &'a Modifiers,
    pub percent: &'a Modifiers,
    pub per: Option<&'a Per>,
    pub when: Option<&'a Condition>,
    pub guard: Option<&'a Guard>,
    pub rule: &'a Group<Rule>,
}

impl<'a> Fitting<'a> {
    pub fn is_inert(self) -> bool {
        self.add.is_empty()
            && self.percent.is_empty()
            && self.guard.is_none()
            && self.rule.is_empty()
    }

    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.rule.values().flat_map(|rule| &rule.then)
    }
}

/// Declares an entry with a fitting's keys after its own. Serde's `flatten` would lose their places.
macro_rules! fitting {
    ($(#[$doc:meta])* pub struct $name:ident in $group:literal { $($fields:tt)* }) => {
        $(#[$doc])*
        #[derive(Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($fields)*
            /// Added to each named stat.
            #[serde(default)]
            #[schemars(with = "super::fitting::ModifiersSchema")]
            pub add: super::Modifiers,
            /// Percent more of each named stat; less if negative.
            #[serde(default)]
            #[schemars(with = "super::fitting::ModifiersSchema")]
            pub percent: super::Modifiers,
            /// `add` and `percent` count once for each step of something.
            pub per: Option<super::Per>,
            /// `add`, `percent` and `guard` count only while this holds.
            pub when: Option<super::Condition>,
            /// Stops or softens blows.
            pub guard: Option<super::Guard>,
            /// Rules, by any name.
            #[serde(default)]
            pub rule: crate::balance::names::Group<super::Rule>,
        }

        impl crate::balance::names::Entry for $name {
            const GROUP: &str = $group;
        }

        impl $name {
            #[inline]
            pub fn fitting(&self) -> super::Fitting<'_> {
                let Self { add, percent, per, when, guard, rule, .. } = self;
                let per = per.as_ref();
                super::Fitting { add, percent, per, when: when.as_ref(), guard: guard.as_ref(), rule }
            }
        }
    };
}
pub(super) use fitting;

/// Counts a fitting's modifiers once for each step of something.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Per {
    /// What is counted.
    pub of: Gauge,
    /// The size of a step.
    pub each: Positive,
    /// The most steps that count.
    pub most: Few,
}

impl Per {
    pub fn steps(&self, reading: f32) -> u32 {
        ((reading / self.each.get()) as u32).min(self.most.get())
    }
}

/// Something that rises and falls in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gauge {
    /// The bullets that the player carries.
    Bullets,
    /// The heat of the player's core.
    Heat,
    /// How fast the player is flying, in pixels a second.
    Speed,
    /// The kills in the player's hot chain.
    Chain,
    /// The percentage of its health that the body lacks.
    Wounds,
}

/// When something happens to the body that carries it, do something.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// What sets it off.
    pub on: Trigger,
    /// Only for damage done in one of these ways. Without this, in any.
    #[serde(default)]
    pub by: Vec<Means>,
    /// Only while this holds.
    pub when: Option<Condition>,
    /// Only if this holds for the other body.
    pub if_other: Option<Condition>,
    /// Its chance each time.
    #[serde(default = "default::share::<100>")]
    pub chance_percent: Share,
    /// The least time between two uses. For `pulse`, the time before each pulse, which a new stack does not reset.
    #[serde(default)]
    pub cooldown_seconds: Seconds,
    /// It works only this often in a room.
    pub most_per_room: Option<Few>,
    /// For a status: it acts once for each stack. Otherwise stacks multiply only its `damage`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("default" = false))]
    pub per_stack: bool,
    /// On whom, and where, its effects act.
    #[serde(default)]
    pub at: Subject,
    /// How far it looks for the nearest foe. With none that near, the rule waits.
    #[serde(default = "default::pixels::<10000>")]
    pub range: Pixels,
    /// One effect or a list.
    pub then: Vec<Effect>,
}

/// What sets off a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// Time passing in a fight.
    Pulse,
    /// The body gains this status.
    Start,
    /// It damages another. Damage from a status does not count.
    Hit,
    /// It kills another.
    Kill,
    /// It is damaged. Damage from a status does not count.
    Hurt,
    /// It is killed.
    Death,
    /// One of the player's hits is critical.
    Critical,
    /// A shot of the player's weapon ends without having hit.
    Miss,
    /// The player casts a spell.
    Cast,
    /// A god's power is released.
    Release,
    /// The player puts up a building, which is the other body.
    Build,
    /// One of the player's buildings comes down, and is the other body.
    Collapse,
    /// The room is cleared.
    Clear,
    /// The player's core begins to run hot.
    RunHot,
    /// The player's core shuts down.
    Shutdown,
    /// The player pays for a volley of their gun.
    Fire,
    /// A shot of the player's gun has flown another 70 pixels. So has one that it led to, here and below.
    ShotFlight,
    /// Such a shot damages the other body.
    ShotHit,
    /// Such a shot kills, by itself or by its weapon's own effects.
    ShotKill,
    /// Such a shot bounces.
    ShotBounce,
    /// Such a shot ends.
    ShotEnd,
    /// This status runs out. Curing it does not count.
    Expire,
}

impl Trigger {
    pub fn is_about_spells(self) -> bool {
        matches!(self, Self::Cast | Self::Release)
    }

    pub fn has_a_shot(self) -> bool {
        use Trigger::{ShotBounce, ShotEnd, ShotFlight, ShotHit, ShotKill};
        matches!(self, ShotFlight | ShotHit | ShotKill | ShotBounce | ShotEnd)
    }
}

/// Whom a rule acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The body that carries the rule.
    #[default]
    Bearer,
    /// The one that it hit or was hit by.
    Other,
    /// The nearest foe, which counts as the other body. For an enemy that is the player.
    NearestFoe,
    /// The bearer, turned to the nearest foe that no wall hides.
    FacingFoe,
    /// The place of the shot that set the rule off.
    Shot,
    /// Each of the player's buildings, turned to the other body or else to the bearer.
    Buildings,
}

/// A way in which damage is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Means {
    /// A shot or a beam.
    Shot,
    /// The player's ram.
    Ram,
    /// A blow at close quarters.
    Melee,
    /// An explosion, a zone or a chain.
    Blast,
    /// A status. It passes guards and the player's safe time.
    Status,
}

/// Holds when all of its keys do, for the body that carries it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    /// It has less than this much of its health.
    pub health_below_percent: Option<Share>,
    /// It has taken no damage for this long.
    pub unhurt_seconds: Option<Seconds>,
    /// It is moving.
    #[serde(default)]
    pub moving: bool,
    /// It has not moved for this long.
    pub still_seconds: Option<Seconds>,
    /// It is on the player's screen.
    #[serde(default)]
    pub in_view: bool,
    /// It has this status.
    pub has: Option<Link<Status>>,
    /// With `has`: in at least this many stacks.
    pub stacks: Option<Few>,
    /// It is an enemy that came with a wave, and so cannot be farmed.
    #[serde(default)]
    pub of_a_wave: bool,
    /// The player's core is hotter than this.
    pub heat_above: Option<Quantity>,
    /// It has a status from the other side.
    #[serde(default)]
    pub ailing: bool,
    /// The player's core runs hot.
    #[serde(default)]
    pub hot: bool,
    /// The player has fewer bullets than this.
    pub bullets_below: Option<Count>,
    /// The player has more bullets than this.
    pub bullets_above: Option<Count>,
    /// The player's bullets divide by this.
    pub bullets_multiple_of: Option<Few>,
    /// The player is thrusting.
    #[serde(default)]
    pub thrusting: bool,
    /// One of the player's buildings is this near to the player.
    pub building_within: Option<Pixels>,
}

/// Meets a blow before it lands.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    /// The kinds of damage that it meets. Without this, all.
    #[serde(default)]
    pub against: Vec<Means>,
    /// How much of the body it covers, centred on the front.
    #[serde(default = "default::degrees::<360>")]
    pub arc_degrees: Degrees,
    /// How much of the damage it stops.
    #[serde(default = "default::share::<100>")]
    pub stop_percent: Share,
    /// After a blow it is down for this long.
    #[serde(default)]
    pub cooldown_seconds: Seconds,
    /// A shot that it stops turns back and changes sides, with the damage that it had.
    #[serde(default)]
    pub reflects: bool,
}

impl Guard {
    pub fn meets(&self, means: Means) -> bool {
        means != Means::Status && (self.against.is_empty() || self.against.contains(&means))
    }

    pub fn half_angle(&self) -> f32 {
        (self.arc_degrees.radians() / 2.0).min(std::f32::consts::PI)
    }
}
