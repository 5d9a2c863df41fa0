//! What only a machine shows: its entrance, parts that unfold, and the stumps of those shot off.

use super::DrawContext;
use super::figure::Pose;
use crate::app::fraction;
use crate::art::timing::LANDING;
use crate::art::{Entrance, Sprite, palette};
use crate::balance::schema::{Mount, Role};
use crate::math::{Vec2, lerp, vec2};
use crate::sim::{EnemyView, View};
use crate::window::gfx::{Painter, SpriteQuad};

/// How far up the screen a hull begins its fall.
const FALL: f32 = 420.0;
/// A stump's width for each pixel of its hull's radius.
const STUMP_WIDTH: f32 = 1.5;

/// A hull on its way in, or a part on its way out of the hull.
pub fn arriving<'a>(
    context: DrawContext<'_>,
    enemy: &EnemyView<'_>,
    style: Entrance,
    pose: Pose<'a>,
) -> Pose<'a> {
    if let Some(anchor) = pose.motion.anchor {
        let out = overshoot(1.0 - pose.motion.stowed);
        let tint = pose.tint.faded((4.0 * out).min(1.0));
        return Pose {
            at: anchor.lerp(pose.at, out),
            scale: pose.scale * lerp(0.3, 1.0, out),
            tint,
            ..pose
        };
    }
    let Some(part) = enemy.entrance.map(|it| it / LANDING).filter(|it| *it < 1.0) else {
        return pose;
    };
    let falling = |height: f32| (vec2(0.0, -FALL * height), 1.0 + 0.7 * height, 1.0);
    let (shift, scale, brightness) = match style {
        Entrance::Drop => falling(1.0 - part * part),
        Entrance::Descend => falling(0.6 * (1.0 - part).powi(2)),
        Entrance::Rise => {
            let tremble = 4.0 * fraction(context.settings.shake) * (context.time * 60.0).sin();
            (vec2(tremble, 0.0), lerp(0.4, 1.0, part * part), part)
        }
        Entrance::Appear => (Vec2::ZERO, lerp(2.2, 1.0, part.sqrt()), 1.0),
    };
    let presence = if style == Entrance::Appear { part * part } else { (4.0 * part).min(1.0) };
    let tint = pose.tint.shaded(brightness).faded(presence);
    Pose { at: pose.at + shift, scale: pose.scale * scale, tint, ..pose }
}

/// From 0 to 1, going a little too far on the way, as a thing does that locks into place.
fn overshoot(part: f32) -> f32 {
    let left = part - 1.0;
    (1.0 + left * left * (2.7 * left + 1.7)).max(0.0)
}

/// The shadow of a hull that has yet to land.
pub fn draw_looming(painter: &mut Painter, enemy: &EnemyView<'_>) {
    if let Some(part) = enemy.entrance.filter(|it| *it < LANDING && enemy.part.is_none()) {
        let width = enemy.radius * lerp(3.4, 5.0, part / LANDING);
        let shadow = SpriteQuad::soft(Sprite::named("shadow"), enemy.position, width);
        painter.sprite(shadow.tinted(palette::BLACK));
    }
}

/// The way from a hull's centre to each mount whose part has been shot off. An orbit leaves none.
pub fn stumps<'a>(view: View<'a>, hull: &EnemyView<'_>) -> impl Iterator<Item = Vec2> + use<'a> {
    let EnemyView { id, phase, facing, .. } = *hull;
    let mounts = view.rules().enemy.get(hull.kind).into_iter().flat_map(|it| it.part.iter());
    let is_due = move |mount: &Mount| {
        mount.from_phase.get() <= phase && mount.orbit_degrees_per_second.is_none()
    };
    let is_on = move |name: &str| {
        view.enemies().filter_map(|it| it.part).any(|it| it.owner == id && it.mount == name)
    };
    let bare = mounts.filter(move |(_, name, mount)| is_due(mount) && !is_on(name));
    bare.map(move |(.., mount)| mount.offset().unit_or(Vec2::RIGHT).rotated(facing))
}

pub fn draw_stumps(painter: &mut Painter, view: View<'_>, hull: &EnemyView<'_>, pose: &Pose<'_>) {
    for way in stumps(view, hull) {
        let at = pose.at + way * hull.radius;
        let stump = SpriteQuad::new(Sprite::named("stump"), at, STUMP_WIDTH * hull.radius);
        painter.sprite(stump.facing(way).tinted(pose.tint));
    }
}

/// It is a boss, a part, or a hull with mounts.
pub fn is_machinery(view: View<'_>, enemy: &EnemyView<'_>) -> bool {
    matches!(enemy.role, Role::Boss | Role::Part)
        || view.rules().enemy.get(enemy.kind).is_some_and(|it| !it.part.is_empty())
}
