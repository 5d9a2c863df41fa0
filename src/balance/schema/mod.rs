//! The shape of the tables. Doc comments here become the designers' reference and JSON Schema.
//!
//! A key's default is part of the format: a replay from before the key existed relies on it.

mod amount;
mod attribute;
mod card;
mod course;
mod doors;
mod economy;
mod effect;
mod enemy;
mod feat;
mod fitting;
mod floor;
mod kit;
mod modes;
mod pact;
mod part;
mod pattern;
mod player;
mod prop;
mod source;
mod stat;
mod state;
mod target;
mod teams;
mod twist;
mod weapon;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use amount::{Amount, Basis, Scaled};
pub use attribute::{Attribute, PerAttribute};
pub use card::Card;
pub use course::{Arena, Layout, Mutation, Overtime, Room, Spawning, Squad, Wave};
pub use doors::{Circles, ClosingWalls, Convoy, Doors, Elites, Prize, Twist};
pub use economy::{Economy, MOST_ACTIVES, Shop};
pub use effect::{
    Beam, Chain, Dash, Effect, Explode, Lay, Loot, Pull, Side, Split, Summon, Volley, Zone,
};
pub use enemy::{Enemy, Role};
pub use feat::{Feat, Span, Tally};
pub use fitting::{
    Condition, Fitting, Gauge, Guard, Means, Modifiers, Per, Rule, Subject, Trigger,
};
pub use floor::{Floor, FloorId, Piece, Placing};
pub use kit::{Building, Companion, Drone, Perk, Relic, School, Spell, Station, Tech, Vault};
pub use modes::{Campaign, Daily, Endless, Mode, Terrain, Threat};
pub use pact::{Bearer, Pact};
pub use part::{MOST_MOUNTS, MOST_SEGMENTS, Mount};
pub use pattern::{Face, MOST_STEPS, Step};
pub use player::{Core, Hot, Player, Ram};
pub use prop::{MarkedProp, Prop};
pub use source::Source;
pub use stat::{Stat, Stats};
pub use state::{Aim, Chase, Escort, Exit, KeepDistance, Slither, State, Steer};
pub use target::{Across, Check, Measure, ShopLevel, Skill, Target};
pub use teams::{Teams, Wreck};
pub use twist::{Biome, Status, Tier, Trait};
pub use weapon::{Path, Weapon, fan};

use super::names::{Group, Id, Ordinal};
use super::units::Percent;

/// Even Endless ends here, which keeps all of its numbers in range.
pub const MOST_ROOMS: u32 = 999;

