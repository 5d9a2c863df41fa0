//! One enemy's state machine: leaving a state, entering the next, and aiming.

use hecs::Query;

use super::senses::{Senses, Surroundings};
use crate::balance::Id;
use crate::balance::schema::{Aim, Enemy, Exit, State, Stats, Steer};
use crate::math::{TICK_SECONDS, Ticks, Vec2, turn_between};
use crate::rng::Stream;
use crate::sim::setup::TickContext;
use crate::sim::state::{Body, Brain, Event, Foe, Health};

/// Each enemy looks for walls between it and its target this often, in ticks.
const LOOK_INTERVAL: u32 = 6;

#[derive(Query)]
pub struct Components<'c> {
    // First, so that hecs sees at once which bodies are no enemies.
    brain: &'c mut Brain,
    body: &'c mut Body,
    foe: &'c Foe,
    health: &'c Health,
    stats: &'c Stats,
}

/// One enemy, for one tick of thinking.
pub struct Mind<'c, 'a> {
    pub body: &'c mut Body,
    pub brain: &'c mut Brain,
    foe: &'c Foe,
    health: &'c Health,
    stats: &'c Stats,
    pub enemy: &'a Enemy,
    /// Multiplies every speed in its states.
    pub pace: f32,
    pub senses: Senses<'c, 'a>,
}

impl<'c, 'a> Mind<'c, 'a> {
    #[inline]
    pub fn new(components: Components<'c>, surroundings: &'c Surroundings<'a>) -> Self {
        let Components { body, brain, foe, health, stats } = components;
        let enemy = &surroundings.tick.rules.enemy[foe.kind];
        let senses = surroundings.senses_of(foe, body.position);
        Self { body, brain, foe, health, stats, enemy, pace: foe.pace(stats), senses }
    }

