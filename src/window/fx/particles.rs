//! Sparks, shards, smoke, rings and numbers. They exist only in the window.

use std::collections::VecDeque;

use crate::art::{Colour, Font, Sprite, palette};
use crate::math::{Vec2, lerp, vec2};
use crate::window::gfx::{CircleArc, Material, Painter, SpriteQuad};

const MOST_PARTICLES: usize = 900;
/// The oldest make way past these. They are counted apart, so that casings never sweep scorch marks away.
const MOST_DEBRIS: usize = 56;
const MOST_SCORCHES: usize = 20;
/// This many of the oldest fade as their turn to go comes nearer.
const FADING: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum ParticleKind {
    /// Points along its flight.
    Streak(Sprite),
    Tumbling(Sprite),
    /// Tumbles, and then lies on the floor.
    Debris(Sprite),
    Ring,
    /// A part of a ring, this far to each side of its angle.
    Sweep(f32),
    Number(i32),
    /// From its place to this one, as wide as it is.
    Beam(Vec2),
    /// Lightning from its place to this one.
    Bolt(Vec2),
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub kind: ParticleKind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub colour: Colour,
    /// At its birth and at its end.
    pub widths: [f32; 2],
    pub seconds: f32,
    pub age: f32,
    pub angle: f32,
}

impl Particle {
    pub fn new(
        kind: ParticleKind,
        at: Vec2,
        colour: Colour,
        widths: [f32; 2],
        seconds: f32,
    ) -> Self {
        Self {
            kind,
            at,
            velocity: Vec2::ZERO,
            colour,
            widths,
            seconds,
            age: 0.0,
            angle: at.x + at.y,
        }
    }

    fn draw(&self, painter: &mut Painter) {
        let part = self.age / self.seconds;
        let width = lerp(self.widths[0], self.widths[1], 1.0 - (1.0 - part).powi(3));
        let fading = self.colour.faded(1.0 - part * part);
        let quad = |sprite| SpriteQuad::soft(sprite, self.at, width).tinted(fading);
        match self.kind {
            ParticleKind::Streak(sprite) => {
                painter.sprite(quad(sprite).facing(self.velocity.unit_or(Vec2::RIGHT)))
            }
            ParticleKind::Tumbling(sprite) => {
                painter.sprite(quad(sprite).facing(Vec2::from_angle(self.angle)))
            }
            ParticleKind::Debris(sprite) => {
                let dulling = self.colour.mix(dulled(self.colour), part);
                painter.sprite(quad(sprite).facing(Vec2::from_angle(self.angle)).tinted(dulling));
            }
            ParticleKind::Ring => painter.ring(
                self.at,
                width / 2.0,
                0.5 + (1.0 + width / 45.0).min(9.0) * (1.0 - part),
                fading,
            ),
            ParticleKind::Sweep(half) => painter.arc(
                CircleArc {
                    centre: self.at,
                    radius: width / 2.0,
                    start: self.angle - half,
                    sweep: 2.0 * half,
                },
                2.0 + 16.0 * (1.0 - part),
                fading,
            ),
            ParticleKind::Beam(to) => {
                painter.line(self.at, to, width, fading);
                painter.line(self.at, to, width * 0.4, palette::WHITE.faded(fading.opacity()));
            }
            ParticleKind::Bolt(to) => {
                const KINKS: u32 = 5;
                let across = (to - self.at).unit().perpendicular();
                let kink = |step: u32| {
                    let stray = if step.is_multiple_of(KINKS) {
                        0.0
                    } else {
                        (self.angle + step as f32 * 2.6).sin()
                    };
                    self.at.lerp(to, step as f32 / KINKS as f32) + across * (14.0 * stray)
                };
                (0..KINKS).for_each(|step| painter.line(kink(step), kink(step + 1), width, fading));
            }
            ParticleKind::Number(number) => {
                let font = Font::display(self.widths[0]);
                let text = number.to_string();
                let pen = self.at - vec2(painter.text_width(&text, font) / 2.0, 0.0);
                painter.text(
                    &text,
                    font,
                    pen + vec2(0.0, 1.5),
                    palette::BLACK.faded(fading.opacity()),
                );
                painter.text(&text, font, pen, fading);
            }
        }
    }
}

/// Debris must never be taken for something that matters.
fn dulled(colour: Colour) -> Colour {
    colour.mix(palette::STEEL, 0.72).faded(0.45)
}

/// What lies on the floor, oldest first.
#[derive(Default)]
struct Decals<const MOST: usize>(VecDeque<SpriteQuad>);

impl<const MOST: usize> Decals<MOST> {
    fn add(&mut self, quad: SpriteQuad) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back(quad);
    }

    fn draw(&self, painter: &mut Painter) {
        for (turns_left, quad) in (MOST + 1 - self.0.len()..).zip(&self.0) {
            let presence = turns_left.min(FADING) as f32 / FADING as f32;
            painter.sprite(quad.tinted(quad.tint.faded(presence)));
        }
    }
}

#[derive(Default)]
pub struct Particles {
    flying: Vec<Particle>,
    debris: Decals<MOST_DEBRIS>,
    scorches: Decals<MOST_SCORCHES>,
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.flying.len() < MOST_PARTICLES {
            self.flying.push(particle);
        }
    }

    pub fn scorch(&mut self, mark: SpriteQuad) {
        self.scorches.add(mark);
    }

    pub fn advance(&mut self, dt: f32) {
        let drag = (-5.5 * dt).exp();
        for particle in &mut self.flying {
            particle.age += dt;
            particle.at += particle.velocity * dt;
            particle.angle += particle.velocity.length() * dt * 0.06;
            particle.velocity = particle.velocity * drag;
        }
        let spent: Vec<_> =
            self.flying.extract_if(.., |particle| particle.age >= particle.seconds).collect();
        for Particle { kind, at, widths, angle, colour, .. } in spent {
            if let ParticleKind::Debris(sprite) = kind {
                self.debris.add(
                    SpriteQuad::soft(sprite, at, widths[1])
                        .facing(Vec2::from_angle(angle))
                        .tinted(dulled(colour)),
                );
            }
        }
    }

    pub fn draw_decals(&self, painter: &mut Painter) {
        self.scorches.draw(painter);
        self.debris.draw(painter);
    }

    pub fn draw(&self, painter: &mut Painter) {
        // Lines go in their own material, and numbers last so that nothing cuts through them.
        let layer = |particle: &Particle| match particle.kind {
            ParticleKind::Streak(_) | ParticleKind::Tumbling(_) | ParticleKind::Debris(_) => 0,
            ParticleKind::Ring
            | ParticleKind::Sweep(_)
            | ParticleKind::Beam(_)
            | ParticleKind::Bolt(_) => 1,
            ParticleKind::Number(_) => 2,
        };
        for (index, material) in
            [Material::Sprites, Material::Blended, Material::Sprites].into_iter().enumerate()
        {
            painter.set_material(material);
            self.flying.iter().filter(|it| layer(it) == index).for_each(|it| it.draw(painter));
        }
    }
}
