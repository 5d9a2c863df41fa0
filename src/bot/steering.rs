//! Dodging and kiting: try the eight ways that keys can steer, and take the one that looks safest.

use std::f32::consts::FRAC_1_SQRT_2;

use super::hazards::{self, HORIZON, Hazard, keep_nearest};
use super::perception::{Observation, SeenEnemy};
use super::profile::Limits;
use crate::balance::Tile;
use crate::balance::schema::Role;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{Paths, PlayerView, View, Walls};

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
/// It is uneasy with an enemy nearer than this.
const COMFORT: f32 = 220.0;
/// Within this of the middle of a circle that it holds, it is drawn there ever less.
const CIRCLE_SLACK: f32 = 130.0;
/// It keeps this far from closing walls.
const WALL_BERTH: f32 = 50.0;
/// The heat that it must be able to spare for a dodge.
pub const DODGE_HEAT: f32 = 150.0;

/// Where the rest of the bot wants to be.
#[derive(Clone, Copy, Debug)]
pub enum Tactic {
    /// Anywhere safe and open.
    Roam,
    /// Within shooting distance.
    Seek { near: Vec2 },
    /// On that very spot.
    Fetch { at: Vec2 },
    /// Within ramming distance.
    Close { on: Vec2 },
    /// Through the target, now.
    Ram { heading: Vec2, lands: bool },
}

/// How it flies until the next glance.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub heading: Vec2,
    pub thrust: bool,
    /// Of being hit on the way.
    pub risk: f32,
}

#[derive(Debug, Default)]
pub struct Steering {
    heading: Vec2,
    paths: Paths,
    /// How many props stood when it last looked, and the walls with those. `None` where none ever did.
    obstacles: Option<(usize, Walls)>,
    hazards: Vec<Hazard>,
    bodies: Vec<Vec2>,
}

impl Steering {
    pub fn way_to(&mut self, view: View<'_>, player: &PlayerView, goal: Vec2) -> Vec2 {
        self.note_props(view);
        let walls = self.obstacles.as_ref().map_or(view.walls(), |(_, walls)| walls);
        if walls.lane_is_clear(player.position, goal, player.radius) {
            (goal - player.position).unit()
        } else {
            self.paths.direction(walls, player.position, goal, player.radius)
        }
    }

    fn note_props(&mut self, view: View<'_>) {
        let standing = view.props().count();
        if standing != self.obstacles.as_ref().map_or(0, |(count, _)| *count) {
            self.obstacles = Some((standing, view.walls_and_props()));
            self.paths = Paths::default();
        }
    }

    pub fn step(
        &mut self,
        view: View<'_>,
        player: &PlayerView,
        seen: &Observation,
        limits: &Limits,
        tactic: Tactic,
        headroom: f32,
    ) -> Move {
        self.note_props(view);
        self.list_threats(player, seen, limits.attention);
        let (pull, wariness) = match (tactic, seen.circle) {
            (Tactic::Close { on }, _) => (self.way_to(view, player, on) * 0.9, 0.1),
            (Tactic::Fetch { at }, _) => (self.way_to(view, player, at) * 0.9, 0.3),
            (_, Some(centre)) => {
                let pull = (centre.distance(player.position) / CIRCLE_SLACK).min(1.0) * 0.55;
                (self.way_to(view, player, centre) * pull, 0.8)
            }
            (Tactic::Seek { near }, _) => (self.way_to(view, player, near) * 0.45, 1.0),
            _ => (((seen.goal.unwrap_or(view.pad()) - player.position) / 1200.0).capped(0.3), 1.0),
        };
        let best_at = |speed: f32, headings: &[Vec2]| {
            let judged = headings.iter().map(|&heading| {
                let (risk, unease) = self.judge(view, player, heading * speed, wariness);
                let end = player.position + heading * (speed * HORIZON);
                let unease = unease + trespass(seen, end) + seen.team.unease(end);
                (2.0 * risk + unease - heading.dot(pull + self.heading * 0.08), risk, heading)
            });
            judged.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        };
        let (cost, mut risk, mut heading) = best_at(player.speed, &HEADINGS);
        let mut thrust = false;
        if risk > 0.6 && headroom > DODGE_HEAT {
            let speed = view.rules().core.thrust_speed_percent.of(player.speed);
            let (dash_cost, dash_risk, dash_heading) = best_at(speed, &HEADINGS[1..]);
            if dash_cost + 0.4 < cost {
                heading = dash_heading;
                thrust = true;
                risk = dash_risk;
            }
        }
        self.heading = heading;
        Move { heading, thrust, risk }
    }

    /// The risk of being hit on the way, and how poor a place it leads to.
    fn judge(
        &self,
        view: View<'_>,
        player: &PlayerView,
        velocity: Vec2,
        wariness: f32,
    ) -> (f32, f32) {
        let walls = self.obstacles.as_ref().map_or(view.walls(), |(_, walls)| walls);
        let from = player.position;
        let path = velocity * HORIZON;
        let nose = velocity.unit() * player.radius;
        let free = match walls.raycast_floor(from, path + nose) {
            1.0.. => 1.0,
            part => {
                ((path + nose) * part - nose).dot(path).max(0.0) / path.length_squared().max(1.0)
            }
        };
        let velocity = velocity * free;
        let risk = self.hazards.iter().map(|hazard| hazard.risk(from, velocity)).sum();

        let midway = from + velocity * (HORIZON / 2.0);
        let end = from + velocity * HORIZON;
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
    fn list_threats(&mut self, player: &PlayerView, seen: &Observation, attention: usize) {
        let from = player.position;
        hazards::list(player, seen, attention, &mut self.hazards);
        let walkers = seen
            .enemies
            .iter()
            .filter(|enemy| !enemy.airborne && !matches!(enemy.role, Role::Bonus | Role::Block));
        // A machine is one thing to keep away from, so only its nearest body counts.
        let gap = |body: &SeenEnemy| body.position.distance(from);
        let walkers = walkers.filter(|body| {
            !body.is_massive() || seen.machine_of(body).all(|other| gap(other) >= gap(body))
        });
        self.bodies.clear();
        self.bodies.extend(walkers.map(|enemy| enemy.position + enemy.velocity * (HORIZON / 2.0)));
        self.bodies.extend(&seen.markers);
        keep_nearest(&mut self.bodies, attention, |body| body.distance(from));
    }
}

/// How poor a place is for lying near or behind closing walls.
fn trespass(seen: &Observation, at: Vec2) -> f32 {
    let depth = |ground: Rect| ground.inset(WALL_BERTH).nearest(at).distance(at);
    seen.enclosure.map_or(0.0, |ground| 0.7 * depth(ground) / WALL_BERTH)
}
