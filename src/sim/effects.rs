//! Carrying out the effect verbs. Those that pick their own targets are in `reach.rs`.

use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::combat::Combat;
use super::components::{Agent, Body, Foe, Health, Origin};
use super::damage::Blow;
use super::event::Event;
use super::gear::Gear;
use super::pickups::{self, Prize};
use super::triggers::DEEPEST;
use super::{reach, shots, zones};
use crate::balance::schema::{Amount, Basis, Effect, Means, Source, Stat, Summon};
use crate::math::{Ticks, Vec2};

/// Safety limits: with this many enemies in the room summons and sorties fail, and past this many effects in
/// one tick the rest do nothing.
pub const MOST_ENEMIES: usize = 500;
const MOST_EFFORT: u32 = 20_000;

/// Who is behind an effect, and on whom and where it acts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Act {
    pub agent: Agent,
    /// Only a zone keeps an act past its tick, and that has no subject.
    #[serde(skip)]
    pub subject: Option<Entity>,
    pub at: Vec2,
    pub facing: Vec2,
    pub mark: Vec2,
    /// What plain damage counts as.
    pub means: Means,
    pub depth: u8,
}

impl Act {
    /// The same agent, one step on, at a body that it has reached.
    pub fn passed_to(&self, subject: Entity, at: Vec2) -> Self {
        Self { subject: Some(subject), at, mark: at, depth: self.depth + 1, ..*self }
    }

    pub fn blow(&self, means: Means, damage: f32, direction: Vec2) -> Blow {
        Blow { depth: self.depth, ..Blow::new(self.agent, means, damage, direction) }
    }
}

impl Combat<'_> {
    pub fn perform(&mut self, act: &Act, effects: &[Effect]) {
        for effect in effects {
            if act.depth <= DEEPEST && self.spend_effort() {
                self.apply(act, effect);
            }
        }
    }

    pub fn spend_effort(&mut self) -> bool {
        self.marks.effort = self.marks.effort.saturating_add(1);
        self.marks.effort <= MOST_EFFORT
    }

    pub fn measure(&mut self, amount: Amount, act: &Act) -> f32 {
        amount.given(|basis| match basis {
            Basis::Damage => act.agent.damage,
            Basis::RamDamage => self.actors.player_stats()[Stat::RamDamage],
            Basis::Heat => self.actors.ambient.heat,
            Basis::Health => {
                let health =
                    act.subject.and_then(|it| self.actors.world.query_one_mut::<&Health>(it).ok());
                health.map_or(0.0, |health| health.most)
            }
        })
    }

    fn apply(&mut self, act: &Act, effect: &Effect) {
        match (effect, act.subject) {
            (Effect::Fire(fire), _) => shots::fire(self, act, fire.weapon.id),
            (Effect::Beam(beam), _) => reach::beam(self, act, beam),
            (Effect::Explode(blast), _) => reach::explode(self, act, blast),
            (Effect::Chain(chain), _) => reach::chain(self, act, chain),
            (Effect::Zone(lay), _) => zones::lay(self, act, lay),
            (Effect::Summon(summon), _) => self.summon(act, summon),
            (Effect::Drop(loot), _) => {
                let bullets = std::iter::repeat_n(Prize::Bullet, loot.bullets.get() as usize);
                let health = Some(loot.health_percent).filter(|share| share.get() > 0.0);
                pickups::scatter(
                    self,
                    act.at,
                    health.map(|it| Prize::Health(it.of(1.0))).into_iter().chain(bullets),
                );
            }
            (Effect::Erase(radius), _) => shots::erase(self, act, radius.get()),
            (Effect::Recharge(time), _) => {
                for (_, returns_at) in
                    self.pilot.casting.cooldowns.iter_mut().filter(|it| it.1 > self.now)
                {
                    *returns_at = (*returns_at - time.ticks()).max(self.now + Ticks::ONE);
                }
            }
            (_, None) => {}
            (Effect::Dash(dash), Some(subject)) if subject == self.actors.player => {
                let way = self.actors.player().0.velocity.unit_or(act.facing);
                self.pilot.begin_dash(way * dash.speed.get(), self.now + dash.seconds.ticks());
            }
            (Effect::Cure(status), Some(subject)) => {
                if let Ok(gear) = self.actors.world.query_one_mut::<&mut Gear>(subject) {
                    gear.remove(Source::Status(status.id));
                }
            }
            (Effect::Hurt(amount), Some(subject)) => {
                let damage = self.measure(*amount, act);
                self.strike(subject, act.blow(act.means, damage, act.facing));
            }
            (Effect::Heal(amount), Some(subject)) => {
                let amount = self.measure(*amount, act);
                self.heal(subject, amount);
            }
            (Effect::Heat(heat), Some(subject)) if subject == self.actors.player => {
                self.pilot.take_heat(self.rules, heat.get());
            }
            (Effect::Heat(_) | Effect::Dash(_), _) => {}
            (Effect::Status(status), Some(subject)) => self.give_status(subject, status.id, act),
            (Effect::Teleport(jump), Some(subject)) => {
                self.teleport(subject, (act.mark - act.at).capped(jump.range.get()))
            }
            (Effect::Vanish, Some(subject)) if subject == self.actors.player => {}
            (Effect::Vanish, Some(subject)) => {
                let parts = self.actors.world.query_one_mut::<(&Body, &mut Health)>(subject);
                if let Some((body, health)) = parts.ok().filter(|(_, health)| health.is_alive()) {
                    health.now = 0.0;
                    self.events.push(Event::Vanished { id: body.id, at: body.position });
                }
            }
        }
    }

    fn teleport(&mut self, subject: Entity, path: Vec2) {
        const STEPS: u32 = 16;
        let Ok(body) = self.actors.world.query_one_mut::<&mut Body>(subject) else { return };
        let from = body.position;
        let mut spots = (1..=STEPS).rev().map(|step| from + path * (step as f32 / STEPS as f32));
        if let Some(to) = spots.find(|at| self.walls.fits(*at, body.radius)) {
            self.events.push(Event::Teleported { id: body.id, from, to });
            (body.position, body.previous, body.velocity) = (to, to, Vec2::ZERO);
        }
    }

    fn summon(&mut self, act: &Act, summon: &Summon) {
        let (rules, kind, at) = (self.rules, summon.enemy.id, act.at);
        let called = &rules.enemy[kind];
        if !called.enabled || !called.is_airborne() && !self.walls.fits(at, called.radius.get()) {
            return;
        }
        let mut vacancies = MOST_ENEMIES.saturating_sub(self.actors.enemies.len());
        if let Some(most) = summon.most {
            let foes = self.actors.world.query_mut::<&Foe>().into_iter();
            let present = foes.filter(|foe| foe.kind == kind).count();
            vacancies = vacancies.min((most.get() as usize).saturating_sub(present));
        }
        for _ in 0..vacancies.min(summon.count.get() as usize) {
            let origin = Origin::Summoned { by: act.agent.blame, required: summon.required };
            let spawned = self.actors.spawn_enemy(rules, kind, (at, act.mark), origin, self.now);
            self.events.push(spawned);
        }
    }
}
