//! Playing a named effect, as far as the player's settings allow.

use super::effects::Effects;
use super::particle::Particle;
use super::thinning::Spacing;
use crate::app::{Settings, fraction};
use crate::art::{Colour, Emitter, Form, palette};
use crate::math::{Vec2, lerp};
use crate::window::gfx::SpriteQuad;

/// A light or a flash wider than this is large, and large ones keep this far apart.
pub(super) const LARGE_FLASH: f32 = 280.0;
const LARGE_FLASH_INTERVAL: f32 = 0.34;
/// Whatever the tables make of an event's radius, its effect is no larger than for this one.
const LARGEST_RADIUS: f32 = 260.0;

/// What the settings let effects do. Every effect passes through this, by the forms of its particles.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub flash: f32,
    pub shake: f32,
    pub is_stark: bool,
    pub is_high: bool,
    pub shows_numbers: bool,
}

impl Allowance {
    pub fn new(settings: &Settings, is_high: bool) -> Self {
        Self {
            flash: fraction(settings.flash),
            shake: fraction(settings.shake),
            is_stark: settings.high_contrast,
            is_high: is_high && !settings.high_contrast,
            shows_numbers: settings.damage_numbers,
        }
    }

    /// From 0, for not at all, to 1.
    fn strength(self, form: Form) -> f32 {
        let when = f32::from;
        match form {
            Form::Flash => self.flash,
            Form::Light => self.flash * when(self.is_high),
            Form::Shock => self.shake * when(self.is_high),
            Form::Mark | Form::Debris | Form::Smoke | Form::Mote => when(!self.is_stark),
            Form::Fire if self.is_stark => 0.4,
            Form::Fire
            | Form::Streak
            | Form::Chip
            | Form::Ring
            | Form::Sweep
            | Form::Beam
            | Form::Bolt => 1.0,
        }
    }
}

/// Where and how an effect is played.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub at: Vec2,
    pub end: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    pub radius: f32,
    pub half_angle: f32,
    pub colour: Colour,
    /// Below 1 it is one of many, and has fewer and fainter particles.
    pub share: f32,
}

impl Burst {
    pub fn at(at: Vec2) -> Self {
        Self {
            at,
            end: at,
            direction: Vec2::RIGHT,
            radius: 20.0,
            half_angle: 0.0,
            colour: palette::WHITE,
            share: 1.0,
        }
    }

    pub fn towards(self, direction: Vec2) -> Self {
        Self { direction: direction.unit_or(Vec2::RIGHT), ..self }
    }

    pub fn ending_at(self, end: Vec2) -> Self {
        Self { end, ..self.towards(end - self.at) }
    }

    pub fn sized(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

impl Effects {
    pub(super) fn play(&mut self, name: &str, burst: Burst) {
        let assets = self.assets.clone();
        let emitters = assets.visuals().effect(name);
        debug_assert!(emitters.is_some(), "there is no effect.{name}");
        emitters.unwrap_or_default().iter().for_each(|emitter| self.emit(emitter, burst));
    }

    pub(super) fn play_thinned(&mut self, name: &str, burst: Burst, spacing: Spacing) {
        self.thinning.admit(name, burst, spacing).inspect(|burst| self.play(name, *burst));
    }

    pub(super) fn emit(&mut self, emitter: &Emitter, burst: Burst) {
        let strength = self.allowance.strength(emitter.form);
        let share = match emitter.form {
            // These show what was hit, so they only fade.
            Form::Beam | Form::Bolt | Form::Ring | Form::Sweep => 1.0,
            // These cover the most.
            Form::Light | Form::Shock | Form::Smoke | Form::Mark => burst.share * burst.share,
            _ => burst.share,
        };
        let wanted = emitter.count + emitter.extra * f32::from(self.allowance.is_high);
        let count = (wanted * share + self.rng.unit()) as u32;
        for _ in (0..count).filter(|_| strength > 0.0) {
            let particle = self.particle(emitter, burst, strength);
            if self.admits(&particle) {
                self.add(particle);
            }
        }
    }

    fn admits(&mut self, particle: &Particle) -> bool {
        let is_large = particle.size[0].max(particle.size[1]) > LARGE_FLASH;
        if !(is_large && matches!(particle.form, Form::Light | Form::Flash)) {
            return true;
        }
        // Those of one moment are one flash.
        let moment = self.time - particle.age;
        let gap = (moment - self.last_large_flash).abs();
        let is_admitted = gap == 0.0 || moment >= self.last_large_flash + LARGE_FLASH_INTERVAL;
        if is_admitted {
            self.last_large_flash = moment;
        }
        is_admitted
    }

    pub(super) fn particle(&mut self, emitter: &Emitter, burst: Burst, strength: f32) -> Particle {
        // A ring or a sweep shows the true reach of a blow, however large.
        let is_true = matches!(emitter.form, Form::Ring | Form::Sweep);
        let radius = if is_true { burst.radius } else { burst.radius.min(LARGEST_RADIUS) };
        let unit = if emitter.in_radii { radius } else { 1.0 };
        let opacity = emitter.opacity * strength * lerp(0.25, 1.0, burst.share);
        let rng = &mut self.rng;
        let angle =
            burst.direction.angle() + (emitter.turn + rng.spread(emitter.spread)).to_radians();
        let heading = Vec2::from_angle(angle);
        let stray = if emitter.spread >= 180.0 { heading } else { rng.direction() }
            * (emitter.scatter * rng.unit().sqrt());
        let grown = unit * (1.0 + rng.spread(emitter.vary));
        Particle {
            form: emitter.form,
            quad: SpriteQuad::soft(emitter.sprite, Vec2::ZERO, 1.0),
            at: if emitter.at_end { burst.end } else { burst.at }
                + (burst.direction * emitter.ahead + stray) * unit,
            end: burst.end,
            velocity: heading * (unit * rng.between(emitter.speed[0], emitter.speed[1])),
            rise: emitter.rise,
            drag: emitter.drag,
            colour: emitter.colour.unwrap_or(burst.colour).faded(opacity),
            glows: emitter.glows || emitter.form == Form::Light,
            size: emitter.size.map(|size| size * grown),
            seconds: emitter.seconds * (1.0 + rng.spread(emitter.vary)),
            age: -emitter.delay * rng.unit(),
            angle,
            extent: if emitter.form == Form::Fire {
                self.allowance.flash
            } else {
                burst.half_angle
            },
            seed: rng.unit(),
        }
    }
}
