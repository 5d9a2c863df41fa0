//! The shots that do more than fly straight: they curve, grow, lay a trail or arrive at once.

use std::f32::consts::PI;

use super::flight::{Airspace, may_seek};
use super::{impact, pattern};
use crate::balance::schema::Trigger;
use crate::math::{TICK_SECONDS, Vec2, turn_between};
use crate::sim::arena::BodyId;
use crate::sim::combat::Combat;
use crate::sim::state::{Body, Event, Shot, Trajectory};

/// Pixels between the moments of a shot's flight. The first comes after half as many.
const TRAIL_STEP: f32 = 70.0;
const GROWING_RANGE: f32 = 500.0;
/// How many pixels an orbit widens or narrows by in a tick.
const ORBIT_DRIFT: f32 = 7.0;
/// A homing orbit reaches out to this many times its radius.
const ORBIT_STRETCH: f32 = 2.0;
/// The radians that a boomerang turns by in a tick.
const RETURN_TURN: f32 = 0.3;
const CATCH_REACH: f32 = 30.0;
/// A lobbed shot is low enough to hit for this much of the end of its throw.
const LANDING: f32 = 24.0;
const HOP: f32 = 130.0;
/// How much of its damage a lobbed shot keeps with each hop.
const HOP_SHARE: f32 = 0.5;

/// Readies each guided shot for this tick's flight. An instant one flies all of it here.
pub fn guide(combat: &mut Combat<'_>, airspace: &mut Airspace<'_>) {
    let mut start = 0;
    while let Some(index) = combat.field.shots.next_guided(start) {
        let mut shot = combat.field.shots.get(index);
        let stride = own_stride(combat, airspace, &shot);
        match shot.payload.trajectory {
            Trajectory::Straight => {}
            Trajectory::Orbit { angle, distance } => {
                circle(combat, &mut shot, angle, distance, stride)
            }
            Trajectory::Out { reach } if shot.payload.flown >= reach => turn_back(&mut shot),
            Trajectory::Out { .. } => {}
            Trajectory::Back => come_back(combat, &mut shot, stride),
            Trajectory::Lob { .. } => {
                shot.flight.is_aloft = shot.flight.range_left > LANDING + stride;
                shot.flight.pass_walls();
            }
            Trajectory::Instant => fly_at_once(combat, airspace, &mut shot),
            Trajectory::Pattern(figure) => {
                let pace = airspace.pace(&shot.flight);
                pattern::follow(combat, &mut shot, figure, pace);
            }
        }
        if !shot.flight.is_spent() {
            mature(combat, &mut shot, stride);
        }
        combat.field.shots.set(index, shot);
        start = index + 1;
    }
}

/// How far it flies in a tick, apart from being carried along by its shooter.
fn own_stride(combat: &Combat<'_>, airspace: &Airspace<'_>, shot: &Shot) -> f32 {
    let Shot { flight, payload } = shot;
    match payload.trajectory {
        Trajectory::Orbit { .. } => {
            combat.tick.rules.weapon[payload.weapon].speed_at(payload.agent.pace) * TICK_SECONDS
        }
        _ => airspace.stride(flight),
    }
}

/// What comes of flying `stride` further: growth, and the next moment of its trail.
fn mature(combat: &mut Combat<'_>, shot: &mut Shot, stride: f32) {
    let before = shot.payload.flown;
    let after = before + stride;
    shot.payload.flown = after;

    let growth = shot.payload.growth;
    let size = |flown: f32| 1.0 + growth * flown.min(GROWING_RANGE);
    shot.strengthen(size(after) / size(before));
    shot.resize(size(after) / size(before));

    let moments = |flown: f32| (flown / TRAIL_STEP + 0.5) as u32;
    if moments(after) > moments(before) {
        combat.shot_moment(shot, Trigger::ShotFlight, None);
    }
}

fn shooter_position(combat: &mut Combat<'_>, shot: &Shot) -> Option<Vec2> {
    let actors = &mut combat.field.actors;
    let shooter = actors.find(shot.payload.agent.id)?;
    actors.get::<&Body>(shooter).map(|body| body.position)
}

