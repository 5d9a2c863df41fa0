//! One particle: how it moves, and how each form is drawn.

use crate::art::noise::luck;
use crate::art::{Colour, Form, Sprite, palette};
use crate::math::{Vec2, lerp, vec2};
use crate::window::gfx::{CircleArc, Corner, Painter, SpriteQuad};

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub form: Form,
    /// Its sprite at a size of 1.
    pub quad: SpriteQuad,
    pub at: Vec2,
    /// Of a beam or a bolt.
    pub end: Vec2,
    pub velocity: Vec2,
    pub rise: f32,
    pub drag: f32,
    pub colour: Colour,
    pub glows: bool,
    /// At its birth and at its end.
    pub size: [f32; 2],
    pub seconds: f32,
    /// Negative while it waits.
    pub age: f32,
    pub angle: f32,
    /// A sweep's reach to each side in radians, or how white-hot a fire starts, up to 1.
    pub extent: f32,
    pub seed: f32,
}

impl Particle {
    /// A piece of a body, thrown clear.
    pub fn piece(form: Form, quad: SpriteQuad, velocity: Vec2) -> Self {
        Self {
            form,
            quad: SpriteQuad { whiteness: 0.0, underlay: None, ..quad },
            at: quad.at,
            end: quad.at,
            velocity,
            rise: 0.0,
            drag: 4.5,
            colour: quad.tint,
            glows: false,
            size: [1.0, 0.8],
            seconds: 0.7,
            age: 0.0,
            angle: quad.facing.angle(),
            extent: 0.0,
            seed: 0.0,
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.age += dt;
        if self.age > 0.0 {
            self.at += (self.velocity - vec2(0.0, self.rise)) * dt;
            self.velocity = self.velocity * (-self.drag * dt).exp();
            if matches!(self.form, Form::Chip | Form::Debris) {
                self.angle += self.velocity.length() * dt * 0.05;
            }
        }
    }

    /// From 0 to 1 through its life.
    pub fn part(&self) -> f32 {
        (self.age / self.seconds).clamp(0.0, 1.0)
    }

    pub fn width(&self) -> f32 {
        lerp(self.size[0], self.size[1], 1.0 - (1.0 - self.part()).powi(3))
    }

    /// Its colour now.
    pub fn tint(&self) -> Colour {
        let part = self.part();
        let strength = match self.form {
            Form::Mote => (6.0 * part).min(1.0) * (1.0 - part * part),
            Form::Light | Form::Flash => (1.0 - part).powi(2),
            Form::Smoke => (5.0 * part).min(1.0) * (1.0 - part),
            Form::Fire => 1.0 - part.powi(4),
            Form::Debris => return self.colour.mix(dulled(self.colour), part),
            Form::Mark => 1.0,
            _ => 1.0 - part * part,
        };
        if self.glows { self.colour.glowing(strength) } else { self.colour.faded(strength) }
    }

    pub fn sprite(&self) -> SpriteQuad {
        let facing =
            if self.form == Form::Mote { Vec2::RIGHT } else { Vec2::from_angle(self.angle) };
        SpriteQuad { at: self.at, ..self.quad }
            .scaled(self.width())
            .facing(facing)
            .tinted(self.tint())
    }

    pub fn draw_puff(&self, painter: &mut Painter) {
        if painter.is_basic() {
            let puff = SpriteQuad::soft(Sprite::named("smoke"), self.at, self.width());
            return painter.sprite(puff.tinted(self.tint().faded(1.0 - self.part())));
        }
        let heat = if self.form == Form::Fire { 0.62 + 0.38 * self.extent } else { 0.0 };
        let fineness = (0.13 + self.size[1] / 1100.0).min(0.3);
        let detail = [self.seed, self.seed * 7.3, heat, fineness];
        let tint = self.tint();
        painter.round(self.at, self.width() / 2.0, |at, place| Corner {
            depth: self.part(),
            detail,
            ..Corner::new(at, place, tint)
        });
    }

    pub fn draw_lines(&self, painter: &mut Painter) {
        let width = self.width();
        let left = 1.0 - self.part();
        let tint = self.tint();
        let core = palette::WHITE.faded(0.9 * left * self.colour.opacity());
        match self.form {
            Form::Ring => {
                let ring = CircleArc::whole(self.at, width / 2.0);
                painter.inner_glow(ring, (0.1 * width).min(40.0) * left, tint.glowing(0.35 * left));
                painter.arc(ring, 0.5 + 2.0 * left, tint.faded(left));
            }
            Form::Sweep => {
                let arc = CircleArc {
                    centre: self.at,
                    radius: width / 2.0,
                    start: self.angle - self.extent,
                    sweep: 2.0 * self.extent,
                };
                painter.inner_glow(arc, 0.6 * arc.radius, tint.glowing(0.7));
                painter.arc(arc, 2.0 + 12.0 * left, tint);
                painter.arc(arc, 4.0 * left, core);
            }
            Form::Beam => {
                let throb = 1.0 + 0.12 * (self.seed * 40.0).sin();
                painter.line(self.at, self.end, 1.7 * width * throb, tint.glowing(0.2));
                painter.line(self.at, self.end, width * throb, tint.faded(0.6));
                painter.line(self.at, self.end, 0.62 * width * throb, tint.mix(core, 0.3));
                painter.line(self.at, self.end, 0.36 * width * throb, core);
            }
            Form::Bolt => self.draw_bolt(painter, width, [tint, core]),
            _ => {}
        }
    }

    fn draw_bolt(&self, painter: &mut Painter, width: f32, [glow, core]: [Colour; 2]) {
        let kinks = (self.at.distance(self.end) / 22.0).clamp(2.0, 16.0) as i32;
        let across = (self.end - self.at).unit().perpendicular();
        let kink = |step: i32| {
            let stray = luck(step, (self.age * 18.0) as i32, self.seed.to_bits()) - 0.5;
            self.at.lerp(self.end, step as f32 / kinks as f32)
                + across * (26.0 * stray * f32::from(step % kinks != 0))
        };
        for step in 0..kinks {
            painter.line(kink(step), kink(step + 1), 3.0 * width, glow.faded(0.45));
            painter.line(kink(step), kink(step + 1), 0.7 * width, core);
        }
    }
}

/// Debris must never be taken for something that matters.
fn dulled(colour: Colour) -> Colour {
    colour.mix(palette::STEEL, 0.6).shaded(0.3).faded(0.7)
}
