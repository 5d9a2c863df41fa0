//! Firing, and the flight of shots. Each tick's whole path is tested, so nothing is skipped.

use super::actors::{BodyId, Shot};
use super::crowd::Crowd;
use super::damage::{Blow, Combat};
use super::event::Event;
use super::walls::Walls;
use crate::balance::Id;
use crate::balance::schema::{Enemy, Weapon};
use crate::math::{TICK_SECONDS, Vec2, sweep};

/// Safety limits on shots in flight. The player's is higher, so that enemies cannot jam the gun.
const MOST_SHOTS_FOR_ENEMIES: usize = 4000;
const MOST_SHOTS: usize = 5000;
/// Even a shot with no speed runs out of range in the end.
const LEAST_RANGE_PER_TICK: f32 = 0.5;

pub struct Volley {
    pub shooter: BodyId,
    pub weapon: Id<Weapon>,
    pub blame: Option<Id<Enemy>>,
    pub from: Vec2,
    pub direction: Vec2,
    pub damage: f32,
    /// What the shooter's own speed is multiplied by.
    pub pace: f32,
}

pub fn fire(combat: &mut Combat<'_>, volley: Volley) {
    let Volley { shooter, weapon, blame, from, direction, damage, pace } = volley;
    let (gun, actors) = (&combat.rules.weapon[weapon], &mut *combat.actors);
    if actors.shots.len() >= if blame.is_some() { MOST_SHOTS_FOR_ENEMIES } else { MOST_SHOTS } {
        return;
    }
    let mut shot = Shot {
        weapon,
        blame,
        position: from,
        previous: from,
        direction,
        damage,
        speed: gun.speed.get() * (1.0 + gun.mutated_speed_percent.of(pace - 1.0)),
        range_left: gun.range.get(),
        has_hit: false,
    };
    combat.events.push(Event::Fired { id: shooter, team: shot.team(), at: from, direction });
    for angle in gun.fan() {
        let turn = Vec2::from_angle(angle + combat.rng.spread(gun.stray_degrees.radians()));
        shot.direction = direction.rotated(turn);
        actors.shots.push(actors.world.spawn((shot,)));
    }
}

pub fn fly(combat: &mut Combat<'_>, walls: &Walls, crowd: &Crowd) {
    for index in 0..combat.actors.shots.len() {
        let entity = combat.actors.shots[index];
        let Ok(&mut before) = combat.actors.world.query_one_mut::<&mut Shot>(entity) else {
            continue;
        };
        let after = fly_one(combat, before, walls, crowd);
        if let Ok(shot) = combat.actors.world.query_one_mut::<&mut Shot>(entity) {
            *shot = after;
        }
    }
}

fn fly_one(combat: &mut Combat<'_>, mut shot: Shot, walls: &Walls, crowd: &Crowd) -> Shot {
    let (gun, team, from) = (&combat.rules.weapon[shot.weapon], shot.team(), shot.position);
    let distance = (shot.speed * TICK_SECONDS).min(shot.range_left);
    let free_part = walls.free_part(from, shot.direction * distance);
    let path = shot.direction * (distance * free_part);
    (shot.previous, shot.position) = (from, from + path);
    shot.range_left -= distance.max(LEAST_RANGE_PER_TICK);

    let radius = gun.radius.get();
    let mut met: Vec<_> = crowd
        .along(from, shot.position, radius)
        .filter(|member| member.team != team)
        .filter_map(|it| {
            Some((sweep(from, path, it.position, it.radius + radius)?, it.id, it.entity))
        })
        .collect();
    met.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    for (.., target) in met {
        let Shot { damage, direction, blame, .. } = shot;
        let blow = Blow { damage, direction, knockback: gun.knockback.get(), blame };
        let Some(left_over) = combat.strike(target, blow) else { continue };
        combat.report.hits += u32::from(blame.is_none() && !shot.has_hit);
        (shot.damage, shot.has_hit) = (left_over, true);
        if left_over <= 0.0 {
            return Shot { range_left: 0.0, ..shot };
        }
    }
    if free_part < 1.0 {
        let (at, direction) = (shot.position, shot.direction);
        combat.events.push(Event::ShotHitWall { team, at, direction });
        shot.range_left = 0.0;
    }
    shot
}