    pub fn state(&self) -> &'a State {
        &self.enemy.state[self.brain.state]
    }

    pub fn age(&self) -> Ticks {
        self.brain.age.unwrap_or_default()
    }

    /// Holds it still until its entrance is over, and returns whether that is yet to come.
    #[inline]
    pub fn waits_for_entrance(&mut self, events: &mut Vec<Event>) -> bool {
        let now = self.senses.room.tick.now;
        let Foe { born, awake_from, .. } = *self.foe;
        if now < awake_from {
            self.body.accelerate_to(Vec2::ZERO, self.enemy.acceleration.get());
        } else if now == awake_from && born < now && !self.body.is_carried {
            events.push(Event::Awoke { id: self.body.id, at: self.body.position });
        }
        now < awake_from
    }

    /// Returns whether it has entered a state.
    #[inline]
    pub fn choose_state(&mut self, rng: &mut Stream, events: &mut Vec<Event>) -> bool {
        let Body { id, position: at, .. } = *self.body;
        // Ids spread the looking over the ticks.
        let turn = self.senses.room.tick.now.0.wrapping_add(id.0);
        if self.brain.age.is_none() || turn.is_multiple_of(LOOK_INTERVAL) {
            self.senses.look(self.state(), self.body, self.brain);
        }
        let next = if let Some(start) = self.next_phase() {
            events.push(Event::PhaseBegan { id, at, phase: self.brain.phase });
            Some(start)
        } else {
            self.take_exit(events)
        };
        if let Some(next) = next {
            self.enter(next, rng, events);
        }
        next.is_some()
    }

    fn next_phase(&mut self) -> Option<Id<State>> {
        let phase = self.enemy.phases(self.stats).nth(self.brain.phase as usize - 1)?;
        if self.health.current >= phase.below_percent.of(self.health.max) {
            return None;
        }
        self.brain.phase += 1;
        Some(phase.start.id)
    }

    /// Ages the state, and names the next one if it is time to leave.
    #[inline]
    fn take_exit(&mut self, events: &mut Vec<Event>) -> Option<Id<State>> {
        let Some(age) = &mut self.brain.age else { return Some(self.brain.state) };
        *age += Ticks::ONE;
        let state = self.state();
        let exit = state.exit.iter().find(|exit| self.is_open(state, exit))?;
        if exit.hit_wall {
            let at = self.body.position + self.brain.facing * self.body.radius;
            events.push(Event::Crashed { id: self.body.id, at });
        }
        Some(exit.to.id)
    }

    #[inline]
    fn is_open(&self, state: &State, exit: &Exit) -> bool {
        let Self { body, brain, senses, .. } = self;
        let TickContext { rules, difficulty, .. } = senses.room.tick;
        let distance = || body.position.distance(senses.target.position);
        let opens_attack = || !is_attack(state) && is_attack(&self.enemy.state[exit.to.id]);
        exit.after_seconds.is_none_or(|wait| self.has_waited(state, exit, wait.get()))
            && exit.within.is_none_or(|limit| distance() <= limit.get())
            && exit.beyond.is_none_or(|limit| distance() > limit.get())
            && (brain.sees_target || !exit.line_of_sight)
            && (body.crashed || !exit.hit_wall)
            && (brain.post.is_none() || !exit.alone)
            && exit.unguarded_within.is_none_or(|reach| !senses.has_guard(body, reach.get()))
            && exit.with.as_ref().is_none_or(|part| senses.has_part(body, part.id))
            && exit.without.as_ref().is_none_or(|part| !senses.has_part(body, part.id))
            && brain.phase >= exit.from_phase.get()
            && exit.from_tier.as_ref().is_none_or(|it| difficulty.is_on_or_above(rules, it.id))
            && (exit.chance_percent.get() >= 100.0 || brain.roll() < exit.chance_percent.of(1.0))
            && (senses.room.sight.contains(body.position) || !opens_attack())
    }

    fn has_waited(&self, state: &State, exit: &Exit, seconds: f32) -> bool {
        let haste = self.stats.haste();
        let wait = seconds + exit.jitter_seconds.get() * self.brain.luck;
        let wait = if haste != 1.0 && is_pause(state) { wait / haste } else { wait };
        self.age() >= Ticks::from_seconds(wait)
    }

    fn enter(&mut self, next: Id<State>, rng: &mut Stream, events: &mut Vec<Event>) {
        // It has landed on the mark, and must not skid past the spot that was shown.
        if self.brain.age.is_some() && matches!(self.state().steer, Some(Steer::FlyToMark)) {
            self.body.velocity = Vec2::ZERO;
        }
        let state = &self.enemy.state[next];
        let Self { body, brain, senses, .. } = self;
        let Body { id, position: at, .. } = **body;
        brain.state = next;
        brain.age = Some(Ticks::ZERO);
        brain.luck = rng.unit();
        brain.touch_spent = false;
        if matches!(state.steer, Some(Steer::Escort(_))) {
            senses.look(state, body, brain);
        }
        if let Some(aim) = state.aim {
            brain.mark = match aim {
                Aim::Centre => senses.room.tick.walls.map().pad.centre(),
                Aim::Across => senses.far_side(body, rng),
                Aim::Beside(distance) => senses.spot_beside_target(body, distance.get(), rng),
            };
            brain.facing = (brain.mark - at).unit_or(brain.facing);
        }
        if state.telegraph && !body.airborne {
            let kind = senses.room.tick.rules.enemy.name(self.foe.kind).into();
            events.push(Event::WoundUp { id, at, kind, state: self.enemy.state.name(next).into() });
        }
        if let Some(Steer::Charge(charge)) = &state.steer {
            body.velocity = brain.facing * (charge.speed.get() * self.pace);
            events.push(Event::Charged { id, at });
        }
    }

    #[inline]
    pub fn aim(&mut self, state: &State) {
        let brain = &mut *self.brain;
        let is_committed = matches!(state.steer, Some(Steer::Charge(_) | Steer::FlyToMark));
        let is_locked = state.track_seconds.is_some_and(|limit| brain.age >= Some(limit.ticks()));
        // A state that acts on entry does so along the aim that was telegraphed.
        let is_acting = brain.age == Some(Ticks::ZERO) && state.effects().next().is_some();
        if is_committed || is_locked || is_acting || state.aim.is_some() {
            return;
        }
        let facing = brain.facing;
        let turned = |radians: f32| facing.rotated(Vec2::from_angle(radians)).unit();
        if let Some(spin) = state.spin_degrees_per_second {
            brain.facing = turned(spin.get().to_radians() * TICK_SECONDS);
            return;
        }
        brain.mark = self.senses.target_after(state.lead_seconds.get());
        // One that slithers faces the way that it steers.
        if !matches!(state.steer, Some(Steer::Slither(_))) {
            let wanted = (brain.mark - self.body.position).unit_or(facing);
            self.turn_toward(wanted, 1.0);
        }
    }

    /// As far as it can in a tick, at `pace` times its own rate.
    #[inline]
    pub fn turn_toward(&mut self, wanted: Vec2, pace: f32) {
        let facing = self.brain.facing;
        self.brain.facing = self.enemy.turn_degrees_per_second.map_or(wanted, |rate| {
            let most = rate.radians() * TICK_SECONDS * pace;
            let turn = turn_between(facing.angle(), wanted.angle()).clamp(-most, most);
            facing.rotated(Vec2::from_angle(turn)).unit()
        });
    }
}

pub fn is_attack(state: &State) -> bool {
    state.telegraph || state.strikes()
}

/// Only such a state is cut short by attack speed: never a warning, an attack or an opening.
fn is_pause(state: &State) -> bool {
    !is_attack(state) && !state.is_exposed() && !matches!(state.steer, Some(Steer::FlyToMark))
}
