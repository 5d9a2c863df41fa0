//! Enemies and buildings, and the shields and statuses that any body may show.

use std::f32::consts::PI;

use super::DrawContext;
use super::figure::{self, Pose};
use crate::art::{Colour, Look, Looks, Motion, Sprite, Underlay, palette};
use crate::balance::schema::{Role, Status};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{BodyId, Danger, EnemyView, Shield, StatusView, View};
use crate::window::gfx::{CircleArc, Painter, SpriteQuad};

/// A sprite's width for each pixel of hit radius. Hulls reach a little past their circles.
pub const ENEMY_WIDTH: f32 = 4.3;
/// How high a lobbed shell rises.
const LOB_HEIGHT: f32 = 14.0;

/// What a mutation adds. It lies under the hull, which must still tell the roles apart.
pub fn mutation(view: View<'_>, looks: &Looks, role: Role, look: &Look) -> Option<Underlay> {
    let sprite = looks.attribute[view.mutation()?].mutation_overlay;
    let tint = look.colour.mix(palette::WHITE, 0.55).bytes();
    (role == Role::Regular).then_some(Underlay { sprite, tint })
}

/// Bodies in the air are drawn on top of everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Altitude {
    Ground,
    Air,
}

pub struct Bodies<'a> {
    pub(super) context: DrawContext<'a>,
    /// Gathered once for all bodies.
    statuses: Vec<(BodyId, StatusView<'a>)>,
}

impl<'a> Bodies<'a> {
    pub fn new(context: DrawContext<'a>) -> Self {
        Self { context, statuses: context.view.statuses() }
    }

    fn pose(&self, enemy: &EnemyView<'_>) -> Pose {
        let DrawContext { view, looks, jolts, blend, time, .. } = self.context;
        let look = looks.enemy(enemy.kind);
        let tension = enemy.telegraph.map_or(0.0, |telegraph| telegraph.progress);
        let height = if enemy.airborne { 4.0 * tension * (1.0 - tension) } else { 0.0 };
        let is_aiming = enemy.striking
            || enemy.shield.is_some()
            || enemy.sweep.is_some()
            || enemy.role == Role::Boss
            || enemy.telegraph.is_some_and(|it| !matches!(it.danger, Danger::Unknown));
        let heading =
            (enemy.facing + enemy.velocity / enemy.speed.max(1.0) * 0.6).unit_or(enemy.facing);
        Pose {
            at: enemy.previous.lerp(enemy.position, blend) - vec2(0.0, LOB_HEIGHT * height),
            facing: match enemy.role {
                Role::Block => Vec2::RIGHT,
                Role::Monolith => enemy.facing,
                _ if is_aiming => enemy.facing,
                _ => heading,
            },
            width: enemy.radius * ENEMY_WIDTH * look.size,
            scale: 1.0 + 0.4 * height,
            time: time + enemy.id.0 as f32 * 1.7,
            tension,
            jolt: jolts.of(enemy.id).for_radius(enemy.radius),
            tint: palette::WHITE,
            underlay: mutation(view, looks, enemy.role, look),
        }
    }

    pub fn draw_enemies(&self, painter: &mut Painter, altitude: Altitude) {
        let DrawContext { view, looks, settings, .. } = self.context;
        let enemies = view.enemies().filter(|enemy| enemy.airborne == (altitude == Altitude::Air));
        let posed: Vec<_> = enemies.map(|enemy| (self.pose(&enemy), enemy)).collect();
        figure::shadows(painter, posed.iter().map(|(pose, _)| pose), 1.0);
        for (pose, enemy) in &posed {
            let look = looks.enemy(enemy.kind);
            figure::draw(painter, look, pose);
            if settings.high_contrast {
                let outline = look.colour.mix(palette::WHITE, 0.3);
                painter.ring(pose.at, enemy.radius + 8.0, 2.0, outline);
            }
            if let Some(shield) = enemy.shield {
                let aiming = Pose { facing: enemy.facing, ..*pose };
                draw_shield(painter, &aiming, enemy.radius, shield, look.colour);
            }
            if enemy.exposed {
                stun_stars(painter, pose.at, enemy.radius, pose.time);
            }
            if enemy.role == Role::Avoid {
                painter.ring(pose.at, enemy.radius + 16.0, 2.0, palette::HEALTH.faded(0.7));
            }
            self.draw_statuses(painter, enemy.id, pose.at + vec2(0.0, enemy.radius * 1.2 + 16.0));
            if enemy.health < enemy.max_health && enemy.role != Role::Boss {
                health_bar(painter, pose.at, enemy, look.colour);
            }
        }
    }

