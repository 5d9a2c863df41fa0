//! What a bot sees: the screen as it was a reaction time ago, carried forward as it was moving.

use std::collections::VecDeque;

use super::teamwork::Teamwork;
use crate::balance::Rules;
use crate::balance::schema::{Effect, Role};
use crate::math::{Rect, Ticks, Vec2, sweep, turn_between};
use crate::sim::{
    BodyId, Danger, Enclosure, EnemyView, PerSeat, PlayerView, Shield, ShotView, Team, Telegraph,
    View, ZoneState,
};

/// A bot looks and decides this often, in ticks.
pub const GLANCE_INTERVAL: u32 = 3;
/// It wastes no shot of which no more than this would get through.
const LEAST_OPENNESS: f32 = 0.5;
/// A shield this near the line of fire is in the way.
const SCREEN_BERTH: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct SeenEnemy {
    pub id: BodyId,
    /// Where it should be by now.
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub health: f32,
    pub airborne: bool,
    pub striking: bool,
    pub telegraph: Option<Telegraph>,
    pub sweep: Option<Danger>,
    pub facing: Vec2,
    pub role: Role,
    pub summoned: bool,
    pub shield: Option<Shield>,
    /// It heals others, calls them or hexes the floor, as anyone learns who has met it.
    pub supports: bool,
    /// The hull that it rides on, or else its own id.
    pub machine: BodyId,
    /// The share of its health that it has lost.
    pub wear: f32,
    pub exposed: bool,
}

impl SeenEnemy {
    /// The share of a shot from there that would get through.
    fn openness(&self, from: Vec2) -> f32 {
        let covers = |shield: &Shield| {
            let off_front = turn_between(self.facing.angle(), (from - self.position).angle());
            !shield.breaks && off_front.abs() <= shield.half_angle
        };
        1.0 - self.shield.filter(covers).map_or(0.0, |shield| shield.strength)
    }

    /// A boss, or a part of any machine. A ram does not throw it aside.
    pub fn is_massive(&self) -> bool {
        matches!(self.role, Role::Boss | Role::Part)
    }

