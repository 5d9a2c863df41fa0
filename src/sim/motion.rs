//! Bodies move, slide along walls and make room for each other.

use hecs::World;

use super::components::{Body, Team};
use super::crowd::Crowd;
use super::walls::Walls;
use crate::math::{Rect, TICK_SECONDS, Vec2};

/// A safety limit on piled-up knockback, in pixels a second.
const TOP_SPEED: f32 = 30_000.0;
const TOP_PACE: f32 = 4.0;
/// How much of an overlap is undone in one tick. All of it at once would make crowds shiver.
const FIRMNESS: f32 = 0.5;

/// A body that meets a wall more squarely than this cosine has crashed into it.
const HEAD_ON: f32 = 0.5;

/// Enemies on the ground cover `hostile_pace` times the usual distance.
pub fn advance(world: &mut World, walls: &Walls, hostile_pace: f32) {
    for body in world.query_mut::<&mut Body>() {
        body.previous = body.position;
        body.velocity = body.velocity.capped(TOP_SPEED);
        let pace = if body.team == Team::Hostile && !body.airborne {
            hostile_pace.min(TOP_PACE)
        } else {
            1.0
        };
        let path = body.velocity * (TICK_SECONDS * pace)
            + std::mem::take(&mut body.jostle).capped(body.radius);
        if body.airborne {
            let size = walls.size();
            body.position = Rect::new(0.0, 0.0, size.x, size.y).nearest(body.position + path);
            continue;
        }
        let (position, touched) = walls.slide(body.position, path, body.radius);
        body.position = position;
        body.crashed = touched.is_some_and(|normal| body.velocity.unit().dot(normal) < -HEAD_ON);
        if let Some(normal) = touched {
            body.velocity -= normal * body.velocity.dot(normal).min(0.0);
        }
    }
}

/// Works out each body's jostle. It is applied with the next move, so that walls are met only once.
pub fn separate(world: &mut World, crowd: &Crowd) {
    let members = crowd.members();
    crowd.for_each_overlap(|first, second| {
        let (one, other) = (&members[first], &members[second]);
        if one.airborne || other.airborne {
            return;
        }
        let apart = one.position - other.position;
        let overlap = one.radius + other.radius - apart.length();
        // Bodies on the very same spot part by their ids.
        let tie_break = || Vec2::from_angle(one.id.0 as f32 * 2.4 + other.id.0 as f32);
        let away = if apart.length_squared() > 1e-6 { apart.unit() } else { tie_break() };
        let push = away * (FIRMNESS * overlap / (one.mass + other.mass));
        for (member, jostle) in [(one, push * other.mass), (other, -push * one.mass)] {
            if let Ok(body) = world.query_one_mut::<&mut Body>(member.entity) {
                body.jostle += jostle;
            }
        }
    });
}
