//! The flight of shots. Each tick's whole path is tested, so nothing is skipped.

use std::ops::Range;

use crate::math::{TICK_SECONDS, Vec2, sweep, turn_between};
use crate::sim::arena::{Collider, Probe, SpatialGrid, Suspects};
use crate::sim::setup::TickContext;
use crate::sim::state::{Flight, Payload, PropId, Props, Shots};

/// Even a shot with no speed runs out of range in the end.
const LEAST_RANGE_PER_TICK: f32 = 0.5;

/// A body on a shot's path.
pub struct Crossing<'a> {
    /// How far along the path, from 0 to 1.
    pub part: f32,
    pub target: &'a Collider,
}

/// A shot that does more in this tick than fly.
pub struct Arrival {
    pub path: Vec2,
    pub obstacle: Option<Obstacle>,
}

/// What a shot's path ends at.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Wall,
    Prop(PropId),
}

/// The hot loop, which needs nothing of combat: most shots, in most ticks, only fly.
pub struct Airspace<'a> {
    tick: TickContext<'a>,
    grid: &'a SpatialGrid,
    hostile_pace: f32,
    /// The shots of the present batch that may meet a body.
    suspects: Suspects,
    /// Those of the latest arrival.
    pub crossings: Vec<Crossing<'a>>,
}

impl<'a> Airspace<'a> {
    pub fn new(tick: TickContext<'a>, grid: &'a SpatialGrid, hostile_pace: f32) -> Self {
        Self { tick, grid, hostile_pace, suspects: Suspects::default(), crossings: Vec::new() }
    }

    /// Moves the shots that are `waiting`, up to the first that meets something or runs out.
    pub fn next_arrival(
        &mut self,
        shots: &mut Shots,
        props: &Props,
        waiting: &mut Range<usize>,
    ) -> Option<(usize, Arrival)> {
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
            if let Some(arrival) =
                self.step(flight, &payloads[index], props, self.suspects.contains(place))
            {
                return Some((index, arrival));
            }
        }
        None
    }

    /// One tick of one shot's flight. Unless it `may_meet` a body, none is looked for.
    #[inline(always)]
    pub fn step(
        &mut self,
        flight: &mut Flight,
        payload: &Payload,
        props: &Props,
        may_meet: bool,
    ) -> Option<Arrival> {
        if flight.homes {
            self.home(flight, payload);
        }
        let length = self.stride(flight).min(flight.range_left);
        let (free_part, obstacle) = self.free_part(flight, props, length);
        let path = flight.direction * (length * free_part);
        if flight.homes || may_meet {
            self.find_crossings(flight, path);
        }
        flight.previous = flight.position;
        flight.position += path;
        flight.range_left -= length.max(LEAST_RANGE_PER_TICK);
        let arrives = !self.crossings.is_empty() || obstacle.is_some() || flight.is_spent();
        arrives.then_some(Arrival { path, obstacle })
    }

    /// What the speed of this shot is multiplied by.
    pub fn pace(&self, flight: &Flight) -> f32 {
        flight.team.pace(self.hostile_pace)
    }

    /// How far a shot flies in this tick if nothing stops it.
    #[inline(always)]
    pub fn stride(&self, flight: &Flight) -> f32 {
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
        if flight.is_aloft {
            return;
        }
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

    /// How much of its next `length` a shot flies before it meets an obstacle.
    #[inline(always)]
    fn free_part(
        &self,
        flight: &mut Flight,
        props: &Props,
        length: f32,
    ) -> (f32, Option<Obstacle>) {
        flight.open_range -= length;
        if flight.open_range > 0.0 {
            return (1.0, None);
        }
        let from = flight.position;
        let path = flight.direction * length;
        let mut open_range = self.tick.walls.open_range(from);
        let part = self.tick.walls.raycast(from, path);
        let mut end = (part, (part < 1.0).then_some(Obstacle::Wall));
        if !props.is_empty() {
            open_range = props.open_range(from, open_range);
            if let Some((id, part)) = props.first_shot(from, path).filter(|it| it.1 < part) {
                end = (part, Some(Obstacle::Prop(id)));
            }
        }
        flight.open_range = open_range - length;
        end
    }

    #[inline(never)]
    fn home(&self, flight: &mut Flight, payload: &Payload) {
        let weapon = &self.tick.rules.weapon[payload.weapon];
        let Flight { position, direction, .. } = *flight;
        let is_prey =
            |it: &Collider| may_seek(flight, it) && (it.position - position).dot(direction) > 0.0;
        if let Some(prey) = self.grid.nearest(position, weapon.seek_range.get(), is_prey) {
            let most = payload.homing * TICK_SECONDS;
            let turn = turn_between(direction.angle(), (prey.position - position).angle());
            flight.direction = direction.rotated(Vec2::from_angle(turn.clamp(-most, most))).unit();
        }
    }
}

pub fn may_seek(flight: &Flight, target: &Collider) -> bool {
    target.team != flight.team && target.is_targetable && !flight.behind.contains(&target.id)
}
