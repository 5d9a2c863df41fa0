//! What a bot expects to hurt, where and when.

use super::perception::Observation;
use crate::balance::schema::fan;
use crate::math::Vec2;
use crate::sim::{Danger, PlayerView};

/// How far ahead it thinks, in seconds.
pub const HORIZON: f32 = 0.5;
/// It wants to pass a hazard by this much.
const BERTH: f32 = 26.0;
/// It starts to leave a marked spot this many seconds before it hurts.
const FORESIGHT: f32 = 1.1;
/// A shot faster than this cannot be dodged in flight, so its line is left beforehand.
const TOO_FAST: f32 = 800.0;
/// A drone easily overtakes a shot that is slower than this.
const CRAWL: f32 = 150.0;
const SHOT_RADIUS: f32 = 8.0;

/// Something that hurts between two moments, in seconds from now.
#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    /// Where it is when it begins.
    position: Vec2,
    shape: Shape,
    radius: f32,
    begins: f32,
    ends: f32,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// It moves in a straight line.
    Disc { velocity: Vec2 },
    /// It turns about its start, in radians a second.
    Line { path: Vec2, spin: f32 },
}

impl Hazard {
    /// From 0 if a drone keeps well clear to 1 or more if it is hit. It flies until the horizon.
    pub fn risk(&self, from: Vec2, velocity: Vec2) -> f32 {
        let danger = |margin: f32, when: f32| (1.0 - margin / BERTH).clamp(0.0, 2.5) / (1.0 + when);
        let drone_at = |time: f32| from + velocity * time.min(1.5 * HORIZON);
        match self.shape {
            Shape::Disc { velocity: own } => {
                let offset = self.position - drone_at(self.begins);
                let relative = own - if self.begins < HORIZON { velocity } else { Vec2::ZERO };
                let nearest = -offset.dot(relative) / relative.length_squared().max(1.0);
                let nearest = nearest.min(self.ends - self.begins).max(0.0);
                danger((offset + relative * nearest).length() - self.radius, self.begins + nearest)
            }
            Shape::Line { .. } => {
                let span = (self.ends - self.begins).min(HORIZON);
                let moments = [0.25, 0.5, 0.75, 1.0].map(|part| self.begins + span * part);
                let risks = moments.map(|time| danger(self.gap(drone_at(time), time), time));
                risks.into_iter().fold(0.0, f32::max)
            }
        }
    }

    fn gap(&self, to: Vec2, time: f32) -> f32 {
        let mut offset = to - self.position;
        if let Shape::Line { path, spin } = self.shape {
            let path = if spin == 0.0 {
                path
            } else {
                path.rotated(Vec2::from_angle(spin * (time - self.begins)))
            };
            offset -= path * (offset.dot(path) / path.length_squared().max(1.0)).clamp(0.0, 1.0);
        }
        offset.length() - self.radius
    }
}

struct HazardList<'a> {
    player: &'a PlayerView,
    hazards: &'a mut Vec<Hazard>,
}

