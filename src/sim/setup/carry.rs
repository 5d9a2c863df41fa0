//! All that outlives a room.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::builder::Setup;
use super::difficulty::Difficulty;
use super::door::DoorPlan;
use super::stored_carry::StoredCarry;
use super::vault;
use crate::balance::schema::{Card, Source, Stat, Stats};
use crate::balance::{Attribute, PerAttribute, Rules};
use crate::math::{Ticks, lerp};
use crate::sim::state::{Gear, Kit, PerSeat, RoomReport, Seat};

pub const MOST_ASSIST_PERCENT: u8 = 90;

/// With the tables and the setup, this is enough to build a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredCarry", into = "StoredCarry")]
pub struct Carry {
    pub room: u32,
    pub mutation: Option<Attribute>,
    /// How often each mutation was picked for earlier rooms past the last, where they stay.
    pub kept_mutations: PerAttribute<u32>,
    pub seats: PerSeat<SeatCarry>,
    /// The rooms played before this one.
    pub reports: Vec<RoomReport>,
}

/// One player's part of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatCarry {
    pub bullets: u32,
    pub health: f32,
    /// What was bought after each earlier room.
    pub upgrades: Vec<Option<Attribute>>,
    /// The technologies from the vault, by name.
    pub taken: Vec<String>,
    pub rerolls_spent: u32,
    pub lives_spent: u32,
    pub assist_percent: u8,
}

impl Index<Seat> for Carry {
    type Output = SeatCarry;

    fn index(&self, seat: Seat) -> &SeatCarry {
        &self.seats[seat.index()]
    }
}

impl IndexMut<Seat> for Carry {
    fn index_mut(&mut self, seat: Seat) -> &mut SeatCarry {
        &mut self.seats[seat.index()]
    }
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
        let mut carry = Self {
            room: setup.room,
            mutation: setup.mutation,
            kept_mutations: setup.kept_mutations,
            seats: PerSeat::new(),
            reports: Vec::new(),
        };
        for seat in Seat::among(setup.seat_count()) {
            carry.add_seat(rules, setup, seat);
        }
        carry
    }

    fn add_seat(&mut self, rules: &Rules, setup: &Setup, seat: Seat) {
        let own = setup.own(seat).cloned().unwrap_or_default();
        let in_turn = [Attribute::Damage, Attribute::Health, Attribute::Speed].into_iter().cycle();
        let upgrades = own.upgrades.iter().chain(&setup.upgrades).copied().chain(in_turn.map(Some));
        let fitting = if setup.has_fitting_cards { setup.room - 1 } else { 0 };
        self.seats.push(SeatCarry {
            taken: vault::fitting_relics(rules, setup, seat, fitting),
            upgrades: upgrades.take(setup.room as usize - 1).collect(),
            ..SeatCarry::default()
        });
        let stats = self.gear(rules, setup, seat).stats(rules);
        let max_health = stats[Stat::Health];
        let bullets = stats[Stat::StartingBullets] as u32;
        let usual = match (&setup.mission, setup.room) {
            (Some(mission), _) => bullets.saturating_add(mission.bullets),
            (None, 1) => bullets,
            (None, room) => (bullets / 2).saturating_add(rules.income(room - 1) as u32),
        };
        self[seat].bullets = own.bullets.or(setup.bullets).unwrap_or(usual);
        self[seat].health = own.health.or(setup.health).map_or(max_health, |it| it.min(max_health));
    }

    pub fn kit(&self, rules: &Rules, setup: &Setup, seat: Seat) -> Kit {
        setup.kit_of(rules, seat, &self[seat].taken)
    }

    /// What a player enters the room with.
    pub fn gear(&self, rules: &Rules, setup: &Setup, seat: Seat) -> Gear {
        let attributes = self[seat].attributes(rules, setup);
        let mut base = Stats::USUAL;
        Attribute::ALL.into_iter().for_each(|it| base[it.into()] = attributes[it]);
        base[Stat::RamDamage] = ram_damage(rules, self.room, attributes.speed);
        base[Stat::Cooling] = rules.core.cooling_per_second.get();
        base[Stat::Heating] = rules.core.heating_per_second.get();
        base[Stat::RamHeat] = rules.ram.heat.get();
        base[Stat::HealingAllowance] = rules.economy.healing_percent.get();
        base[Stat::StartingBullets] = rules.player.bullets.get() as f32;
        let kit = self.kit(rules, setup, seat);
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
        // Release 1.0 let a player through a door with no health.
        let is_sound = |it: &SeatCarry| {
            it.health >= 0.0 && it.health.is_finite() && it.assist_percent <= MOST_ASSIST_PERCENT
        };
        (1..=rules.furthest_room()).contains(&self.room) && self.seats.iter().all(is_sound)
    }
}

impl SeatCarry {
    pub fn breakdown(&self, rules: &Rules, setup: &Setup, attribute: Attribute) -> Breakdown {
        let bought = (1..).zip(&self.upgrades).filter(|(_, pick)| **pick == Some(attribute));
        let upgrades =
            bought.fold(0.0, |sum, (room, _)| sum + rules.room(room).upgrade.amount(attribute));
        Breakdown::new(rules, attribute, setup.ranks[attribute], upgrades)
    }

    pub fn attributes(&self, rules: &Rules, setup: &Setup) -> PerAttribute<f32> {
        PerAttribute::from_fn(|attribute| self.breakdown(rules, setup, attribute).value)
    }
}

/// What a ram does in a room, for a drone with this much `speed`.
pub fn ram_damage(rules: &Rules, room: u32, speed: f32) -> f32 {
    let ram = &rules.ram;
    let swiftness = speed / rules.player.speed.get().max(1.0);
    let in_room = ram.damage.get() + ram.damage_per_room.get() * (room - 1) as f32;
    in_room * lerp(1.0, swiftness, ram.speed_bonus_percent.of(1.0)).max(0.0)
}
