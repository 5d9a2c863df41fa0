//! What a kill pays.

use std::f32::consts::TAU;

use hecs::Entity;

use super::context::Combat;
use crate::balance::schema::{Role, Stat, Stats};
use crate::math::{Ticks, Vec2, lerp};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Attachment, Blame, Body, Core, Event, Foe, Kind, Pickup, Player, Prize, Seat,
};

#[derive(Default)]
struct Reward {
    coins: u32,
    score: u32,
    penalty: u32,
}

impl Combat<'_> {
    pub(super) fn pay_for(&mut self, killed: Entity, killer: Blame) {
        let Some((&body, &foe)) = self.field.actors.get::<(&Body, &Foe)>(killed) else { return };
        let enemies = &self.tick.rules.enemy;
        if let Some(Attachment { owner, .. }) = foe.assembly.attachment() {
            let Body { id, position: at, radius, .. } = body;
            let kind = enemies.name(foe.kind).into();
            return self.events.push(Event::PartBroken { id, owner, kind, at, radius });
        }
        let Reward { coins, score, penalty } = match foe.role {
            _ if foe.summoned => Reward::default(),
            Role::Missile | Role::Block | Role::Part => Reward::default(),
            Role::Avoid => {
                let penalty = enemies[foe.kind].score.get().min(self.field.report.score);
                Reward { penalty, ..Reward::default() }
            }
            Role::Regular | Role::Boss | Role::Bonus | Role::Monolith => {
                self.field.report.kills += 1;
                let seat = self.seat_for(killer, body.position);
                self.field.report.note_for(seat, |it| it.kills += 1);
                let score = self.mark_up(&foe, score(self.tick, &foe));
                self.drop_card(&foe, body.position);
                let bonus =
                    if foe.role.is_required() { self.link(seat, body.position) } else { 0.0 };
                let stats = self.field.actors.player::<&Stats>(seat);
                Reward {
                    coins: coins(self.tick, &foe, stats),
                    score: score.saturating_add((score as f32 * bonus).round() as u32),
                    penalty: 0,
                }
            }
        };

        let report = &mut self.field.report;
        let was_short = report.score < report.par;
        report.coins = report.coins.saturating_add(coins);
        report.score = report.score.saturating_add(score) - penalty;
        self.events.push(Event::Killed {
            id: body.id,
            kind: enemies.name(foe.kind).into(),
            role: foe.role,
            at: body.position,
            radius: body.radius,
            coins,
            score,
            penalty,
        });
        if was_short && report.score >= report.par {
            self.events.push(Event::ParReached {});
        }
    }

    fn mark_up(&self, foe: &Foe, score: u32) -> u32 {
        let elites = foe.elite.and(self.tick.rules.elites.as_ref());
        elites.map_or(score, |elites| elites.score_percent.of(score as f32) as u32)
    }

    fn drop_card(&mut self, foe: &Foe, at: Vec2) {
        const SPREAD_SPEED: f32 = 360.0;
        if !foe.elite.is_some_and(|elite| elite.is_hunted) {
            return;
        }
        let actors = &mut self.field.actors;
        let players = actors.count(Kind::Player);
        let speed = if actors.is_a_team() { SPREAD_SPEED } else { 0.0 };
        let loose = self.field.pickups.len();
        for seat in actors.seats() {
            let Some(card) = actors.player::<&Player>(seat).promised else { continue };
            let way = Vec2::from_angle(TAU * seat.index() as f32 / players as f32);
            let pickup = Pickup::new(Prize::Card(card), Some(seat), at, way * speed);
            self.field.pickups.push(Pickup { waits: true, ..pickup });
        }
        if self.field.pickups.len() > loose {
            self.events.push(Event::CardDropped { at });
        }
    }

    /// Adds a kill to a player's chain, if they run hot. Returns the share that its score gains.
    fn link(&mut self, seat: Seat, at: Vec2) -> f32 {
        let Some(hot) = &self.tick.rules.core.hot else { return 0.0 };
        let Some(links) = self.field.actors.player::<&mut Core>(seat).link(hot) else { return 0.0 };
        self.field.report.longest_chain = self.field.report.longest_chain.max(links);
        self.events.push(Event::ChainGrew { seat, links, at });
        if links.is_multiple_of(hot.links_per_bullet.get()) {
            self.scatter(Some(seat), at, [Prize::Bullet]);
        }
        hot.score_percent.of((links - 1).min(hot.most_links.get()) as f32)
    }
}

fn coins(TickContext { rules, difficulty, .. }: TickContext<'_>, foe: &Foe, killer: &Stats) -> u32 {
    let usual = rules.coins_for(&rules.enemy[foe.kind], difficulty.room) as f32;
    let usual = if foe.role == Role::Regular { usual / difficulty.team.crowd } else { usual };
    difficulty.coins(rules, (usual * killer.factor(Stat::Coins)).round() as u32)
}

/// A late kill is worth less.
fn score(TickContext { rules, now, .. }: TickContext<'_>, foe: &Foe) -> u32 {
    let enemy = &rules.enemy[foe.kind];
    let economy = &rules.economy;
    let in_time = enemy.full_score_seconds.unwrap_or(economy.full_score_seconds);
    let faded = match now - foe.born - in_time.ticks() {
        Ticks::ZERO => 0.0,
        late => late.part_of(economy.score_fade_seconds.ticks()),
    };
    let value = enemy.score.get() as f32;
    lerp(value, economy.least_score_percent.of(value), faded).round() as u32
}
