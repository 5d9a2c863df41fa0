//! Drawing the drone and its enemies: shadow, light, hull and one moving part.

use std::f32::consts::PI;

use super::effects::{Effects, Jolt};
use super::painter::{Ink, Painter, Round, Stamp};
use crate::app::{Settings, fraction};
use crate::art::{Colour, Look, Motion, Sprite, Underlay, looks, palette};
use crate::balance::schema::{Role, School, Status};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{BodyId, CoreState, Danger, EnemyView, PlayerView, Shield, StatusView, View};

/// A sprite's width for each pixel of hit radius. Hulls reach a little past their circles.
pub const ENEMY_WIDTH: f32 = 4.3;
pub const PLAYER_WIDTH: f32 = 5.4;
pub const POWER_WIDTH: f32 = 190.0;
/// How high a lobbed shell rises.
const LOB_HEIGHT: f32 = 14.0;

pub struct Pose {
    pub at: Vec2,
    pub facing: Vec2,
    pub width: f32,
    pub scale: f32,
    pub time: f32,
    /// From 0 to 1 as it winds up.
    pub tension: f32,
    pub jolt: Jolt,
    pub tint: Colour,
}

impl Pose {
    pub fn idling(at: Vec2, width: f32, time: f32) -> Self {
        let facing = Vec2::from_angle(-PI / 2.0 + 0.12 * (time * 0.7).sin());
        let at = at + vec2(0.0, width * 0.012 * (time * 1.7).sin());
        let jolt = Jolt::recoiling(0.25 + 0.25 * (time * 2.3).sin());
        Self { at, facing, width, scale: 1.0, time, tension: 0.0, jolt, tint: palette::WHITE }
    }

    fn stamp(&self, sprite: Sprite) -> Stamp {
        let at = self.at - self.facing * (self.jolt.recoil * self.width / 24.0);
        let stamp = Stamp::new(sprite, at, self.width).facing(self.facing).tinted(self.tint);
        Stamp {
            whiteness: self.jolt.flash.min(1.0),
            ..stamp.scaled(self.scale * (1.0 + self.jolt.swell))
        }
    }
}

pub fn shadows<'a>(painter: &mut Painter, poses: impl IntoIterator<Item = &'a Pose>, height: f32) {
    for pose in poses {
        let at = pose.at + vec2(4.0, 7.0) * (height + 8.0 * (pose.scale - 1.0).max(0.0));
        painter.round(at, pose.width * pose.scale * 0.26, Round::new(palette::BLACK, 0.85, 0.0));
    }
    painter.use_ink(Ink::Sprites);
}

/// What a mutation adds, in the body's own colour and under its hull, which must still tell the roles apart.
pub fn mutation(view: View<'_>, role: Role, look: &Look) -> Option<Underlay> {
    let sprite = looks().attribute[view.mutation()?].mutation_overlay;
    (role == Role::Regular)
        .then(|| Underlay { sprite, tint: look.colour.mix(palette::WHITE, 0.55).bytes() })
}

pub fn figure(painter: &mut Painter, look: &Look, pose: &Pose) {
    mutant(painter, look, pose, None);
}

fn mutant(painter: &mut Painter, look: &Look, pose: &Pose, underlay: Option<Underlay>) {
    let Some(part) = look.part else {
        return painter.stamp(pose.stamp(look.sprite).facing(Vec2::from_angle(pose.time * 7.0)));
    };
    let hull = Stamp { underlay, ..pose.stamp(look.sprite) };
    painter.stamp(if matches!(look.motion, Motion::Aim) { hull.facing(Vec2::RIGHT) } else { hull });
    let (part, wave) = (pose.stamp(part), |rate: f32| (pose.time * rate).sin());
    painter.stamp(match look.motion {
        Motion::Spin => part.facing(Vec2::from_angle(pose.time * 2.5 + 6.0 * pose.tension)),
        Motion::Pulse => part.scaled(1.0 + 0.06 * wave(4.0) + 0.3 * pose.tension),
        Motion::Bite => part.stretched(1.0, 0.95 + 0.1 * wave(11.0) + 0.35 * pose.tension),
        Motion::Flutter => part.stretched(1.0, 0.88 + 0.17 * wave(38.0)),
        Motion::Recoil | Motion::Aim => {
            let back = (pose.jolt.recoil + pose.tension) * pose.width / 22.0;
            Stamp { at: part.at - pose.facing * back, ..part }
        }
    });
}

pub struct Cast<'a> {
    pub view: View<'a>,
    pub effects: &'a Effects,
    pub settings: &'a Settings,
    pub blend: f32,
    pub statuses: Vec<(BodyId, StatusView<'a>)>,
}

