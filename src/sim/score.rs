//! What a kill pays.

use super::combat::Combat;
use super::components::{Body, Foe};
use super::event::Event;
use crate::balance::schema::{Role, Stat};
use crate::math::{Ticks, lerp};

impl Combat<'_> {
    pub fn pay_for(&mut self, body: &Body, foe: &Foe) {
        let (rules, report) = (self.rules, &mut *self.report);
        let (enemy, economy) = (&rules.enemy[foe.kind], &rules.economy);
        let (mut coins, mut score, mut penalty) = (0, 0, 0);
        match foe.role {
            _ if foe.summoned => {}
            Role::Missile | Role::Block => {}
            Role::Avoid => penalty = enemy.score.get().min(report.score),
            Role::Regular | Role::Boss | Role::Bonus | Role::Monolith => {
                let in_time = enemy.full_score_seconds.unwrap_or(economy.full_score_seconds);
                let faded = match self.now - foe.born - in_time.ticks() {
                    Ticks::ZERO => 0.0,
                    late => late.part_of(economy.score_fade_seconds.ticks()),
                };
                let value = enemy.score.get() as f32;
                score = lerp(value, economy.least_score_percent.of(value), faded).round() as u32;
                let usual = rules.coins_for(enemy, report.room) as f32
                    * self.actors.player_stats().factor(Stat::Coins);
                coins = self.actors.breed.coins(rules, usual.round() as u32);
                report.kills += 1;
            }
        }
        let was_short = report.score < report.par;
        report.coins = report.coins.saturating_add(coins);
        report.score = report.score.saturating_add(score) - penalty;
        let (id, at, radius, role) = (body.id, body.position, body.radius, foe.role);
        let kind = rules.enemy.name(foe.kind).into();
        self.events.push(Event::Killed { id, kind, role, at, radius, coins, score, penalty });
        if was_short && report.score >= report.par {
            self.events.push(Event::ParReached {});
        }
    }
}
