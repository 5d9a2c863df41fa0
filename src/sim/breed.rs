//! The conditions under which a room's enemies are made: tier, mutation, traits and bounty.

use super::setup::Setup;
use crate::balance::schema::{Biome, Enemy, Source, Stat, Stats, Tier, Trait};
use crate::balance::{Attribute, Id, PerAttribute, Rules};
use crate::rng::{Purpose, Stream};

/// Bounties in coins are rounded to this.
const COIN_STEP: f32 = 5.0;

/// What a mutation card pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bounty {
    None,
    /// Paid on clearing the room.
    Coins(u32),
    /// Paid at once.
    Bullets(u32),
}

#[derive(Clone, Debug)]
pub struct Breed {
    pub room: u32,
    pub tier: Option<Id<Tier>>,
    pub biome: Option<Id<Biome>>,
    /// The card's first, if it has one, and then the tier's.
    pub traits: Vec<Id<Trait>>,
    pub bounty: Bounty,
    /// What mutations, depth and threat multiply each enemy's own numbers by.
    pub strength: PerAttribute<f32>,
    /// What the way of playing multiplies coins by.
    pay: f32,
}

impl Breed {
    /// What the seed holds for a room, once `mutation` is picked. `kept` counts earlier ones that stay.
    pub fn new(
        rules: &Rules,
        setup: &Setup,
        room: u32,
        (mutation, kept): (Option<Attribute>, PerAttribute<u32>),
    ) -> Self {
        let (plan, tier) = (rules.mutation(room), setup.tier_in(rules));
        let mut rng = Stream::new(&setup.seed, Purpose::Mutations, room);
        let rolls = PerAttribute::from_fn(|_| (rng.chance(0.5), rng.spread(1.0)));
        let mut pool: Vec<_> =
            rules.traits.iter().filter(|(.., it)| it.enabled).map(|(id, ..)| id).collect();
        rng.shuffle(&mut pool);
        let (on_cards, spare) = pool.split_at(pool.len().min(Attribute::ALL.len()));

        let card = mutation.filter(|_| plan.traits).and_then(|it| on_cards.get(it as usize));
        let tier_plan =
            tier.map(|id| &rules.tier[id]).filter(|it| room >= it.traits_from_room.get());
        let extra = spare.iter().take(tier_plan.map_or(0, |it| it.traits.get() as usize));
        let traits = match &setup.traits {
            Some(names) if room == setup.room => {
                names.iter().filter_map(|it| rules.traits.find(it)).collect()
            }
            _ => card.into_iter().chain(extra).copied().collect(),
        };
        let campaign = setup.mission.as_ref().and(rules.campaign.as_ref());
        let (biome, growth) = (setup.biome_in(rules, room), growth(rules, setup, room));
        let strength = PerAttribute::from_fn(|attribute| {
            let times = kept[attribute] as f32 + f32::from(mutation == Some(attribute));
            (1.0 + times * plan.percent(attribute) / 100.0) * growth[attribute]
        });
        let mut breed = Self {
            room,
            tier,
            biome,
            traits,
            bounty: Bounty::None,
            strength,
            pay: if setup.unpaid {
                0.0
            } else {
                campaign.map_or(1.0, |it| it.coins_percent.of(1.0))
            },
        };
        if let Some((prefers_coins, luck)) = mutation.map(|it| rolls[it]) {
            let scale = card.map_or(1.0, |id| rules.traits[*id].bounty_percent.of(1.0))
                * (1.0 + rules.economy.bounty_spread_percent.of(luck));
            breed.bounty = match (plan.bounty_coins.get(), plan.bounty_bullets.get()) {
                (0, 0) => Bounty::None,
                (coins, bullets) if bullets == 0 || coins > 0 && prefers_coins => {
                    let coins = (coins as f32 * scale / COIN_STEP).round() * COIN_STEP;
                    Bounty::Coins(breed.coins(rules, coins as u32))
                }
                (_, bullets) => Bounty::Bullets((bullets as f32 * scale).round() as u32),
            };
        }
        breed
    }

    /// What `usual` coins come to on this tier.
    pub fn coins(&self, rules: &Rules, usual: u32) -> u32 {
        let scaled =
            self.tier.map_or(usual as f32, |id| rules.tier[id].coins_percent.of(usual as f32));
        (scaled * self.pay).round() as u32
    }

    pub fn base_stats(&self, enemy: &Enemy) -> Stats {
        let mut stats = Stats::USUAL;
        let own = [enemy.health_in(self.room), enemy.damage.get(), enemy.speed.get()];
        for (attribute, own) in Attribute::ALL.into_iter().zip(own) {
            stats[Stat::from(attribute)] = own * self.strength[attribute];
        }
        stats
    }

    /// The fittings that an enemy is born with.
    pub fn fittings(
        &self,
        rules: &Rules,
        kind: Id<Enemy>,
        summoned: bool,
    ) -> impl Iterator<Item = Source> {
        let biome = self.biome.filter(|id| rules.biome[*id].for_everyone);
        let suits =
            move |id: &&Id<Trait>| !summoned && rules.traits[**id].suits(&rules.enemy[kind]);
        std::iter::once(Source::Enemy(kind))
            .chain(self.tier.map(Source::Tier))
            .chain(biome.map(Source::Biome))
            .chain(self.traits.iter().filter(suits).copied().map(Source::Trait))
    }
}

/// From a mission's threat, or from how far past the last room this one lies.
fn growth(rules: &Rules, setup: &Setup, room: u32) -> PerAttribute<f32> {
    let (health, damage) = match setup.mission.as_ref().and_then(|it| it.plan(rules)) {
        Some((_, it)) => (1.0 + it.health_percent.of(1.0), 1.0 + it.damage_percent.of(1.0)),
        None => {
            (rules.growth(room, |it| it.health_percent), rules.growth(room, |it| it.damage_percent))
        }
    };
    PerAttribute { health, damage, speed: 1.0 }
}
