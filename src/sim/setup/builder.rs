//! How a run begins.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ground::Ground;
use super::mission::Mission;
use super::team::{self, SeatSetup};
use super::version::RulesVersion;
use crate::balance::schema::{Biome, MOST_ROOMS, Tier};
use crate::balance::{Attribute, Id, PerAttribute, Rules, Tables};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::arena::Walls;
use crate::sim::state::{Kit, Seat};

/// A seed, and optionally an arranged scene to begin in.
///
/// ```
/// use ten_rounds::{Run, Setup, Tables, vec2};
/// let scene = Setup::new("duel").room(3).bullets(0).place("gunner", vec2(600.0, 140.0));
/// let run = Run::new(&Tables::shipped(), scene)?;
/// assert_eq!(run.view().enemies().count(), 1);
/// # Ok::<(), ten_rounds::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub(crate) seed: String,
    pub(crate) ranks: PerAttribute<u32>,
    pub(crate) room: u32,
    /// What was bought after each earlier room, if not the three upgrades in turn.
    pub(crate) upgrades: Vec<Option<Attribute>>,
    pub(crate) bullets: Option<u32>,
    pub(crate) health: Option<f32>,
    pub(crate) heat: Option<f32>,
    pub(crate) mutation: Option<Attribute>,
    /// The first room is the one behind its mutation's door.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_by_a_door: bool,
    /// The first room's, instead of its door's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) twist: Option<String>,
    pub(crate) player_at: Option<Vec2>,
    pub(crate) spawns: Vec<(String, u32)>,
    pub(crate) placed: Vec<(String, Vec2)>,
    pub(crate) tier: Option<String>,
    /// By name, each with its rank.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) pacts: BTreeMap<String, u32>,
    /// The first room's, instead of those that the seed holds.
    pub(crate) traits: Option<Vec<String>>,
    /// The run ends with this room, instead of the tables' last.
    pub(crate) until_room: Option<u32>,
    /// It pays no coins.
    pub(crate) unpaid: bool,
    /// Room 1 pays none, since an earlier run took them and was given up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) first_room_unpaid: bool,
    pub(crate) drone: Option<String>,
    /// Spells, perks and technologies, by name.
    pub(crate) gifts: Vec<String>,
    /// It has a relic for each room before the first that it plays.
    pub(crate) has_fitting_cards: bool,
    /// Those of rooms before the first that it plays.
    pub(crate) kept_mutations: PerAttribute<u32>,
    /// In place of the room's layout and waves.
    pub(crate) mission: Option<Mission>,
    #[serde(default = "team::one", skip_serializing_if = "team::is_one")]
    pub(crate) players: u32,
    /// By seat, as far as any differs from the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) seats: Vec<SeatSetup>,
    /// Release 1.0 neither wrote nor reads this key.
    #[serde(default = "RulesVersion::first", skip_serializing_if = "RulesVersion::is_first")]
    pub(crate) rules_version: RulesVersion,
}

impl Setup {
    /// Room 1 on a new profile. Any text of up to 200 characters is a seed.
    pub fn new(seed: impl Into<String>) -> Self {
        Self {
            seed: seed.into(),
            ranks: PerAttribute::default(),
            room: 1,
            upgrades: Vec::new(),
            bullets: None,
            health: None,
            heat: None,
            mutation: None,
            is_by_a_door: false,
            twist: None,
            player_at: None,
            spawns: Vec::new(),
            placed: Vec::new(),
            tier: None,
            pacts: BTreeMap::new(),
            traits: None,
            until_room: None,
            unpaid: false,
            first_room_unpaid: false,
            drone: None,
            gifts: Vec::new(),
            has_fitting_cards: false,
            kept_mutations: PerAttribute::default(),
            mission: None,
            players: 1,
            seats: Vec::new(),
            rules_version: RulesVersion::CURRENT,
        }
    }

    /// One room for score, as the Stages screen sets it up: always the same waves and the same build.
    pub fn stage(tables: &Tables, room: u32) -> Self {
        let rules = tables.rules();
        let ranks = rules.arena.stage_ranks_per_room.get() * room.saturating_sub(1) as f32;
        let ranks = (ranks as u32).min(rules.shop.ranks.get());
        Self {
            unpaid: true,
            ..Self::new(format!("stage-{room}"))
                .room(room)
                .until_room(room)
                .shop(ranks)
                .with_fitting_cards()
        }
    }

    /// The Daily run for a date such as `2027-01-31`: the same rooms and loadout for everyone.
    pub fn daily(tables: &Tables, date: &str) -> Self {
        let rules = tables.rules();
        let ranks = rules.daily.ranks.get().min(rules.shop.ranks.get());
        let mut setup = Self { unpaid: true, ..Self::new(date).shop(ranks) };
        let loadouts: Vec<_> = rules.daily.loadout.values().collect();
        if let Some(loadout) = Stream::new(date, Purpose::Daily, 0).pick(&loadouts) {
            setup.drone = loadout.drone.as_ref().map(|link| link.name.clone());
            setup.gifts = loadout.cards.iter().map(ToString::to_string).collect();
        }
        setup
    }

    /// Goes on past the last room, where mutations stay.
    pub fn endless(self) -> Self {
        self.until_room(MOST_ROOMS)
    }

