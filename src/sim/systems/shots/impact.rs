//! What a shot does to the bodies and walls that it meets, and how it ends.

use super::flight::{Arrival, Crossing, Obstacle, may_seek};
use super::guidance;
use crate::balance::schema::{Means, Trigger};
use crate::sim::arena::Collider;
use crate::sim::combat::{Combat, Hit, HitResult, TriggerEvent, context_of};
use crate::sim::state::{Event, Flight, Kit, Payload, Shot, Trajectory};

/// A shot that meets a wall stops this far short of it.
const WALL_GAP: f32 = 0.5;

/// Deals with all that a shot has met in a tick, which leaves `crossings` empty.
pub fn arrive(
    combat: &mut Combat<'_>,
    shot: &mut Shot,
    arrival: &Arrival,
    crossings: &mut Vec<Crossing<'_>>,
) {
    crossings.sort_by(|a, b| a.part.total_cmp(&b.part).then(a.target.id.cmp(&b.target.id)));
    follow_path(combat, shot, arrival, crossings);
    crossings.clear();
    if shot.flight.is_spent() {
        end(combat, shot);
    }
}

/// Strikes the bodies along a tick's path in turn, and then the obstacle if the path ends at one.
fn follow_path(
    combat: &mut Combat<'_>,
    shot: &mut Shot,
    arrival: &Arrival,
    crossings: &[Crossing<'_>],
) {
    let from = shot.flight.previous;
    for Crossing { part, target } in crossings {
        shot.flight.position = from + arrival.path * *part;
        if !goes_through(combat, shot, target) {
            return;
        }
    }
    let Shot { flight, payload } = shot;
    flight.position = from + arrival.path;
    let Some(obstacle) = arrival.obstacle else { return };
    let Flight { team, position: at, direction, .. } = *flight;
    flight.position -= arrival.path.capped(WALL_GAP);
    let rebound = match obstacle {
        Obstacle::Wall => {
            combat.events.push(Event::ShotHitWall { team, at, direction });
            combat.tick.walls.rebound(flight.position, direction)
        }
        Obstacle::Prop(id) => {
            let prop = combat.field.props[id];
            let normal = (at - prop.at).unit_or(-direction);
            let rebound = (direction - normal * (2.0 * direction.dot(normal))).unit_or(normal);
            if combat.tick.rules.prop[prop.kind].bounce.is_some() {
                flight.direction = rebound;
                return combat.bounce_off_prop(id, normal);
            }
            combat.strike_prop(id, Means::Shot, payload.damage, -normal);
            rebound
        }
    };
    if payload.bounces > 0 {
        payload.bounces -= 1;
        flight.direction = rebound;
        combat.shot_moment(shot, Trigger::ShotBounce, None);
    } else if matches!(payload.trajectory, Trajectory::Out { .. }) {
        guidance::turn_back(shot);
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
    let result = combat.strike(target.entity, Hit { knockback: payload.knockback, ..hit });
    if result == HitResult::Nothing {
        return true;
    }
    let is_a_players = combat.field.actors.seat_of(payload.agent.id).is_some();
    combat.field.report.hits += u32::from(is_a_players && !payload.has_hit);
    payload.has_hit = true;
    payload.struck_at = payload.flown;
    let [first, second, third, _] = flight.behind;
    flight.behind = [target.id, first, second, third];
    if result.has_landed() {
        let kills = combat.field.report.kills;
        combat.perform(&context.passed_to(target.entity, target.position), &weapon.then);
        combat.shot_moment(shot, Trigger::ShotHit, Some(target.entity));
        if !combat.field.actors.is_alive(target.entity) || combat.field.report.kills > kills {
            combat.shot_moment(shot, Trigger::ShotKill, Some(target.entity));
        }
    }

    let Shot { flight, payload } = shot;
    let is_lobbed = matches!(payload.trajectory, Trajectory::Lob { .. });
    match result {
        // It bursts where it comes down, and may then hop on.
        HitResult::Landed(_) if is_lobbed => true,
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
fn reflect(combat: &mut Combat<'_>, shot: &mut Shot, target: &Collider) {
    let Some(reflector) = context_of(&mut combat.field.actors, target.entity) else { return };
    shot.straighten(combat.tick.rules);
    let Shot { flight, payload } = shot;
    payload.is_armed = false;
    payload.agent = reflector.agent;
    payload.damage = payload.damage.max(reflector.agent.damage);
    flight.team = reflector.team();
    flight.direction = -flight.direction;
    flight.range_left = combat.tick.rules.weapon[payload.weapon].range.get();
}

/// Turns a shot toward the next foe in sight. Returns whether it flies straight on, for lack of one.
fn glance_off(combat: &mut Combat<'_>, shot: &mut Shot, target: &Collider) -> bool {
    shot.payload.bounces -= 1;
    if matches!(shot.payload.trajectory, Trajectory::Orbit { .. }) {
        shot.straighten(combat.tick.rules);
    }
    combat.shot_moment(shot, Trigger::ShotBounce, Some(target.entity));
    let Shot { flight, payload } = shot;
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

pub fn end(combat: &mut Combat<'_>, shot: &mut Shot) {
    combat.shot_moment(shot, Trigger::ShotEnd, None);
    let Payload { weapon, agent, has_hit, depth, trajectory, bounces, .. } = shot.payload;
    if matches!(trajectory, Trajectory::Lob { .. }) && bounces > 0 {
        return guidance::hop(combat, shot);
    }
    let actors = &mut combat.field.actors;
    if !has_hit
        && let Some(seat) = actors.seat_of(agent.id)
        && actors.player::<&Kit>(seat).weapons().any(|held| held == weapon)
    {
        let miss = TriggerEvent::new(Trigger::Miss, actors.entity_of(seat));
        combat.raise(TriggerEvent { depth, ..miss });
    }
}
