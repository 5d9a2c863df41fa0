//! When to spend heat on an enemy instead of bullets.

use super::gunnery::reach_of;
use super::perception::{GLANCE_INTERVAL, Observation, SeenEnemy};
use super::props;
use super::steering::{DODGE_HEAT, Tactic};
use crate::math::{Ticks, Vec2};
use crate::sim::{BodyId, CoreState, Danger, PlayerView, View};

/// It opens the throttle when the gap is this small.
const RUN_UP: f32 = 95.0;
/// It keeps thrusting this long after it expects to hit, in case it is late.
const FOLLOW_THROUGH: Ticks = Ticks(6);
/// Most enemies come by themselves, so it holds its ground this long before it goes looking.
const WAIT_FOR_THEM: Ticks = Ticks::from_seconds(6.0);
/// With a loaded gun it likes an enemy to be within this share of the gun's reach.
const SHOOTING_DISTANCE: f32 = 0.77;

const QUIET_RADIUS: f32 = 170.0;
/// Below this share of its health it goes for an orb.
const WANTS_HEALTH: f32 = 0.7;

#[derive(Debug, Default)]
pub struct Ramming {
    run: Option<RunUp>,
    /// The last one hit, and when it is worth another try.
    thrown: Option<(BodyId, Ticks)>,
    /// When it last had something better to do than follow an arrow.
    busy_at: Ticks,
}

#[derive(Clone, Copy, Debug)]
struct RunUp {
    target: BodyId,
    heading: Vec2,
    impact_at: Ticks,
}

impl Ramming {
    pub fn tactic(
        &mut self,
        view: View<'_>,
        player: &PlayerView,
        seen: &Observation,
        headroom: f32,
        relies_on_rams: bool,
    ) -> Tactic {
        let rules = view.rules();
        let now = view.tick();
        self.run.take_if(|run| now >= run.impact_at + FOLLOW_THROUGH);
        self.thrown.take_if(|(_, again_at)| now >= *again_at);
        if let Some(run) = &mut self.run {
            let lands = now <= run.impact_at && run.impact_at < now + Ticks(GLANCE_INTERVAL);
            let target = seen.enemies.iter().find(|enemy| enemy.id == run.target);
            if let Some(target) = target.filter(|_| now < run.impact_at) {
                run.heading = (target.position - player.position).unit_or(run.heading);
            }
            return Tactic::Ram { heading: run.heading, lands };
        }

        let gap = |enemy: &SeenEnemy| {
            enemy.position.distance(player.position) - enemy.radius - player.radius
        };
        let is_open = |enemy: &&SeenEnemy| {
            !enemy.airborne
                && !enemy.is_sealed()
                && self.thrown.is_none_or(|(id, _)| id != enemy.id)
        };
        let nearest = seen.enemies.iter().filter(is_open).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        if seen.arrow.is_none() {
            self.busy_at = now;
        }
        let wants_health = player.health < WANTS_HEALTH * player.max_health;
        let orb = seen.orb.filter(|_| wants_health && !seen.team.leaves_orbs);
        if let Some(at) = seen.team.rescue.map(|it| it.at).or(orb).or(seen.card) {
            return Tactic::Fetch { at };
        }
        if headroom > DODGE_HEAT
            && !seen.team.leaves_bullets
            && let Some(store) = props::worth_ramming(view, player, seen)
        {
            let offset = store.position - player.position;
            return if offset.length() < RUN_UP {
                Tactic::Ram { heading: offset.unit(), lands: false }
            } else {
                Tactic::Fetch { at: props::short_of(&store, player.position) }
            };
        }
        let far_goal = seen
            .goal
            .filter(|at| at.distance(player.position) > SHOOTING_DISTANCE * reach_of(view));
        let Some(target) = nearest else {
            if let Some(at) = far_goal {
                return Tactic::Fetch { at };
            }
            let arrow = seen.arrow.filter(|_| now - self.busy_at > WAIT_FOR_THEM);
            return seen.goal.or(arrow).map_or(Tactic::Roam, |near| Tactic::Seek { near });
        };

        // A shield that shots cannot pass is a job for the ram, unless there is something to shoot.
        let is_shootable = |enemy: &SeenEnemy| seen.is_shootable(enemy, player.position);
        let is_shielded = !is_shootable(target)
            && (gap(target) < RUN_UP || !seen.enemies.iter().any(is_shootable));
        let relies_on_rams = relies_on_rams || is_shielded && !target.is_massive();
        let thrust_speed = rules.core.thrust_speed_percent.of(player.speed).max(1.0);
        let run_seconds = RUN_UP / thrust_speed + FOLLOW_THROUGH.seconds();
        let cost = player.ram_heat + player.heating * run_seconds;
        // With bullets to hand, only a safe ram that kills and leaves heat for a dodge is worth it.
        let is_worth_it = if relies_on_rams {
            headroom >= cost
        } else {
            target.health <= player.ram_damage && headroom >= 2.2 * cost && is_quiet(seen, target)
        };
        let in_line = || view.has_clear_shot(player.position, target.position);
        let is_about_to_blow = seen
            .machine_of(target)
            .filter_map(|body| body.telegraph)
            .any(|it| matches!(it.danger, Danger::Blast { delay: Ticks::ZERO, .. }));
        let would_stop_it = seen.hull_of(target).health <= player.ram_damage;
        let is_worth_it = is_worth_it && (!is_about_to_blow || would_stop_it);
        if is_worth_it && gap(target) < RUN_UP && player.core != CoreState::Shutdown && in_line() {
            let heading = (target.position - player.position).unit_or(Vec2::RIGHT);
            let closing =
                (0.75 * thrust_speed - target.velocity.dot(heading)).max(thrust_speed / 2.0);
            let impact_at =
                now + Ticks::from_seconds(gap(target).max(0.0) / closing) + Ticks(GLANCE_INTERVAL);
            self.run = Some(RunUp { target: target.id, heading, impact_at });
            self.thrown = Some((target.id, impact_at + rules.ram.repeat_seconds.ticks()));
            return Tactic::Ram { heading, lands: false };
        }
        let is_out_of_reach = || gap(target) > SHOOTING_DISTANCE * reach_of(view) || !in_line();
        if relies_on_rams && is_worth_it {
            Tactic::Close { on: target.position }
        } else if !relies_on_rams && is_out_of_reach() {
            Tactic::Seek { near: target.position }
        } else {
            // Sorties never end, so it fights them on its way.
            far_goal.map_or(Tactic::Roam, |near| Tactic::Seek { near })
        }
    }
}

/// Whether nothing else would be at the drone as it bounces off this enemy.
fn is_quiet(seen: &Observation, target: &SeenEnemy) -> bool {
    let others = seen.enemies.iter().filter(|it| it.id != target.id).map(|it| it.position);
    let mut threats = others
        .chain(seen.shots.iter().map(|it| it.position))
        .chain(seen.zones.iter().map(|it| it.position));
    threats.all(|at| at.distance(target.position) > QUIET_RADIUS)
}