impl Cast<'_> {
    fn pose(&self, enemy: &EnemyView<'_>) -> Pose {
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
            at: enemy.previous.lerp(enemy.position, self.blend) - vec2(0.0, LOB_HEIGHT * height),
            facing: match enemy.role {
                Role::Block => Vec2::RIGHT,
                Role::Monolith => enemy.facing,
                _ if is_aiming => enemy.facing,
                _ => heading,
            },
            width: enemy.radius * ENEMY_WIDTH * looks().enemy(enemy.kind).size,
            scale: 1.0 + 0.4 * height,
            time: self.effects.time + enemy.id.0 as f32 * 1.7,
            tension,
            jolt: self.effects.jolt(enemy.id).for_radius(enemy.radius),
            tint: palette::WHITE,
        }
    }

    /// Those on the ground, or those in the air, which go on top of everything.
    pub fn draw_enemies(&self, painter: &mut Painter, airborne: bool) {
        let enemies = self.view.enemies().filter(|enemy| enemy.airborne == airborne);
        let posed: Vec<_> = enemies.map(|enemy| (self.pose(&enemy), enemy)).collect();
        shadows(painter, posed.iter().map(|(pose, _)| pose), 1.0);
        for (pose, enemy) in &posed {
            let look = looks().enemy(enemy.kind);
            mutant(painter, look, pose, mutation(self.view, enemy.role, look));
            if self.settings.high_contrast {
                painter.ring(
                    pose.at,
                    enemy.radius + 8.0,
                    2.0,
                    look.colour.mix(palette::WHITE, 0.3),
                );
            }
            if let Some(shield) = enemy.shield {
                guard(painter, (pose.at, enemy.facing), enemy.radius, shield, look.colour);
            }
            if enemy.exposed {
                dizzy(painter, pose.at, enemy.radius, pose.time);
            }
            if enemy.role == Role::Avoid {
                painter.ring(pose.at, enemy.radius + 16.0, 2.0, palette::HEALTH.faded(0.7));
            }
            self.draw_statuses(painter, enemy.id, pose.at + vec2(0.0, enemy.radius * 1.2 + 16.0));
            if enemy.health < enemy.max_health && enemy.role != Role::Boss {
                let bar = Rect::around(
                    pose.at - vec2(0.0, enemy.radius + 15.0),
                    vec2(enemy.radius * 2.0, 3.0),
                );
                let full = bar.w * enemy.health / enemy.max_health;
                painter.rect(
                    Rect { x: bar.x + full, w: bar.w - full, ..bar },
                    palette::BLACK.faded(0.8),
                );
                painter.rect(Rect { w: full, ..bar }, look.colour);
            }
        }
    }

    /// A row of small icons, centred on `at`.
    fn draw_statuses(&self, painter: &mut Painter, id: BodyId, at: Vec2) {
        const PITCH: f32 = 19.0;
        // Gods' powers and their orbs show in other ways.
        let is_divine = |name: &str| {
            self.view.rules().school.values().any(|it| it.power.name == name || it.orb.name == name)
        };
        let own = || {
            self.statuses
                .iter()
                .filter(|(bearer, it)| *bearer == id && !is_divine(it.kind))
                .map(|(_, it)| it)
        };
        let first = at.x - (own().count() as f32 - 1.0) * PITCH / 2.0;
        for (index, status) in own().enumerate() {
            let (look, at) =
                (looks().of::<Status>(status.kind), vec2(first + index as f32 * PITCH, at.y));
            painter.stamp(Stamp::new(look.icon, at, 19.0).tinted(look.colour));
            let pips = if status.stacks > 1 { status.stacks.min(5) } else { 0 };
            for pip in (0..pips).map(|pip| pip as f32 - (pips - 1) as f32 / 2.0) {
                painter
                    .rect(Rect::around(at + vec2(pip * 4.0, 13.0), Vec2::splat(3.0)), look.colour);
            }
        }
    }

    pub fn draw_buildings(&self, painter: &mut Painter) {
        for building in self.view.buildings() {
            let (look, at, radius) =
                (looks().building(building.kind), building.position, building.radius);
            let (time, jolt) = (self.effects.time, self.effects.jolt(building.id));
            let facing =
                if matches!(look.motion, Motion::Aim) { building.facing } else { Vec2::RIGHT };
            let pose = Pose {
                at,
                facing,
                width: radius * 4.0,
                scale: 1.0,
                time,
                tension: 0.0,
                jolt,
                tint: palette::WHITE.shaded(0.85),
            };
            figure(painter, look, &pose);
            painter.arc(
                at,
                radius * 1.3 + 6.0,
                (-PI / 2.0, 2.0 * PI * building.life),
                2.0,
                look.colour.faded(0.6),
            );
        }
    }

    /// What a god puts around the drone: it bursts open, holds, and fades.
    fn draw_power(&self, painter: &mut Painter, pose: &Pose) {
        let Some(power) = self.view.power() else { return };
        let look = looks().of::<School>(power.school);
        let (opening, presence) =
            ((power.age.seconds() * 4.0).min(1.0), (power.left.seconds() * 1.5).min(1.0));
        let facing = match look.motion {
            Motion::Aim => pose.facing,
            Motion::Spin => Vec2::from_angle(pose.time * 0.9),
            _ => Vec2::RIGHT,
        };
        let stamp =
            Stamp::new(look.sprite.unwrap_or(Sprite::named("pad_ring")), pose.at, POWER_WIDTH)
                .facing(facing);
        let swell = opening * (2.0 - opening) * (1.0 + 0.04 * (pose.time * 6.0).sin());
        painter.stamp(stamp.scaled(swell).tinted(look.colour.faded(0.8 * presence)));
    }

    pub fn draw_player(&self, painter: &mut Painter, player: &PlayerView) {
        let (at, time) = (player.previous.lerp(player.position, self.blend), self.effects.time);
        let warmth = player.heat / self.view.rules().core.shutdown.get();
        let blinks = player.safe && (time * 10.0).fract() < 0.5;
        let mut jolt = self.effects.jolt(BodyId::PLAYER);
        // It blinks white and never dim: just after a hit is when it must be easiest to find.
        jolt.flash = jolt.flash.max(0.6 * f32::from(blinks) * fraction(self.settings.flash));
        let tint = match player.core {
            CoreState::Shutdown => palette::WHITE.shaded(0.7),
            _ => palette::WHITE,
        };
        let pose = Pose {
            at,
            facing: Vec2::from_angle(player.facing),
            width: player.radius * PLAYER_WIDTH,
            scale: 1.0,
            time,
            tension: 0.0,
            jolt,
            tint,
        };
        let look = looks().drone(self.view.drone());
        let lamp = if player.core == CoreState::Shutdown { palette::HEAT } else { look.colour };
        painter.round(at, 58.0, Round::new(lamp.glowing(1.0), 0.22, 0.0));
        shadows(painter, [&pose], 1.0);
        if player.safe {
            painter.ring(at, player.radius + 15.0, 2.0, palette::PLAYER);
        }
        if player.thrusting {
            let (heading, length) =
                (player.velocity.unit_or(pose.facing), 64.0 + 9.0 * (time * 53.0).sin());
            let flame =
                Stamp::soft(Sprite::named("flame"), at - heading * (6.0 + 0.44 * length), length)
                    .facing(heading);
            painter.stamp(flame.tinted(flame_colour(warmth)));
            painter.stamp(flame.stretched(0.8, 0.45).tinted(palette::WHITE.glowing(0.8)));
        }
        self.draw_power(painter, &pose);
        figure(painter, look, &pose);
        if let Some(shield) = self.view.player_shield() {
            guard(painter, (at, pose.facing), player.radius, shield, look.colour);
        }
        if self.settings.high_contrast {
            painter.ring(at, player.radius + 12.0, 2.5, palette::WHITE);
        }
        if warmth > 0.0 {
            painter.use_ink(Ink::Wash);
            self.heat_arc(painter, at, player, warmth);
            painter.use_ink(Ink::Sprites);
        }
        self.draw_statuses(painter, BodyId::PLAYER, at + vec2(0.0, player.radius + 22.0));
    }

    /// Heat shows where the eyes are.
    fn heat_arc(&self, painter: &mut Painter, at: Vec2, player: &PlayerView, warmth: f32) {
        const START: f32 = 0.75 * PI;
        const SWEEP: f32 = 1.5 * PI;
        let (core, radius, presence) =
            (&self.view.rules().core, player.radius + 21.0, (warmth * 12.0).min(1.0));
        let colour = match player.core {
            CoreState::Shutdown => palette::ENEMY,
            _ if player.hot => palette::HEAT.mix(palette::WHITE, 0.45),
            _ => palette::HEAT,
        };
        painter.arc(at, radius, (START, SWEEP), 5.0, palette::STEEL.faded(0.7 * presence));
        painter.arc(
            at,
            radius,
            (START, SWEEP * warmth),
            if player.hot { 6.0 } else { 4.5 },
            colour.faded(presence),
        );
        let mark = if player.core == CoreState::Shutdown {
            core.recovery.get()
        } else {
            core.warning.get()
        };
        let out = Vec2::from_angle(START + SWEEP * mark / core.shutdown.get());
        painter.line(
            at + out * (radius - 5.0),
            at + out * (radius + 5.0),
            2.0,
            palette::TEXT.faded(presence),
        );
    }
}

