//! All that outlives a room.

use serde::{Deserialize, Serialize};

use super::builder::Setup;
use super::difficulty::Difficulty;
use super::door::DoorPlan;
use super::vault;
use crate::balance::schema::{Card, Source, Stat, Stats};
use crate::balance::{Attribute, PerAttribute, Rules};
use crate::math::{Ticks, lerp};
use crate::sim::state::{Gear, RoomReport};

pub const MOST_ASSIST_PERCENT: u8 = 90;

/// With the tables and the setup, this is enough to build a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carry {
    pub room: u32,
    pub bullets: u32,
    pub health: f32,
    pub mutation: Option<Attribute>,
    /// How often each mutation was picked for earlier rooms past the last, where they stay.
    pub kept_mutations: PerAttribute<u32>,
    /// What was bought after each earlier room.
    pub upgrades: Vec<Option<Attribute>>,
    /// The technologies from the vault, by name.
    pub taken: Vec<String>,
    pub rerolls_spent: u32,
    pub lives_spent: u32,
    pub assist_percent: u8,
    /// The rooms played before this one.
    pub reports: Vec<RoomReport>,
}

/// One of the player's attributes and where it comes from. Speed's parts are percentages.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Breakdown {
    pub base: f32,
    pub shop: f32,
    pub upgrades: f32,
    pub value: f32,
}

impl Breakdown {
    pub(crate) fn new(rules: &Rules, attribute: Attribute, ranks: u32, upgrades: f32) -> Self {
        let base = rules.player.base(attribute);
        let shop = rules.shop.per_rank(attribute) * ranks as f32;
        let value = match attribute {
            Attribute::Health | Attribute::Damage => base + shop + upgrades,
            Attribute::Speed => base * (100.0 + shop + upgrades) / 100.0,
        };
        Self { base, shop, upgrades, value }
    }
}

impl Carry {
    pub fn starting(rules: &Rules, setup: &Setup) -> Self {
        let in_turn = [Attribute::Damage, Attribute::Health, Attribute::Speed].into_iter().cycle();
        let fitting = if setup.has_fitting_cards { setup.room - 1 } else { 0 };
        let taken = vault::fitting_relics(rules, setup, fitting);
        let mut carry = Self {
            room: setup.room,
            bullets: 0,
            taken,
            rerolls_spent: 0,
            lives_spent: 0,
            health: 0.0,
            mutation: setup.mutation,
            kept_mutations: setup.kept_mutations,
            upgrades: (setup.upgrades.iter().copied().chain(in_turn.map(Some)))
                .take(setup.room as usize - 1)
                .collect(),
            assist_percent: 0,
            reports: Vec::new(),
        };
        let stats = carry.gear(rules, setup).stats(rules);
        let max_health = stats[Stat::Health];
        let bullets = stats[Stat::StartingBullets] as u32;
        carry.bullets = setup.bullets.unwrap_or(match (&setup.mission, setup.room) {
            (Some(mission), _) => bullets.saturating_add(mission.bullets),
            (None, 1) => bullets,
            (None, room) => (bullets / 2).saturating_add(rules.income(room - 1) as u32),
        });
        carry.health = setup.health.map_or(max_health, |health| health.min(max_health));
        carry
    }

    pub fn breakdown(&self, rules: &Rules, setup: &Setup, attribute: Attribute) -> Breakdown {
        let bought = (1..).zip(&self.upgrades).filter(|(_, pick)| **pick == Some(attribute));
        let upgrades =
            bought.fold(0.0, |sum, (room, _)| sum + rules.room(room).upgrade.amount(attribute));
        Breakdown::new(rules, attribute, setup.ranks[attribute], upgrades)
    }

    pub fn attributes(&self, rules: &Rules, setup: &Setup) -> PerAttribute<f32> {
        PerAttribute::from_fn(|attribute| self.breakdown(rules, setup, attribute).value)
    }

    /// What the player enters the room with.
    pub fn gear(&self, rules: &Rules, setup: &Setup) -> Gear {
        let attributes = self.attributes(rules, setup);
        let mut base = Stats::USUAL;
        Attribute::ALL.into_iter().for_each(|it| base[it.into()] = attributes[it]);
        base[Stat::RamDamage] = ram_damage(rules, self.room, attributes.speed);
        base[Stat::Cooling] = rules.core.cooling_per_second.get();
        base[Stat::Heating] = rules.core.heating_per_second.get();
        base[Stat::RamHeat] = rules.ram.heat.get();
        base[Stat::HealingAllowance] = rules.economy.healing_percent.get();
        base[Stat::StartingBullets] = rules.player.bullets.get() as f32;
        let kit = setup.kit_in(rules, &self.taken);
        let door = DoorPlan::new(rules, setup, self.room, self.mutation);
        let of_room =
            door.biome.map(Source::Biome).into_iter().chain(door.twist.map(Source::Twist));
        let mut gear = Gear::new(
            rules,
            base,
            kit.carried().filter_map(Card::source).chain(of_room),
            Ticks::ZERO,
        );
        setup.pacts_in(rules).bind_player(rules, &mut gear);
        gear
    }

    pub fn difficulty(&self, rules: &Rules, setup: &Setup) -> Difficulty {
        Difficulty::new(rules, setup, self.room, self.mutation, self.kept_mutations)
    }

    /// The next room's, if `mutation` is picked for them.
    pub fn next_difficulty(
        &self,
        rules: &Rules,
        setup: &Setup,
        mutation: Option<Attribute>,
    ) -> Difficulty {
        Difficulty::new(rules, setup, self.room + 1, mutation, self.mutations_to_keep(rules))
    }

    pub fn mutations_to_keep(&self, rules: &Rules) -> PerAttribute<u32> {
        let staying = self.mutation.filter(|_| rules.beyond(self.room).is_some());
        PerAttribute::from_fn(|it| {
            self.kept_mutations[it].saturating_add((staying == Some(it)).into())
        })
    }

    /// Whether a room can be built from this, for one that was read from a file.
    pub fn suits(&self, rules: &Rules) -> bool {
        (1..=rules.furthest_room()).contains(&self.room)
            // Release 1.0 let a player through a door with no health.
&& self.health >= 0.0
            && self.health.is_finite()
            && self.assist_percent <= MOST_ASSIST_PERCENT
    }
}

/// What a ram does in a room, for a drone with this much `speed`.
pub fn ram_damage(rules: &Rules, room: u32, speed: f32) -> f32 {
    let ram = &rules.ram;
    let swiftness = speed / rules.player.speed.get().max(1.0);
    let in_room = ram.damage.get() + ram.damage_per_room.get() * (room - 1) as f32;
    in_room * lerp(1.0, swiftness, ram.speed_bonus_percent.of(1.0)).max(0.0)
}