    pub(crate) fn withholds_coins_in(&self, room: u32) -> bool {
        self.first_room_unpaid && room == 1 && self.mission.is_none()
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// This many shop ranks of each attribute.
    pub fn shop(self, ranks: u32) -> Self {
        Self { ranks: PerAttribute::from_fn(|_| ranks), ..self }
    }

    /// This many shop ranks of one attribute.
    pub fn rank(mut self, attribute: Attribute, ranks: u32) -> Self {
        self.ranks[attribute] = ranks;
        self
    }

    /// Starts in a later room, with the three upgrades bought in turn on the way there.
    pub fn room(self, room: u32) -> Self {
        Self { room, ..self }
    }

    /// Also starts with a relic from each earlier room's vault, as the seed deals them.
    pub fn with_fitting_cards(self) -> Self {
        Self { has_fitting_cards: true, ..self }
    }

    /// Starts with this weapon, building, relic, spell or perk. Active spells fill their slots in turn.
    pub fn give(mut self, card: &str) -> Self {
        self.gifts.push(card.into());
        self
    }

    /// Flies this drone instead of `player.drone`.
    pub fn drone(self, name: &str) -> Self {
        Self { drone: Some(name.into()), ..self }
    }

    /// Clearing this room wins the run.
    pub fn until_room(self, room: u32) -> Self {
        Self { until_room: Some(room), ..self }
    }

    /// Plays on this tier instead of `arena.tier`.
    pub fn tier(self, name: &str) -> Self {
        Self { tier: Some(name.into()), ..self }
    }

    /// The first room's enemies have exactly these traits.
    pub fn traits(self, names: &[&str]) -> Self {
        Self { traits: Some(names.iter().map(ToString::to_string).collect()), ..self }
    }

    pub fn bullets(self, bullets: u32) -> Self {
        Self { bullets: Some(bullets), ..self }
    }

    /// Starts with this much health, if the maximum allows.
    pub fn health(self, health: f32) -> Self {
        Self { health: Some(health), ..self }
    }

    pub fn heat(self, heat: f32) -> Self {
        Self { heat: Some(heat), ..self }
    }

    /// The first room's mutation.
    pub fn mutation(self, attribute: Attribute) -> Self {
        Self { mutation: Some(attribute), ..self }
    }

    /// The first room is the one behind this mutation's door, and not the room's authored layout.
    pub fn door(self, attribute: Attribute) -> Self {
        Self { is_by_a_door: true, ..self.mutation(attribute) }
    }

    /// The first room has this twist, and one of its prizes.
    pub fn twist(self, name: &str) -> Self {
        Self { twist: Some(name.into()), ..self }
    }

    /// Starts here instead of at the first room's entry.
    pub fn player_at(self, position: Vec2) -> Self {
        Self { player_at: Some(position), ..self }
    }

    /// Replaces the first room's waves with one of the enemies named this way.
    pub fn spawn(mut self, enemy: &str, count: u32) -> Self {
        self.spawns.push((enemy.into(), count));
        self
    }

    /// Puts an enemy in the first room in place of its waves. The fight then starts at once.
    pub fn place(mut self, enemy: &str, position: Vec2) -> Self {
        self.placed.push((enemy.into(), position));
        self
    }

    /// What is arranged holds for the first room alone.
    pub(super) fn scene_in(&self, room: u32) -> Option<&Self> {
        Some(self).filter(|_| self.room == room)
    }

    pub(super) fn has_own_enemies(&self) -> bool {
        !self.spawns.is_empty() || !self.placed.is_empty()
    }

    /// What the first player carries before any vault.
    pub(crate) fn opening_kit(&self, rules: &Rules) -> Kit {
        self.kit_of(rules, Seat::FIRST, &[])
    }

    /// What a player carries once these technologies have been taken.
    pub(crate) fn kit_of(&self, rules: &Rules, seat: Seat, taken: &[String]) -> Kit {
        let own = self.own(seat).and_then(|it| it.drone.as_deref());
        let named = own.or(self.drone.as_deref()).and_then(|name| rules.drone.find(name));
        let mut kit = Kit::new(rules, named.or(rules.player.drone.as_ref().map(|link| link.id)));
        for card in self.gifts_of(seat).chain(taken).filter_map(|name| rules.card(name)) {
            kit.add(rules, card);
        }
        kit
    }

    pub(crate) fn tier_in(&self, rules: &Rules) -> Option<Id<Tier>> {
        let named = self.tier.as_deref().and_then(|name| rules.tier.find(name));
        named.or(rules.arena.tier.as_ref().map(|link| link.id))
    }

    pub(crate) fn last_room(&self, rules: &Rules) -> u32 {
        self.until_room.unwrap_or(rules.last_room())
    }

    pub(crate) fn biome_in(&self, rules: &Rules, room: u32) -> Option<Id<Biome>> {
        match &self.mission {
            Some(mission) => rules.biome.find(mission.biome.as_deref()?),
            None => rules.room(room).biome.as_ref().map(|link| link.id),
        }
    }

    pub(crate) fn first_walls(&self, rules: &Rules) -> Walls {
        Ground::new(rules, self, self.room, self.mutation).walls
    }
}
