//! Carrying out the rules of a body's fittings: whether each acts, on whom, and where.

use hecs::Entity;

use super::context::{Combat, TriggerEvent, context_of};
use super::credit::dealer_of;
use crate::balance::schema::{Card, Condition, Means, Rule, Source, Stat, Stats, Subject, Trigger};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::{Collider, Team};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Agent, Body, EffectContext, Event, Foe, Follower, Gear, Health, Kind, Structure,
};

/// What turns to a foe aims ahead of it, as for a fast shot.
const LEAD_SECONDS_PER_PIXEL: f32 = 1.0 / 1400.0;

/// A rule that an event has set off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ready {
    source: Source,
    /// Its place among its fitting's rules.
    index: usize,
}

impl Combat<'_> {
    /// Carries out each of the bearer's rules that an event sets off.
    pub(super) fn answer(&mut self, event: &TriggerEvent) {
        let bearers = self.field.actors.view::<(&Gear, &Stats, &Health)>();
        let Some((gear, stats, health)) = bearers.get(event.bearer) else { return };
        if !health.is_alive() && event.trigger != Trigger::Death {
            return;
        }
        let attack_speed = stats.factor(Stat::AttackSpeed);
        let mut list = std::mem::take(&mut self.state.ready);
        list_ready_rules(self.tick, gear, event, &mut list);
        let looked_at = gear.fitted.iter().map(|fitted| 1 + fitted.rules.len()).sum();
        if !self.spend_looks(looked_at) || !self.spend_making(list.len()) {
            self.state.triggers.clear();
            return;
        }
        for ready in list.drain(..) {
            let is_an_attack = matches!(ready.source, Source::Building(_) | Source::Companion(_));
            let haste = if is_an_attack { attack_speed } else { 1.0 };
            self.carry_out(ready, event, haste);
        }
        self.state.ready = list;
    }

    fn carry_out(&mut self, ready: Ready, event: &TriggerEvent, haste: f32) {
        let Ready { source, index } = ready;
        let Some(rule) = self.tick.rules.fitting(source).rule.values().nth(index) else { return };
        let Some(context) = self.aim(event, rule) else { return };
        let chance = rule.chance_percent.of(1.0);
        let is_lucky = chance >= 1.0 || self.field.rng.chance(chance);
        let gear = self.field.actors.get::<&mut Gear>(event.bearer);
        // An earlier rule may have taken the fitting off.
        let Some(fitted) = gear.and_then(|it| it.fitted.iter_mut().find(|it| it.source == source))
        else {
            return;
        };
        if is_lucky || rule.on == Trigger::Pulse {
            let state = &mut fitted.rules[index];
            state.ready_at =
                self.tick.now + Ticks::from_seconds(rule.cooldown_seconds.get() / haste);
            state.uses = state.uses.saturating_add(is_lucky.into());
        }
        if is_lucky {
            let giver = fitted.giver.unwrap_or(context.agent);
            let (times, strength) =
                if rule.per_stack { (fitted.stacks, 1) } else { (1, fitted.stacks) };
            let mut agent = Agent { damage: giver.damage * strength as f32, ..giver };
            if let Some(dealer) = dealer_of(self.tick.rules, source) {
                agent.credit.dealer = dealer;
            }
            let means = if fitted.giver.is_some() { Means::Status } else { Means::Blast };
            let depth = event.depth + 1;
            let credit = source.relic().map(Card::Relic);
            for _ in 0..times {
                self.act(&EffectContext { agent, means, depth, credit, ..context }, rule);
            }
        }
    }

    fn act(&mut self, context: &EffectContext, rule: &Rule) {
        if let Some(card) = context.credit.filter(|_| rule.on != Trigger::ShotFlight) {
            let relic = self.tick.rules.card_name(card).into();
            self.events.push(Event::RelicActed { relic, at: context.at, facing: context.facing });
        }
        if rule.at != Subject::Buildings {
            return self.perform(context, &rule.then);
        }
        for place in 0..self.field.actors.count(Kind::Building) {
            let entity = self.field.actors.nth(Kind::Building, place);
            if let Some((body, structure)) = self.field.actors.get::<(&Body, &Structure)>(entity)
                && body.seat == context.agent.blame.seat()
            {
                let at = body.position;
                let facing = (context.mark - at).unit_or(structure.facing);
                let there = EffectContext { subject: Some(entity), at, facing, ..*context };
                self.perform(&there, &rule.then);
            }
        }
    }

    /// On whom and where a rule would act, if its conditions hold.
    fn aim(&mut self, event: &TriggerEvent, rule: &Rule) -> Option<EffectContext> {
        if rule.when.as_ref().is_some_and(|condition| !self.meets(event.bearer, condition)) {
            return None;
        }
        let own = context_of(&mut self.field.actors, event.bearer)?;
        // What a shot sets off is as strong as the shot has become.
        let own = match event.shot {
            Some(shot) if rule.at == Subject::Shot => shot,
            Some(shot) => EffectContext { agent: shot.agent, shot: shot.shot, ..own },
            None if rule.at == Subject::Shot => return None,
            None => own,
        };
        let other = match rule.at {
            Subject::Bearer | Subject::Other | Subject::Shot | Subject::Buildings => event.other,
            Subject::NearestFoe | Subject::FacingFoe => Some(self.nearest_foe(&own, rule)?),
        };
        if let Some(condition) = &rule.if_other
            && !self.meets(other?, condition)
        {
            return None;
        }
        let actors = &mut self.field.actors;
        if matches!(rule.at, Subject::Bearer | Subject::Shot) {
            return Some(own);
        }
        if rule.at == Subject::Buildings {
            let mark = actors.get::<&Body>(other.unwrap_or(event.bearer))?.position;
            return (actors.count(Kind::Building) > 0).then_some(EffectContext { mark, ..own });
        }
        let Body { position: at, velocity, .. } = *actors.get::<&Body>(other?)?;
        if rule.at != Subject::FacingFoe {
            let facing = (at - own.at).unit_or(own.facing);
            return Some(EffectContext { subject: other, at, mark: at, facing, ..own });
        }
        let mark = at + velocity * (at.distance(own.at) * LEAD_SECONDS_PER_PIXEL);
        let facing = (mark - own.at).unit_or(own.facing);
        turn_ally(actors, event.bearer, facing);
        Some(EffectContext { facing, mark, ..own })
    }

    /// An enemy's rules never pick a building.
    fn nearest_foe(&mut self, own: &EffectContext, rule: &Rule) -> Option<Entity> {
        if !self.spend_search(own.at, own.at, rule.range.get()) {
            return None;
        }
        let mut rays = 0;
        let needs_sight = rule.at == Subject::FacingFoe;
        let is_foe = |it: &Collider| {
            it.is_targetable
                && it.team != own.team()
                && (it.team == Team::Hostile || self.field.actors.seat_of(it.id).is_some())
                && (!needs_sight || {
                    rays += 1;
                    self.tick.walls.line_is_clear(own.at, it.position)
                })
        };
        let nearest = self.grid.nearest(own.at, rule.range.get(), is_foe).map(|foe| foe.entity);
        nearest.filter(|_| self.spend_making(rays))
    }

    fn meets(&mut self, entity: Entity, condition: &Condition) -> bool {
        let field = &mut *self.field;
        let bodies = field.actors.view::<(&Body, &Health, &Gear, Option<&Foe>)>();
        bodies.get(entity).is_some_and(|(body, health, gear, foe)| {
            field.facts.about(body, health, gear).as_enemy(foe).meet(Some(condition))
        })
    }
}

fn list_ready_rules(
    tick: TickContext<'_>,
    gear: &Gear,
    event: &TriggerEvent,
    ready: &mut Vec<Ready>,
) {
    for fitted in gear.fitted.iter().filter(|it| event.only.is_none_or(|only| only == it.source)) {
        let source = fitted.source;
        for (index, state) in fitted.rules.iter().enumerate() {
            if state.is_ready_for(event.trigger, tick.now)
                && let Some(rule) = tick.rules.fitting(source).rule.values().nth(index)
                && (rule.by.is_empty() || event.means.is_some_and(|it| rule.by.contains(&it)))
                && rule.most_per_room.is_none_or(|most| state.uses < most.get())
            {
                ready.push(Ready { source, index });
            }
        }
    }
}

/// A building or a companion faces what it shoots at.
fn turn_ally(actors: &mut Actors, ally: Entity, facing: Vec2) {
    if let Some(structure) = actors.get::<&mut Structure>(ally) {
        structure.facing = facing;
    }
    if let Some(follower) = actors.get::<&mut Follower>(ally) {
        follower.facing = facing;
    }
}
