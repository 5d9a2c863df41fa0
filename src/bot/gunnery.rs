//! Picking a target, swinging onto it, and not wasting bullets on what is as good as dead.

use super::perception::{GLANCE_INTERVAL, Observation, SeenEnemy};
use super::profile::Limits;
use super::props;
use crate::balance::schema::{Path, Role, Stat};
use crate::math::{Ticks, Vec2, sweep, turn_between};
use crate::rng::Stream;
use crate::sim::{BodyId, CoreState, Danger, PlayerView, Telegraph, View};

/// It holds its fire beyond this.
const RANGE: f32 = 430.0;
/// The share of a target's sideways speed that it expects to go on.
const TRUST: f32 = 0.5;
/// A new target must be this much nearer than the present one.
const LOYALTY: f32 = 60.0;

/// It holds its fire while an avoid target is this near the line.
const AVOID_BERTH: f32 = 25.0;

#[derive(Debug, Default)]
pub struct Gunnery {
    angle: f32,
    target: Option<BodyId>,
    loaded_at: Ticks,
    /// Shots whose result it has yet to see: the target, and when it will.
    in_flight: Vec<(BodyId, Ticks)>,
}

pub struct Aim {
    pub offset: Vec2,
    pub fire: bool,
    /// The offset of what it is after.
    pub target: Option<Vec2>,
}

impl Gunnery {
    pub fn aim(
        &mut self,
        view: View<'_>,
        player: &PlayerView,
        seen: &Observation,
        limits: &Limits,
        can_shoot: bool,
        rng: &mut Stream,
    ) -> Aim {
        let now = view.tick();
        self.in_flight.retain(|(_, seen_at)| *seen_at > now);
        let bait = props::worth_shooting(view, player, seen)
            .filter(|bait| self.in_flight.iter().all(|(id, _)| *id != bait.id));
        let Some(target) = bait.as_ref().or_else(|| self.choose(view, player, seen)) else {
            return Aim {
                offset: Vec2::from_angle(self.angle) * RANGE / 2.0,
                fire: player.charge > 0.0,
                target: None,
            };
        };
        self.target = Some(target.id);

        let weapon = view.gun();
        let flight = match weapon.path {
            Path::Instant => 0.0,
            _ => target.position.distance(player.position) / weapon.speed.get().max(1.0),
        };
        // Enemies turn, so it trusts only part of the movement that it has not seen.
        let doubt = (1.0 - TRUST) * (seen.age.seconds() + flight);
        let toward = (player.position - target.position).unit();
        let sideways = target.velocity - toward * target.velocity.dot(toward);
        let offset =
            target.position + target.velocity * flight - sideways * doubt - player.position;
        let turn = turn_between(self.angle, offset.angle());
        let reach = limits.swing * Ticks(GLANCE_INTERVAL).seconds();
        self.angle = turn_between(0.0, self.angle + turn.clamp(-reach, reach));

        // Letting go of a charge would waste it.
        let fire = player.charge > 0.0
            || can_shoot
                && turn.abs() <= reach
                && now >= self.loaded_at
                && player.core == CoreState::Online
                && offset.length() - target.radius < reach_of(view)
                && !seen.enemies.iter().any(|other| spoils(other, player.position, offset));
        if !fire {
            return Aim {
                offset: Vec2::from_angle(self.angle) * offset.length(),
                fire,
                target: Some(offset),
            };
        }
        if weapon.charge.is_none() {
            self.loaded_at = now + player.reload;
            self.in_flight.push((target.id, now + Ticks::from_seconds(flight) + seen.age));
        }
        let slip = offset.unit().perpendicular() * (rng.bell() * limits.aim_error);
        Aim { offset: offset + slip, fire, target: Some(offset + slip) }
    }

    fn choose<'a>(
        &self,
        view: View<'_>,
        player: &PlayerView,
        seen: &'a Observation,
    ) -> Option<&'a SeenEnemy> {
        let mut best: Option<(f32, &SeenEnemy)> = None;
        for enemy in seen.enemies.iter().filter(|enemy| is_steady(seen.hull_of(enemy), seen)) {
            let loyalty = if self.target == Some(enemy.id) { LOYALTY } else { 0.0 };
            let distance = enemy.position.distance(player.position) - loyalty - priority(enemy);
            let coming = || self.in_flight.iter().filter(|(id, _)| *id == enemy.id).count();
            if best.is_none_or(|(nearest, _)| distance < nearest)
                && seen.is_shootable(enemy, player.position)
                && enemy.health > coming() as f32 * player.shot_damage
                && (view.gun().path == Path::Lob
                    || view.has_clear_shot(player.position, enemy.position))
            {
                best = Some((distance, enemy));
            }
        }
        best.map(|(_, enemy)| enemy)
    }
}

/// How far off a shot is still worth it: as far as it flies, and its fan still fits a body.
pub fn reach_of(view: View<'_>) -> f32 {
    const BODY: f32 = 45.0;
    /// However wide a fan is, some of it hits from here.
    const CLOSE: f32 = 230.0;
    /// Blades are set going before their prey is among them.
    const ORBIT_MARGIN: f32 = 70.0;
    let weapon = view.gun();
    let stats = view.stats();
    if weapon.path == Path::Orbit {
        return weapon.orbit_radius.get() + ORBIT_MARGIN;
    }
    let spread = weapon.fan().fold(0.0, f32::max) + weapon.stray_degrees.radians() / 2.0;
    let is_homing = weapon.homing_degrees_per_second.get() + stats[Stat::Homing] > 0.0;
    let by_spread = if is_homing { RANGE } else { (BODY / spread).max(CLOSE) };
    RANGE.min(0.9 * weapon.range_for(&stats)).min(by_spread)
}

/// How much nearer than it is an enemy seems, for being worth more or less than others.
fn priority(enemy: &SeenEnemy) -> f32 {
    match enemy.role {
        Role::Bonus | Role::Monolith => 120.0,
        Role::Block => -150.0,
        // It finishes the part that it has begun on, but not while the hull stands open.
        Role::Part => 90.0 * enemy.wear,
        Role::Boss if enemy.exposed => 150.0,
        _ if enemy.supports => 140.0,
        // What stands still and pays nothing can be left alone.
        _ if enemy.summoned && enemy.velocity == Vec2::ZERO => -250.0,
        _ => 0.0,
    }
}

/// Whether a shot along `path` would hit this enemy, which must not be hit.
fn spoils(enemy: &SeenEnemy, from: Vec2, path: Vec2) -> bool {
    enemy.role == Role::Avoid
        && sweep(from, path, enemy.position, enemy.radius + AVOID_BERTH).is_some()
}

/// Shots at an enemy in mid-dash are mostly wasted.
fn is_steady(enemy: &SeenEnemy, seen: &Observation) -> bool {
    let is_off = |telegraph: Telegraph| {
        matches!(telegraph.danger, Danger::Dash { .. }) && telegraph.left <= seen.age + Ticks(3)
    };
    !enemy.airborne && !enemy.striking && !enemy.telegraph.is_some_and(is_off)
}
