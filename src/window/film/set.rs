//! What the shots of the endings share: light, stars, sparks, the drone and its cards.

use std::f32::consts::TAU;

use crate::app::Story;
use crate::art::noise::luck;
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{OCTAGON, Painter, SpriteQuad};
use crate::window::world::figure::{self, Pose};
use crate::window::world::player::draw_flame;

/// The width at which the drone is kept in the atlas.
const DRONE_WIDTH: f32 = 240.0;

pub struct Set<'a> {
    pub painter: &'a mut Painter,
    pub canvas: Rect,
    pub story: &'a Story,
    /// Seconds into the film.
    pub now: f32,
    /// The setting for flashes, from 0 to 1.
    pub flash: f32,
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// An ellipse on which the cards circle.
#[derive(Clone, Copy)]
pub struct Orbit {
    pub centre: Vec2,
    pub radii: Vec2,
    /// In radians.
    pub tilt: f32,
}

impl Orbit {
    /// A place on it, and how near that is to the viewer, from -1 to 1.
    pub fn at(self, angle: f32) -> (Vec2, f32) {
        let way = Vec2::from_angle(angle);
        let offset = vec2(way.x * self.radii.x, way.y * self.radii.y);
        (self.centre + offset.rotated(Vec2::from_angle(self.tilt)), way.y)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Far,
    Near,
}

impl Half {
    pub fn of(nearness: f32) -> Self {
        if nearness < 0.0 { Self::Far } else { Self::Near }
    }
}

impl Set<'_> {
    /// Measured from the middle of the canvas.
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.canvas.centre() + vec2(x, y)
    }

    pub fn sky(&mut self, rect: Rect, top: Colour, bottom: Colour) {
        self.painter.gradient(rect, [top, top, bottom, bottom]);
    }

    pub fn glow(&mut self, at: Vec2, width: f32, light: Colour) {
        self.painter.sprite(SpriteQuad::soft(Sprite::named("glow"), at, width).tinted(light));
    }

    /// Wedges of light that turn slowly around a point.
    pub fn rays(&mut self, from: Vec2, length: f32, light: Colour) {
        const RAYS: i32 = 22;
        for ray in 0..RAYS {
            let angle = TAU * (ray as f32 + luck(ray, 0, 1)) / RAYS as f32 + 0.02 * self.now;
            let spread = 0.03 + 0.07 * luck(ray, 1, 1);
            let reach = length * (0.6 + 0.4 * luck(ray, 2, 1));
            let tip = |side: f32| from + Vec2::from_angle(angle + side * spread) * reach;
            let [left, right] = [-1.0, 1.0].map(|side| (tip(side), palette::CLEAR));
            self.painter.quad([(from, light), left, right, (from, light)]);
        }
    }

    /// They fade towards the bottom of `area` by `haze`, from 0 to 1.
    pub fn stars(&mut self, area: Rect, haze: f32) {
        for star in 0..(area.w * area.h / 4500.0).min(400.0) as i32 {
            let place = vec2(luck(star, 0, 2), luck(star, 1, 2));
            let size = luck(star, 2, 2).powi(4);
            let twinkle = 0.75 + 0.25 * (self.now * 1.7 + star as f32).sin();
            let strength = (0.35 + 0.65 * size) * twinkle * (1.0 - haze * place.y);
            let at = area.corner() + vec2(place.x * area.w, place.y * area.h);
            let light = palette::TEXT.mix(palette::COIN, 0.5 * luck(star, 3, 2)).glowing(strength);
            self.glow(at, 4.0 + 7.0 * size, light);
        }
    }

    /// A ring and sparks, `age` seconds after something has broken.
    pub fn burst(&mut self, at: Vec2, age: f32, radius: f32, colour: Colour) {
        const SECONDS: f32 = 1.3;
        if !(0.0..SECONDS).contains(&age) {
            return;
        }
        let left = 1.0 - age / SECONDS;
        let spread = 1.0 - left.powi(3);
        let heart = colour.mix(palette::WHITE, 0.5);
        self.glow(at, 2.4 * radius, heart.glowing(self.flash * left.powi(5)));
        self.painter.ring(at, radius * spread, 1.0 + 3.0 * left, colour.glowing(left * left));
        for spark in 0..18 {
            let salt = at.x as u32 / 400;
            let way = Vec2::from_angle(TAU * luck(spark, 0, salt));
            let reach = radius * (0.4 + 1.1 * luck(spark, 1, salt));
            let head = at + way * (reach * spread) + vec2(0.0, 0.3 * radius * age * age);
            let tail = head - way * (0.25 * reach * left);
            self.painter.fading_line([head, tail], [heart.glowing(left), palette::CLEAR], 2.5);
        }
    }

    /// `thrust` runs from 0 for hovering to 1.
    pub fn drone(&mut self, at: Vec2, width: f32, heading: f32, thrust: f32) {
        let aim = Vec2::from_angle(heading);
        let mut pose = Pose::idling(at, DRONE_WIDTH, self.now);
        pose.motion.heading = heading;
        let pose = Pose { at, aim, scale: width / DRONE_WIDTH, ..pose };
        if thrust > 0.0 {
            draw_flame(self.painter, &Pose { scale: 1.3 * pose.scale * thrust, ..pose }, aim, 0.6);
        }
        figure::draw(self.painter, &self.story.drone, pose);
    }

    /// The cards that are on one half of their orbit. They come one by one as `shown` goes from 0 to 1.
    pub fn cards(&mut self, orbit: Orbit, half: Half, width: f32, shown: f32) {
        let story = self.story;
        let count = story.cards.len() as f32;
        for (index, &(icon, colour)) in story.cards.iter().enumerate() {
            let (at, nearness) = orbit.at(TAU * index as f32 / count + 0.3 * self.now);
            let presence = (shown * count - index as f32).clamp(0.0, 1.0);
            if Half::of(nearness) != half || presence == 0.0 {
                continue;
            }
            let scale = presence * (0.82 + 0.18 * nearness);
            let medal = OCTAGON.map(|corner| at + corner * (0.56 * width * scale));
            self.painter.polygon(&medal, |_| palette::FLOOR);
            self.painter.outline(&medal, 1.8, colour);
            let tint = colour.mix(palette::WHITE, 0.25).shaded(0.85 + 0.15 * nearness);
            self.painter.sprite(SpriteQuad::new(icon, at, 0.8 * width).scaled(scale).tinted(tint));
        }
    }
}
