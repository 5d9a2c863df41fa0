//! The ways in which enemies move.

use super::components::{Body, Brain};
use super::paths::Paths;
use super::senses::Senses;
use crate::balance::schema::{Enemy, State, Steer};
use crate::math::{TICK_SECONDS, Ticks, Vec2, vec2};

/// How far ahead an enemy that flees looks for walls.
const ESCAPE_LOOK: f32 = 160.0;
/// An escort slows down within this of its post.
const POST_RADIUS: f32 = 30.0;

pub fn steer(
    (enemy, state): (&Enemy, &State),
    pace: f32,
    (body, brain): (&mut Body, &Brain),
    senses: &Senses<'_>,
    paths: &mut Paths,
) {
    let (goal, own_speed) = (senses.quarry.position, enemy.speed.get() * pace);
    let distance = body.position.distance(goal);
    let mut approach = |target: Vec2| match brain.has_straight_way || body.airborne {
        true => (target - body.position).unit(),
        false => paths.direction(senses.walls, body.position, goal, body.radius),
    };
    let wanted = match &state.steer {
        None => Vec2::ZERO,
        Some(Steer::Chase(chase)) => {
            let speed = chase.speed.unwrap_or(enemy.speed).get() * pace;
            // Each one guesses differently, so that a pack fans out.
            let foresight = (chase.intercept_seconds.get() * brain.luck).min(distance / speed);
            approach(senses.quarry_after(foresight)) * speed
        }
        Some(Steer::KeepDistance(band)) => {
            let is_placed = brain.sees_quarry && senses.sight.contains(body.position);
            let heading = if !is_placed || distance > band.farthest.get() {
                approach(goal)
            } else {
                let away = (body.position - goal).unit_or(Vec2::RIGHT);
                let around = away.perpendicular() * if brain.luck < 0.5 { -0.6 } else { 0.6 };
                if distance < band.nearest.get() { (away + around).unit() } else { around }
            };
            heading * (band.speed.unwrap_or(enemy.speed).get() * pace)
        }
        Some(Steer::Flee) => escape(body, senses) * own_speed,
        Some(Steer::Escort(_)) => {
            let to_post = brain.post.map(|post| ((post - body.position) / POST_RADIUS).capped(1.0));
            to_post.unwrap_or_else(|| approach(goal)) * own_speed
        }
        Some(Steer::Charge(charge)) => brain.facing * (charge.speed.get() * pace),
        Some(Steer::FlyToMark) => {
            let length = state.timed_exit().map_or(Ticks::ONE, |(_, length)| length);
            let left = (length - brain.age.unwrap_or_default()).max(Ticks::ONE);
            body.velocity = (brain.mark - body.position) / (left.0 as f32 * TICK_SECONDS);
            return;
        }
    };
    body.accelerate_to(wanted, enemy.acceleration.get() * pace);
}

/// Of eight ways, the most open one that leads away and keeps its course.
fn escape(body: &Body, senses: &Senses<'_>) -> Vec2 {
    let away = (body.position - senses.quarry.position).unit_or(Vec2::RIGHT);
    let eighth = vec2(1.0, 1.0).unit();
    let ways = std::iter::successors(Some(away), |way| Some(way.rotated(eighth))).take(8);
    let appeal = |way: Vec2| {
        let free = senses.walls.dry_part(body.position, way * ESCAPE_LOOK);
        3.0 * free + way.dot(away) + 0.7 * way.dot(body.velocity.unit())
    };
    ways.map(|way| (appeal(way), way))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(away, |best| best.1)
}