/// The stronger the shield, the bolder its arc; one that a blow breaks is a thin bubble.
fn guard(
    painter: &mut Painter,
    (at, facing): (Vec2, Vec2),
    radius: f32,
    shield: Shield,
    colour: Colour,
) {
    let span = (facing.angle() - shield.half_angle, 2.0 * shield.half_angle);
    let width = if shield.breaks { 2.0 } else { 1.5 + 4.0 * shield.strength };
    let light = colour.mix(palette::WHITE, 0.65).faded(0.45 + 0.5 * shield.strength);
    painter.arc(at, radius * 1.65 + 5.0, span, width, light);
}

/// Sparks circle whatever is open to more damage.
fn dizzy(painter: &mut Painter, at: Vec2, radius: f32, time: f32) {
    for place in 0..3 {
        let way = Vec2::from_angle(time * 6.0 + place as f32 * 2.0 * PI / 3.0);
        let star = Stamp::new(Sprite::named("icon_score"), at + way * (radius * 1.3 + 6.0), 16.0);
        painter.stamp(star.facing(way).tinted(palette::COIN));
    }
}

/// Flames and trails whiten with heat.
pub fn flame_colour(warmth: f32) -> Colour {
    palette::HEAT.mix(palette::WHITE, warmth * warmth)
}