impl HazardList<'_> {
    fn add(&mut self, mut position: Vec2, mut shape: Shape, radius: f32, begins: f32, lasts: f32) {
        // What began while the glance was on its way has moved on since.
        let missed = -begins.min(0.0);
        match &mut shape {
            Shape::Disc { velocity } => position += *velocity * missed,
            Shape::Line { path, spin } => *path = path.rotated(Vec2::from_angle(*spin * missed)),
        }
        let ends = begins + lasts;
        let radius = radius + self.player.radius;
        if ends > 0.0 {
            self.hazards.push(Hazard { position, shape, radius, begins: begins.max(0.0), ends });
        }
    }

    /// An attack by a body of `radius` that will stand `at` that spot, `due` seconds from now.
    fn expect(&mut self, danger: Danger, at: Vec2, radius: f32, due: f32) {
        let rays = |count: u32, half_angle: f32| {
            fan(count, 2.0 * half_angle / (count.max(2) - 1) as f32).map(Vec2::from_angle)
        };
        match danger {
            Danger::Dash { path, speed } => {
                let lasts = path.length() / speed.max(1.0);
                self.add(at, Shape::Disc { velocity: path.unit() * speed }, radius, due, lasts);
            }
            Danger::Shots { direction, speed: TOO_FAST.., .. } if due < FORESIGHT => {
                let line = Shape::Line { path: direction * TOO_FAST, spin: 0.0 };
                self.add(at, line, SHOT_RADIUS, due - 0.05, 0.3);
            }
            Danger::Shots { direction, speed, .. } if due < HORIZON / 2.0 => {
                self.add(
                    at,
                    Shape::Disc { velocity: direction * speed },
                    SHOT_RADIUS,
                    due,
                    HORIZON,
                );
            }
            Danger::Beams { path, half_angle, count, width, spin } if due < FORESIGHT => {
                let lasts = if spin == 0.0 { 0.2 } else { 2.0 * HORIZON };
                for turn in rays(count, half_angle) {
                    self.add(
                        at,
                        Shape::Line { path: path.rotated(turn), spin },
                        width / 2.0,
                        due - 0.05,
                        lasts,
                    );
                }
            }
            Danger::Blast { centre, radius, delay } if due + delay.seconds() < FORESIGHT => {
                let still = Shape::Disc { velocity: Vec2::ZERO };
                self.add(centre, still, radius, due + delay.seconds() - 0.1, 0.15);
            }
            _ => {}
        }
    }
}

/// Fills `hazards` with the nearest threats, as many as it has the attention for.
pub fn list(player: &PlayerView, seen: &Observation, attention: usize, hazards: &mut Vec<Hazard>) {
    hazards.clear();
    let late = seen.age.seconds();
    let from = player.position;
    let mut list = HazardList { player, hazards };
    // A shot that will pass far off takes no attention.
    for shot in &seen.shots {
        let velocity = shot.chord(HORIZON);
        let way = velocity.unit();
        let offset = from - shot.position;
        let reach = player.speed * HORIZON;
        let is_coming = way.dot(offset) > 0.0 && way.perpendicular().dot(offset).abs() < reach;
        // One that hangs in the air, or crawls away, can still be flown into.
        let is_in_the_way = velocity.length() < CRAWL && offset.length() < reach;
        if is_coming || is_in_the_way {
            list.add(shot.position, Shape::Disc { velocity }, shot.radius, 0.0, 1.5 * HORIZON);
        }
    }
    for enemy in &seen.enemies {
        if enemy.striking {
            list.add(
                enemy.position,
                Shape::Disc { velocity: enemy.velocity },
                enemy.radius,
                0.0,
                HORIZON.min(enemy.radius / 80.0),
            );
        }
        if let Some(beams) = enemy.sweep {
            list.expect(beams, enemy.position, enemy.radius, -late);
        }
        if let Some(telegraph) = enemy.telegraph {
            let due = telegraph.left.seconds() - late;
            list.expect(telegraph.danger, enemy.position + enemy.velocity * due, enemy.radius, due);
        }
    }
    for zone in &seen.zones {
        let due = zone.begins - late;
        if let Some(danger) = zone.danger {
            list.expect(danger, zone.position, 0.0, due);
        }
        // Judged from a little ahead, so that the way out of one looks better than staying in it.
        let begins = (due - 0.1).max(HORIZON / 2.0);
        if zone.lasts > 0.0 && due < FORESIGHT {
            let still = Shape::Disc { velocity: Vec2::ZERO };
            let lasts = (due + zone.lasts - begins).clamp(0.0, HORIZON / 2.0);
            list.add(zone.position, still, zone.radius, begins, lasts);
        }
    }
    keep_nearest(hazards, attention, |it| it.gap(from, it.begins));
}

pub fn keep_nearest<T>(items: &mut Vec<T>, count: usize, distance: impl Fn(&T) -> f32) {
    if items.len() > count {
        items.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        items.truncate(count);
    }
}
