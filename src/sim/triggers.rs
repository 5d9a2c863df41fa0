//! Rules: what sets them off waits in one queue, which is worked through in order each tick.

use hecs::Entity;

use super::buildings::Built;
use super::combat::Combat;
use super::components::{Agent, Blame, Body, BodyId, Health, Team};
use super::crowd::Member;
use super::effects::Act;
use super::event::Event;
use super::gear::{Gear, RuleState};
use crate::balance::Id;
use crate::balance::schema::{Means, Rule, Source, Stat, Status, Subject, Trigger};
use crate::math::Ticks;

/// What an effect sets off is one step deeper than it, and nothing goes deeper than this.
pub const DEEPEST: u8 = 6;

/// What turns to a foe aims ahead of it, as for a fast shot.
const LEAD_SECONDS_PER_PIXEL: f32 = 1.0 / 1400.0;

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
        rule.by.is_empty() || self.means.is_some_and(|means| rule.by.contains(&means))
    }
}

impl Combat<'_> {
    pub fn raise(&mut self, occasion: Occasion) {
        let gear = self.actors.world.query_one_mut::<&Gear>(occasion.bearer);
        if occasion.depth < DEEPEST && gear.is_ok_and(|gear| gear.listens_for(occasion.trigger)) {
            self.marks.occasions.push_back(occasion);
        }
    }

    pub fn give_status(&mut self, target: Entity, id: Id<Status>, act: &Act) {
        let status = &self.rules.status[id];
        let stretch = match status.ailment && act.agent.blame == Blame::Player {
            true => self.actors.player_stats().factor(Stat::AilmentDuration),
            false => 1.0,
        };
        self.give_status_until(
            target,
            id,
            act,
            self.now + Ticks::from_seconds(status.seconds.get() * stretch),
        );
    }

    pub fn give_status_until(&mut self, target: Entity, id: Id<Status>, act: &Act, until: Ticks) {
        let (rules, source, Act { agent: giver, depth, .. }) =
            (self.rules, Source::Status(id), *act);
        let parts = self.actors.world.query_one_mut::<(&mut Gear, &Body, &Health)>(target);
        let Ok((gear, &body, health)) = parts else { return };
        let (status, is_new) = (&rules.status[id], !gear.has(source));
        if !health.is_alive() {
            return;
        }
        let fitted = match gear.find(source) {
            Some(fitted) => fitted,
            None => gear.fit(rules, source, self.now),
        };
        fitted.stacks = (fitted.stacks + u32::from(!is_new)).min(status.most_stacks.get());
        (fitted.until, fitted.giver) = ((!status.permanent).then_some(until), Some(giver));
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
    if fighting {
        let bearers = combat.actors.world.query_mut::<(Entity, &Gear, &Body)>().into_iter();
        let due = bearers.filter(|(_, gear, _)| gear.has_pulse_due(combat.now));
        let mut due: Vec<_> = due.map(|(bearer, _, body)| (body.id, bearer)).collect();
        due.sort_unstable_by_key(|(id, _)| *id);
        let pulses = due.into_iter().map(|(_, bearer)| Occasion::new(Trigger::Pulse, bearer));
        combat.marks.occasions.extend(pulses);
    }
    work_off(combat);

    let (actors, mut player_has_changed) = (&mut *combat.actors, false);
    for (gear, body, health) in actors.world.query_mut::<(&mut Gear, &Body, &mut Health)>() {
        if gear.settle(combat.rules, (body, health), &actors.ambient) {
            health.most = gear.stats[Stat::Health];
            health.now = health.now.min(health.most);
            player_has_changed |= body.id == BodyId::PLAYER;
        }
    }
    if player_has_changed {
        actors.note_player_stats();
    }
}

pub fn work_off(combat: &mut Combat<'_>) {
    while let Some(occasion) = combat.marks.occasions.pop_front() {
        answer(combat, &occasion);
    }
}

