//! Firing, and the flight of shots. Each tick's whole path is tested, so nothing is skipped.

use serde::{Deserialize, Serialize};

use super::combat::Combat;
use super::components::{Agent, BodyId, Health, Team};
use super::crowd::{Crowd, Member};
use super::damage::{Blow, Struck};
use super::effects::Act;
use super::event::Event;
use super::triggers::Occasion;
use crate::balance::Id;
use crate::balance::schema::{Means, Stat, Trigger, Weapon};
use crate::math::{TICK_SECONDS, Vec2, sweep, turn_between};

/// Safety limits on shots in flight. The player's is higher, so that enemies cannot jam the gun.
const MOST_SHOTS_FOR_ENEMIES: usize = 4000;
const MOST_SHOTS: usize = 5000;
/// Even a shot with no speed runs out of range in the end.
const LEAST_RANGE_PER_TICK: f32 = 0.5;
/// A shot that meets a wall stops this far short of it.
const WALL_GAP: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: Id<Weapon>,
    pub agent: Agent,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub radius: f32,
    pub damage: f32,
    pub range_left: f32,
    homes: bool,
    has_hit: bool,
    pierce: u32,
    bounces: u32,
    /// The last few bodies that it has been through, newest first.
    behind: [BodyId; 4],
    pub depth: u8,
}

impl Shot {
    pub fn new((gun, weapon): (&Weapon, Id<Weapon>), act: &Act, damage: f32) -> Self {
        Self {
            weapon,
            agent: act.agent,
            position: act.at,
            previous: act.at,
            direction: act.facing,
            speed: gun.speed_at(act.agent.pace),
            radius: gun.radius.get(),
            damage,
            range_left: gun.range.get(),
            homes: gun.homing_degrees_per_second.get() > 0.0,
            has_hit: false,
            pierce: gun.pierce.get(),
            bounces: gun.bounces.get(),
            behind: [BodyId::NOBODY; 4],
            depth: act.depth,
        }
    }

    pub fn team(&self) -> Team {
        self.agent.blame.team()
    }

    fn act(&self) -> Act {
        let Self { agent, position: at, direction: facing, depth, .. } = *self;
        Act { agent, subject: None, at, facing, mark: at, means: Means::Blast, depth }
    }

    fn may_seek(&self, member: &Member) -> bool {
        member.team != self.team() && member.is_fair_game && !self.behind.contains(&member.id)
    }
}

pub fn fire(combat: &mut Combat<'_>, act: &Act, weapon: Id<Weapon>) {
    let (gun, Act { agent, at, facing, .. }) = (&combat.rules.weapon[weapon], *act);
    let team = agent.blame.team();
    let limit = if team == Team::Hostile { MOST_SHOTS_FOR_ENEMIES } else { MOST_SHOTS };
    if combat.actors.shots.len() >= limit {
        return;
    }
    let is_own = agent.entity == Some(combat.actors.player);
    let extra_pierce = if is_own { combat.actors.player_stats()[Stat::Pierce] as u32 } else { 0 };
    combat.actors.has_spent_shots |= gun.range.get() <= 0.0;
    let mut shot = Shot::new((gun, weapon), act, combat.measure(gun.damage, act));
    shot.pierce = shot.pierce.saturating_add(extra_pierce);
    let weapon = combat.rules.weapon.name(weapon).into();
    combat.events.push(Event::Fired { id: agent.id, team, weapon, at, direction: facing });
    for angle in gun.fan() {
        let turn = Vec2::from_angle(angle + combat.rng.spread(gun.stray_degrees.radians()));
        shot.direction = facing.rotated(turn);
        combat.actors.shots.push(shot);
    }
}

pub fn erase(combat: &mut Combat<'_>, act: &Act, radius: f32) {
    combat.actors.has_spent_shots = true;
    for shot in &mut combat.actors.shots {
        if shot.team() != act.agent.blame.team() && shot.position.distance(act.at) <= radius {
            shot.range_left = 0.0;
        }
    }
}

pub fn fly(combat: &mut Combat<'_>) {
    let hostile_pace = combat.actors.player_stats().factor(Stat::EnemySpeed);
    let (crowd, mut met) = (combat.crowd, Vec::new());
    for index in 0..combat.actors.shots.len() {
        let shot = &mut combat.actors.shots[index];
        if shot.range_left <= 0.0 {
            combat.actors.has_spent_shots = true;
            continue;
        }
        if shot.homes {
            home(&combat.rules.weapon[shot.weapon], crowd, shot);
        }
        let (team, from) = (shot.team(), shot.position);
        let pace = if team == Team::Hostile { hostile_pace } else { 1.0 };
        let distance = (shot.speed * pace * TICK_SECONDS).min(shot.range_left);
        let free_part = combat.walls.free_part(from, shot.direction * distance);
        let path = shot.direction * (distance * free_part);
        (shot.previous, shot.position) = (from, from + path);
        shot.range_left -= distance.max(LEAST_RANGE_PER_TICK);

        crowd.for_each_in_the_way(team, (from, from + path, distance), shot.radius, |it| {
            if let Some(part) = sweep(from, path, it.position, it.radius + shot.radius)
                && it.team != team
                && !shot.behind.contains(&it.id)
            {
                met.push((part, it));
            }
        });
        // Most shots, in most ticks, only fly.
        if !met.is_empty() || free_part < 1.0 || shot.range_left <= 0.0 {
            met.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)));
            let mut shot = *shot;
            meet(combat, &mut shot, &met, (path, free_part < 1.0));
            met.clear();
            if shot.range_left <= 0.0 {
                combat.actors.has_spent_shots = true;
                end(combat, &shot);
            }
            combat.actors.shots[index] = shot;
        }
    }
}

