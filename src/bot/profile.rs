//! Who a bot is. These limits describe people, so they are not in the tables for anyone to loosen.

use crate::balance::Attribute;
pub use crate::balance::schema::Skill;
use crate::math::Ticks;

/// Which upgrades a bot buys. Any of them buys health when it is badly hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Build {
    Damage,
    Health,
    Speed,
    /// Whichever it has least of.
    #[default]
    Mixed,
}

impl Build {
    pub const ALL: &[Self] = &[Self::Damage, Self::Health, Self::Speed, Self::Mixed];

    pub fn name(self) -> &'static str {
        self.favourite().map_or("mixed", Attribute::name)
    }

    pub(crate) fn favourite(self) -> Option<Attribute> {
        match self {
            Self::Damage => Some(Attribute::Damage),
            Self::Health => Some(Attribute::Health),
            Self::Speed => Some(Attribute::Speed),
            Self::Mixed => None,
        }
    }
}

#[derive(Debug)]
pub struct Limits {
    /// How old what it sees is.
    pub reaction: Ticks,
    /// The standard deviation of its aim at the target, in pixels.
    pub aim_error: f32,
    /// How fast it can swing its aim, in radians a second.
    pub swing: f32,
    /// How many threats it can follow at once, nearest first.
    pub attention: usize,
    /// The share of the core's range that it means to use.
    pub nerve: f32,
}

impl Skill {
    pub const ALL: &[Self] = &[Self::Novice, Self::Average, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Average => "average",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn limits(self) -> &'static Limits {
        const fn limits(
            ms: u32,
            aim_error: f32,
            swing: f32,
            attention: usize,
            nerve: f32,
        ) -> Limits {
            let reaction = Ticks::from_seconds(ms as f32 / 1000.0);
            Limits { reaction, aim_error, swing, attention, nerve }
        }
        match self {
            Self::Novice => const { &limits(400, 18.5, 7.0, 3, 0.9) },
            Self::Average => const { &limits(250, 13.5, 11.0, 5, 0.85) },
            Self::Expert => const { &limits(150, 7.5, 18.0, 8, 0.85) },
        }
    }
}

/// A one-sided way to play, to find out whether it beats the game's intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    NeverShoot,
    NeverUpgrade,
    /// Holds the trigger down throughout, and so lives on salvage.
    NeverSpare,
    AlwaysMutate(Attribute),
    NeverThrust,
    /// Takes the cards that lead to recipes, and those that add most to its gun.
    PlanCards,
    /// Takes any card of each offer.
    RandomCards,
}

impl Habit {
    pub const ALL: &[Self] = &[
        Self::NeverShoot,
        Self::NeverUpgrade,
        Self::NeverSpare,
        Self::AlwaysMutate(Attribute::Health),
        Self::AlwaysMutate(Attribute::Damage),
        Self::AlwaysMutate(Attribute::Speed),
        Self::NeverThrust,
        Self::PlanCards,
        Self::RandomCards,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::NeverShoot => "never-shoot",
            Self::NeverUpgrade => "never-upgrade",
            Self::NeverSpare => "salvage",
            Self::AlwaysMutate(Attribute::Health) => "mutate-health",
            Self::AlwaysMutate(Attribute::Damage) => "mutate-damage",
            Self::AlwaysMutate(Attribute::Speed) => "mutate-speed",
            Self::NeverThrust => "never-thrust",
            Self::PlanCards => "plan-cards",
            Self::RandomCards => "random-cards",
        }
    }
}
