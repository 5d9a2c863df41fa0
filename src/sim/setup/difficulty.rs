//! The conditions under which a room's enemies are made: tier, mutation, traits and bounty.

use serde::Serialize;

use super::builder::Setup;
use super::door::DoorPlan;
use super::pacts::Pacts;
use super::team::TeamScale;
use crate::balance::schema::{Biome, Enemy, Source, Stat, Stats, Tier, Trait, Twist};
use crate::balance::{Attribute, Id, PerAttribute, Rules};
use crate::rng::{Purpose, Stream};

/// Bounties in coins are rounded to this.
const COIN_STEP: f32 = 5.0;

/// What a mutation card pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bounty {
    None,
    /// Paid on clearing the room.
    Coins(u32),
    /// Paid at once.
    Bullets(u32),
}

#[derive(Clone, Debug)]
pub struct Difficulty {
    pub room: u32,
    pub tier: Option<Id<Tier>>,
    pub biome: Option<Id<Biome>>,
    pub door: DoorPlan,
    /// The chance that an elite leads a pack.
    pub elite_percent: f32,
    /// The card's first, if it has one, and then the tier's.
    pub traits: Vec<Id<Trait>>,
    pub bounty: Bounty,
    pub pacts: Pacts,
    /// What mutations, depth and threat multiply each enemy's own numbers by.
    pub strength: PerAttribute<f32>,
    pub team: TeamScale,
    /// What the way of playing multiplies coins by.
    pay: f32,
}

/// What the seed holds for one mutation card.
#[derive(Clone, Copy)]
struct BountyRoll {
    prefers_coins: bool,
    /// From -1 to 1.
    luck: f32,
}

impl Difficulty {
    /// What the seed holds for a room, once `mutation` is picked. `kept` counts earlier ones that stay.
    pub fn new(
        rules: &Rules,
        setup: &Setup,
        room: u32,
        mutation: Option<Attribute>,
        kept: PerAttribute<u32>,
    ) -> Self {
        let plan = rules.mutation(room);
        let tier = setup.tier_in(rules);
        let mut rng = Stream::new(&setup.seed, Purpose::Mutations, room);
        let rolls = PerAttribute::from_fn(|_| BountyRoll {
            prefers_coins: rng.chance(0.5),
            luck: rng.spread(1.0),
        });
        let enabled = rules.traits.iter().filter(|(.., it)| it.enabled);
        let mut pool: Vec<_> = enabled.map(|(id, ..)| id).collect();
        rng.shuffle(&mut pool);

        let (on_cards, spare) = pool.split_at(pool.len().min(Attribute::ALL.len()));
        let card =
            mutation.filter(|_| plan.traits).and_then(|it| on_cards.get(it as usize)).copied();
        let tier_plan =
            tier.map(|id| &rules.tier[id]).filter(|it| room >= it.traits_from_room.get());
        let pacts = setup.pacts_in(rules);
        let of_tier = tier_plan.map_or(0, |it| it.traits.get() as usize);
        let extra = spare.iter().take(of_tier.saturating_add(pacts.traits_in(rules, room)));
        let traits = match &setup.traits {
            Some(names) if room == setup.room => {
                names.iter().filter_map(|it| rules.traits.find(it)).collect()
            }
            _ => card.into_iter().chain(extra.copied()).collect(),
        };

        let growth = growth(rules, setup, room);
        let strength = PerAttribute::from_fn(|attribute| {
            let times = kept[attribute] as f32 + f32::from(mutation == Some(attribute));
            (1.0 + times * plan.percent(attribute) / 100.0) * growth[attribute]
        });
        let door = DoorPlan::new(rules, setup, room, mutation);
        let mission_elites = setup.mission.as_ref().and(rules.elites.as_ref());
        let mut difficulty = Self {
            room,
            tier,
            biome: door.biome,
            door,
            elite_percent: mission_elites.map_or(0.0, |it| it.mission_percent.get())
                + pacts.elite_percent(rules),
            traits,
            bounty: Bounty::None,
            pacts,
            strength,
            team: TeamScale::new(rules, setup, room),
            pay: pay(rules, setup, room),
        };
        if let Some(attribute) = mutation {
            difficulty.bounty = difficulty.bounty_for(rules, card, rolls[attribute]);
        }
        difficulty
    }

