//! A mission's monoliths send out enemies, and each one that falls pays.

use crate::balance::Rules;
use crate::balance::schema::{Campaign, Role, Threat};
use crate::math::Vec2;
use crate::sim::arena::BodyId;
use crate::sim::combat::MOST_ENEMIES;
use crate::sim::setup::{FIRST_SORTIE, TickContext, threat_plan};
use crate::sim::state::{
    Actors, Body, Brain, Event, Foe, Kind, Origin, Pack, Player, Siege, Spawner,
};
use crate::sim::systems::waves::Placement;

/// Monoliths this near to the players are about as likely as each other to send the next sortie.
const NEAR: f32 = 500.0;
/// No purse that a table can fill comes near this.
const MOST_THREAT_POINTS: f32 = 1e6;

#[derive(Clone, Copy)]
struct Monolith {
    id: BodyId,
    at: Vec2,
    phase: u32,
}

/// Enemies that set out from a monolith.
struct Sortie {
    from: Vec2,
    pays: bool,
    /// About how many may come.
    vacancies: usize,
}

fn monoliths(actors: &mut Actors) -> Vec<Monolith> {
    let mut standing = Vec::new();
    actors.for_each::<(&Foe, &Body, &Brain)>(&[Kind::Enemy], |_, (foe, body, brain)| {
        if foe.role == Role::Monolith && !foe.summoned {
            standing.push(Monolith { id: body.id, at: body.position, phase: brain.phase });
        }
    });
    standing
}

impl Siege {
    /// Counts the monoliths, and sends a guard or a sortie if one is due.
    pub(super) fn advance(
        &mut self,
        tick: TickContext<'_>,
        spawner: &mut Spawner,
        actors: &mut Actors,
        events: &mut Vec<Event>,
    ) {
        let standing = monoliths(actors);
        if (standing.len() as u32) < self.standing {
            self.standing = standing.len() as u32;
            self.fell_at = tick.now;
        }
        let Some((campaign, threat)) = threat_plan(tick.rules, self.threat) else { return };
        if actors.count(Kind::Enemy) >= MOST_ENEMIES {
            return;
        }
        let guard = self.call_guard(threat, &standing);
        let Some(sortie) = guard.or_else(|| self.call_sortie(tick, &standing, actors)) else {
            return;
        };
        let placement = Placement::new(tick, actors);
        let origin = Origin::Sortie { pays: sortie.pays };
        for pack in self.draw(tick, campaign, sortie.vacancies) {
            placement.mark(&pack, origin, Some(sortie.from), spawner, events);
        }
    }

    /// For a monolith that has reached a new phase.
    fn call_guard(&mut self, threat: &Threat, standing: &[Monolith]) -> Option<Sortie> {
        let is_unguarded =
            |it: &&Monolith| it.phase > self.guarded.get(&it.id).copied().unwrap_or(1);
        let monolith = standing.iter().find(is_unguarded)?;
        self.guarded.insert(monolith.id, monolith.phase);
        self.purse = threat.guard_points.get();
        // A monolith has only so many phases, so guards can always pay.
        Some(Sortie {
            from: monolith.at,
            pays: true,
            vacancies: threat.most_enemies.get() as usize,
        })
    }

    fn call_sortie(
        &mut self,
        TickContext { rules, now, .. }: TickContext<'_>,
        standing: &[Monolith],
        actors: &mut Actors,
    ) -> Option<Sortie> {
        let (campaign, threat) =
            threat_plan(rules, self.threat).filter(|_| now >= self.next_sortie)?;
        self.next_sortie = now + campaign.sortie_seconds.ticks().max(FIRST_SORTIE);
        let foes = actors.query::<&Foe>();
        let present = foes.filter(|foe| foe.role == Role::Regular).count();
        let vacancies = (threat.most_enemies.get() as usize).checked_sub(present)?;
        let growth = 1.0 + campaign.growth_percent.of(now.seconds() / 60.0);
        self.purse = self.purse.min(0.0) + threat.sortie_points.get() * growth;
        let focus = actors.focus();
        let nearness = |it: &Monolith| 1.0 / ((it.at - focus).length_squared() + NEAR * NEAR);
        let from = self.rng.pick_weighted(standing, nearness)?.at;
        Some(Sortie { from, pays: now < campaign.paying_seconds.ticks(), vacancies })
    }

    /// Spends the purse.
    fn draw(&mut self, tick: TickContext<'_>, campaign: &Campaign, vacancies: usize) -> Vec<Pack> {
        let TickContext { rules, difficulty, .. } = tick;
        let tags = campaign.sortie_tags.iter();
        let pools =
            tags.map(|(tag, weight)| (rules.pool(tag.as_str(), difficulty.room), weight.get()));
        let pools: Vec<_> = pools.filter(|(pool, _)| !pool.is_empty()).collect();
        let mut packs = Vec::new();
        let mut sent = 0;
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
    pub(super) fn owes(&self) -> bool {
        self.standing + self.paid < self.monoliths
    }

    /// A fallen monolith has yet to pay, and its fall has had time to be seen.
    pub(super) fn is_offer_due(&self, tick: TickContext<'_>) -> bool {
        let delay = tick.rules.campaign.as_ref().map(|it| it.offer_delay_seconds.ticks());
        self.owes() && tick.now >= self.fell_at + delay.unwrap_or_default()
    }

    /// Renews the healing allowance, and returns the monolith's bullets.
    pub(super) fn pay(&mut self, rules: &Rules, actors: &mut Actors) -> f32 {
        self.paid += 1;
        for player in actors.query::<&mut Player>() {
            player.healed = 0.0;
        }
        let plan = threat_plan(rules, self.threat);
        plan.map_or(0.0, |(_, threat)| threat.monolith_bullets.get() as f32)
    }

    pub(super) fn follows_from(&self, first: &Self) -> bool {
        self.threat == first.threat
            && self.monoliths == first.monoliths
            && self.standing.max(self.paid) <= self.monoliths
            && self.purse.abs() <= MOST_THREAT_POINTS
    }
}