/// The top level of the tables.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The drone that the player flies.
    pub player: Player,
    /// The thruster core and its heat.
    pub core: Core,
    /// Hitting an enemy while thrusting.
    pub ram: Ram,
    /// Coins, score and salvage.
    pub economy: Economy,
    /// What coins buy between runs.
    pub shop: Shop,
    /// What all rooms share.
    pub arena: Arena,
    /// When and where enemies appear.
    pub spawning: Spawning,
    /// What ends a stalled fight.
    pub overtime: Overtime,
    /// Guns, the player's and the enemies' alike.
    pub weapon: Group<Weapon>,
    /// Everything that fights the player.
    pub enemy: Group<Enemy>,
    /// Circles on the floor that warn and then act.
    #[serde(default)]
    pub zone: Group<Zone>,
    /// What wears off, on enemies and the player alike.
    #[serde(default)]
    pub status: Group<Status>,
    /// What mutation cards give the enemies beside their mutation.
    #[serde(default, rename = "trait")]
    pub traits: Group<Trait>,
    /// The parts of the arena.
    #[serde(default)]
    pub biome: Group<Biome>,
    /// Levels of difficulty.
    #[serde(default)]
    pub tier: Group<Tier>,
    /// The technologies on offer after a room.
    #[serde(default)]
    pub vault: Vault,
    /// Technologies that are kept for the run.
    #[serde(default)]
    pub relic: Group<Relic>,
    /// Technologies that are placed in a fight.
    #[serde(default)]
    pub building: Group<Building>,
    /// Allies that relics bring.
    #[serde(default)]
    pub companion: Group<Companion>,
    /// Schools of spells, each with a god.
    #[serde(default)]
    pub school: Group<School>,
    /// Spells, from the shop.
    #[serde(default)]
    pub spell: Group<Spell>,
    /// Perks, from the shop.
    #[serde(default)]
    pub perk: Group<Perk>,
    /// Drones, from the shop.
    #[serde(default)]
    pub drone: Group<Drone>,
    /// Floor plans.
    pub layout: Group<Layout>,
    /// Kinds of generated room.
    #[serde(default, rename = "floor")]
    pub floors: Group<Floor>,
    /// What generated rooms are made of.
    #[serde(default)]
    pub piece: Group<Piece>,
    /// What the letters of a map stand for.
    #[serde(default)]
    pub prop: Group<Prop>,
    /// The rooms of a run, numbered from 1.
    pub room: BTreeMap<Ordinal, Room>,
    /// How the doors into a room differ. Without this, all three lead to its layout and biome.
    pub doors: Option<Doors>,
    /// What may lie on top of a room's waves.
    #[serde(default)]
    pub twist: Group<Twist>,
    /// What doors pay.
    #[serde(default)]
    pub prize: Group<Prize>,
    /// Larger enemies with traits of their own. Without this there are none.
    pub elites: Option<Elites>,
    /// What lies past the last room. Without this there is no Endless.
    pub endless: Option<Endless>,
    /// Playing together. Without this a run has one seat.
    pub teams: Option<Teams>,
    /// The run of the day.
    #[serde(default)]
    pub daily: Daily,
    /// The world map and its missions. Without this there is no Campaign.
    pub campaign: Option<Campaign>,
    /// The shapes of missions' maps.
    #[serde(default)]
    pub terrain: Group<Terrain>,
    /// Conditions that make a run harder, after the first win.
    #[serde(default)]
    pub pact: Group<Pact>,
    /// Things to achieve once.
    #[serde(default)]
    pub feat: Group<Feat>,
    /// What `balance report` judges.
    #[serde(default)]
    pub target: Group<Target>,
}

impl Rules {
    pub fn last_room(&self) -> u32 {
        self.arena.rooms.get()
    }

    /// The last room that a run can be in.
    pub fn furthest_room(&self) -> u32 {
        if self.endless.is_some() { MOST_ROOMS } else { self.last_room() }
    }

    /// The row of a room from 1 on. The checks see to it that all up to the last exist.
    pub fn room(&self, number: u32) -> &Room {
        &self.room[&Ordinal(self.row(number))]
    }

    /// A room's own number, or past the last that of the room that it repeats.
    pub fn row(&self, number: u32) -> u32 {
        match self.beyond(number) {
            Some((endless, depth)) => {
                let first = endless.repeats_from.get().min(self.last_room());
                first + (depth - 1) % (self.last_room() - first + 1)
            }
            None => number,
        }
    }

    /// For a room past the last: the rule for it, and how far past it lies.
    pub fn beyond(&self, room: u32) -> Option<(&Endless, u32)> {
        self.endless.as_ref().zip(room.checked_sub(self.last_room()).filter(|depth| *depth > 0))
    }

    /// What one of the rule's percentages multiplies by in a room.
    pub fn growth(&self, room: u32, of: fn(&Endless) -> Percent) -> f32 {
        self.beyond(room).map_or(1.0, |(endless, depth)| 1.0 + of(endless).of(depth as f32))
    }

    /// As [`Self::growth`], with `endless.compound_percent`.
    pub(crate) fn compound_growth(&self, room: u32, of: fn(&Endless) -> Percent) -> f32 {
        const GREATEST_SWELL: f32 = 10_000.0;
        let Some((endless, depth)) = self.beyond(room) else { return 1.0 };
        let step = 1.0 + endless.compound_percent.of(1.0);
        // `powi` may round differently on another platform.
        let swell = (0..depth).fold(1.0, |swell: f32, _| (swell * step).min(GREATEST_SWELL));
        1.0 + of(endless).of(depth as f32) * swell
    }

