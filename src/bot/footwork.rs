//! Dodging and kiting: try the eight ways that keys can steer, and take the one that looks safest.

use std::f32::consts::FRAC_1_SQRT_2;

use super::eyes::Scene;
use super::profile::Limits;
use crate::balance::Tile;
use crate::math::{Vec2, vec2};
use crate::sim::{Danger, Paths, PlayerView, View};

const DIAGONAL: f32 = FRAC_1_SQRT_2;
const HEADINGS: [Vec2; 9] = [
    Vec2::ZERO,
    vec2(1.0, 0.0),
    vec2(DIAGONAL, DIAGONAL),
    vec2(0.0, 1.0),
    vec2(-DIAGONAL, DIAGONAL),
    vec2(-1.0, 0.0),
    vec2(-DIAGONAL, -DIAGONAL),
    vec2(0.0, -1.0),
    vec2(DIAGONAL, -DIAGONAL),
];
/// How far ahead it thinks, in seconds.
const HORIZON: f32 = 0.5;
/// It wants to pass a hazard by this much.
const BERTH: f32 = 26.0;
/// It is uneasy with an enemy nearer than this.
const COMFORT: f32 = 220.0;
/// It takes shots that are yet to be fired to fly this fast.
const USUAL_SHOT_SPEED: f32 = 320.0;
/// The heat that it must be able to spare for a dodge.
const DODGE_HEAT: f32 = 150.0;

/// Where the rest of the bot wants to be.
#[derive(Clone, Copy, Debug)]
pub enum Wish {
    /// Anywhere safe and open.
    Roam,
    /// Within shooting distance.
    Seek { near: Vec2 },
    /// Within ramming distance.
    Close { on: Vec2 },
    /// Through the target, now.
    Ram { heading: Vec2, lands: bool },
}

/// A disc that moves in a straight line and hurts between two moments.
#[derive(Clone, Copy, Debug)]
struct Hazard {
    /// Where it is when it begins.
    position: Vec2,
    velocity: Vec2,
    radius: f32,
    begins: f32,
    ends: f32,
}

impl Hazard {
    /// From 0 if a drone keeps well clear to 1 or more if it is hit. It flies until the horizon.
    fn risk(&self, from: Vec2, velocity: Vec2) -> f32 {
        let offset = self.position - (from + velocity * self.begins.min(1.5 * HORIZON));
        let relative = self.velocity - if self.begins < HORIZON { velocity } else { Vec2::ZERO };
        let nearest = -offset.dot(relative) / relative.length_squared().max(1.0);
        let nearest = nearest.min(self.ends - self.begins).max(0.0);
        let margin = (offset + relative * nearest).length() - self.radius;
        (1.0 - margin / BERTH).clamp(0.0, 2.5) / (1.0 + self.begins + nearest)
    }
}

#[derive(Debug, Default)]
pub struct Footwork {
    heading: Vec2,
    paths: Paths,
    hazards: Vec<Hazard>,
    bodies: Vec<Vec2>,
}

impl Footwork {
    pub fn way_to(&mut self, view: View<'_>, player: &PlayerView, goal: Vec2) -> Vec2 {
        match view.walls().lane_is_clear(player.position, goal, player.radius) {
            true => (goal - player.position).unit(),
            false => self.paths.direction(view.walls(), player.position, goal, player.radius),
        }
    }

    /// The heading, and whether to thrust.
    pub fn step(
        &mut self,
        view: View<'_>,
        player: &PlayerView,
        scene: &Scene,
        limits: &Limits,
        wish: Wish,
        headroom: f32,
    ) -> (Vec2, bool) {
        self.survey(player, scene, limits.attention);
        let (pull, wariness) = match wish {
            Wish::Close { on } => (self.way_to(view, player, on) * 0.9, 0.1),
            Wish::Seek { near } => (self.way_to(view, player, near) * 0.45, 1.0),
            _ => (((view.pad() - player.position) / 1200.0).capped(0.3), 1.0),
        };
        let best_at = |speed: f32, headings: &[Vec2]| {
            let judged = headings.iter().map(|&heading| {
                let (risk, unease) = self.judge(view, player, heading * speed, wariness);
                (2.0 * risk + unease - heading.dot(pull + self.heading * 0.08), risk, heading)
            });
            judged.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        };
        let (cost, risk, mut heading) = best_at(player.speed, &HEADINGS);
        let mut thrust = false;
        if risk > 0.6 && headroom > DODGE_HEAT {
            let speed = view.rules().core.thrust_speed_percent.of(player.speed);
            let (dash_cost, _, dash_heading) = best_at(speed, &HEADINGS[1..]);
            if dash_cost + 0.4 < cost {
                (heading, thrust) = (dash_heading, true);
            }
        }
        self.heading = heading;
        (heading, thrust)
    }

