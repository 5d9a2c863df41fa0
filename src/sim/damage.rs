//! The one way in which anything is hurt, and what a kill pays.

use hecs::Entity;

use super::actors::{Actors, Body, Brain, Foe, Health};
use super::carry::RoomReport;
use super::event::{Cause, Event};
use super::pilot::Pilot;
use crate::balance::schema::Enemy;
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2, lerp};
use crate::rng::Stream;

/// What any blow may touch.
pub struct Combat<'a> {
    pub rules: &'a Rules,
    pub now: Ticks,
    pub actors: &'a mut Actors,
    pub pilot: &'a mut Pilot,
    pub report: &'a mut RoomReport,
    pub marks: &'a mut Marks,
    pub rng: &'a mut Stream,
    pub events: &'a mut Vec<Event>,
}

/// What damage leaves behind for the rules that come later in a tick.
#[derive(Debug, Default)]
pub struct Marks {
    /// When a required enemy last reached a new lowest health.
    pub progress_at: Ticks,
    pub last_cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: f32,
    /// The way in which it travels, as a unit vector.
    pub direction: Vec2,
    pub knockback: f32,
    /// The enemy behind it; `None` for the player's.
    pub blame: Option<Id<Enemy>>,
}

impl Combat<'_> {
    /// Returns the damage left over after a kill, or `None` if the target was already dead.
    pub fn strike(&mut self, target: Entity, blow: Blow) -> Option<f32> {
        match blow.blame {
            Some(blame) if target == self.actors.player => {
                self.strike_player(blame, blow);
                Some(0.0)
            }
            _ => self.strike_enemy(target, blow),
        }
    }

    fn strike_player(&mut self, blame: Id<Enemy>, blow: Blow) {
        if self.now < self.pilot.safe_until || blow.damage <= 0.0 {
            return;
        }
        self.pilot.safe_until = self.now + self.rules.player.safe_seconds.ticks();
        self.actors.player_mut().0.knock(blow.direction * blow.knockback);
        self.hurt_player(blow.damage, Cause::Enemy(self.rules.enemy.name(blame).into()));
    }

    /// Hurts the player whether they are safe or not.
    pub fn hurt_player(&mut self, damage: f32, cause: Cause) {
        let damage = damage * f32::from(100 - self.pilot.assist_percent) / 100.0;
        let health = self.actors.player_mut().1;
        if health.is_alive() {
            health.now = (health.now - damage).max(0.0);
            self.marks.last_cause = Some(cause.clone());
            self.events.push(Event::PlayerHurt { damage, cause });
        }
    }

    fn strike_enemy(&mut self, target: Entity, blow: Blow) -> Option<f32> {
        let parts = self.actors.world.query_one_mut::<(&mut Body, &mut Health, &Foe)>(target);
        let (body, health, foe) = parts.ok().filter(|(_, health, _)| health.is_alive())?;
        let damage = blow.damage.min(health.now);
        health.now -= damage;
        body.knock(blow.direction * blow.knockback);
        if foe.required && damage > 0.0 {
            self.marks.progress_at = self.now;
        }
        let (id, at, direction) = (body.id, body.position, blow.direction);
        self.events.push(Event::EnemyHurt { id, at, direction, damage });
        if !health.is_alive() {
            let (body, foe) = (*body, *foe);
            self.pay_for(&body, &foe);
        }
        Some(blow.damage - damage)
    }

    fn pay_for(&mut self, body: &Body, foe: &Foe) {
        let (rules, report) = (self.rules, &mut *self.report);
        let (enemy, economy) = (&rules.enemy[foe.kind], &rules.economy);
        let (mut coins, mut score) = (0, 0);
        if foe.required {
            let late = self.now - foe.born - economy.full_score_seconds.ticks();
            let faded = match late {
                Ticks::ZERO => 0.0,
                late => late.part_of(economy.score_fade_seconds.ticks()),
            };
            let value = enemy.score.get() as f32;
            score = lerp(value, economy.least_score_percent.of(value), faded).round() as u32;
            coins = rules.coins_for(enemy, report.room);
            report.kills += 1;
            report.coins = report.coins.saturating_add(coins);
            report.score = report.score.saturating_add(score);
        }
        let (id, at, radius) = (body.id, body.position, body.radius);
        let kind = rules.enemy.name(foe.kind).into();
        self.events.push(Event::Killed { id, kind, at, radius, coins, score });
    }

    /// Sends an enemy flying, whatever it was doing. Its dash, if any, can no longer hurt.
    pub fn throw(&mut self, target: Entity, impulse: Vec2) {
        if let Ok((body, brain)) =
            self.actors.world.query_one_mut::<(&mut Body, &mut Brain)>(target)
            && !body.airborne
        {
            body.velocity = impulse / body.mass;
            brain.touch_spent = true;
        }
    }
}
