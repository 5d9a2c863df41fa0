//! A dead boss, which burns and loses its parts one by one before it blows up.

use std::f32::consts::TAU;

use super::emitting::{Allowance, Burst};
use crate::art::noise::luck;
use crate::art::timing::DETONATION_SECONDS;
use crate::art::{Assets, palette};
use crate::math::{Vec2, lerp, vec2};
use crate::sim::BodyId;
use crate::window::gfx::{Painter, Shader};
use crate::window::world::Motion;
use crate::window::world::bodies::ENEMY_WIDTH;
use crate::window::world::figure::{Figure, Pose};

const RAYS: i32 = 9;
/// The first part goes this long after the killing blow, and the last this long before the end.
const PAUSE_SECONDS: f32 = 0.25;

/// A body as it was when it died.
pub struct Remains {
    pub kind: String,
    pub at: Vec2,
    pub radius: f32,
    pub motion: Motion,
}

impl Remains {
    pub fn burst(&self, assets: &Assets) -> Burst {
        Burst::at(self.at).sized(self.radius).coloured(assets.looks().enemy(&self.kind).colour)
    }

    pub fn figure<'a>(
        &self,
        assets: &'a Assets,
        change: impl FnOnce(Pose<'a>) -> Pose<'a>,
    ) -> Figure<'a> {
        let look = assets.looks().enemy(&self.kind);
        let motion = self.motion.for_radius(f32::MAX);
        let resting = Pose::resting(self.at, self.radius * ENEMY_WIDTH * look.size, 0.0);
        let pose =
            Pose { motion, is_inked: true, aim: Vec2::from_angle(motion.heading), ..resting };
        Figure::new(look, assets.visuals().rig(look.sprite), change(pose))
    }
}

pub struct Wreck {
    pub id: BodyId,
    pub hull: Remains,
    /// The last goes first.
    pub parts: Vec<Remains>,
    /// How many coins it will spill.
    pub coins: u32,
    age: f32,
    parts_lost: usize,
}

impl Wreck {
    pub fn new(id: BodyId, hull: Remains, coins: u32) -> Self {
        Self { id, hull, parts: Vec::new(), coins, age: 0.0, parts_lost: 0 }
    }

    /// Returns a part whose time has come.
    pub fn advance(&mut self, dt: f32) -> Option<Remains> {
        self.age += dt;
        self.hull.motion.fail(dt);
        self.parts.iter_mut().for_each(|part| part.motion.fail(dt));
        let turn = self.parts_lost as f32 / (self.parts_lost + self.parts.len()).max(1) as f32;
        let due = lerp(PAUSE_SECONDS, DETONATION_SECONDS - PAUSE_SECONDS, turn);
        let lost = self.parts.pop_if(|_| self.age >= due);
        self.parts_lost += usize::from(lost.is_some());
        lost
    }

    pub fn is_spent(&self) -> bool {
        self.age >= DETONATION_SECONDS
    }

    pub fn draw(&self, painter: &mut Painter, assets: &Assets, allowance: Allowance) {
        let part = (self.age / DETONATION_SECONDS).min(1.0);
        let shudder = vec2((self.age * 67.0).sin(), (self.age * 83.0).sin())
            * (lerp(1.0, 5.0, part) * allowance.shake);
        let tint = palette::WHITE.mix(palette::HEAT, 0.55 * part);
        let bodies = [&self.hull].into_iter().chain(&self.parts);
        let posed = bodies.map(|body| {
            body.figure(assets, |mut pose| {
                pose.motion.flash = 0.7 * allowance.flash * part.powi(6);
                Pose { at: pose.at + shudder, scale: 1.0 + 0.1 * part.powi(8), tint, ..pose }
            })
        });
        let figures: Vec<_> = posed.collect();
        figures.iter().for_each(|figure| figure.draw_arm(painter));
        figures.iter().for_each(|figure| figure.draw(painter));
        self.draw_rays(painter, part, allowance.flash);
    }

    /// Light breaks out of it, one crack after another.
    fn draw_rays(&self, painter: &mut Painter, part: f32, strength: f32) {
        let Remains { at, radius, .. } = self.hull;
        let light = palette::HEAT.mix(palette::WHITE, 0.6).glowing(0.7 * strength);
        painter.set_shader(Shader::Blended);
        for ray in 0..RAYS {
            let grown = (5.0 * (part - 0.3 - 0.55 * ray as f32 / RAYS as f32)).clamp(0.0, 1.0);
            let [stray, length] = [0, 1].map(|roll| luck(ray, roll, self.id.0));
            // Steps of four ninths of a turn spread each new ray far from the last.
            let way = Vec2::from_angle(
                TAU * (4.0 * ray as f32 + 0.6 * stray) / RAYS as f32 + 0.25 * part,
            );
            let root = at + way * (0.2 * radius);
            let tip = root + way * (grown * radius * lerp(3.5, 6.5, length));
            let across = way.perpendicular() * (grown * radius * lerp(0.25, 0.55, stray));
            let colour = |corner| if corner == root { light } else { palette::CLEAR };
            painter.polygon(&[root, tip - across, tip + across], colour);
        }
        painter.reset();
    }
}
