//! What a bot sees: the screen as it was a reaction time ago, carried forward in straight lines.

use std::collections::VecDeque;

use crate::math::{Ticks, Vec2};
use crate::sim::{BodyId, PlayerView, Team, Telegraph, View};

/// A bot looks and decides this often, in ticks.
pub const GLANCE_INTERVAL: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub id: BodyId,
    /// Where it should be by now.
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub health: f32,
    pub airborne: bool,
    pub striking: bool,
    pub telegraph: Option<Telegraph>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenShot {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

#[derive(Debug, Default)]
pub struct Scene {
    /// How long ago all this was true.
    pub age: Ticks,
    pub heat: f32,
    pub enemies: Vec<Seen>,
    pub shots: Vec<SeenShot>,
    pub markers: Vec<Vec2>,
    /// Where the edge of the screen points to an enemy beyond it, if none is in view.
    pub arrow: Option<Vec2>,
}

#[derive(Debug)]
pub struct Eyes {
    reaction: Ticks,
    /// Oldest first.
    glances: VecDeque<Scene>,
}

impl Eyes {
    pub fn new(reaction: Ticks) -> Self {
        let blank = || Scene { age: reaction, ..Scene::default() };
        let count = reaction.0.div_ceil(GLANCE_INTERVAL) + 1;
        Self { reaction, glances: (0..count).map(|_| blank()).collect() }
    }

    /// Takes in the screen, and returns the glance that has only now reached the hands.
    pub fn glance(&mut self, view: View<'_>, player: &PlayerView) -> &Scene {
        let mut scene = self.glances.pop_front().unwrap_or_default();
        let (sight, late) = (view.sight(), self.reaction.seconds());
        scene.heat = player.heat;
        scene.enemies.clear();
        scene.enemies.extend(view.enemies().filter(|enemy| enemy.in_view).map(|enemy| Seen {
            id: enemy.id,
            position: enemy.position + enemy.velocity * late,
            velocity: enemy.velocity,
            radius: enemy.radius,
            health: enemy.health,
            airborne: enemy.airborne,
            striking: enemy.striking,
            telegraph: enemy.telegraph,
        }));
        let hostile =
            view.shots().filter(|it| it.team == Team::Hostile && sight.contains(it.position));
        scene.shots.clear();
        scene.shots.extend(hostile.map(|shot| SeenShot {
            position: shot.position + shot.velocity * late,
            velocity: shot.velocity,
            radius: shot.radius,
        }));
        scene.arrow = scene
            .enemies
            .is_empty()
            .then(|| view.enemies().next())
            .flatten()
            .map(|it| sight.nearest(it.position));
        scene.markers.clear();
        scene.markers.extend(view.markers().map(|it| it.position).filter(|at| sight.contains(*at)));
        self.glances.push_back(scene);
        &self.glances[0]
    }
}
