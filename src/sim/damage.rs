//! The one way in which anything is hurt or healed.

use hecs::Entity;

use super::combat::Combat;
use super::components::{Agent, Blame, Body, Brain, Foe, Health};
use super::event::{Cause, Event};
use super::facts::Facts;
use super::gear::Gear;
use super::triggers::Occasion;
use crate::balance::schema::{Means, Role, Stat, Trigger};
use crate::math::{Vec2, turn_between};

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub agent: Agent,
    pub means: Means,
    pub damage: f32,
    /// The way in which it travels, as a unit vector.
    pub direction: Vec2,
    pub knockback: f32,
    /// How many effects have led to it.
    pub depth: u8,
}

impl Blow {
    pub fn new(agent: Agent, means: Means, damage: f32, direction: Vec2) -> Self {
        Self { agent, means, damage, direction, knockback: 0.0, depth: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Struck {
    /// The target is dead already, or is none for such a blow.
    Nothing,
    /// A guard or the player's safe time took all of it.
    Stopped,
    /// A guard has turned it back.
    Reflected,
    /// With the damage left over after a kill.
    Landed(f32),
}

impl Struck {
    pub fn has_landed(self) -> bool {
        matches!(self, Self::Landed(_))
    }
}

impl Combat<'_> {
    pub fn strike(&mut self, target: Entity, blow: Blow) -> Struck {
        if !self.is_open_to(target, &blow) {
            return Struck::Nothing;
        }
        let (is_player, is_direct) = (target == self.actors.player, blow.means != Means::Status);
        let is_safe =
            is_player && (blow.damage <= 0.0 || is_direct && self.now < self.pilot.safe_until);
        if is_safe {
            return Struck::Stopped;
        }
        let (mut share, is_reflected) = self.share_past_guards(target, &blow);
        if share <= 0.0 {
            return if is_reflected { Struck::Reflected } else { Struck::Stopped };
        }
        let critical = self.roll_critical(&blow);
        share *= critical.unwrap_or(1.0);
        if let Ok((body, gear)) = self.actors.world.query_one_mut::<(&mut Body, &Gear)>(target) {
            body.knock(blow.direction * (blow.knockback * gear.stats.factor(Stat::KnockbackTaken)));
        }
        let (damage, mut left_over) = (blow.damage * share, 0.0);
        if is_player {
            if is_direct {
                self.pilot.safe_until = self.now + self.rules.player.safe_seconds.ticks();
            }
            self.hurt_player(damage, self.cause(blow.agent.blame), blow.means);
        } else {
            left_over =
                (damage - self.hurt_other(target, damage, &blow, critical.is_some())) / share;
        }
        self.raise_for(target, &blow, critical.is_some());
        Struck::Landed(left_over)
    }

    /// What the blow's damage is multiplied by, if it is a critical hit.
    fn roll_critical(&mut self, blow: &Blow) -> Option<f32> {
        if blow.agent.entity != Some(self.actors.player)
            || matches!(blow.means, Means::Blast | Means::Status)
        {
            return None;
        }
        let stats = self.actors.player_stats();
        let chance = stats.factor(Stat::CriticalChance);
        (chance > 0.0 && self.rng.chance(chance))
            .then(|| stats.factor(Stat::CriticalDamage).max(1.0))
    }

    fn is_open_to(&mut self, target: Entity, blow: &Blow) -> bool {
        let is_by_hand = blow.agent.entity == Some(self.actors.player)
            && matches!(blow.means, Means::Shot | Means::Ram);
        let parts = self.actors.world.query_one_mut::<(&Health, Option<&Foe>)>(target);
        parts.is_ok_and(|(health, foe)| {
            health.is_alive() && (is_by_hand || foe.is_none_or(|foe| foe.role != Role::Avoid))
        })
    }

    /// What the blow's damage is multiplied by, and whether it is turned back. Guards that meet it are used up.
    fn share_past_guards(&mut self, target: Entity, blow: &Blow) -> (f32, bool) {
        type Parts<'a> = (&'a Body, &'a Health, &'a mut Gear, Option<(&'a Foe, &'a Brain)>);
        let (rules, now) = (self.rules, self.now);
        let Ok((body, health, gear, foe)) = self.actors.world.query_one_mut::<Parts<'_>>(target)
        else {
            return (0.0, false);
        };
        let mut is_reflected = false;
        let state = foe.map(|(foe, brain)| &rules.enemy[foe.kind].state[brain.state]);
        let off_front = || {
            let facing = foe.map_or(self.pilot.facing, |(_, brain)| brain.facing.angle());
            turn_between(facing, (-blow.direction).angle()).abs()
        };
        let mut share = state.map_or(1.0, |state| state.damage_taken_percent.of(1.0));
        let guards_are_up = state.is_none_or(|state| !state.is_exposed());
        for index in (0..gear.fitted.len()).filter(|_| guards_are_up) {
            let fitting = rules.fitting(gear.fitted[index].source);
            if let Some(guard) = fitting.guard.filter(|it| share > 0.0 && it.meets(blow.means))
                && now >= gear.fitted[index].guard_up_at
                && (guard.arc_degrees.get() >= 360.0 || off_front() <= guard.half_angle())
                && Facts::of((body, health, gear), &self.actors.ambient).meet(fitting.when)
            {
                share *= 1.0 - guard.stop_percent.of(1.0);
                is_reflected |= guard.reflects;
                gear.fitted[index].guard_up_at = now + guard.cooldown_seconds.ticks();
            }
        }
        if share < 1.0 && blow.means != Means::Status {
            let (id, direction) = (body.id, blow.direction);
            self.events.push(Event::Blocked {
                id,
                at: body.position - direction * body.radius,
                direction,
            });
        }
        (share * gear.stats.factor(Stat::DamageTaken), is_reflected)
    }

    fn cause(&self, blame: Blame) -> Cause {
        match blame {
            Blame::Enemy(kind) => Cause::Enemy(self.rules.enemy.name(kind).into()),
            Blame::Hazard(zone) => Cause::Hazard(self.rules.zone.name(zone).into()),
            Blame::Player => Cause::OwnDoing,
        }
    }

    /// Hurts the player whether they are safe or not.
    pub fn hurt_player(&mut self, damage: f32, cause: Cause, means: Means) {
        let damage = damage * f32::from(100 - self.pilot.assist_percent) / 100.0;
        let health = self.actors.player_mut().1;
        if health.is_alive() {
            (health.now, health.hurt_at) = ((health.now - damage).max(0.0), self.now);
            self.marks.last_cause = Some(cause.clone());
            self.report.damage_taken =
                self.report.damage_taken.saturating_add(damage.round() as u32);
            self.events.push(Event::PlayerHurt { damage, cause, means });
        }
    }

    /// Returns the health that it lost.
    fn hurt_other(&mut self, target: Entity, damage: f32, blow: &Blow, critical: bool) -> f32 {
        let parts =
            self.actors.world.query_one_mut::<(&Body, &mut Health, Option<&mut Foe>)>(target);
        let Ok((&body, health, foe)) = parts else { return 0.0 };
        let damage = damage.min(health.now);
        (health.now, health.hurt_at) = (health.now - damage, self.now);
        let Some(foe) = foe else { return damage };
        if foe.required && health.now < foe.lowest_health {
            (foe.lowest_health, self.marks.progress_at) = (health.now, self.now);
        }
        let (id, at, Blow { direction, means, .. }) = (body.id, body.position, *blow);
        self.events.push(Event::EnemyHurt { id, at, direction, damage, means, critical });
        if !health.is_alive() {
            let foe = *foe;
            self.pay_for(&body, &foe);
        }
        damage
    }

    fn raise_for(&mut self, target: Entity, blow: &Blow, is_critical: bool) {
        let health = self.actors.world.query_one_mut::<&Health>(target);
        let (is_dead, is_direct) =
            (health.is_ok_and(|it| !it.is_alive()), blow.means != Means::Status);
        let (means, depth, striker) = (Some(blow.means), blow.depth, blow.agent.entity);
        // What a building kills counts as the player's kill.
        let killer =
            if blow.agent.blame == Blame::Player { Some(self.actors.player) } else { striker };
        let occasions = [
            (is_direct, Trigger::Hit, striker, Some(target)),
            (is_critical, Trigger::Critical, striker, Some(target)),
            (is_direct, Trigger::Hurt, Some(target), striker),
            (is_dead, Trigger::Kill, killer, Some(target)),
            (is_dead, Trigger::Death, Some(target), striker),
        ];
        for (holds, trigger, bearer, other) in occasions {
            if let Some(bearer) = bearer.filter(|_| holds) {
                self.raise(Occasion { other, means, depth, ..Occasion::new(trigger, bearer) });
            }
        }
    }

    pub fn heal(&mut self, target: Entity, amount: f32) {
        self.heal_counting(target, amount, target == self.actors.player);
    }

    /// With `counts`, it draws on the player's allowance.
    pub fn heal_counting(&mut self, target: Entity, amount: f32, counts: bool) {
        let parts = self.actors.world.query_one_mut::<(&Body, &mut Health, &Gear)>(target);
        let Ok((body, health, gear)) = parts else { return };
        let mut amount = amount.min(health.most - health.now) * f32::from(health.is_alive());
        if counts {
            amount = amount.min(self.pilot.healing_left(&gear.stats));
            self.pilot.healed += amount;
        }
        if amount > 0.0 {
            health.now = (health.now + amount).min(health.most);
            self.events.push(Event::Healed { id: body.id, at: body.position, amount });
        }
    }

    /// Sends an enemy flying, whatever it was doing. Its dash, if any, can no longer hurt.
    pub fn throw(&mut self, target: Entity, impulse: Vec2) {
        if let Ok((body, brain, gear)) =
            self.actors.world.query_one_mut::<(&mut Body, &mut Brain, &Gear)>(target)
            && !body.airborne
        {
            body.velocity = impulse * gear.stats.factor(Stat::KnockbackTaken) / body.mass;
            brain.touch_spent = true;
        }
    }
}
