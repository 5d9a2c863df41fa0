//! Enemies and buildings, and the shields and statuses that any body may show.

use std::cmp::Reverse;
use std::f32::consts::PI;

use super::DrawContext;
use super::figure::{Figure, Pose};
use super::machines;
use crate::art::{Colour, Look, Looks, Sprite, Underlay, palette};
use crate::balance::schema::{Role, Status};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{BodyId, EnemyView, Shield, StatusView, View};
use crate::window::gfx::{CircleArc, Painter, SpriteQuad};

/// A sprite's width for each pixel of hit radius. Hulls reach a little past their circles.
pub const ENEMY_WIDTH: f32 = 4.0;
/// How high a lobbed shell rises.
const LOB_HEIGHT: f32 = 14.0;

/// What a mutation adds. It lies under the hull, which must still tell the roles apart.
pub fn mutation(view: View<'_>, looks: &Looks, role: Role, look: &Look) -> Option<Underlay> {
    let sprite = looks.attribute[view.mutation()?].mutation_overlay;
    let tint = look.colour.mix(palette::WHITE, 0.55).bytes();
    (role == Role::Regular).then_some(Underlay { sprite, tint })
}

pub fn figure<'a>(context: DrawContext<'a>, enemy: &EnemyView<'_>) -> Figure<'a> {
    let DrawContext { view, looks, visuals, motions, blend, time, .. } = context;
    let look = looks.enemy(enemy.kind);
    let flown = enemy.telegraph.filter(|_| enemy.airborne).map_or(0.0, |it| it.progress);
    let height = 4.0 * flown * (1.0 - flown);
    // A part is bolted on, so it gives as little as something larger would.
    let bulk = if enemy.part.is_some() { 1.4 } else { 1.0 };
    let mut motion = motions.of(enemy.id).for_radius(bulk * enemy.radius);
    let lag = (enemy.previous - enemy.position) * (1.0 - blend);
    motion.anchor = enemy.part.map(|part| part.anchor + lag);
    let at =
        enemy.previous.lerp(enemy.position, blend) + motion.nudge - vec2(0.0, LOB_HEIGHT * height);
    let pose = Pose {
        aim: enemy.facing,
        is_inked: true,
        scale: 1.0 + 0.4 * height,
        motion,
        tint: palette::WHITE.shaded(1.0 - 0.4 * motion.dormant),
        underlay: mutation(view, looks, enemy.role, look),
        ..Pose::resting(at, enemy.radius * ENEMY_WIDTH * look.size, time + enemy.id.0 as f32 * 1.7)
    };
    let rig = visuals.rig(look.sprite);
    Figure::new(look, rig, machines::arriving(context, enemy, rig.entrance, pose))
}

/// A plain crowd is drawn under warnings and other enemies, and bodies in the air on top of everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Altitude {
    Underfoot,
    Ground,
    Air,
}

impl Altitude {
    fn of(enemy: &EnemyView<'_>, looks: &Looks) -> Self {
        match enemy.airborne {
            true => Self::Air,
            false if looks.enemy(enemy.kind).plain => Self::Underfoot,
            false => Self::Ground,
        }
    }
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