    fn bounty_for(&self, rules: &Rules, card: Option<Id<Trait>>, roll: BountyRoll) -> Bounty {
        let plan = rules.mutation(self.room);
        let scale = card.map_or(1.0, |id| rules.traits[id].bounty_percent.of(1.0))
            * (1.0 + rules.economy.bounty_spread_percent.of(roll.luck));
        match (plan.bounty_coins.get(), plan.bounty_bullets.get()) {
            (0, 0) => Bounty::None,
            (coins, bullets) if bullets == 0 || coins > 0 && roll.prefers_coins => {
                let coins = (coins as f32 * scale / COIN_STEP).round() * COIN_STEP;
                Bounty::Coins(self.coins(rules, coins as u32))
            }
            (_, bullets) => Bounty::Bullets((bullets as f32 * scale).round() as u32),
        }
    }

    /// What `usual` coins come to on this tier.
    pub fn coins(&self, rules: &Rules, usual: u32) -> u32 {
        let usual = usual as f32;
        let scaled = self.tier.map_or(usual, |id| rules.tier[id].coins_percent.of(usual));
        (scaled * self.pay).round() as u32
    }

    pub fn twist<'a>(&self, rules: &'a Rules) -> Option<&'a Twist> {
        self.door.twist.map(|id| &rules.twist[id])
    }

    pub fn trait_names(&self, rules: &Rules) -> Vec<String> {
        self.traits.iter().map(|id| rules.traits.name(*id).into()).collect()
    }

    pub fn is_on_or_above(&self, rules: &Rules, tier: Id<Tier>) -> bool {
        let rank = |id: Id<Tier>| rules.tier[id].rank.get();
        self.tier.into_iter().chain(self.pacts.lent_tiers(rules)).any(|own| rank(own) >= rank(tier))
    }

    /// A team meets no more of one that `is_lone` than a player alone does.
    pub(super) fn base_stats(&self, enemy: &Enemy, is_lone: bool) -> Stats {
        let for_team = if is_lone { self.team.lone_health } else { self.team.health };
        let mut stats = Stats::USUAL;
        stats[Stat::Health] = enemy.health_in(self.room) * self.strength.health * for_team;
        stats[Stat::Damage] = enemy.damage.get() * self.strength.damage * self.team.damage;
        stats[Stat::Speed] = enemy.speed.get() * self.strength.speed;
        stats
    }

    /// The fittings that an enemy is born with.
    pub(super) fn fittings(
        &self,
        rules: &Rules,
        kind: Id<Enemy>,
        summoned: bool,
    ) -> impl Iterator<Item = Source> {
        let biome = self.biome.filter(|id| rules.biome[*id].for_everyone);
        let suits = move |id: &Id<Trait>| !summoned && rules.traits[*id].suits(&rules.enemy[kind]);
        std::iter::once(Source::Enemy(kind))
            .chain(self.tier.map(Source::Tier))
            .chain(biome.map(Source::Biome))
            .chain(self.traits.iter().copied().filter(suits).map(Source::Trait))
    }
}

fn pay(rules: &Rules, setup: &Setup, room: u32) -> f32 {
    let campaign = setup.mission.as_ref().and(rules.campaign.as_ref());
    if setup.unpaid || setup.withholds_coins_in(room) {
        0.0
    } else {
        campaign.map_or(1.0, |it| it.coins_percent.of(1.0))
    }
}

/// From a mission's threat, or from how far past the last room this one lies.
fn growth(rules: &Rules, setup: &Setup, room: u32) -> PerAttribute<f32> {
    match setup.mission.as_ref().and_then(|it| it.plan(rules)) {
        Some((_, threat)) => PerAttribute {
            health: 1.0 + threat.health_percent.of(1.0),
            damage: 1.0 + threat.damage_percent.of(1.0),
            speed: 1.0,
        },
        None => PerAttribute {
            health: rules.compound_growth(room, |it| it.health_percent),
            damage: rules.compound_growth(room, |it| it.damage_percent),
            speed: 1.0,
        },
    }
}
