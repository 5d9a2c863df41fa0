//! The effects that pick their own targets: beams, blasts, pulls and chains.

use std::f32::consts::PI;

use super::context::Combat;
use super::damage::Hit;
use crate::balance::schema::{
    Amount, Beam, Chain, Effect, Explode, Means, Pull, Side, Stat, Stats, fan,
};
use crate::math::{Vec2, sweep, turn_between};
use crate::sim::arena::{BodyId, Collider};
use crate::sim::state::{Agent, Body, EffectContext, Event};

/// Following a beam this far through the tiles takes about as long as one effect.
const LENGTH_PER_EFFECT: f32 = 500.0;

/// Whether `collider` is on that side for `agent`. Nobody is on any side of their own effect.
pub fn is_on(side: Side, agent: &Agent, collider: &Collider) -> bool {
    let is_ally = collider.team == agent.blame.team();
    collider.id != agent.id
        && match side {
            Side::Foes => !is_ally,
            Side::Allies => is_ally,
            Side::Everyone => true,
        }
}

/// What one of these effects does to each body.
struct Impact<'a> {
    context: &'a EffectContext,
    means: Means,
    damage: Amount,
    knockback: f32,
    then: &'a [Effect],
}

impl Combat<'_> {
    fn deliver(&mut self, impact: &Impact<'_>, target: &Collider, direction: Vec2) {
        let Impact { context, means, damage, knockback, then } = *impact;
        if !self.spend_effort() {
            return;
        }
        let passed = context.passed_to(target.entity, target.position);
        let has_landed = if damage.is_zero() {
            if knockback > 0.0 {
                self.throw(target.entity, direction * knockback);
            }
            target.is_targetable
        } else {
            let damage = self.measure(damage, &passed);
            let hit = Hit { knockback, ..Hit::new(context, means, damage, direction) };
            self.strike(target.entity, hit).has_landed()
        };
        if has_landed {
            self.perform(&passed, then);
        }
    }

    fn credited(&self, context: &EffectContext) -> Option<String> {
        context.credit.map(|card| self.tick.rules.card_name(card).into())
    }

    pub(super) fn beam(&mut self, context: &EffectContext, beam: &Beam) {
        let from = context.at;
        let width = beam.width.get();
        let furthest = if beam.to_mark { from.distance(context.mark) } else { f32::MAX };
        let length = beam.length.get().min(furthest);
        let impact = Impact {
            context,
            means: Means::Shot,
            damage: beam.damage,
            knockback: 0.0,
            then: &beam.then,
        };
        for angle in fan(beam.rays.get(), beam.fan_degrees.radians()) {
            let direction = context.facing.rotated(Vec2::from_angle(angle));
            let path = direction * length;
            let path = path * self.tick.walls.raycast(from, path);
            if !self.spend_making(1 + (path.length() / LENGTH_PER_EFFECT) as usize)
                || !self.spend_search(from, from + path, width / 2.0)
            {
                return;
            }
            let by = self.credited(context);
            let team = context.team();
            self.events.push(Event::Beamed { team, from, to: from + path, width, by });
            self.rake_props(context, (impact.means, beam.damage), (path, width / 2.0), |_| true);
            for target in self.grid.along(from, from + path, width / 2.0) {
                if is_on(beam.hits, &context.agent, target)
                    && sweep(from, path, target.position, target.radius + width / 2.0).is_some()
                {
                    self.deliver(&impact, target, direction);
                }
            }
        }
    }

    pub(super) fn explode(&mut self, context: &EffectContext, blast: &Explode) {
        let EffectContext { at, facing, .. } = *context;
        let radius = blast.radius.get();
        if !self.spend_search(at, at, radius) {
            return;
        }
        let half_angle = (blast.arc_degrees.radians() / 2.0).min(PI);
        let impact = Impact {
            context,
            means: if blast.melee { Means::Melee } else { Means::Blast },
            damage: blast.damage,
            knockback: blast.knockback.get(),
            then: &blast.then,
        };
        let team = context.team();
        let harmless = blast.damage.is_zero();
        let by = self.credited(context);
        self.events.push(Event::Exploded { team, at, radius, facing, half_angle, harmless, by });
        let covers = |place: Vec2| {
            half_angle >= PI
                || turn_between(facing.angle(), (place - at).angle()).abs() <= half_angle
        };
        self.rake_props(context, (impact.means, blast.damage), (Vec2::ZERO, radius), covers);
        let grid = self.grid;
        for target in grid.touching(at, radius).filter(|it| is_on(blast.hits, &context.agent, it)) {
            let direction = (target.position - at).unit_or(facing);
            let off_front = || turn_between(facing.angle(), direction.angle()).abs();
            if half_angle >= PI || off_front() <= half_angle {
                self.deliver(&impact, target, direction);
            }
        }
    }

    /// It tops a body's speed toward the place up to its own, so that many pulls are no faster than one.
    pub(super) fn pull(&mut self, context: &EffectContext, pull: &Pull) {
        let at = context.at;
        let radius = pull.radius.get();
        if !self.spend_search(at, at, radius) {
            return;
        }
        self.events.push(Event::Pulled { team: context.team(), at, radius });
        for target in self.grid.touching(at, radius) {
            if target.is_targetable
                && is_on(Side::Foes, &context.agent, target)
                && let Some((body, stats)) =
                    self.field.actors.get::<(&mut Body, &Stats)>(target.entity)
            {
                let toward = (at - target.position).unit();
                let lacking = pull.speed.get() - body.velocity.dot(toward).max(0.0) * body.mass;
                body.knock(toward * (lacking.max(0.0) * stats.factor(Stat::KnockbackTaken)));
            }
        }
    }

    /// Leaps from the subject to others on its team, or from a bare place to foes.
    pub(super) fn chain(&mut self, context: &EffectContext, chain: &Chain) {
        let (team, first) = match context.subject.map(|it| self.field.actors.get::<&Body>(it)) {
            Some(Some(body)) => (body.team(), body.id),
            None if self.tick.version.chains_from_places() => {
                (context.team().other(), BodyId::NOBODY)
            }
            _ => return,
        };
        let mut visited = vec![first];
        let mut from = context.at;
        let impact = Impact {
            context,
            means: Means::Blast,
            damage: chain.damage,
            knockback: 0.0,
            then: &chain.then,
        };
        for _ in 0..chain.leaps.get() {
            if !self.spend_search(from, from, chain.range.get()) || !self.spend_looks(visited.len())
            {
                return;
            }
            let is_open = |it: &Collider| {
                it.team == team
                    && it.is_targetable
                    && !visited.contains(&it.id)
                    && self.field.actors.is_alive(it.entity)
            };
            let Some(next) = self.grid.nearest(from, chain.range.get(), is_open) else { return };
            let by = self.credited(context);
            self.events.push(Event::Arced { team: context.team(), from, to: next.position, by });
            self.deliver(&impact, next, (next.position - from).unit_or(Vec2::RIGHT));
            visited.push(next.id);
            from = next.position;
        }
    }
}