fn home(weapon: &Weapon, crowd: &Crowd, shot: &mut Shot) {
    let most = weapon.homing_degrees_per_second.radians() * TICK_SECONDS;
    let is_prey =
        |it: &Member| shot.may_seek(it) && (it.position - shot.position).dot(shot.direction) > 0.0;
    if let Some(prey) = crowd.nearest(shot.position, weapon.seek_range.get(), is_prey) {
        let turn = turn_between(shot.direction.angle(), (prey.position - shot.position).angle());
        shot.direction = shot.direction.rotated(Vec2::from_angle(turn.clamp(-most, most))).unit();
    }
}

/// Strikes the bodies along a tick's path in turn, and then the wall if the path ends at one.
fn meet(
    combat: &mut Combat<'_>,
    shot: &mut Shot,
    bodies: &[(f32, &Member)],
    (path, ends_at_a_wall): (Vec2, bool),
) {
    let (team, from) = (shot.team(), shot.previous);
    for (part, target) in bodies {
        shot.position = from + path * *part;
        if !goes_through(combat, shot, target) {
            return;
        }
    }
    shot.position = from + path;
    if ends_at_a_wall {
        let (at, direction) = (shot.position, shot.direction);
        combat.events.push(Event::ShotHitWall { team, at, direction });
        shot.position -= path.capped(WALL_GAP);
        match shot.bounces.checked_sub(1) {
            Some(left) => {
                (shot.bounces, shot.direction) =
                    (left, combat.walls.rebound(shot.position, direction))
            }
            None => shot.range_left = 0.0,
        }
    }
}

/// Strikes a body. A shot that does not go straight on has either ended or turned.
fn goes_through(combat: &mut Combat<'_>, shot: &mut Shot, target: &Member) -> bool {
    let (gun, act) = (&combat.rules.weapon[shot.weapon], shot.act());
    let blow = Blow {
        knockback: gun.knockback.get(),
        ..act.blow(Means::Shot, shot.damage, shot.direction)
    };
    let struck = combat.strike(target.entity, blow);
    if struck == Struck::Nothing {
        return true;
    }
    combat.report.hits +=
        u32::from(act.agent.entity == Some(combat.actors.player) && !shot.has_hit);
    shot.has_hit = true;
    shot.behind.rotate_right(1);
    shot.behind[0] = target.id;
    if struck.has_landed() && !gun.then.is_empty() {
        combat.perform(&act.passed_to(target.entity, target.position), &gun.then);
    }
    let reflector =
        (struck == Struck::Reflected).then(|| combat.actors.act_of(target.entity)).flatten();
    match (struck, reflector) {
        (Struck::Landed(_), _) if shot.pierce > 0 => {
            shot.pierce -= 1;
            return true;
        }
        (Struck::Landed(_), _) if shot.bounces > 0 => return glance_off(combat, shot, target),
        (Struck::Landed(left_over), _) if left_over > 0.0 => {
            shot.damage = left_over;
            return true;
        }
        (Struck::Reflected, Some(Act { agent, .. })) => {
            (shot.agent, shot.direction, shot.range_left) =
                (agent, -shot.direction, gun.range.get());
            shot.damage = shot.damage.max(agent.damage);
        }
        _ => shot.range_left = 0.0,
    }
    false
}

/// Turns a shot toward the next foe in sight. With none, it flies straight on.
fn glance_off(combat: &mut Combat<'_>, shot: &mut Shot, target: &Member) -> bool {
    shot.bounces -= 1;
    let healths = combat.actors.world.view_mut::<&Health>();
    let is_next = |it: &Member| {
        shot.may_seek(it)
            && healths.get(it.entity).is_some_and(|health| health.is_alive())
            && combat.walls.line_is_clear(target.position, it.position)
    };
    let range = combat.rules.weapon[shot.weapon].seek_range.get();
    let next = combat.crowd.nearest(target.position, range, is_next);
    next.map(|next| shot.direction = (next.position - shot.position).unit_or(shot.direction))
        .is_none()
}

fn end(combat: &mut Combat<'_>, shot: &Shot) {
    let act = Act { depth: shot.depth + 1, ..shot.act() };
    combat.perform(&act, &combat.rules.weapon[shot.weapon].burst);
    if !shot.has_hit
        && shot.weapon == combat.pilot.kit.weapon
        && shot.agent.entity == Some(combat.actors.player)
    {
        combat.raise(Occasion {
            depth: shot.depth,
            ..Occasion::new(Trigger::Miss, combat.actors.player)
        });
    }
}
