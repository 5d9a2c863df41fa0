//! Bodies move, slide along walls and make room for each other.

use std::cell::LazyCell;

use crate::balance::schema::{Stat, Stats};
use crate::math::{TICK_SECONDS, Vec2};
use crate::sim::arena::{SpatialGrid, Team, Walls};
use crate::sim::state::{Actors, Body, Kind};

/// A safety limit on piled-up knockback, in pixels a second.
const TOP_SPEED: f32 = 30_000.0;
const TOP_PACE: f32 = 4.0;
/// How much of an overlap is undone in one tick. All of it at once would make crowds shiver.
const FIRMNESS: f32 = 0.5;
/// A body that meets a wall more squarely than this cosine has crashed into it.
const HEAD_ON: f32 = 0.5;

/// What players' fittings multiply the speed of enemies and their shots by.
pub fn hostile_pace(actors: &mut Actors) -> f32 {
    together(actors.seats().map(|seat| actors.player::<&Stats>(seat).factor(Stat::EnemySpeed)))
}

/// [`hostile_pace`], for those who may only look.
pub fn seen_hostile_pace(actors: &Actors) -> f32 {
    together(
        actors.seats().map(|seat| actors.player_component::<Stats>(seat).factor(Stat::EnemySpeed)),
    )
}

/// In a team, the strongest slowing and the strongest hastening count.
fn together(paces: impl Iterator<Item = f32>) -> f32 {
    let (least, most) = paces.fold((1.0, 1.0), |(least, most), it| (it.min(least), it.max(most)));
    least * most
}

/// What a body's velocity is multiplied by as it moves.
pub fn pace_of(body: &Body, hostile_pace: f32) -> f32 {
    if body.team() == Team::Hostile && !body.airborne { hostile_pace.min(TOP_PACE) } else { 1.0 }
}

pub fn advance(walls: &Walls, hostile_pace: f32, actors: &mut Actors) {
    for body in actors.query::<&mut Body>() {
        body.previous = body.position;
        if body.is_carried {
            body.jostle = Vec2::ZERO;
            continue;
        }
        body.velocity = body.velocity.capped(TOP_SPEED);
        let seconds = TICK_SECONDS * pace_of(body, hostile_pace);
        let path = body.velocity * seconds + std::mem::take(&mut body.jostle).capped(body.radius);
        if body.airborne {
            body.position = walls.bounds().nearest(body.position + path);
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

pub fn sort_into_grid(actors: &mut Actors, grid: &mut SpatialGrid) {
    grid.clear(actors.count_tangible());
    actors.for_each::<&Body>(&Kind::TANGIBLE, |entity, body| {
        if !body.is_wreck {
            grid.insert(body.collider(entity));
        }
    });
    grid.sort();
}

/// Works out each body's jostle. It is applied with the next move, so that walls are met only once.
pub fn separate(grid: &SpatialGrid, actors: &mut Actors) {
    let mut bodies = LazyCell::new(|| actors.view::<&mut Body>());
    grid.for_each_overlap(|one, other| {
        let rides_over = (one.is_carried || other.is_carried) && one.team == other.team;
        if one.airborne || other.airborne || rides_over {
            return;
        }
        let apart = one.position - other.position;
        let overlap = one.radius + other.radius - apart.length();
        // Bodies on the very same spot part by their ids.
        let tie_break = || Vec2::from_angle(one.id.0 as f32 * 2.4 + other.id.0 as f32);
        let away = if apart.length_squared() > 1e-6 { apart.unit() } else { tie_break() };
        let push = away * (FIRMNESS * overlap / (one.mass + other.mass));
        for (collider, jostle) in [(one, push * other.mass), (other, -push * one.mass)] {
            if let Some(body) = bodies.get_mut(collider.entity) {
                body.jostle += jostle;
            }
        }
    });
}
