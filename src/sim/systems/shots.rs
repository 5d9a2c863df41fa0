//! The flight of shots. Each tick's whole path is tested, so nothing is skipped.

use std::ops::Range;

use crate::balance::schema::{Means, Trigger};
use crate::math::{TICK_SECONDS, Vec2, sweep, turn_between};
use crate::sim::arena::{Collider, Probe, SpatialGrid, Suspects};
use crate::sim::combat::{Combat, Hit, HitResult, TriggerEvent, context_of};
use crate::sim::setup::TickContext;
use crate::sim::state::{EffectContext, Event, Flight, Kit, Payload, Shot, Shots};

/// Even a shot with no speed runs out of range in the end.
const LEAST_RANGE_PER_TICK: f32 = 0.5;
/// A shot that meets a wall stops this far short of it.
const WALL_GAP: f32 = 0.5;

/// A body on a shot's path.
struct Crossing<'a> {
    /// How far along the path, from 0 to 1.
    part: f32,
    target: &'a Collider,
}

/// A shot that does more in this tick than fly.
struct Arrival {
    index: usize,
    path: Vec2,
    ends_at_a_wall: bool,
}

/// Shots take their turns in order, and one that is fired meanwhile waits for the next tick.
pub fn fly(combat: &mut Combat<'_>, hostile_pace: f32) {
    let mut waiting = 0..combat.field.shots.count();
    let mut airspace = Airspace {
        tick: combat.tick,
        grid: combat.grid,
        hostile_pace,
        suspects: Suspects::default(),
        crossings: Vec::new(),
    };
    while let Some(arrival) = airspace.next_arrival(&mut combat.field.shots, &mut waiting) {
        let crossings = &mut airspace.crossings;
        crossings.sort_by(|a, b| a.part.total_cmp(&b.part).then(a.target.id.cmp(&b.target.id)));
        let mut shot = combat.field.shots.get(arrival.index);
        arrive(combat, &mut shot, &arrival, crossings);
        crossings.clear();
        if shot.flight.is_spent() {
            end(combat, &shot);
        }
        combat.field.shots.set(arrival.index, shot);
    }
}

/// The hot loop, which needs nothing of combat: most shots, in most ticks, only fly.
struct Airspace<'a> {
    tick: TickContext<'a>,
    grid: &'a SpatialGrid,
    hostile_pace: f32,
    /// The shots of the present batch that may meet a body.
    suspects: Suspects,
    /// Those of the latest arrival.
    crossings: Vec<Crossing<'a>>,
}

impl Airspace<'_> {
    /// Moves the shots that are `waiting`, up to the first that meets something or runs out.
    fn next_arrival(&mut self, shots: &mut Shots, waiting: &mut Range<usize>) -> Option<Arrival> {
        let (flights, payloads) = shots.halves();
        let end = waiting.end;
        for index in waiting {
            let place = index % Suspects::BATCH;
            if place == 0 {
                self.screen(&flights[index..end.min(index + Suspects::BATCH)]);
            }
            let flight = &mut flights[index];
            if flight.is_spent() {
                continue;
            }
            if flight.homes {
                self.home(flight, &payloads[index]);
            }
            let length = self.stride(flight).min(flight.range_left);
            let free_part = self.free_part(flight, length);
            let path = flight.direction * (length * free_part);
            if flight.homes || self.suspects.contains(place) {
                self.find_crossings(flight, path);
            }
            flight.previous = flight.position;
            flight.position += path;
            flight.range_left -= length.max(LEAST_RANGE_PER_TICK);
            let ends_at_a_wall = free_part < 1.0;
            if !self.crossings.is_empty() || ends_at_a_wall || flight.is_spent() {
                return Some(Arrival { index, path, ends_at_a_wall });
            }
        }
        None
    }

    /// How far a shot flies in this tick if nothing stops it.
    #[inline(always)]
    fn stride(&self, flight: &Flight) -> f32 {
        flight.speed_at(self.hostile_pace) * TICK_SECONDS
    }

    /// Covers the whole stride. The body that a shot hit last is left out, since it may still be inside.
    #[inline(always)]
    fn probe(&self, flight: &Flight) -> Probe {
        let half = self.stride(flight) / 2.0;
        let middle = flight.position + flight.direction * half;
        self.grid.probe(flight.team, middle, half + flight.radius, flight.behind[0])
    }

    /// No shot can move or turn another, so this holds until the last of the batch has flown.
    #[inline(never)]
    fn screen(&mut self, batch: &[Flight]) {
        self.suspects = self.grid.screen(batch, |_, flight| self.probe(flight));
    }

    #[inline(never)]
    fn find_crossings(&mut self, flight: &Flight, path: Vec2) {
        self.grid.search(&self.probe(flight), |target| {
            let reach = target.radius + flight.radius;
            if let Some(part) = sweep(flight.position, path, target.position, reach)
                && target.team != flight.team
                && !flight.behind.contains(&target.id)
            {
                self.crossings.push(Crossing { part, target });
            }
        });
    }

    /// How much of its next `length` a shot flies before it meets a wall.
    #[inline(always)]
    fn free_part(&self, flight: &mut Flight, length: f32) -> f32 {
        flight.open_range -= length;
        if flight.open_range > 0.0 {
            return 1.0;
        }
        flight.open_range = self.tick.walls.open_range(flight.position) - length;
        self.tick.walls.raycast(flight.position, flight.direction * length)
    }

    #[inline(never)]
    fn home(&self, flight: &mut Flight, payload: &Payload) {
        let weapon = &self.tick.rules.weapon[payload.weapon];
        let Flight { position, direction, .. } = *flight;
        let is_prey =
            |it: &Collider| may_seek(flight, it) && (it.position - position).dot(direction) > 0.0;
        if let Some(prey) = self.grid.nearest(position, weapon.seek_range.get(), is_prey) {
            let most = weapon.homing_degrees_per_second.radians() * TICK_SECONDS;
            let turn = turn_between(direction.angle(), (prey.position - position).angle());
            flight.direction = direction.rotated(Vec2::from_angle(turn.clamp(-most, most))).unit();
        }
    }
}

