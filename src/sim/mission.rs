//! A mission: a room on a map of its own, whose monoliths send out enemies until the last one falls.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::components::{Body, BodyId, Brain, Foe, Origin};
use super::effects::MOST_ENEMIES;
use super::muster::Pack;
use crate::balance::schema::{Campaign, Role, Threat};
use crate::balance::{Map, Rules};
use crate::math::{Ticks, Vec2};
use crate::rng::{Purpose, Stream};

/// The first sortie leaves the player this long to look around.
const FIRST_SORTIE: Ticks = Ticks::from_seconds(2.0);

/// Monoliths this near to the player are about as likely as each other to send the next sortie.
const NEAR: f32 = 500.0;

/// The arena of a mission. Its monoliths and blocks are the setup's placed enemies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// Counted from 1.
    pub sector: u32,
    /// The number of its `campaign.threat`.
    pub threat: u32,
    #[serde(with = "crate::balance::shared_map")]
    pub map: Arc<Map>,
    pub biome: Option<String>,
    /// Beside the player's own.
    pub bullets: u32,
}

impl Mission {
    pub fn plan<'a>(&self, rules: &'a Rules) -> Option<(&'a Campaign, &'a Threat)> {
        plan(rules, self.threat)
    }
}

fn plan(rules: &Rules, threat: u32) -> Option<(&Campaign, &Threat)> {
    let campaign = rules.campaign.as_ref()?;
    Some((campaign, campaign.level(threat)?))
}

/// Enemies that set out from a monolith.
pub struct Sortie {
    pub from: Vec2,
    pub packs: Vec<Pack>,
    pub origin: Origin,
}

/// How a mission stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Siege {
    /// The number of its `campaign.threat`.
    pub threat: u32,
    pub room: u32,
    pub monoliths: u32,
    pub standing: u32,
    /// Fallen monoliths that have made their offer.
    pub paid: u32,
    fell_at: Ticks,
    /// The last phase for which each monolith has called its guard.
    guarded: BTreeMap<BodyId, u32>,
    next_sortie: Ticks,
    /// Threat points that the last sortie left over, or owes.
    pub purse: f32,
    rng: Stream,
}

#[derive(Clone, Copy)]
struct Monolith {
    id: BodyId,
    at: Vec2,
    phase: u32,
}

fn monoliths(actors: &mut Actors) -> Vec<Monolith> {
    let parts = actors.world.view_mut::<(&Body, &Foe, &Brain)>();
    let listed = actors.enemies.iter().filter_map(|entity| parts.get(*entity));
    let standing = listed.filter(|(_, foe, _)| foe.role == Role::Monolith && !foe.summoned);
    standing
        .map(|(body, _, brain)| Monolith { id: body.id, at: body.position, phase: brain.phase })
        .collect()
}

impl Siege {
    pub fn new(mission: &Mission, (seed, room): (&str, u32), actors: &mut Actors) -> Self {
        let count = monoliths(actors).len() as u32;
        Self {
            threat: mission.threat,
            room,
            monoliths: count,
            standing: count,
            paid: 0,
            fell_at: Ticks::ZERO,
            guarded: BTreeMap::new(),
            next_sortie: FIRST_SORTIE,
            purse: 0.0,
            rng: Stream::new(seed, Purpose::Sorties, room),
        }
    }

    /// Counts the monoliths, and sends a guard or a sortie if one is due.
    pub fn advance(&mut self, rules: &Rules, now: Ticks, actors: &mut Actors) -> Option<Sortie> {
        let standing = monoliths(actors);
        if (standing.len() as u32) < self.standing {
            (self.standing, self.fell_at) = (standing.len() as u32, now);
        }
        let (campaign, threat) =
            plan(rules, self.threat).filter(|_| actors.enemies.len() < MOST_ENEMIES)?;
        let is_unguarded =
            |it: &&Monolith| it.phase > self.guarded.get(&it.id).copied().unwrap_or(1);
        if let Some(&Monolith { id, at, phase }) = standing.iter().find(is_unguarded) {
            self.guarded.insert(id, phase);
            self.purse = threat.guard_points.get();
            let packs = self.draw(rules, campaign, threat.most_enemies.get() as usize);
            // A monolith has only so many phases, so guards can always pay.
            return Some(Sortie { from: at, packs, origin: Origin::Sortie { pays: true } });
        }
        if now < self.next_sortie {
            return None;
        }
        self.next_sortie = now + campaign.sortie_seconds.ticks().max(FIRST_SORTIE);

        let foes = actors.world.query_mut::<&Foe>().into_iter();
        let about = foes.filter(|foe| foe.role == Role::Regular).count();
        let vacancies = (threat.most_enemies.get() as usize).checked_sub(about)?;
        let growth = 1.0 + campaign.growth_percent.of(now.seconds() / 60.0);
        self.purse = self.purse.min(0.0) + threat.sortie_points.get() * growth;

        let player = actors.player().0.position;
        let nearness = |it: &Monolith| 1.0 / ((it.at - player).length_squared() + NEAR * NEAR);
        let from = self.rng.pick_weighted(&standing, nearness)?.at;
        let origin = Origin::Sortie { pays: now < campaign.paying_seconds.ticks() };
        Some(Sortie { from, packs: self.draw(rules, campaign, vacancies), origin })
    }

    fn draw(&mut self, rules: &Rules, campaign: &Campaign, vacancies: usize) -> Vec<Pack> {
        let pools = campaign.sortie_tags.iter();
        let pools = pools.map(|(tag, weight)| (rules.pool(tag.as_str(), self.room), weight.get()));
        let pools: Vec<_> = pools.filter(|(pool, _)| !pool.is_empty()).collect();
        let (mut packs, mut sent) = (Vec::new(), 0);
        while self.purse > 0.0
            && sent < vacancies
            && let Some((pool, _)) = self.rng.pick_weighted(&pools, |(_, weight)| *weight)
            && let Some(pack) = Pack::pick(rules, &mut self.rng, pool)
        {
            self.purse -= pack.cost(rules);
            sent += pack.0.len();
            packs.push(pack);
        }
        packs
    }

    /// A fallen monolith has yet to pay.
    pub fn owes(&self) -> bool {
        self.standing + self.paid < self.monoliths
    }

    /// And its fall has had time to be seen.
    pub fn is_offer_due(&self, rules: &Rules, now: Ticks) -> bool {
        let delay = rules.campaign.as_ref().map(|it| it.offer_delay_seconds.ticks());
        self.owes() && now >= self.fell_at + delay.unwrap_or_default()
    }

    /// Returns the monolith's bullets.
    pub fn pay(&mut self, rules: &Rules) -> f32 {
        self.paid += 1;
        plan(rules, self.threat).map_or(0.0, |(_, threat)| threat.monolith_bullets.get() as f32)
    }
}
