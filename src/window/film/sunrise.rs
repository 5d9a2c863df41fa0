//! A campaign's ending: one long shot of the world, as daylight spreads over it.

use std::f32::consts::TAU;

use super::daylight::SUNLIGHT;
use super::set::{Half, Orbit, Set, ramp};
use crate::app::Sunrise;
use crate::art::noise::luck;
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, lerp, vec2};
use crate::window::gfx::{CircleArc, SpriteQuad};

const NIGHT: Colour = Colour::hex(0x4a1c34);
const AIR: Colour = Colour::hex(0x6fc4ff);
/// Where on the rim the sun comes up.
const EAST: Vec2 = vec2(0.8, -0.6);

#[derive(Clone, Copy)]
struct Planet {
    centre: Vec2,
    radius: f32,
}

impl Planet {
    fn at(self, place: Vec2) -> Vec2 {
        self.centre + place * self.radius
    }
}

pub fn draw(set: &mut Set<'_>, plot: &Sunrise) {
    let climax = Sunrise::SPREAD.end;
    let day = ramp(set.now, climax - 2.0, climax + 1.5);
    let pulled_back = ramp(set.now, 0.0, climax + 2.0);
    let centre = set.at(0.0, lerp(40.0, 10.0, pulled_back));
    let planet = Planet { centre, radius: lerp(400.0, 200.0, pulled_back) };
    let orbit = Orbit { centre, radii: vec2(1.95, 0.5) * planet.radius, tilt: 0.2 };
    let shown = ramp(set.now, climax + 1.0, climax + 4.5);

    space(set, day);
    let risen = ramp(set.now, climax - 0.8, climax + 7.0);
    let sun = planet.at(EAST * (0.98 + 0.24 * risen));
    let shine = ramp(set.now, climax - 0.6, climax + 0.6);
    set.rays(sun, 1000.0, SUNLIGHT.glowing(0.17 * shine));
    set.glow(sun, 760.0, palette::HEAT.glowing(0.4 * shine));
    set.glow(sun, 190.0, palette::WHITE.glowing(1.5 * shine));
    ring(set, orbit, Half::Far, shown);
    globe(set, plot, planet, day);
    monoliths(set, plot, planet);
    let flare = SpriteQuad::soft(Sprite::named("glow"), sun, 1100.0).stretched(1.0, 0.025);
    set.painter.sprite(flare.tinted(SUNLIGHT.glowing(0.8 * shine)));
    set.glow(sun, 240.0, SUNLIGHT.glowing(0.6 * shine));
    ring(set, orbit, Half::Near, shown);
}

fn space(set: &mut Set<'_>, day: f32) {
    let canvas = set.canvas;
    set.sky(canvas, Colour::hex(0x04050d), palette::VOID);
    let gas = NIGHT.mix(Colour::hex(0x1d3a80), day);
    for cloud in 0..14 {
        let along = (cloud as f32 / 13.0 - 0.5) * canvas.w * 1.1;
        let at = set.at(along, -0.3 * along + 240.0 * (luck(cloud, 0, 7) - 0.5));
        let puff = SpriteQuad::soft(Sprite::named("smoke"), at, 380.0 + 300.0 * luck(cloud, 1, 7));
        set.painter.sprite(puff.facing(Vec2::from_angle(cloud as f32)).tinted(gas.glowing(0.22)));
    }
    set.stars(canvas, 0.0);
}

fn globe(set: &mut Set<'_>, plot: &Sunrise, planet: Planet, day: f32) {
    let now = set.now;
    let air = palette::ENEMY.shaded(0.6).mix(AIR, day);
    let Planet { centre, radius } = planet;
    for (depth, strength) in [(-0.16, 0.22), (-0.04, 0.4)] {
        let rim = CircleArc::whole(centre, radius - 1.0);
        set.painter.inner_glow(rim, depth * radius, air.glowing(strength));
    }
    let light = |place: Vec2| {
        let since = now - Sunrise::dawn_at(place);
        let height = (1.0 - place.length_squared()).max(0.0).sqrt();
        let sunward = (0.5 + 0.42 * place.dot(EAST) + 0.45 * height).clamp(0.12, 1.0);
        let dawn = NIGHT.mix(palette::HEAT, ramp(since, -0.7, 0.0));
        dawn.mix(palette::WHITE, ramp(since, -0.1, 0.8)).shaded(sunward)
    };
    let rect = Rect::around(centre, Vec2::splat(2.0 * radius));
    set.painter.picture_disc(&plot.globe, rect, light);
    let rim = CircleArc::whole(centre, radius);
    set.painter.inner_glow(rim, 0.16 * radius, air.glowing(0.45));
    set.painter.arc(rim, 2.0, air.mix(palette::WHITE, 0.2));
}