    /// The risk of being hit on the way, and how poor a place it leads to.
    fn judge(
        &self,
        view: View<'_>,
        player: &PlayerView,
        velocity: Vec2,
        wariness: f32,
    ) -> (f32, f32) {
        let (walls, from) = (view.walls(), player.position);
        let (path, nose) = (velocity * HORIZON, velocity.unit() * player.radius);
        let free = match walls.free_part(from, path + nose) {
            1.0.. => 1.0,
            part => {
                ((path + nose) * part - nose).dot(path).max(0.0) / path.length_squared().max(1.0)
            }
        };
        let velocity = velocity * free;
        let risk = self.hazards.iter().map(|hazard| hazard.risk(from, velocity)).sum();

        let (midway, end) = (from + velocity * (HORIZON / 2.0), from + velocity * HORIZON);
        let closeness = |body: &Vec2| {
            let near =
                (1.0 - body.distance(end).min(body.distance(midway) + 40.0) / COMFORT).max(0.0);
            near * near
        };
        let crowding: f32 = self.bodies.iter().map(closeness).sum();
        let cornered = match walls.map().clearance(Tile::at(end)) {
            0 | 1 => 0.22,
            2 => 0.08,
            _ => 0.0,
        };
        (risk, wariness * (2.2 * crowding + cornered) + 0.5 * (1.0 - free))
    }

    /// Lists the threats that it has the attention for.
    fn survey(&mut self, player: &PlayerView, scene: &Scene, attention: usize) {
        let (late, hazards) = (scene.age.seconds(), &mut self.hazards);
        hazards.clear();
        let mut add = |position: Vec2, velocity: Vec2, radius: f32, begins: f32, lasts: f32| {
            let (ends, radius) = (begins + lasts, radius + player.radius);
            // What began while the glance was on its way has moved on since.
            let position = position - velocity * begins.min(0.0);
            if ends > 0.0 {
                hazards.push(Hazard { position, velocity, radius, begins: begins.max(0.0), ends });
            }
        };
        for shot in
            scene.shots.iter().filter(|it| it.velocity.dot(player.position - it.position) > 0.0)
        {
            add(shot.position, shot.velocity, shot.radius, 0.0, 1.5 * HORIZON);
        }
        for enemy in &scene.enemies {
            if enemy.striking {
                add(enemy.position, enemy.velocity, enemy.radius, 0.0, 0.2);
            }
            let Some(telegraph) = enemy.telegraph else { continue };
            let due = telegraph.left.seconds() - late;
            let then = enemy.position + enemy.velocity * due;
            match telegraph.danger {
                Danger::Dash { path, speed } => {
                    add(
                        then,
                        path.unit() * speed,
                        enemy.radius,
                        due,
                        path.length() / speed.max(1.0),
                    );
                }
                Danger::Shots { direction, .. } if due < HORIZON / 2.0 => {
                    add(then, direction * USUAL_SHOT_SPEED, 8.0, due, HORIZON);
                }
                Danger::Blast { centre, radius, delay } if due + delay.seconds() < 1.1 => {
                    add(centre, Vec2::ZERO, radius, due + delay.seconds() - 0.1, 0.15);
                }
                _ => {}
            }
        }
        let from = player.position;
        keep_nearest(hazards, attention, |it| it.position.distance(from) - it.radius);

        let walkers = scene.enemies.iter().filter(|enemy| !enemy.airborne);
        self.bodies.clear();
        self.bodies.extend(walkers.map(|enemy| enemy.position + enemy.velocity * (HORIZON / 2.0)));
        self.bodies.extend(&scene.markers);
        keep_nearest(&mut self.bodies, attention, |body| body.distance(from));
    }
}

fn keep_nearest<T>(items: &mut Vec<T>, count: usize, distance: impl Fn(&T) -> f32) {
    if items.len() > count {
        items.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        items.truncate(count);
    }
}