fn may_seek(flight: &Flight, target: &Collider) -> bool {
    target.team != flight.team && target.is_targetable && !flight.behind.contains(&target.id)
}

/// Strikes the bodies along a tick's path in turn, and then the wall if the path ends at one.
fn arrive(combat: &mut Combat<'_>, shot: &mut Shot, arrival: &Arrival, crossings: &[Crossing<'_>]) {
    let from = shot.flight.previous;
    for Crossing { part, target } in crossings {
        shot.flight.position = from + arrival.path * *part;
        if !goes_through(combat, shot, target) {
            return;
        }
    }
    let Shot { flight, payload } = shot;
    flight.position = from + arrival.path;
    if !arrival.ends_at_a_wall {
        return;
    }
    let Flight { team, position: at, direction, .. } = *flight;
    combat.events.push(Event::ShotHitWall { team, at, direction });
    flight.position -= arrival.path.capped(WALL_GAP);
    if payload.bounces > 0 {
        payload.bounces -= 1;
        flight.direction = combat.tick.walls.rebound(flight.position, direction);
    } else {
        flight.range_left = 0.0;
    }
}

/// Strikes a body. A shot that does not go straight on has either ended or turned.
fn goes_through(combat: &mut Combat<'_>, shot: &mut Shot, target: &Collider) -> bool {
    let weapon = &combat.tick.rules.weapon[shot.payload.weapon];
    let context = shot.context();
    let Shot { flight, payload } = shot;
    let hit = Hit::new(&context, Means::Shot, payload.damage, flight.direction);
    let result = combat.strike(target.entity, Hit { knockback: weapon.knockback.get(), ..hit });
    if result == HitResult::Nothing {
        return true;
    }
    let is_a_players = combat.field.actors.seat_of(payload.agent.id).is_some();
    combat.field.report.hits += u32::from(is_a_players && !payload.has_hit);
    payload.has_hit = true;
    let [first, second, third, _] = flight.behind;
    flight.behind = [target.id, first, second, third];
    if result.has_landed() && !weapon.then.is_empty() {
        combat.perform(&context.passed_to(target.entity, target.position), &weapon.then);
    }

    match result {
        HitResult::Landed(_) if payload.pierce > 0 => {
            payload.pierce -= 1;
            true
        }
        HitResult::Landed(_) if payload.bounces > 0 => glance_off(combat, shot, target),
        HitResult::Landed(left_over) if left_over > 0.0 => {
            payload.damage = left_over;
            true
        }
        HitResult::Reflected => {
            reflect(combat, shot, target);
            false
        }
        _ => {
            flight.range_left = 0.0;
            false
        }
    }
}

/// The shot goes back the way it came, as the target's own.
fn reflect(combat: &mut Combat<'_>, Shot { flight, payload }: &mut Shot, target: &Collider) {
    let Some(reflector) = context_of(&mut combat.field.actors, target.entity) else { return };
    payload.agent = reflector.agent;
    payload.damage = payload.damage.max(reflector.agent.damage);
    flight.team = reflector.team();
    flight.direction = -flight.direction;
    flight.range_left = combat.tick.rules.weapon[payload.weapon].range.get();
}

/// Turns a shot toward the next foe in sight. Returns whether it flies straight on, for lack of one.
fn glance_off(combat: &mut Combat<'_>, shot: &mut Shot, target: &Collider) -> bool {
    let Shot { flight, payload } = shot;
    payload.bounces -= 1;
    let is_next = |it: &Collider| {
        may_seek(flight, it)
            && combat.field.actors.is_alive(it.entity)
            && combat.tick.walls.line_is_clear(target.position, it.position)
    };
    let range = combat.tick.rules.weapon[payload.weapon].seek_range.get();
    let Some(next) = combat.grid.nearest(target.position, range, is_next) else { return true };
    flight.direction = (next.position - flight.position).unit_or(flight.direction);
    false
}

fn end(combat: &mut Combat<'_>, shot: &Shot) {
    let Payload { weapon, agent, has_hit, depth, .. } = shot.payload;
    let context = EffectContext { depth: depth + 1, ..shot.context() };
    combat.perform(&context, &combat.tick.rules.weapon[weapon].burst);
    let actors = &mut combat.field.actors;
    if !has_hit
        && let Some(seat) = actors.seat_of(agent.id)
        && actors.player::<&Kit>(seat).weapon == weapon
    {
        let miss = TriggerEvent::new(Trigger::Miss, actors.entity_of(seat));
        combat.raise(TriggerEvent { depth, ..miss });
    }
}