/// Each holds up a beam until the light gets to it, and leaves a lamp.
fn monoliths(set: &mut Set<'_>, plot: &Sunrise, planet: Planet) {
    let now = set.now;
    let age_of = |place: Vec2| now - Sunrise::dawn_at(place);
    let calm = 1.0 - 0.6 * ramp(now, Sunrise::SPREAD.end, Sunrise::SPREAD.end + 3.0);
    for ends in &plot.links {
        let colours = ends.map(|end| {
            palette::ENEMY
                .faded(0.4)
                .mix(palette::WHITE.faded(0.8 * calm), ramp(age_of(end), 0.0, 0.4))
        });
        set.painter.fading_line(ends.map(|end| planet.at(end)), colours, 1.8);
    }
    for &place in &plot.sectors {
        let at = planet.at(place);
        let age = age_of(place);
        let standing = 1.0 - ramp(age, -0.05, 0.3);
        let throb = 0.85 + 0.15 * (3.0 * now + 9.0 * place.x).sin();
        let up = (place * 0.9 + vec2(0.0, -0.55)) * (0.9 * planet.radius * standing);
        for (width, colour) in [(12.0, palette::ENEMY.glowing(0.4)), (3.0, SUNLIGHT.glowing(0.8))] {
            set.painter.fading_line([at, at + up], [colour.faded(throb), palette::CLEAR], width);
        }
        set.glow(at, 0.3 * planet.radius, palette::ENEMY.glowing(0.8 * standing * throb));
        let stone = SpriteQuad::new(Sprite::named("icon_monolith"), at, 44.0);
        let size = standing * planet.radius / 400.0;
        set.painter.sprite(stone.scaled(size).tinted(palette::VOID));
        set.glow(at, 34.0, palette::PLAYER.glowing(0.8 * (1.0 - standing)));
        set.glow(at, 14.0, palette::WHITE.glowing(1.5 * (1.0 - standing)));
        set.burst(at, age, 0.2 * planet.radius, palette::COIN);
    }
}

/// One half of the ring of cards, which the drone lays on its lap of honour.
fn ring(set: &mut Set<'_>, orbit: Orbit, half: Half, shown: f32) {
    const PIECES: i32 = 96;
    for piece in 0..PIECES {
        let angles = [piece, piece + 1].map(|it| TAU * it as f32 / PIECES as f32);
        for (scale, width, strength) in [(0.88, 2.0, 0.3), (1.0, 16.0, 0.07), (1.12, 2.0, 0.2)] {
            let band = Orbit { radii: orbit.radii * scale, ..orbit };
            let [(from, nearness), (to, _)] = angles.map(|angle| band.at(angle));
            if Half::of(nearness) == half {
                set.painter.line(from, to, width, SUNLIGHT.glowing(strength * shown));
            }
        }
    }
    set.cards(orbit, half, 40.0, shown);

    let lap = Orbit { radii: vec2(1.12 * orbit.radii.x, 1.5 * orbit.radii.y), ..orbit };
    let since = set.now - Sunrise::SPREAD.end;
    let angle = 0.42 * since - 1.35;
    let (at, nearness) = lap.at(angle);
    if since > 0.0 && Half::of(nearness) == half {
        let heading = (lap.at(angle + 0.01).0 - at).angle();
        set.drone(at, (105.0 + 65.0 * nearness) * ramp(since, 0.0, 1.0), heading, 0.9);
    }
}