    pub fn draw_enemies(&self, painter: &mut Painter, altitude: Altitude) {
        let DrawContext { view, looks, settings, .. } = self.context;
        let visible = painter.visible();
        let shows = |it: &EnemyView<'_>| {
            Altitude::of(it, looks) == altitude
                && visible.inset(-4.0 * it.radius).contains(it.position)
        };
        let mut posed: Vec<_> = view
            .enemies()
            .filter(shows)
            .map(|enemy| (figure(self.context, &enemy), enemy))
            .collect();
        // Each segment lies under the one before it, and all of them under the head.
        posed.sort_by_key(|(_, enemy)| Reverse(enemy.part.and_then(|part| part.segment)));
        if altitude != Altitude::Underfoot {
            posed.iter().for_each(|(figure, _)| figure.draw_shadow(painter));
        }
        painter.reset();
        for (figure, enemy) in &posed {
            machines::draw_looming(painter, enemy);
            figure.draw_arm(painter);
        }
        for (figure, enemy) in &posed {
            figure.draw(painter);
            machines::draw_stumps(painter, view, enemy, &figure.pose);
            wind_up_glare(painter, &figure.pose, enemy);
        }
        for (Figure { pose, .. }, enemy) in &posed {
            let Look { colour, plain, .. } = *looks.enemy(enemy.kind);
            if settings.high_contrast {
                painter.ring(pose.at, enemy.radius + 8.0, 2.0, colour.mix(palette::WHITE, 0.3));
            }
            // One bubble, the hull's, stands for a whole machine that cannot be hurt.
            let is_own =
                |it: &Shield| enemy.entrance.is_none() && !(enemy.part.is_some() && it.is_total());
            if let Some(shield) = enemy.shield.filter(is_own) {
                draw_shield(painter, pose.at, enemy.facing, enemy.radius, shield, colour);
            }
            if enemy.exposed {
                stun_stars(painter, pose.at, enemy.radius, pose.time);
            }
            if enemy.role == Role::Avoid {
                painter.ring(pose.at, enemy.radius + 16.0, 2.0, palette::HEALTH.faded(0.7));
            }
            self.draw_statuses(painter, enemy.id, pose.at + vec2(0.0, enemy.radius * 1.2 + 16.0));
            if enemy.health < enemy.max_health && enemy.role != Role::Boss && !plain {
                health_bar(painter, pose.at, enemy, colour);
            }
        }
    }

    /// A row of small icons, centred on `at`.
    pub(super) fn draw_statuses(&self, painter: &mut Painter, id: BodyId, at: Vec2) {
        const PITCH: f32 = 19.0;
        let DrawContext { view, looks, settings, .. } = self.context;
        // Gods' powers and their orbs show in other ways.
        let is_divine = |name: &str| {
            view.rules().school.values().any(|it| it.power.name == name || it.orb.name == name)
        };
        // An aura says it better, unless it is on the player or high contrast has taken it away.
        let has_aura = |name: &str| {
            view.of_body(id).is_none()
                && !settings.high_contrast
                && looks.of::<Status>(name).aura.is_some()
        };
        let own = || {
            self.statuses
                .iter()
                .filter(|(bearer, it)| *bearer == id && !is_divine(it.kind) && !has_aura(it.kind))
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
        let DrawContext { view, looks, visuals, motions, time, .. } = self.context;
        for building in view.buildings() {
            let look = looks.building(building.kind);
            let at = building.position;
            let radius = building.radius;
            let pose = Pose {
                aim: building.facing,
                motion: motions.of(building.id),
                tint: palette::WHITE.shaded(0.85),
                ..Pose::resting(at, radius * 4.0 * look.size, time)
            };
            let figure = Figure::new(look, visuals.rig(look.sprite), pose);
            figure.draw_shadow(painter);
            figure.draw(painter);
            let life = CircleArc {
                centre: at,
                radius: radius * 1.3 * look.size + 6.0,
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
    at: Vec2,
    facing: Vec2,
    radius: f32,
    shield: Shield,
    colour: Colour,
) {
    let arc = CircleArc {
        centre: at,
        radius: radius * 1.65 + 5.0,
        start: facing.angle() - shield.half_angle,
        sweep: 2.0 * shield.half_angle,
    };
    let width = if shield.breaks { 2.0 } else { 1.0 + 2.0 * shield.strength };
    let light = colour.mix(palette::WHITE, 0.65).faded(0.45 + 0.5 * shield.strength);
    painter.inner_glow(arc, 0.3 * arc.radius, light.glowing(0.4));
    painter.arc(arc, width, light);
}

/// Its core burns brighter as an attack comes, wherever that is aimed.
fn wind_up_glare(painter: &mut Painter, pose: &Pose<'_>, enemy: &EnemyView<'_>) {
    let charge = pose.motion.wind_up;
    if charge > 0.05 && !enemy.airborne {
        let at = pose.at + pose.aim * (0.5 * enemy.radius);
        let glare =
            SpriteQuad::soft(Sprite::named("flare"), at, (30.0 + 2.0 * enemy.radius) * charge);
        let light = palette::DANGER.mix(palette::WHITE, 0.6 * charge).glowing(charge);
        painter.sprite(glare.facing(Vec2::from_angle(2.0 * charge)).tinted(light));
    }
}

fn health_bar(painter: &mut Painter, at: Vec2, enemy: &EnemyView<'_>, colour: Colour) {
    let bar = Rect::around(at - vec2(0.0, enemy.radius + 15.0), vec2(enemy.radius * 1.6, 2.5));
    let full = bar.w * enemy.health / enemy.max_health;
    painter.rect(Rect { x: bar.x + full, w: bar.w - full, ..bar }, palette::BLACK.faded(0.8));
    painter.rect(Rect { w: full, ..bar }, colour);
}

/// Stars circle whatever is open to more damage.
fn stun_stars(painter: &mut Painter, at: Vec2, radius: f32, time: f32) {
    for place in 0..2 {
        let way = Vec2::from_angle(time * 6.0 + place as f32 * PI);
        let star =
            SpriteQuad::new(Sprite::named("icon_score"), at + way * (radius * 1.1 + 4.0), 13.0);
        painter.sprite(star.facing(way).tinted(palette::COIN));
    }
}