    /// Not even a ram would hurt it.
    pub fn is_sealed(&self) -> bool {
        self.shield.is_some_and(|it| it.strength >= 1.0 && it.half_angle > 3.0 && !it.breaks)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SeenZone {
    pub position: Vec2,
    pub radius: f32,
    /// Seconds from the glance until it acts.
    pub begins: f32,
    pub lasts: f32,
    pub danger: Option<Danger>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenShot {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// How fast it is turning, in radians a second.
    pub curve: f32,
}

impl SeenShot {
    /// Its mean velocity over the next `seconds`: the chord of its curve.
    pub fn chord(&self, seconds: f32) -> Vec2 {
        self.turned(seconds / 2.0)
    }

    /// As it will be, if it goes on turning as it does.
    fn after(self, seconds: f32) -> Self {
        let position = self.position + self.chord(seconds) * seconds;
        Self { position, velocity: self.turned(seconds), ..self }
    }

    fn turned(&self, seconds: f32) -> Vec2 {
        if self.curve == 0.0 {
            self.velocity
        } else {
            self.velocity.rotated(Vec2::from_angle(self.curve * seconds))
        }
    }
}

#[derive(Debug, Default)]
pub struct Observation {
    /// How long ago all this was true.
    pub age: Ticks,
    pub heat: f32,
    pub enemies: Vec<SeenEnemy>,
    pub shots: Vec<SeenShot>,
    pub markers: Vec<Vec2>,
    pub zones: Vec<SeenZone>,
    /// A health orb that waits. Off screen, an arrow points to it.
    pub orb: Option<Vec2>,
    /// An elite's card, likewise.
    pub card: Option<Vec2>,
    /// The circle that is to be held, likewise.
    pub circle: Option<Vec2>,
    /// The ground that closing walls leave.
    pub enclosure: Option<Rect>,
    /// Where the edge of the screen points to an enemy beyond it, if none is in view.
    pub arrow: Option<Vec2>,
    /// The monolith that it has picked on the minimap.
    pub goal: Option<Vec2>,
    pub team: Teamwork,
}

impl Observation {
    /// All that it sees of the machine that this body belongs to, and for most enemies just that body.
    pub fn machine_of<'a>(&'a self, body: &'a SeenEnemy) -> impl Iterator<Item = &'a SeenEnemy> {
        self.enemies.iter().filter(|other| other.machine == body.machine)
    }

    /// The hull that a part rides on, if that is in view. Any other body is its own.
    pub fn hull_of<'a>(&'a self, body: &'a SeenEnemy) -> &'a SeenEnemy {
        let find = || self.enemies.iter().find(|other| other.id == body.machine);
        (body.role == Role::Part).then(find).flatten().unwrap_or(body)
    }

    /// Whether a shot at it from there is worth a bullet, given its shield and those in between.
    pub fn is_shootable(&self, enemy: &SeenEnemy, from: Vec2) -> bool {
        let screens = |other: &SeenEnemy| {
            other.openness(from) <= LEAST_OPENNESS
                && sweep(from, enemy.position - from, other.position, other.radius + SCREEN_BERTH)
                    .is_some()
        };
        !enemy.airborne && !self.enemies.iter().any(screens)
    }
}

#[derive(Debug)]
pub struct Perception {
    reaction: Ticks,
    /// Oldest first.
    glances: VecDeque<Observation>,
    supporters: Vec<String>,
    goal: Option<BodyId>,
}

impl Perception {
    pub fn new(rules: &Rules, reaction: Ticks) -> Self {
        let helps = |effect: &Effect| match effect {
            Effect::Summon(summon) => {
                !summon.required && rules.enemy[summon.enemy.id].role != Role::Missile
            }
            Effect::Zone(_) => true,
            other => other.then().iter().any(|passed| matches!(passed, Effect::Heal(_))),
        };
        let supporters = rules
            .enemy
            .iter()
            .filter(|(.., it)| it.role == Role::Regular && it.effects().any(helps));
        let supporters = supporters.map(|(_, name, _)| name.into()).collect();
        let blank = || Observation { age: reaction, ..Observation::default() };
        let count = reaction.0.div_ceil(GLANCE_INTERVAL) + 1;
        Self { reaction, glances: (0..count).map(|_| blank()).collect(), supporters, goal: None }
    }

    /// Takes in the screen, and returns the glance that has only now reached the hands.
    pub fn glance(&mut self, view: View<'_>, player: &PlayerView, team: Teamwork) -> &Observation {
        let mut seen = self.glances.pop_front().unwrap_or_default();
        let sight = view.sight();
        let late = self.reaction.seconds();
        seen.heat = player.heat;
        seen.team = team;
        seen.enemies.clear();
        let twist = view.twist();
        let light_of = |it: View<'_>| it.twist()?.light.map(|reach| (it.player().position, reach));
        let lights: PerSeat<_> = view.flying().filter_map(light_of).collect();
        // In the dark, an enemy is only a glint until it winds up.
        let is_lit = |enemy: &EnemyView<'_>| {
            enemy.telegraph.is_some()
                || lights.is_empty()
                || lights.iter().any(|(at, reach)| enemy.position.distance(*at) < *reach)
        };
        // A block is worth a thought only where there is a straight way to it.
        let matters = |enemy: &EnemyView<'_>| {
            enemy.in_view
                && is_lit(enemy)
                && (enemy.role != Role::Block
                    || view.walls().lane_is_clear(player.position, enemy.position, player.radius))
        };
        seen.enemies.extend(view.enemies().filter(matters).map(|enemy| SeenEnemy {
            id: enemy.id,
            position: enemy.position + enemy.velocity * late,
            velocity: enemy.velocity,
            radius: enemy.radius,
            health: enemy.health,
            airborne: enemy.airborne,
            striking: enemy.striking,
            telegraph: enemy.telegraph,
            sweep: enemy.sweep,
            facing: enemy.facing,
            role: enemy.role,
            summoned: enemy.summoned,
            shield: enemy.shield,
            supports: self.supporters.iter().any(|name| name == enemy.kind),
            machine: enemy.part.map_or(enemy.id, |part| part.owner),
            wear: 1.0 - enemy.health / enemy.max_health,
            exposed: enemy.exposed,
        }));
        let hostile =
            view.shots().filter(|it| it.team == Team::Hostile && sight.contains(it.position));
        seen.shots.clear();
        seen.shots.extend(hostile.map(|ShotView { position, velocity, radius, curve, .. }| {
            SeenShot { position, velocity, radius, curve }.after(late)
        }));
        let is_idle = seen.enemies.iter().all(|enemy| enemy.role == Role::Avoid);
        let beyond = is_idle.then(|| view.enemies().find(|enemy| enemy.required)).flatten();
        seen.arrow = beyond.map(|enemy| sight.nearest(enemy.position));
        seen.goal = view.monoliths().and_then(|_| self.keep_goal(view, player));
        let own = || view.pickups().filter(|it| it.owner.is_none_or(|seat| seat == view.seat()));
        let waiting = |is_card| own().find(|it| it.waits && it.is_card == is_card);
        [seen.orb, seen.card] = [false, true].map(|it| Some(sight.nearest(waiting(it)?.position)));
        seen.circle = twist.and_then(|it| it.circle).map(|it| sight.nearest(it.position));
        seen.enclosure = twist.and_then(|it| it.enclosure).map(Enclosure::rect);
        let zones =
            view.zones().filter(|it| it.team == Team::Hostile && it.state != ZoneState::Resting);
        seen.zones.clear();
        seen.zones.extend(zones.filter(|it| sight.inset(-it.radius).contains(it.position)).map(
            |zone| {
                let (begins, lasts) = match zone.state {
                    ZoneState::Warning => (zone.left.seconds(), zone.lasts.seconds()),
                    _ => (0.0, zone.left.seconds()),
                };
                let danger = zone.danger.filter(|_| zone.state == ZoneState::Warning);
                SeenZone { position: zone.position, radius: zone.radius, begins, lasts, danger }
            },
        ));
        seen.markers.clear();
        seen.markers.extend(view.markers().map(|it| it.position).filter(|at| sight.contains(*at)));
        self.glances.push_back(seen);
        &self.glances[0]
    }

    /// The nearest monolith, until it falls or another is in view.
    fn keep_goal(&mut self, view: View<'_>, player: &PlayerView) -> Option<Vec2> {
        let cost = |it: &EnemyView<'_>| {
            if self.goal == Some(it.id) || it.in_view {
                it.position.distance(player.position) - 1e6
            } else {
                it.position.distance(player.position)
            }
        };
        let monoliths = view.enemies().filter(|it| it.role == Role::Monolith);
        let goal = monoliths.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        self.goal = Some(goal.id);
        Some(goal.position)
    }
}
