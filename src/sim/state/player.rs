//! A player's components: one for the player, and one for each thing that they can do.

use serde::{Deserialize, Serialize};

use super::credit::VolleyLog;
use super::event::Cause;
use crate::balance::schema::{Card, MOST_ACTIVES, School, Stat, Stats};
use crate::balance::{Id, Rules};
use crate::math::{TICK_SECONDS, Ticks, Vec2};

/// How a player lives and dies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub lives_spent: u32,
    pub assist_percent: u8,
    pub safe_until: Ticks,
    /// How much of the room's healing allowance has been drawn.
    pub healed: f32,
    /// What last hurt them.
    pub last_cause: Option<Cause>,
    /// The card that the room's hunted elite has for them.
    pub promised: Option<Card>,
    /// The heat that friends have poured into their wreck.
    pub poured: f32,
    /// How often friends have restarted them in this room.
    pub restarts: u32,
}

impl Player {
    /// What is left of damage once the assist setting has taken its part.
    pub fn assisted(&self, damage: f32) -> f32 {
        damage * f32::from(100 - self.assist_percent) / 100.0
    }

    pub fn healing_left(&self, stats: &Stats) -> f32 {
        (stats.factor(Stat::HealingAllowance) * stats[Stat::Health] - self.healed).max(0.0)
    }

    pub fn lives_left(&self, stats: &Stats) -> u32 {
        (stats[Stat::SpareLives] as u32).saturating_sub(self.lives_spent)
    }

    pub fn keep_safe_until(&mut self, until: Ticks) {
        self.safe_until = self.safe_until.max(until);
    }
}

/// Bullets, which are both ammunition and money.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ammo {
    pub bullets: u32,
    /// What is left of bullets that have paid for part of a volley.
    pub credit: f32,
}

impl Ammo {
    pub fn add(&mut self, bullets: u32) {
        self.bullets = self.bullets.saturating_add(bullets);
    }

    /// Returns whether there were enough.
    pub fn spend(&mut self, bullets: u32) -> bool {
        let Some(left) = self.bullets.checked_sub(bullets) else { return false };
        self.bullets = left;
        true
    }

    /// Takes whole bullets, and keeps the change. Returns whether there were enough.
    pub fn pay_for_volley(&mut self, cost: f32) -> bool {
        const ROUNDING: f32 = 1e-3;
        let due = (cost - self.credit - ROUNDING).ceil().max(0.0);
        let is_paid = self.spend(due as u32);
        if is_paid {
            self.credit = (self.credit + due - cost).max(0.0);
        }
        is_paid
    }

    /// Gives up bullets that each stop `armour` of some damage. Returns the damage that is left.
    pub fn absorb(&mut self, damage: f32, armour: f32) -> f32 {
        if armour <= 0.0 {
            return damage;
        }
        let lost = ((damage / armour).ceil() as u32).min(self.bullets);
        self.bullets -= lost;
        (damage - lost as f32 * armour).max(0.0)
    }

    pub fn is_dry(self, rules: &Rules) -> bool {
        self.bullets < rules.economy.dry_below.get()
    }
}

/// Where a player points.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Targeting {
    /// In radians.
    pub facing: f32,
    /// From the player to the spot that they aim at.
    pub aim: Vec2,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Thrusters {
    pub is_on: bool,
    /// A velocity that holds until a tick.
    pub dash: Option<(Vec2, Ticks)>,
    /// Rams add no heat before this.
    pub ram_heat_free_until: Ticks,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    /// One for each of the kit's weapons.
    pub barrels: [Barrel; 2],
    pub volleys: VolleyLog,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Barrel {
    pub loaded_at: Ticks,
    /// The part of a tick that rounding has so far left out of the reloads.
    pub reload_rest: f32,
    /// From 0 to 1, for a weapon that charges.
    pub charge: f32,
}

impl Barrel {
    pub fn reload(&mut self, now: Ticks, seconds: f32) {
        let exact = seconds + self.reload_rest;
        let wait = Ticks::from_seconds(exact);
        self.loaded_at = now + wait;
        self.reload_rest = (exact - wait.seconds()).clamp(-TICK_SECONDS, TICK_SECONDS);
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Builder {
    /// The button was down in the tick before.
    pub is_held: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Caster {
    /// By slot.
    pub cooldowns: [Cooldown; MOST_ACTIVES],
    pub orbs: Vec<Id<School>>,
    pub power: Option<Power>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cooldown {
    pub cast_at: Ticks,
    pub ready_at: Ticks,
}

/// A player's latest release of a god's power in this room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Power {
    pub school: Id<School>,
    pub began: Ticks,
    pub until: Ticks,
    /// The first one's healing is outside the allowance.
    pub is_first: bool,
}