    /// A row of small icons, centred on `at`.
    pub(super) fn draw_statuses(&self, painter: &mut Painter, id: BodyId, at: Vec2) {
        const PITCH: f32 = 19.0;
        let DrawContext { view, looks, .. } = self.context;
        // Gods' powers and their orbs show in other ways.
        let is_divine = |name: &str| {
            view.rules().school.values().any(|it| it.power.name == name || it.orb.name == name)
        };
        let own = || {
            self.statuses
                .iter()
                .filter(|(bearer, it)| *bearer == id && !is_divine(it.kind))
                .map(|(_, it)| it)
        };
        let first = at.x - (own().count() as f32 - 1.0) * PITCH / 2.0;
        for (index, status) in own().enumerate() {
            let look = looks.of::<Status>(status.kind);
            let at = vec2(first + index as f32 * PITCH, at.y);
            painter.sprite(SpriteQuad::new(look.icon, at, 19.0).tinted(look.colour));
            let pips = if status.stacks > 1 { status.stacks.min(5) } else { 0 };
            for pip in (0..pips).map(|pip| pip as f32 - (pips - 1) as f32 / 2.0) {
                let dot = Rect::around(at + vec2(pip * 4.0, 13.0), Vec2::splat(3.0));
                painter.rect(dot, look.colour);
            }
        }
    }

    pub fn draw_buildings(&self, painter: &mut Painter) {
        let DrawContext { view, looks, jolts, time, .. } = self.context;
        for building in view.buildings() {
            let look = looks.building(building.kind);
            let at = building.position;
            let radius = building.radius;
            let facing =
                if matches!(look.motion, Motion::Aim) { building.facing } else { Vec2::RIGHT };
            let pose = Pose {
                facing,
                jolt: jolts.of(building.id),
                tint: palette::WHITE.shaded(0.85),
                ..Pose::resting(at, radius * 4.0, time)
            };
            figure::draw(painter, look, &pose);
            let life = CircleArc {
                centre: at,
                radius: radius * 1.3 + 6.0,
                start: -PI / 2.0,
                sweep: 2.0 * PI * building.life,
            };
            painter.arc(life, 2.0, look.colour.faded(0.6));
        }
    }
}

/// The stronger the shield, the bolder its arc; one that a blow breaks is a thin bubble.
pub(super) fn draw_shield(
    painter: &mut Painter,
    pose: &Pose,
    radius: f32,
    shield: Shield,
    colour: Colour,
) {
    let arc = CircleArc {
        centre: pose.at,
        radius: radius * 1.65 + 5.0,
        start: pose.facing.angle() - shield.half_angle,
        sweep: 2.0 * shield.half_angle,
    };
    let width = if shield.breaks { 2.0 } else { 1.5 + 4.0 * shield.strength };
    let light = colour.mix(palette::WHITE, 0.65).faded(0.45 + 0.5 * shield.strength);
    painter.arc(arc, width, light);
}

fn health_bar(painter: &mut Painter, at: Vec2, enemy: &EnemyView<'_>, colour: Colour) {
    let bar = Rect::around(at - vec2(0.0, enemy.radius + 15.0), vec2(enemy.radius * 2.0, 3.0));
    let full = bar.w * enemy.health / enemy.max_health;
    painter.rect(Rect { x: bar.x + full, w: bar.w - full, ..bar }, palette::BLACK.faded(0.8));
    painter.rect(Rect { w: full, ..bar }, colour);
}

/// Stars circle whatever is open to more damage.
fn stun_stars(painter: &mut Painter, at: Vec2, radius: f32, time: f32) {
    for place in 0..3 {
        let way = Vec2::from_angle(time * 6.0 + place as f32 * 2.0 * PI / 3.0);
        let star =
            SpriteQuad::new(Sprite::named("icon_score"), at + way * (radius * 1.3 + 6.0), 16.0);
        painter.sprite(star.facing(way).tinted(palette::COIN));
    }
}
