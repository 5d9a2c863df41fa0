//! The effects that add something to the room: zones, enemies and pickups.

use std::f32::consts::TAU;

use super::context::Combat;
use crate::balance::schema::{Lay, Loot, Means, Summon};
use crate::math::{Ticks, Vec2};
use crate::sim::setup::{Spawn, TickContext, spawn_enemy};
use crate::sim::state::{
    EffectContext, Foe, Kind, MOST_ZONES, Origin, Pickup, Prize, Seat, Zone, ZoneState,
};

/// A safety limit: with this many enemies in the room, summons and sorties fail.
pub const MOST_ENEMIES: usize = 500;
/// A safety limit: with this many loose, nothing more drops.
const MOST_PICKUPS: usize = 1000;

impl Combat<'_> {
    /// The first lies in the middle, and the rest in a ring around it.
    pub(super) fn lay_zones(&mut self, context: &EffectContext, lay: &Lay) {
        let kind = lay.name.id;
        let count = lay.count.get();
        let to_mark = (context.mark - context.at).capped(lay.range.get());
        let centre = if lay.at_mark { context.at + to_mark } else { context.at };
        let ring = (0..count.saturating_sub(1)).map(|place| {
            let turn = Vec2::from_angle(TAU * place as f32 / (count - 1) as f32);
            centre + context.facing.rotated(turn) * lay.spread.get()
        });
        let vacancies = MOST_ZONES.saturating_sub(self.field.zones.len());
        for at in std::iter::once(centre).chain(ring).take(vacancies.min(count as usize)) {
            let depth = context.depth + 1;
            self.field.zones.push(Zone {
                kind,
                context: EffectContext {
                    subject: None,
                    at,
                    means: Means::Blast,
                    depth,
                    shot: None,
                    ..*context
                },
                state: ZoneState::Warning,
                age: Ticks::ZERO,
                length: self.tick.rules.zone[kind].warn_seconds.ticks(),
                next_beat: Ticks::ZERO,
                is_hazard: false,
            });
        }
    }

    pub(super) fn summon(&mut self, context: &EffectContext, summon: &Summon) {
        let TickContext { rules, walls, .. } = self.tick;
        if !self.spend_looks(self.field.actors.count(Kind::Enemy)) {
            return;
        }
        let actors = &mut self.field.actors;
        let kind = summon.enemy.id;
        let called = &rules.enemy[kind];
        let has_room = || called.is_airborne() || walls.fits(context.at, called.radius.get());
        if !called.enabled || !has_room() {
            return;
        }
        let mut vacancies = MOST_ENEMIES.saturating_sub(actors.count(Kind::Enemy));
        if let Some(most) = summon.most {
            let present = actors.query::<&Foe>().filter(|foe| foe.kind == kind).count();
            vacancies = vacancies.min((most.get() as usize).saturating_sub(present));
        }
        let origin = Origin::Summoned { by: context.agent.blame, required: summon.required };
        let spawn = Spawn { kind, at: context.at, mark: context.mark, origin };
        for _ in 0..vacancies.min(summon.count.get() as usize) {
            self.events.push(spawn_enemy(self.tick, spawn, actors));
        }
    }

    pub fn drop_loot(&mut self, context: &EffectContext, loot: &Loot) {
        let at = context.at;
        let seat = self.seat_for(context.agent.blame, at);
        let carried = self.field.facts.player(seat).bullets as f32;
        let count = loot.bullets.get() as usize + loot.bullets_percent.of(carried) as usize;
        let share = Some(loot.health_percent).filter(|share| share.get() > 0.0);
        let health = share.map(|share| Prize::Health(share.of(1.0)));
        let bullets = std::iter::repeat_n(Prize::Bullet, count);
        self.scatter(context.agent.blame.seat(), at, health.into_iter().chain(bullets));
    }

    pub fn scatter(
        &mut self,
        owner: Option<Seat>,
        at: Vec2,
        prizes: impl IntoIterator<Item = Prize>,
    ) {
        let speed = self.tick.rules.arena.pickup_speed.get() / 3.0;
        let field = &mut *self.field;
        for prize in prizes.into_iter().take(MOST_PICKUPS.saturating_sub(field.pickups.len())) {
            field.pickups.push(Pickup::new(prize, owner, at, field.rng.direction() * speed));
        }
    }
}