    /// The mutations on offer before a room.
    pub fn mutation(&self, room: u32) -> &Mutation {
        self.beyond(room).map_or(&self.room(room).mutation, |(endless, _)| &endless.mutation)
    }

    /// The bullets that clearing a room pays.
    pub fn income(&self, room: u32) -> f32 {
        self.room(room).income.get() as f32 * self.growth(room, |it| it.income_percent)
    }

    /// What a wave's draw of `points` comes to in a room.
    pub fn crowd(&self, room: u32, points: f32) -> f32 {
        self.room(room).crowd_percent.of(points) * self.growth(room, |it| it.crowd_percent).min(2.0)
    }

    /// The enabled enemies with a role that can stand in a room.
    pub fn cast(&self, role: Role, room: u32) -> Vec<Id<Enemy>> {
        let joins = |it: &Enemy| it.enabled && it.first_room.get() <= room && it.role == role;
        self.enemy.iter().filter(|(.., enemy)| joins(enemy)).map(|(id, ..)| id).collect()
    }

    /// The enemies that a wave may draw for `tag` in a room.
    pub fn pool(&self, tag: &str, room: u32) -> Vec<Id<Enemy>> {
        let joins =
            |enemy: &Enemy| enemy.enabled && enemy.first_room.get() <= room && enemy.has_tag(tag);
        self.enemy.iter().filter(|(.., enemy)| joins(enemy)).map(|(id, ..)| id).collect()
    }

    /// What all that the shop sells costs together.
    pub fn shop_value(&self) -> u64 {
        let slots = (0..).map_while(|owned| self.shop.slot_price(owned));
        let others = self.cards().filter_map(|card| self.card_price(card)).chain(slots);
        self.shop.value_of_ranks() + others.map(u64::from).sum::<u64>()
    }

    /// The tiers, easiest first.
    pub fn ladder(&self) -> Vec<Id<Tier>> {
        let mut tiers: Vec<_> = self.tier.iter().map(|(id, ..)| id).collect();
        tiers.sort_by_key(|id| self.tier[*id].rank.get());
        tiers
    }

    /// Every effect in the tables, also those that others pass on.
    pub fn effects(&self) -> Vec<&Effect> {
        let states = self.enemy.values().flat_map(|enemy| enemy.state.values());
        let mut all: Vec<&Effect> = (states.flat_map(State::effects))
            .chain(self.sources().flat_map(|source| self.fitting(source).effects()))
            .chain(self.weapon.values().flat_map(Weapon::effects))
            .chain(self.spell.values().flat_map(|spell| &spell.cast))
            .chain(self.twist.values().flat_map(|it| &it.circles).flat_map(|it| &it.then))
            .chain(self.zone.values().flat_map(|zone| zone.enter.iter().chain(&zone.inside)))
            .collect();
        let mut next = 0;
        while let Some(effect) = all.get(next) {
            all.extend(effect.then());
            next += 1;
        }
        all
    }

    /// What killing one of these pays in a room.
    pub fn coins_for(&self, enemy: &Enemy, room: u32) -> u32 {
        let base = enemy.coins_percent.of(self.economy.coins_per_kill.get());
        (base * self.room(room.min(self.last_room())).coin_multiplier.get()).round() as u32
    }
}

/// `#[serde(default = "..")]` wants a function; these make one from a number.
mod default {
    use crate::balance::units::{
        Degrees, Few, Percent, Pixels, Positive, Quantity, Radius, Seconds, Share, Speed,
    };

    macro_rules! defaults {
        ($($name:ident: $unit:ident($inner:ty)),*) => {$(
            pub fn $name<const N: u32>() -> $unit {
                $unit(N as $inner)
            }
        )*};
    }

    defaults! {
        few: Few(u32), percent: Percent(f32), pixels: Pixels(f32), positive: Positive(f32),
        quantity: Quantity(f32), radius: Radius(f32), speed: Speed(f32), share: Share(f32),
        seconds: Seconds(f32), degrees: Degrees(f32)
    }

    pub fn yes() -> bool {
        true
    }
}