fn circle(combat: &mut Combat<'_>, shot: &mut Shot, angle: f32, distance: f32, stride: f32) {
    let Some(centre) = shooter_position(combat, shot) else {
        return shot.straighten(combat.tick.rules);
    };
    let Shot { flight, payload } = shot;
    let radius = combat.tick.rules.weapon[payload.weapon].orbit_radius.get().max(1.0);
    let seek = || combat.grid.nearest(centre, radius * ORBIT_STRETCH, |it| may_seek(flight, it));
    let prey = (payload.homing > 0.0).then(seek).flatten();
    let wanted = prey.map_or(radius, |prey| prey.position.distance(centre));
    let distance = distance + (wanted - distance).clamp(-ORBIT_DRIFT, ORBIT_DRIFT);

    let turned = angle + stride / radius;
    // Half a turn after a hit, it may hit the same bodies again.
    if payload.flown - payload.struck_at > PI * radius {
        flight.behind = [BodyId::NOBODY; 4];
    }
    payload.trajectory = Trajectory::Orbit { angle: turned, distance };

    let path = centre + Vec2::from_angle(turned) * distance - flight.position;
    flight.direction = path.unit_or(flight.direction);
    flight.speed = path.length() / TICK_SECONDS;
    // It lasts as long however its shooter moves.
    flight.range_left = (flight.range_left + path.length() - stride).max(f32::MIN_POSITIVE);
    flight.pass_walls();
}

/// On its way back it hits the same bodies again.
pub fn turn_back(Shot { flight, payload }: &mut Shot) {
    payload.trajectory = Trajectory::Back;
    flight.direction = -flight.direction;
    flight.homes = false;
    flight.behind = [BodyId::NOBODY; 4];
}

fn come_back(combat: &mut Combat<'_>, shot: &mut Shot, stride: f32) {
    let Some(home) = shooter_position(combat, shot) else {
        return shot.straighten(combat.tick.rules);
    };
    let flight = &mut shot.flight;
    let way = home - flight.position;
    if way.length() <= CATCH_REACH + stride {
        flight.range_left = 0.0;
        return impact::end(combat, shot);
    }
    let turn = turn_between(flight.direction.angle(), way.angle()).clamp(-RETURN_TURN, RETURN_TURN);
    flight.direction = flight.direction.rotated(Vec2::from_angle(turn)).unit();
    flight.pass_walls();
}

/// A lobbed shot spends a bounce to fly on from where it has burst.
pub fn hop(combat: &mut Combat<'_>, shot: &mut Shot) {
    let length = combat.throw_length(shot.flight.position, shot.flight.direction, HOP);
    shot.payload.bounces -= 1;
    shot.payload.trajectory = Trajectory::Lob { length };
    shot.flight.range_left = length;
    shot.strengthen(HOP_SHARE);
    combat.shot_moment(shot, Trigger::ShotBounce, None);
}

/// Plays tick after tick of its flight, and reports each straight stretch of it.
fn fly_at_once(combat: &mut Combat<'_>, airspace: &mut Airspace<'_>, shot: &mut Shot) {
    let mut from = shot.flight.position;
    while !shot.flight.is_spent() {
        let heading = shot.flight.direction;
        if !combat.spend_effort() {
            shot.flight.range_left = 0.0;
        } else {
            mature(combat, shot, airspace.stride(&shot.flight));
            if let Some(arrival) =
                airspace.step(&mut shot.flight, &shot.payload, &combat.field.props, true)
            {
                impact::arrive(combat, shot, &arrival, &mut airspace.crossings);
            }
        }
        let flight = shot.flight;
        if flight.is_spent() || flight.direction != heading {
            combat.events.push(Event::Traced {
                team: flight.team,
                weapon: combat.tick.rules.weapon.name(shot.payload.weapon).into(),
                from,
                to: flight.position,
                radius: flight.radius,
            });
            from = flight.position;
        }
    }
}
