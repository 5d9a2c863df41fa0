//! Enemies follow their states: take an exit, aim, steer.

use hecs::Entity;

use super::actors::{Actors, Body, Brain, Foe};
use super::event::Event;
use super::paths::Paths;
use super::walls::{SIGHT_MARGIN, Walls};
use crate::balance::schema::{Effect, Enemy, Exit, State, Steer};
use crate::balance::{Id, Rules};
use crate::math::{Rect, TICK_SECONDS, Ticks, Vec2};
use crate::rng::Stream;

/// Each enemy looks for walls between it and the player this often, in ticks.
const LOOK_INTERVAL: u32 = 6;

/// What every enemy knows in a tick.
struct Senses<'a> {
    player: Body,
    walls: &'a Walls,
    sight: Rect,
}

/// Returns the effects of the states that were entered, with their owners.
pub fn think<'a>(
    rules: &'a Rules,
    now: Ticks,
    (walls, paths): (&Walls, &mut Paths),
    actors: &mut Actors,
    rng: &mut Stream,
    events: &mut Vec<Event>,
) -> Vec<(Entity, &'a Effect)> {
    let player = actors.player().0;
    let sight = walls.view_around(player.position).inset(SIGHT_MARGIN);
    let senses = Senses { player, walls, sight };
    let mut effects = Vec::new();
    let mut enemies = actors.world.view_mut::<(&mut Body, &Foe, &mut Brain)>();
    for &entity in &actors.enemies {
        let Some((body, foe, brain)) = enemies.get_mut(entity) else { continue };
        let enemy = &rules.enemy[foe.kind];
        if brain.age.is_none() || now.0.wrapping_add(body.id.0).is_multiple_of(LOOK_INTERVAL) {
            brain.sees_player = walls.line_is_clear(body.position, player.position);
            brain.has_straight_way = brain.sees_player
                && walls.lane_is_clear(body.position, player.position, body.radius);
        }
        if let Some(next) = advance(enemy, body, brain, &senses) {
            let state = &enemy.state[next];
            // It has landed on the mark, and must not skid past the spot that was shown.
            if brain.age.is_some()
                && matches!(enemy.state[brain.state].steer, Some(Steer::FlyToMark))
            {
                body.velocity = Vec2::ZERO;
            }
            *brain = Brain {
                state: next,
                age: Some(Ticks::ZERO),
                luck: rng.unit(),
                touch_spent: false,
                ..*brain
            };
            effects.extend(state.enter.iter().map(|effect| (entity, effect)));
            let (id, at) = (body.id, body.position);
            if state.telegraph && !body.airborne {
                events.push(Event::WoundUp { id, at });
            }
            if let Some(Steer::Charge(charge)) = &state.steer {
                body.velocity = brain.facing * (charge.speed.get() * foe.pace);
                events.push(Event::Charged { id, at });
            }
        }
        let state = &enemy.state[brain.state];
        aim(state, body, brain, &senses);
        steer((enemy, state), (body, foe, brain), &senses, paths);
    }
    effects
}

/// Ages the state, and names the next one if it is time to leave.
fn advance(enemy: &Enemy, body: &Body, brain: &mut Brain, senses: &Senses) -> Option<Id<State>> {
    let Some(age) = &mut brain.age else { return Some(brain.state) };
    *age += Ticks::ONE;
    let (age, state) = (*age, &enemy.state[brain.state]);
    let distance = body.position.distance(senses.player.position);
    let is_open = |exit: &&Exit| {
        let jitter = exit.jitter_seconds.get() * brain.luck;
        let opens_attack = || !is_attack(state) && is_attack(&enemy.state[exit.to.id]);
        exit.after_seconds.is_none_or(|wait| age >= Ticks::from_seconds(wait.get() + jitter))
            && exit.within.is_none_or(|limit| distance <= limit.get())
            && exit.beyond.is_none_or(|limit| distance > limit.get())
            && (brain.sees_player || !exit.line_of_sight)
            && (senses.sight.contains(body.position) || !opens_attack())
    };
    state.exit.iter().find(is_open).map(|exit| exit.to.id)
}

fn is_attack(state: &State) -> bool {
    let fires = state.enter.iter().any(|effect| matches!(effect, Effect::Fire(_)));
    state.telegraph || state.touch.is_some() || fires
}

fn aim(state: &State, body: &Body, brain: &mut Brain, senses: &Senses) {
    let is_committed = matches!(state.steer, Some(Steer::Charge(_) | Steer::FlyToMark));
    let is_locked = state.track_seconds.is_some_and(|limit| brain.age >= Some(limit.ticks()));
    // A state that acts on entry does so along the aim that was telegraphed.
    let is_acting = brain.age == Some(Ticks::ZERO) && !state.enter.is_empty();
    if !is_committed && !is_locked && !is_acting {
        brain.mark = senses.player_after(state.lead_seconds.get());
        brain.facing = (brain.mark - body.position).unit_or(brain.facing);
    }
}

fn steer(
    (enemy, state): (&Enemy, &State),
    (body, foe, brain): (&mut Body, &Foe, &mut Brain),
    senses: &Senses,
    paths: &mut Paths,
) {
    let goal = senses.player.position;
    let distance = body.position.distance(goal);
    let mut approach = |target: Vec2| match brain.has_straight_way || body.airborne {
        true => (target - body.position).unit(),
        false => paths.direction(senses.walls, body.position, goal, body.radius),
    };
    let wanted = match &state.steer {
        None => Vec2::ZERO,
        Some(Steer::Chase(chase)) => {
            let speed = chase.speed.unwrap_or(enemy.speed).get() * foe.pace;
            // Each one guesses differently, so that a pack fans out.
            let foresight = (chase.intercept_seconds.get() * brain.luck).min(distance / speed);
            approach(senses.player_after(foresight)) * speed
        }
        Some(Steer::KeepDistance(band)) => {
            let is_placed = brain.sees_player && senses.sight.contains(body.position);
            let heading = if !is_placed || distance > band.farthest.get() {
                approach(goal)
            } else {
                let away = (body.position - goal).unit_or(Vec2::RIGHT);
                let around = away.perpendicular() * if brain.luck < 0.5 { -0.6 } else { 0.6 };
                if distance < band.nearest.get() { (away + around).unit() } else { around }
            };
            heading * (band.speed.unwrap_or(enemy.speed).get() * foe.pace)
        }
        Some(Steer::Charge(charge)) => brain.facing * (charge.speed.get() * foe.pace),
        Some(Steer::FlyToMark) => {
            let length = state.timed_exit().map_or(Ticks::ONE, |(_, length)| length);
            let left = (length - brain.age.unwrap_or_default()).max(Ticks::ONE);
            body.velocity = (brain.mark - body.position) / (left.0 as f32 * TICK_SECONDS);
            return;
        }
    };
    body.accelerate_to(wanted, enemy.acceleration.get() * foe.pace);
}

impl Senses<'_> {
    /// Where the player gets to in a straight line, short of any wall.
    fn player_after(&self, seconds: f32) -> Vec2 {
        let Body { position, velocity, .. } = self.player;
        if seconds <= 0.0 {
            return position;
        }
        let path = velocity * seconds;
        position + path * (0.95 * self.walls.free_part(position, path))
    }
}
