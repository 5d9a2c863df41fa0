//! Hurting and breaking props.

use super::context::Combat;
use crate::balance::schema::{Amount, Means};
use crate::math::{Ticks, Vec2, sweep};
use crate::sim::arena::BodyId;
use crate::sim::state::{
    Agent, Blame, EffectContext, Event, MOST_ZONES, PropId, PropState, Zone, ZoneState,
};

impl Combat<'_> {
    /// A shot or a ram that travels along `direction`. Returns whether it took the last of its health.
    pub fn strike_prop(&mut self, id: PropId, means: Means, damage: f32, direction: Vec2) -> bool {
        let prop = self.field.props[id];
        let kind = self.tick.rules.prop.name(prop.kind).into();
        self.events.push(Event::PropStruck {
            kind,
            at: prop.at - direction * prop.radius,
            direction,
        });
        self.hurt_prop(id, means, damage)
    }

    /// Notes that a prop has thrown something back, from the side that faces `direction`.
    pub fn bounce_off_prop(&mut self, id: PropId, direction: Vec2) {
        let prop = &mut self.field.props[id];
        prop.struck_at = Some(self.tick.now);
        let kind = self.tick.rules.prop.name(prop.kind).into();
        self.events.push(Event::PropBounced {
            kind,
            at: prop.at + direction * prop.radius,
            direction,
        });
    }

    fn hurt_prop(&mut self, id: PropId, means: Means, damage: f32) -> bool {
        let prop = &mut self.field.props[id];
        prop.struck_at = Some(self.tick.now);
        let plan = &self.tick.rules.prop[prop.kind];
        let health = plan.health_in(self.field.report.room).filter(|_| plan.is_hurt_by(means));
        health.is_some_and(|health| self.wear_prop(id, damage / health))
    }

    /// Takes a share of its health. Returns whether that was the last of it.
    pub fn wear_prop(&mut self, id: PropId, share: f32) -> bool {
        let report = &self.field.report;
        let is_fighting = report.ticks > Ticks::ZERO && !report.cleared;
        let prop = &mut self.field.props[id];
        if !is_fighting || prop.state != PropState::Standing {
            return false;
        }
        prop.integrity = (prop.integrity - share).clamp(0.0, 1.0);
        if prop.integrity > 0.0 {
            return false;
        }
        let (kind, at) = (prop.kind, prop.at);
        match self.lay_remains(id) {
            Ticks::ZERO => self.break_prop(id),
            warning => {
                self.field.props[id].state = PropState::Lit { until: self.tick.now + warning };
                self.events
                    .push(Event::PropLit { kind: self.tick.rules.prop.name(kind).into(), at });
            }
        }
        true
    }

    pub fn break_prop(&mut self, id: PropId) {
        let prop = &mut self.field.props[id];
        prop.state = PropState::Broken;
        let kind = self.tick.rules.prop.name(prop.kind).into();
        self.events.push(Event::PropBroke { kind, at: prop.at });
    }

    /// Lays the zone that a prop leaves, if any. Returns how long that warns.
    fn lay_remains(&mut self, id: PropId) -> Ticks {
        let rules = self.tick.rules;
        let prop = self.field.props[id];
        let plan = &rules.prop[prop.kind];
        let leaves = plan.leaves.as_ref().filter(|_| self.field.zones.len() < MOST_ZONES);
        let Some(kind) = leaves.map(|link| link.id) else { return Ticks::ZERO };
        let blame = if plan.friendly {
            Blame::Player(self.field.actors.nearest_seat(prop.at))
        } else {
            Blame::Hazard(kind)
        };
        let damage = plan.damage_in(self.field.report.room);
        let agent = Agent::new(blame, BodyId::NOBODY, damage, 1.0);
        let length = rules.zone[kind].warn_seconds.ticks();
        self.field.zones.push(Zone {
            kind,
            context: EffectContext::new(agent, prop.at, Vec2::RIGHT),
            state: ZoneState::Warning,
            age: Ticks::ZERO,
            length,
            next_beat: Ticks::ZERO,
            is_hazard: false,
        });
        length
    }

    /// A beam or a blast: it hurts each prop within `reach` of a path whose place it `covers`.
    pub(super) fn rake_props(
        &mut self,
        context: &EffectContext,
        (means, damage): (Means, Amount),
        (path, reach): (Vec2, f32),
        covers: impl Fn(Vec2) -> bool,
    ) {
        if self.field.props.is_empty() || damage.is_zero() {
            return;
        }
        let from = context.at;
        let near = self.field.props.near(from, from + path, reach);
        let met = near.filter(|(_, it)| sweep(from, path, it.at, it.radius + reach).is_some());
        let met: Vec<PropId> = met.filter(|(_, it)| covers(it.at)).map(|(id, _)| id).collect();
        if self.spend_looks(met.len()) {
            let damage = self.measure(damage, context);
            for id in met {
                self.hurt_prop(id, means, damage);
            }
        }
    }
}
