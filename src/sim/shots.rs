//! Firing, and the flight of shots. Each tick's whole path is tested, so nothing is skipped.

use super::actors::{Agent, Team};
use super::combat::Combat;
use super::crowd::Member;
use super::damage::{Blow, Struck};
use super::effects::Act;
use super::event::Event;
use crate::balance::Id;
use crate::balance::schema::{Means, Weapon};
use crate::math::{TICK_SECONDS, Vec2, sweep, turn_between};

/// Safety limits on shots in flight. The player's is higher, so that enemies cannot jam the gun.
const MOST_SHOTS_FOR_ENEMIES: usize = 4000;
const MOST_SHOTS: usize = 5000;
/// Even a shot with no speed runs out of range in the end.
const LEAST_RANGE_PER_TICK: f32 = 0.5;
/// How far a homing shot sees.
const HOMING_RANGE: f32 = 420.0;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub weapon: Id<Weapon>,
    pub agent: Agent,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub damage: f32,
    pub range_left: f32,
    has_hit: bool,
    depth: u8,
}

impl Shot {
    pub fn team(&self) -> Team {
        self.agent.blame.team()
    }
}

pub fn fire(combat: &mut Combat<'_>, act: &Act, weapon: Id<Weapon>) {
    let (gun, Act { agent, at, facing, depth, .. }) = (&combat.rules.weapon[weapon], *act);
    let team = agent.blame.team();
    let limit = if team == Team::Hostile { MOST_SHOTS_FOR_ENEMIES } else { MOST_SHOTS };
    if combat.actors.shots.len() >= limit {
        return;
    }
    let mut shot = Shot {
        weapon,
        agent,
        position: at,
        previous: at,
        direction: facing,
        damage: combat.measure(gun.damage, act),
        speed: gun.speed_at(agent.pace),
        range_left: gun.range.get(),
        has_hit: false,
        depth,
    };
    let weapon = combat.rules.weapon.name(weapon).into();
    combat.events.push(Event::Fired { id: agent.id, team, weapon, at, direction: facing });
    for angle in gun.fan() {
        let turn = Vec2::from_angle(angle + combat.rng.spread(gun.stray_degrees.radians()));
        shot.direction = facing.rotated(turn);
        combat.actors.shots.push(combat.actors.world.spawn((shot,)));
    }
}

pub fn fly(combat: &mut Combat<'_>) {
    for index in 0..combat.actors.shots.len() {
        let entity = combat.actors.shots[index];
        let Ok(&mut mut shot) = combat.actors.world.query_one_mut::<&mut Shot>(entity) else {
            continue;
        };
        home(combat, &mut shot);
        fly_one(combat, &mut shot);
        if let Ok(stored) = combat.actors.world.query_one_mut::<&mut Shot>(entity) {
            *stored = shot;
        }
    }
}

fn home(combat: &Combat<'_>, shot: &mut Shot) {
    let most = combat.rules.weapon[shot.weapon].homing_degrees_per_second.radians() * TICK_SECONDS;
    let is_prey = |it: &Member| {
        it.team != shot.team()
            && it.is_fair_game
            && (it.position - shot.position).dot(shot.direction) > 0.0
    };
    if most > 0.0
        && let Some(prey) = combat.crowd.nearest(shot.position, HOMING_RANGE, is_prey)
    {
        let turn = turn_between(shot.direction.angle(), (prey.position - shot.position).angle());
        shot.direction = shot.direction.rotated(Vec2::from_angle(turn.clamp(-most, most))).unit();
    }
}

fn fly_one(combat: &mut Combat<'_>, shot: &mut Shot) {
    let (gun, team, from) = (&combat.rules.weapon[shot.weapon], shot.team(), shot.position);
    let distance = (shot.speed * TICK_SECONDS).min(shot.range_left);
    let free_part = combat.walls.free_part(from, shot.direction * distance);
    let path = shot.direction * (distance * free_part);
    (shot.previous, shot.position) = (from, from + path);
    shot.range_left -= distance.max(LEAST_RANGE_PER_TICK);

    let (radius, crowd) = (gun.radius.get(), combat.crowd);
    let mut met: Vec<_> = crowd
        .along(from, shot.position, radius)
        .filter(|member| member.team != team)
        .filter_map(|it| Some((sweep(from, path, it.position, it.radius + radius)?, it)))
        .collect();
    met.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)));
    for (_, target) in met {
        if !hit(combat, shot, target) {
            shot.range_left = 0.0;
            return;
        }
    }
    if free_part < 1.0 {
        let (at, direction) = (shot.position, shot.direction);
        combat.events.push(Event::ShotHitWall { team, at, direction });
        shot.range_left = 0.0;
    }
}

/// Returns whether the shot flies on.
fn hit(combat: &mut Combat<'_>, shot: &mut Shot, target: &Member) -> bool {
    let (gun, Shot { agent, direction, depth, .. }) = (&combat.rules.weapon[shot.weapon], *shot);
    let blow = Blow::new(agent, Means::Shot, shot.damage, direction);
    let struck =
        combat.strike(target.entity, Blow { knockback: gun.knockback.get(), depth, ..blow });
    if struck == Struck::Nothing {
        return true;
    }
    combat.report.hits += u32::from(agent.entity == Some(combat.actors.player) && !shot.has_hit);
    shot.has_hit = true;
    let Struck::Landed(left_over) = struck else { return false };
    let (at, means) = (target.position, Means::Blast);
    let act = Act { agent, subject: None, at, facing: direction, mark: at, means, depth };
    combat.perform(&act.passed_to(target.entity, at), &gun.then);
    shot.damage = left_over;
    left_over > 0.0
}
