//! The one way in which anything is hurt.

use hecs::{Entity, Query};

use super::context::{Combat, TriggerEvent};
use crate::balance::Rules;
use crate::balance::schema::{Means, Role, Stat, Stats, Trigger};
use crate::math::{Ticks, Vec2, turn_between};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Agent, Ammo, Blame, Body, Brain, Cause, EffectContext, Event, Foe, Gear, Health, Player,
    RoomFacts, Seat,
};

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub agent: Agent,
    pub means: Means,
    pub damage: f32,
    /// The way in which it travels, as a unit vector.
    pub direction: Vec2,
    pub knockback: f32,
    /// How many effects have led to it.
    pub depth: u8,
}

impl Hit {
    pub fn new(context: &EffectContext, means: Means, damage: f32, direction: Vec2) -> Self {
        Self {
            agent: context.agent,
            means,
            damage,
            direction,
            knockback: 0.0,
            depth: context.depth,
        }
    }

    /// A status's damage is not direct: it passes safe time, and sets off no rule about hits.
    fn is_direct(&self) -> bool {
        self.means != Means::Status
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HitResult {
    /// The target is dead already, or is none for such a hit.
    Nothing,
    /// A guard or a player's safe time took all of it.
    Stopped,
    /// A guard has turned it back.
    Reflected,
    /// With the damage left over after a kill.
    Landed(f32),
}

impl HitResult {
    pub fn has_landed(self) -> bool {
        matches!(self, Self::Landed(_))
    }
}

#[derive(Query)]
struct Target<'a> {
    body: &'a mut Body,
    health: &'a mut Health,
    gear: &'a mut Gear,
    stats: &'a Stats,
    enemy: Option<(&'a mut Foe, &'a Brain)>,
}

/// What a target's state and guards make of a hit.
struct Guarded {
    /// What the damage is multiplied by.
    share: f32,
    is_reflected: bool,
}

#[derive(Clone, Copy)]
struct CriticalOdds {
    chance: f32,
    factor: f32,
}

/// A hit that has got through.
struct Landing<'a> {
    target: Entity,
    hit: &'a Hit,
    is_critical: bool,
    is_fatal: bool,
}

/// Returns whether the hit puts off overtime.
fn note_progress(foe: &mut Foe, health: f32, hit: &Hit, is_long_overdue: bool) -> bool {
    if !foe.required || health >= foe.lowest_health {
        return false;
    }
    foe.lowest_health = health;
    let is_earned = !foe.summoned && hit.agent.blame.seat().is_some();
    is_earned || !is_long_overdue
}

