//! The light map of High quality: all that shines, drawn small and blurred. The ground reads it as both
//! light and bloom, so bodies and shots stay crisp on top of it.

use std::f32::consts::TAU;

use crate::art::{Colour, palette};
use crate::balance::schema::Zone;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{CoreState, Team, Walls};
use crate::window::fx::Effects;
use crate::window::gfx::{Corner, LIGHT_MAP, Painter, Shader, Source, Target, corners_of};
use crate::window::world::power::Power;
use crate::window::world::{DrawContext, share_among, shots, zones};

/// A light wider than this casts the walls' shadows.
const SHADOWING_RADIUS: f32 = 150.0;
const RAYS: u32 = 96;
/// Light reaches this far onto a wall that stops it.
const SPILL: f32 = 14.0;
const MOST_SHADOWING_LIGHTS: usize = 5;
/// For each team.
const MOST_SHOT_LIGHTS: usize = 40;

/// The painter's camera must be set before and afterwards.
pub fn draw(painter: &mut Painter, context: DrawContext<'_>, effects: &Effects, stage: Rect) {
    painter.draw_to(Some(Target::Light));
    painter.set_zoomed_camera(stage.corner(), Vec2::ZERO, LIGHT_MAP.x / stage.w);
    painter.set_shader(Shader::Opaque);
    painter.rect(stage.inset(-10.0), palette::BLACK);
    painter.reset();
    effects.trails.iter().for_each(|trail| trail.draw(painter));
    effects.draw_glow(painter);
    painter.set_shader(Shader::Lights);
    context.seats().for_each(|seat| drone(painter, seat));
    bodies(painter, context);
    for (index, (at, radius, light)) in effects.lights().enumerate() {
        if radius > SHADOWING_RADIUS && index < MOST_SHADOWING_LIGHTS {
            shadowing(painter, context.view.walls(), at, radius, light);
        } else {
            painter.pool(at, radius, light);
        }
    }
    blur(painter, Target::Light, Target::Scratch, 0.5);
    blur(painter, Target::Scratch, Target::Light, 1.5);
    painter.draw_to(None);
    painter.reset();
}

fn drone(painter: &mut Painter, context: DrawContext<'_>) {
    let view = context.view;
    let player = view.player();
    let at = context.drone();
    let share = share_among(view.players() as usize, 1);
    if player.health > 0.0 {
        let warmth = player.heat / view.rules().core.shutdown.get();
        let lamp = if player.core == CoreState::Shutdown || player.chain.is_some() {
            palette::HEAT
        } else {
            context.own_colour().mix(palette::HEAT, warmth.powi(3))
        };
        shadowing(
            painter,
            view.walls(),
            at,
            360.0,
            lamp.mix(palette::WHITE, 0.15).glowing(0.17 * share),
        );
        painter.pool(at, 110.0, lamp.glowing(0.16));
        if let Some(power) = Power::at_work(context) {
            shadowing(
                painter,
                view.walls(),
                at,
                480.0,
                power.look.colour.glowing(0.5 * share * power.presence),
            );
        }
    }
}

fn bodies(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, visuals, motions, blend, .. } = context;
    // A crowd shares out its light, or it would wash out the floor under it.
    let lit: Vec<_> = view.enemies().filter(|it| !looks.enemy(it.kind).plain).collect();
    let share = share_among(lit.len(), 14);
    for enemy in lit {
        let strength = share * (0.2 + 0.3 * motions.of(enemy.id).wind_up);
        painter.pool(
            enemy.position,
            40.0 + 3.0 * enemy.radius,
            looks.enemy(enemy.kind).colour.glowing(strength),
        );
    }
    for (team, few, radius, strength) in
        [(Team::Player, 4, 120.0, 0.36), (Team::Hostile, 12, 56.0, 0.26)]
    {
        let of_team = || view.shots().filter(|it| it.team == team);
        let share = share_among(of_team().count().min(MOST_SHOT_LIGHTS), few);
        for shot in of_team().take(MOST_SHOT_LIGHTS) {
            let light = shots::colour(context, &shot).glowing(strength * share);
            painter.pool(shot.previous.lerp(shot.position, blend), radius, light);
        }
    }
    for companion in view.companions() {
        let light = looks.companion(companion.kind).colour.glowing(0.15);
        painter.pool(companion.position, 80.0, light);
    }
    for zone in view.zones().filter(zones::is_pooled) {
        let light = looks
            .fluid_of(zone.kind)
            .and_then(|name| visuals.fluid(name))
            .map_or(0.0, |it| it.light);
        let colour = looks.of::<Zone>(zone.kind).colour;
        painter.pool(
            zone.position,
            70.0 + 1.7 * zone.radius,
            colour.glowing(
                if zone.team == Team::Player { 0.15 } else { 0.4 } * light * zones::fullness(&zone),
            ),
        );
    }
    for building in view.buildings() {
        painter.pool(building.position, 100.0, looks.building(building.kind).colour.glowing(0.15));
    }
    let share = share_among(view.pickups().count(), 8);
    for pickup in view.pickups() {
        painter.pool(
            pickup.position,
            80.0,
            if pickup.heals { palette::HEALTH } else { palette::PLAYER }.glowing(0.25 * share),
        );
    }
}

fn shadowing(painter: &mut Painter, walls: &Walls, at: Vec2, radius: f32, light: Colour) {
    let rim = (0..=RAYS).map(|ray| {
        let way = Vec2::from_angle(TAU * ray as f32 / RAYS as f32);
        way * (walls.raycast(at, way * radius) + SPILL / radius).min(1.0)
    });
    painter.fan(
        [Vec2::ZERO]
            .into_iter()
            .chain(rim)
            .map(|place| Corner::new(at + place * radius, place, light)),
    );
}

/// `reach` is in texels.
fn blur(painter: &mut Painter, from: Target, to: Target, reach: f32) {
    painter.draw_to(Some(to));
    painter.set_zoomed_camera(Vec2::ZERO, Vec2::ZERO, 1.0);
    painter.read_from(Source::Target(from));
    painter.set_shader(Shader::Blur);
    let detail = [reach / LIGHT_MAP.x, reach / LIGHT_MAP.y, 0.0, 0.0];
    let corner = |at: Vec2| Corner {
        detail,
        ..Corner::new(at, vec2(at.x / LIGHT_MAP.x, 1.0 - at.y / LIGHT_MAP.y), palette::WHITE)
    };
    painter.fan(corners_of(painter.visible()).map(corner));
}
