//! Rules: what sets them off waits in one queue, which is worked through in order each tick.

use hecs::Entity;

use super::actors::{Agent, Body, Health};
use super::combat::Combat;
use super::effects::Act;
use super::event::Event;
use super::gear::{Facts, Gear};
use crate::balance::Id;
use crate::balance::schema::{Means, Rule, Source, Stat, Status, Subject, Trigger};

/// What an effect sets off is one step deeper than it, and nothing goes deeper than this.
pub const DEEPEST: u8 = 6;

/// Something that has happened to a body.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub trigger: Trigger,
    pub bearer: Entity,
    pub other: Option<Entity>,
    pub means: Option<Means>,
    /// It concerns this fitting alone.
    pub only: Option<Source>,
    pub depth: u8,
}

impl Occasion {
    pub fn new(trigger: Trigger, bearer: Entity) -> Self {
        Self { trigger, bearer, other: None, means: None, only: None, depth: 0 }
    }

    fn suits(&self, rule: &Rule) -> bool {
        rule.on == self.trigger
            && (rule.by.is_empty() || self.means.is_some_and(|means| rule.by.contains(&means)))
    }
}

impl Combat<'_> {
    pub fn raise(&mut self, occasion: Occasion) {
        let gear = self.actors.world.query_one_mut::<&Gear>(occasion.bearer);
        if occasion.depth < DEEPEST && gear.is_ok_and(|gear| gear.listens_for(occasion.trigger)) {
            self.marks.occasions.push_back(occasion);
        }
    }

    pub fn give_status(&mut self, target: Entity, id: Id<Status>, giver: Agent, depth: u8) {
        let (rules, source) = (self.rules, Source::Status(id));
        let parts = self.actors.world.query_one_mut::<(&mut Gear, &Body, &Health)>(target);
        let Ok((gear, &body, health)) = parts else { return };
        let (status, is_new) = (&rules.status[id], gear.find(source).is_none());
        if !health.is_alive() {
            return;
        }
        let fitted = match gear.find(source) {
            Some(fitted) => fitted,
            None => gear.fit(rules, source, self.now),
        };
        fitted.stacks = (fitted.stacks + u32::from(!is_new)).min(status.most_stacks.get());
        (fitted.until, fitted.giver) = (Some(self.now + status.seconds.ticks()), Some(giver));
        if is_new {
            let status = rules.status.name(id).into();
            self.events.push(Event::StatusGained { id: body.id, status, at: body.position });
            self.raise(Occasion {
                only: Some(source),
                depth,
                ..Occasion::new(Trigger::Start, target)
            });
        }
    }
}

/// Time passes for every fitting: pulses, and then all that the tick has set off.
pub fn settle(combat: &mut Combat<'_>, fighting: bool) {
    let actors = &mut *combat.actors;
    let gears = actors.world.view_mut::<&Gear>();
    let pulses =
        |it: &&Entity| gears.get(**it).is_some_and(|gear| gear.listens_for(Trigger::Pulse));
    let pulsing =
        std::iter::once(&actors.player).chain(&actors.enemies).filter(|it| fighting && pulses(it));
    combat.marks.occasions.extend(pulsing.map(|bearer| Occasion::new(Trigger::Pulse, *bearer)));

    while let Some(occasion) = combat.marks.occasions.pop_front() {
        for (rule, act) in due(combat, &occasion) {
            combat.perform(&act, &rule.then);
        }
    }
    for (gear, body, health) in combat.actors.world.query_mut::<(&mut Gear, &Body, &mut Health)>() {
        gear.wear(combat.now);
        gear.settle(combat.rules, &Facts::of(body, health, combat.now));
        health.most = gear.stats[Stat::Health];
        health.now = health.now.min(health.most);
    }
}

/// The rules that an occasion sets off, which are thereby used.
fn due<'a>(combat: &mut Combat<'a>, occasion: &Occasion) -> Vec<(&'a Rule, Act)> {
    let (rules, now, mut due) = (combat.rules, combat.now, Vec::new());
    let Some(own) = combat.actors.act_of(occasion.bearer) else { return due };
    let other = occasion.other.and_then(|other| combat.actors.act_of(other));
    let parts = combat.actors.world.query_one_mut::<(&mut Gear, &Body, &Health)>(occasion.bearer);
    let Ok((gear, body, health)) = parts else { return due };
    if !health.is_alive() && occasion.trigger != Trigger::Death {
        return due;
    }
    let facts = Facts::of(body, health, now);
    for fitted in
        gear.fitted.iter_mut().filter(|it| occasion.only.is_none_or(|only| only == it.source))
    {
        for (rule, ready_at) in rules.fitting(fitted.source).rule.values().zip(&mut fitted.ready_at)
        {
            if !occasion.suits(rule) || now < *ready_at || !facts.meet(rule.when.as_ref()) {
                continue;
            }
            let chance = rule.chance_percent.of(1.0);
            let is_lucky = chance >= 1.0 || combat.rng.chance(chance);
            if is_lucky || rule.on == Trigger::Pulse {
                *ready_at = now + rule.cooldown_seconds.ticks();
            }
            let place = match rule.at {
                Subject::Bearer => Some(own),
                Subject::Other => other.map(|other| Act { facing: own.facing, ..other }),
            };
            let Some(place) = place.filter(|_| is_lucky) else { continue };
            let giver = fitted.giver.unwrap_or(own.agent);
            let agent = Agent { damage: giver.damage * fitted.stacks as f32, ..giver };
            let means = if fitted.giver.is_some() { Means::Status } else { Means::Blast };
            due.push((rule, Act { agent, means, depth: occasion.depth + 1, ..place }));
        }
    }
    due
}