/// Carries out each of the bearer's rules that an occasion sets off.
fn answer(combat: &mut Combat<'_>, occasion: &Occasion) {
    let (rules, now) = (combat.rules, combat.now);
    let parts = combat.actors.world.query_one_mut::<(&Gear, &Health)>(occasion.bearer);
    let Ok((gear, health)) = parts else { return };
    if !health.is_alive() && occasion.trigger != Trigger::Death {
        return;
    }
    let (mut ready, haste) = (Vec::new(), gear.stats.factor(Stat::AttackSpeed));
    for fitted in gear.fitted.iter().filter(|it| occasion.only.is_none_or(|only| only == it.source))
    {
        let waits = |(_, state): &(usize, &RuleState)| {
            state.on == occasion.trigger && now >= state.ready_at
        };
        for (index, state) in fitted.rules.iter().enumerate().filter(waits) {
            let rule = rules.fitting(fitted.source).rule.values().nth(index).filter(|rule| {
                occasion.suits(rule)
                    && rule.most_per_room.is_none_or(|most| state.uses < most.get())
            });
            ready.extend(rule.map(|rule| (fitted.source, index, rule)));
        }
    }
    for (source, index, rule) in ready {
        let Some(act) = aim(combat, occasion, rule) else { continue };
        let chance = rule.chance_percent.of(1.0);
        let is_lucky = chance >= 1.0 || combat.rng.chance(chance);
        let gear = combat.actors.world.query_one_mut::<&mut Gear>(occasion.bearer);
        let Some(fitted) =
            gear.ok().and_then(|it| it.fitted.iter_mut().find(|it| it.source == source))
        else {
            continue;
        };
        if is_lucky || rule.on == Trigger::Pulse {
            let haste = if matches!(source, Source::Building(_)) { haste } else { 1.0 };
            let state = &mut fitted.rules[index];
            state.ready_at = now + Ticks::from_seconds(rule.cooldown_seconds.get() / haste);
            state.uses = state.uses.saturating_add(is_lucky.into());
        }
        let giver = fitted.giver.unwrap_or(act.agent);
        let agent = Agent { damage: giver.damage * fitted.stacks as f32, ..giver };
        let means = if fitted.giver.is_some() { Means::Status } else { Means::Blast };
        if is_lucky {
            combat.perform(&Act { agent, means, depth: occasion.depth + 1, ..act }, &rule.then);
        }
    }
}

/// On whom and where a rule would act, if its conditions hold.
fn aim(combat: &mut Combat<'_>, occasion: &Occasion, rule: &Rule) -> Option<Act> {
    let actors = &mut *combat.actors;
    if rule.when.is_some() && !actors.facts_of(occasion.bearer)?.meet(rule.when.as_ref()) {
        return None;
    }
    let own = actors.act_of(occasion.bearer)?;
    let other = match rule.at {
        Subject::Bearer | Subject::Other => occasion.other,
        Subject::NearestFoe | Subject::FacingFoe => {
            let is_foe = |it: &Member| {
                it.is_fair_game
                    && it.team != own.agent.blame.team()
                    && (it.team == Team::Hostile || it.id == BodyId::PLAYER)
                    && (rule.at == Subject::NearestFoe
                        || combat.walls.line_is_clear(own.at, it.position))
            };
            Some(combat.crowd.nearest(own.at, rule.range.get(), is_foe)?.entity)
        }
    };
    if rule.if_other.is_some() && !actors.facts_of(other?)?.meet(rule.if_other.as_ref()) {
        return None;
    }
    match rule.at {
        Subject::Bearer => Some(own),
        Subject::FacingFoe => {
            let foe = actors.world.query_one_mut::<&Body>(other?).ok()?;
            let mark = foe.position
                + foe.velocity * (foe.position.distance(own.at) * LEAD_SECONDS_PER_PIXEL);
            let facing = (mark - own.at).unit_or(own.facing);
            if let Ok(built) = actors.world.query_one_mut::<&mut Built>(occasion.bearer) {
                built.facing = facing;
            }
            Some(Act { facing, mark, ..own })
        }
        Subject::Other | Subject::NearestFoe => {
            let Act { subject, at, .. } = actors.act_of(other?)?;
            Some(Act { subject, at, mark: at, facing: (at - own.at).unit_or(own.facing), ..own })
        }
    }
}
