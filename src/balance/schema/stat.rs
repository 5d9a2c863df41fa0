use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Attribute;

macro_rules! stats {
    ($($(#[$doc:meta])* $stat:ident = $usual:literal,)*) => {
        /// A number of a body's that fittings change: (base + adds) × (1 + percents).
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
        )]
        #[serde(rename_all = "snake_case")]
        pub enum Stat {
            $($(#[$doc])* $stat,)*
        }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat),*];
        }

        impl Stats {
            /// Before a body's own numbers are filled in.
            pub const USUAL: Self = Self([$($usual),*]);
        }
    };
}

stats! {
    /// Maximum health.
    Health = 0.0,
    /// What attacks take a percentage of.
    Damage = 0.0,
    /// Pixels a second.
    Speed = 0.0,
    /// From 100. It quickens the player's gun, and an enemy's pauses but never its telegraphs.
    AttackSpeed = 100.0,
    /// From 100, and never below `arena.least_damage_taken_percent`.
    DamageTaken = 100.0,
    /// From 100.
    KnockbackTaken = 100.0,
    /// What the player's ram does.
    RamDamage = 0.0,
    /// Heat that the player's core loses each second.
    Cooling = 0.0,
    /// Heat that it gains each second of thrust.
    Heating = 0.0,
    /// From 100: multiplies a ram itself, on top of `ram_damage`.
    RamImpact = 100.0,
    /// Heat that a ram costs.
    RamHeat = 0.0,
    /// From 100: the bullets and heat that the player's gun takes.
    ShotCost = 100.0,
    /// How many more bodies the player's shots go through.
    Pierce = 0.0,
    /// The percentage of the player's shots, rams and melee blows that are critical.
    CriticalChance = 0.0,
    /// What a critical hit does, as a percentage of the usual.
    CriticalDamage = 200.0,
    /// Health that the player gains each second, within the room's allowance.
    Regeneration = 0.0,
    /// That allowance, as a percentage of maximum health.
    HealingAllowance = 0.0,
    /// From 100: how long spells take to return.
    SpellCooldown = 100.0,
    /// From 100: the heat that spells cost.
    SpellHeat = 100.0,
    /// From 100: how long god powers last.
    PowerDuration = 100.0,
    /// From 100: how long the ailments that the player gives last.
    AilmentDuration = 100.0,
    /// From 100: how fast enemies and their shots move.
    EnemySpeed = 100.0,
    /// From 100: the bullets that a building costs.
    BuildingCost = 100.0,
    /// From 100: how fast buildings act.
    BuildingSpeed = 100.0,
    /// From 100: buildings' health, and how long they stand.
    BuildingDurability = 100.0,
    /// How many more buildings may stand at once.
    ExtraBuildings = 0.0,
    /// From 100: the bullets that clearing a room pays.
    Income = 100.0,
    /// From 100: the coins that kills pay.
    Coins = 100.0,
    /// Bullets at the start of a run.
    StartingBullets = 0.0,
    /// Deaths that a run survives.
    SpareLives = 0.0,
    /// Times in a run that the vault deals again.
    Rerolls = 0.0,
    /// From 100: the damage of the player's gun.
    ShotDamage = 100.0,
    /// From 100: the size of its shots.
    ShotSize = 100.0,
    /// From 100: how far they fly.
    ShotRange = 100.0,
    /// Added to their knockback.
    ShotKnockback = 0.0,
    /// The percentage of damage and size that they gain for each 100 pixels, over the first 500.
    ShotGrowth = 0.0,
    /// How many more times they bounce.
    Bounces = 0.0,
    /// How many more degrees a second they turn toward a foe.
    Homing = 0.0,
    /// Free volleys that leave beside each of the gun's own, up to 8.
    ExtraVolleys = 0.0,
    /// Free volleys that leave backward, up to 8.
    RearVolleys = 0.0,
    /// Above 0, the gun takes this much heat in place of each bullet.
    HeatPerBullet = 0.0,
    /// From 100: the core's cooling, except while it is shut down.
    IdleCooling = 100.0,
    /// Above 0, the player loses bullets before health, and each stops this much damage.
    BulletArmour = 0.0,
    /// The percentage of its speed that the drone keeps with no direction held.
    Throttle = 0.0,
    /// From 1, an enemy goes on to its `extra_phase`.
    ExtraPhases = 0.0,
}

impl From<Attribute> for Stat {
    fn from(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Health => Self::Health,
            Attribute::Damage => Self::Damage,
            Attribute::Speed => Self::Speed,
        }
    }
}

/// A value for each stat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>", into = "Vec<f32>")]
pub struct Stats([f32; Stat::ALL.len()]);

impl Stats {
    pub const ZERO: Self = Self([0.0; Stat::ALL.len()]);

    /// A stat that starts from 100, as a multiplier.
    pub(crate) fn unusual(&self) -> impl Iterator<Item = (Stat, f32)> {
        let all = Stat::ALL.iter().map(|stat| (*stat, self[*stat]));
        all.filter(|(stat, value)| *value != Self::USUAL[*stat])
    }

    pub fn factor(&self, stat: Stat) -> f32 {
        self[stat] / 100.0
    }

    /// What the player's ram itself does.
    pub fn ram_damage(&self) -> f32 {
        self[Stat::RamDamage] * self.factor(Stat::RamImpact)
    }

    /// Attack speed as a multiplier, kept above zero because times are divided by it.
    pub fn haste(&self) -> f32 {
        self.factor(Stat::AttackSpeed).max(0.05)
    }
}

impl TryFrom<Vec<f32>> for Stats {
    type Error = &'static str;

    fn try_from(values: Vec<f32>) -> Result<Self, Self::Error> {
        values.try_into().map(Self).map_err(|_| "there is one value for each stat")
    }
}

impl From<Stats> for Vec<f32> {
    fn from(stats: Stats) -> Self {
        stats.0.into()
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}