impl Combat<'_> {
    pub fn strike(&mut self, entity: Entity, hit: Hit) -> HitResult {
        let now = self.tick.now;
        let striker = self.field.actors.seat_of(hit.agent.id);
        let victim = self.field.actors.seat_at(entity);
        // There is no friendly fire.
        if victim.zip(hit.agent.blame.seat()).is_some_and(|(victim, by)| victim != by) {
            return HitResult::Nothing;
        }
        let odds = striker.and_then(|seat| self.critical_odds(seat, &hit));
        let is_safe = victim.is_some_and(|seat| self.is_safe(seat, &hit));

        let field = &mut *self.field;
        let target = field.actors.get::<Target<'_>>(entity);
        let Some(mut target) = target.filter(|it| it.is_open_to(&hit, striker.is_some())) else {
            return HitResult::Nothing;
        };
        if is_safe {
            return HitResult::Stopped;
        }
        let guarded = target.guard_against(&hit, self.tick, &field.facts);
        if guarded.share < 1.0 && hit.is_direct() {
            let at = target.body.position - hit.direction * target.body.radius;
            self.events.push(Event::Blocked { id: target.body.id, at, direction: hit.direction });
        }
        let share = guarded.share * target.stats.factor(Stat::DamageTaken);
        if share <= 0.0 {
            return if guarded.is_reflected { HitResult::Reflected } else { HitResult::Stopped };
        }

        let critical = odds.filter(|odds| field.rng.chance(odds.chance));
        let share = share * critical.map_or(1.0, |odds| odds.factor);
        let damage = hit.damage * share;
        let knockback = hit.knockback * target.stats.factor(Stat::KnockbackTaken);
        target.body.knock(hit.direction * knockback);

        let is_critical = critical.is_some();
        if let Some(seat) = victim {
            self.strike_player(seat, &hit, damage);
            let is_fatal = !self.field.actors.player::<&Health>(seat).is_alive();
            self.raise_for(Landing { target: entity, hit: &hit, is_critical, is_fatal });
            return HitResult::Landed(0.0);
        }

        let lost = damage.min(target.health.current);
        target.health.current -= lost;
        target.health.hurt_at = now;
        let is_fatal = !target.health.is_alive();
        if let Some((foe, _)) = target.enemy {
            let is_overdue = is_long_overdue(self.tick, field.report.ticks);
            if note_progress(foe, target.health.current, &hit, is_overdue) {
                field.progress_at = now;
            }
            self.events.push(Event::EnemyHurt {
                id: target.body.id,
                at: target.body.position,
                direction: hit.direction,
                damage: lost,
                means: hit.means,
                critical: is_critical,
            });
            let attachment = foe.assembly.attachment();
            self.credit_damage(&hit.agent, lost, is_fatal);
            if is_fatal {
                self.pay_for(entity, hit.agent.blame);
            }
            if let Some(attachment) = attachment {
                self.pass_to_hull(attachment, hit, lost);
            }
        }
        self.raise_for(Landing { target: entity, hit: &hit, is_critical, is_fatal });
        HitResult::Landed((damage - lost) / share)
    }

    /// Uses up the guards that meet a hit, without striking. Returns the share that would get through.
    pub fn spend_guards(&mut self, entity: Entity, hit: &Hit) -> f32 {
        let field = &mut *self.field;
        field.actors.get::<Target<'_>>(entity).map_or(0.0, |mut target| {
            target.guard_against(hit, self.tick, &field.facts).share
                * target.stats.factor(Stat::DamageTaken)
        })
    }

    /// `None` if it cannot be a critical hit.
    fn critical_odds(&mut self, striker: Seat, hit: &Hit) -> Option<CriticalOdds> {
        if matches!(hit.means, Means::Blast | Means::Status) {
            return None;
        }
        let stats = self.field.actors.player::<&Stats>(striker);
        let chance = stats.factor(Stat::CriticalChance);
        let factor = stats.factor(Stat::CriticalDamage).max(1.0);
        (chance > 0.0).then_some(CriticalOdds { chance, factor })
    }

    fn is_safe(&mut self, seat: Seat, hit: &Hit) -> bool {
        let safe_until = self.field.actors.player::<&Player>(seat).safe_until;
        hit.damage <= 0.0 || hit.is_direct() && self.tick.now < safe_until
    }

    fn strike_player(&mut self, seat: Seat, hit: &Hit, damage: f32) {
        let TickContext { rules, now, .. } = self.tick;
        if hit.is_direct() {
            let player = self.field.actors.player::<&mut Player>(seat);
            player.safe_until = now + rules.player.safe_seconds.ticks();
        }
        self.hurt_player(seat, damage, cause(rules, hit.agent.blame), hit.means);
    }

    /// Hurts a player whether they are safe or not.
    pub fn hurt_player(&mut self, seat: Seat, damage: f32, cause: Cause, means: Means) {
        let field = &mut *self.field;
        let (player, health, ammo, stats) =
            field.actors.player::<(&mut Player, &mut Health, &mut Ammo, &Stats)>(seat);
        if !health.is_alive() {
            return;
        }
        let damage = player.assisted(damage);
        health.current = (health.current - ammo.absorb(damage, stats[Stat::BulletArmour])).max(0.0);
        health.hurt_at = self.tick.now;
        player.last_cause = Some(cause.clone());
        let add_to = |sum: &mut u32| *sum = sum.saturating_add(damage.round() as u32);
        add_to(&mut field.report.damage_taken);
        field.report.note_for(seat, |it| add_to(&mut it.damage_taken));
        self.events.push(Event::PlayerHurt { seat, damage, cause, means });
    }

    fn raise_for(&mut self, Landing { target, hit, is_critical, is_fatal }: Landing<'_>) {
        let striker = self.field.actors.find(hit.agent.id);
        // What a building kills counts as its builder's kill.
        let builder = hit.agent.blame.seat().map(|seat| self.field.actors.entity_of(seat));
        let mut raise = |trigger, bearer: Option<Entity>, other| {
            if let Some(bearer) = bearer {
                let event = TriggerEvent::new(trigger, bearer);
                self.raise(TriggerEvent {
                    other,
                    means: Some(hit.means),
                    depth: hit.depth,
                    ..event
                });
            }
        };
        if hit.is_direct() {
            raise(Trigger::Hit, striker, Some(target));
        }
        if is_critical {
            raise(Trigger::Critical, striker, Some(target));
        }
        if hit.is_direct() {
            raise(Trigger::Hurt, Some(target), striker);
        }
        if is_fatal {
            raise(Trigger::Kill, builder.or(striker), Some(target));
            raise(Trigger::Death, Some(target), striker);
        }
    }

    /// Sends an enemy flying, whatever it was doing. Its dash, if any, can no longer hurt.
    pub fn throw(&mut self, target: Entity, impulse: Vec2) {
        let components = self.field.actors.get::<(&mut Body, &mut Brain, &Stats)>(target);
        if let Some((body, brain, stats)) = components
            && !body.airborne
        {
            body.velocity = impulse * stats.factor(Stat::KnockbackTaken) / body.mass;
            brain.touch_spent = true;
        }
    }
}

