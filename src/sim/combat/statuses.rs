//! Giving a body a status.

use hecs::Entity;

use super::context::{Combat, TriggerEvent};
use crate::balance::Id;
use crate::balance::schema::{Source, Stat, Stats, Status, Trigger};
use crate::math::Ticks;
use crate::sim::setup::TickContext;
use crate::sim::state::{Body, EffectContext, Event, Gear, Health};

impl Combat<'_> {
    pub(super) fn give_status(&mut self, target: Entity, id: Id<Status>, context: &EffectContext) {
        let status = &self.tick.rules.status[id];
        let stretch = match context.agent.blame.seat() {
            Some(seat) if status.ailment => {
                self.field.actors.player::<&Stats>(seat).factor(Stat::AilmentDuration)
            }
            _ => 1.0,
        };
        let until = self.tick.now + Ticks::from_seconds(status.seconds.get() * stretch);
        self.give_status_until(target, id, context, until);
    }

    pub fn give_status_until(
        &mut self,
        target: Entity,
        id: Id<Status>,
        context: &EffectContext,
        until: Ticks,
    ) {
        let TickContext { rules, now, .. } = self.tick;
        let components = self.field.actors.get::<(&mut Gear, &Body, &Health)>(target);
        let Some((gear, body, _)) = components.filter(|(.., health)| health.is_alive()) else {
            return;
        };
        let status = &rules.status[id];
        let source = Source::Status(id);
        let is_new = !gear.has(source);
        let fitted = match gear.find(source) {
            Some(fitted) => fitted,
            None => gear.fit(rules, source, now),
        };
        fitted.stacks = (fitted.stacks + u32::from(!is_new)).min(status.most_stacks.get());
        fitted.until = (!status.permanent).then_some(until);
        fitted.giver = Some(context.agent);
        if is_new {
            let status = rules.status.name(id).into();
            self.events.push(Event::StatusGained { id: body.id, status, at: body.position });
            let start = TriggerEvent::new(Trigger::Start, target);
            self.raise(TriggerEvent { only: Some(source), depth: context.depth, ..start });
        }
    }
}