impl Target<'_> {
    /// Only a player's own shot or ram can hurt an avoid target.
    fn is_open_to(&self, hit: &Hit, is_a_players: bool) -> bool {
        let is_by_hand = is_a_players && matches!(hit.means, Means::Shot | Means::Ram);
        let is_avoided = self.enemy.as_ref().is_some_and(|(foe, _)| foe.role == Role::Avoid);
        self.health.is_alive() && (is_by_hand || !is_avoided)
    }

    /// The guards that meet the hit are used up.
    fn guard_against(&mut self, hit: &Hit, tick: TickContext<'_>, facts: &RoomFacts) -> Guarded {
        let TickContext { rules, now, .. } = tick;
        let enemy = self.enemy.as_ref();
        if enemy.is_some_and(|(foe, _)| foe.is_sealed(now)) {
            return Guarded { share: 0.0, is_reflected: false };
        }
        let state = enemy.map(|(foe, brain)| &rules.enemy[foe.kind].state[brain.state]);
        let share = state.map_or(1.0, |state| state.damage_taken_percent.of(1.0));
        let mut guarded = Guarded { share, is_reflected: false };
        if state.is_some_and(|state| state.is_exposed()) {
            return guarded;
        }
        let off_front = || {
            let facing = match enemy {
                Some((_, brain)) => brain.facing.angle(),
                None => facts.player_for(self.body).facing,
            };
            turn_between(facing, (-hit.direction).angle()).abs()
        };
        for index in 0..self.gear.fitted.len() {
            let fitting = rules.fitting(self.gear.fitted[index].source);
            if let Some(guard) = fitting.guard
                && guarded.share > 0.0
                && guard.meets(hit.means)
                && now >= self.gear.fitted[index].guard_up_at
                && (guard.arc_degrees.get() >= 360.0 || off_front() <= guard.half_angle())
                && facts.about(self.body, self.health, self.gear).meet(fitting.when)
            {
                guarded.share *= 1.0 - guard.stop_percent.of(1.0);
                guarded.is_reflected |= guard.reflects;
                self.gear.fitted[index].guard_up_at = now + guard.cooldown_seconds.ticks();
            }
        }
        guarded
    }
}

/// From then on, only a player's damage to a wave's enemy is progress, since the rest may never end.
fn is_long_overdue(tick: TickContext<'_>, fought: Ticks) -> bool {
    let due = tick.rules.overtime.after_seconds.ticks();
    tick.version.always_ends() && fought >= due + due
}

fn cause(rules: &Rules, blame: Blame) -> Cause {
    match blame {
        Blame::Enemy(kind) => Cause::Enemy(rules.enemy.name(kind).into()),
        Blame::Hazard(zone) => Cause::Hazard(rules.zone.name(zone).into()),
        Blame::Player(_) => Cause::OwnDoing,
    }
}
