//! Any body's picture: its rig, posed.

use std::f32::consts::{PI, TAU};

use super::legs;
use super::motion::Motion;
use crate::art::{
    CANVAS, Colour, Copies, Look, Offset, Part, PartKind, Rig, Sprite, Turning, Underlay, palette,
};
use crate::math::{Vec2, vec2};
use crate::window::gfx::{Disc, Painter, SpriteQuad};

/// The speed at which a body banks fully, and its jets are at their length.
const CRUISING_SPEED: f32 = 300.0;
/// A body wider than this casts a shadow of its own shape.
const GREAT_WIDTH: f32 = 150.0;

#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub at: Vec2,
    /// A unit vector.
    pub aim: Vec2,
    pub width: f32,
    pub scale: f32,
    pub time: f32,
    pub motion: Motion,
    pub tint: Colour,
    pub is_inked: bool,
    /// Drawn under the hull.
    pub underlay: Option<Underlay>,
    /// In place of its own gun, and of that gun's second copy.
    pub guns: [Option<Sprite>; 2],
    /// Under the hull.
    pub worn: &'a [Sprite],
}

impl Pose<'_> {
    /// Facing right, with nothing done to it.
    pub fn resting(at: Vec2, width: f32, time: f32) -> Self {
        let motion = Motion::default();
        Self {
            at,
            aim: Vec2::RIGHT,
            width,
            scale: 1.0,
            time,
            motion,
            tint: palette::WHITE,
            is_inked: false,
            underlay: None,
            guns: [None; 2],
            worn: &[],
        }
    }

    /// Facing up and swaying, as in a portrait.
    pub fn idling(at: Vec2, width: f32, time: f32) -> Self {
        let mut motion = Motion::idling(time);
        motion.heading = -PI / 2.0 + 0.12 * (time * 0.7).sin();
        let at = at + vec2(0.0, width * 0.012 * (time * 1.7).sin());
        Self { aim: Vec2::from_angle(motion.heading), motion, ..Self::resting(at, width, time) }
    }
}

/// A look and its rig in one pose.
pub struct Figure<'a> {
    look: &'a Look,
    rig: &'a Rig,
    pub pose: Pose<'a>,
    hull: SpriteQuad,
}

impl<'a> Figure<'a> {
    pub fn new(look: &'a Look, rig: &'a Rig, pose: Pose<'a>) -> Self {
        let Pose { motion, time, .. } = pose;
        let acted = Offset::blend([(rig.wind_up, motion.wind_up), (rig.strike, motion.strike)]);
        let heading = match rig.turns {
            Turning::Aim | Turning::Travel => motion.heading,
            Turning::Never => 0.0,
            Turning::Spin => time * 7.0,
        };
        let facing = Vec2::from_angle(heading + acted.turn.to_radians());
        let unit = pose.width / CANVAS;
        let tremble = vec2(0.0, 1.6 * motion.wind_up.powi(4) * (time * 70.0).sin());
        let kick = if rig.turns == Turning::Never {
            Vec2::ZERO
        } else {
            pose.aim * (-4.0 * motion.recoil)
        };
        let bob = vec2(0.0, 0.15 * rig.hover * (time * 3.1).sin());
        let at = pose.at + ((acted.shift + tremble).rotated(facing) + kick + bob) * unit;
        let sideways =
            (motion.velocity.dot(facing.perpendicular()) / CRUISING_SPEED).clamp(-1.0, 1.0);
        let hull = SpriteQuad {
            whiteness: 0.8 * motion.flash.min(1.0),
            is_inked: pose.is_inked,
            paint: look.paint,
            ..SpriteQuad::new(look.sprite, at, pose.width)
        }
        .facing(facing)
        .tinted(pose.tint)
        .scaled(pose.scale * (1.0 + motion.swell + acted.grow))
        .stretched(1.0, (1.0 - rig.bank * sideways.abs()) * motion.hand());
        Self { look, rig, pose, hull }
    }

    /// It also keeps the body apart from whatever burns behind it. Leaves the shader of discs in use.
    pub fn draw_shadow(&self, painter: &mut Painter) {
        let height =
            self.rig.hover * self.pose.width / CANVAS + 30.0 * (self.pose.scale - 1.0).max(0.0);
        let at = self.hull.at + vec2(0.55, 0.8) * (4.0 + height);
        painter.disc(
            at,
            0.31 * self.pose.width * self.pose.scale.min(1.0),
            Disc::new(palette::BLACK, 0.75 * self.pose.tint.opacity(), 0.0),
        );
    }

    /// What joins a part to whatever holds it. It goes under both.
    pub fn draw_arm(&self, painter: &mut Painter) {
        let (Some(arm), Some(anchor)) = (self.rig.arm, self.pose.motion.anchor) else { return };
        let arm = legs::limb(arm, [anchor, self.hull.at], self.pose.width);
        painter.reset();
        painter.sprite(SpriteQuad { is_inked: self.pose.is_inked, ..arm }.tinted(self.pose.tint));
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.reset();
        if self.pose.is_inked && self.pose.width > GREAT_WIDTH {
            let at = self.hull.at + vec2(0.55, 0.8) * (10.0 + self.rig.hover);
            painter.sprite(
                SpriteQuad { at, whiteness: 0.0, ..self.hull }
                    .tinted(palette::BLACK.faded(0.5 * self.pose.tint.opacity())),
            );
        }
        self.draw_jets(painter);
        if let Some(legs) = &self.rig.legs {
            legs::draw(painter, legs, &self.pose, self.hull.at, self.look.colour);
        }
        self.pose
            .worn
            .iter()
            .for_each(|sprite| painter.sprite(SpriteQuad { sprite: *sprite, ..self.hull }));
        self.parts(true).for_each(|quad| painter.sprite(quad));
        painter.sprite(SpriteQuad { underlay: self.pose.underlay, ..self.hull });
        self.parts(false).for_each(|quad| painter.sprite(quad));
        // A gun for which the rig has no mount lies on the hull, and a second one beside it.
        let mounts = self.rig.parts.iter().filter(|part| part.kind == PartKind::Gun);
        let mounts = mounts.map(|part| part.copies.count()).max().unwrap_or(0);
        for (place, gun) in self.pose.guns.into_iter().enumerate().skip(mounts) {
            let aside = self.hull.facing.perpendicular() * (0.16 * self.pose.width * place as f32);
            let at = self.hull.at + aside;
            gun.inspect(|&sprite| painter.sprite(SpriteQuad { sprite, at, ..self.hull }));
        }
    }

    /// Draws its sprites into the atlas ahead of need.
    pub fn prepare(&self, painter: &mut Painter) {
        let parts = self.rig.parts.iter().map(|part| self.place(part, 0));
        parts
            .chain(self.rig.arm.map(|sprite| SpriteQuad { sprite, ..self.hull }))
            .chain([SpriteQuad { underlay: self.pose.underlay, ..self.hull }])
            .for_each(|it| _ = painter.prepare(it));
        for legs in self.rig.legs.iter() {
            let width = legs::limb_width(legs, self.pose.width);
            for limb in [legs.upper, legs.lower] {
                painter.prepare(SpriteQuad { sprite: limb, width, ..self.hull });
            }
        }
    }

    /// In the order in which they fall off.
    pub fn plates(&self) -> impl Iterator<Item = SpriteQuad> {
        let plates = self.rig.parts.iter().filter(|part| part.kind == PartKind::Plate);
        plates.flat_map(|part| (0..part.copies.count()).map(|copy| self.place(part, copy)))
    }

    /// What it still wears, and will not in `phase`.
    pub fn armour_lost_by(&self, phase: u32) -> impl Iterator<Item = SpriteQuad> {
        self.placed(move |part| part.until_phase < phase)
    }

    pub fn scars(&self) -> impl Iterator<Item = Vec2> {
        self.placed(|part| part.kind == PartKind::Scar).map(|quad| quad.at)
    }

    /// What flies apart when it dies.
    pub fn pieces(&self) -> impl Iterator<Item = SpriteQuad> {
        self.placed(|part| !matches!(part.kind, PartKind::Scar | PartKind::Lamp))
    }

    /// Its pieces, and its hull in two halves.
    pub fn wreckage(&self) -> impl Iterator<Item = SpriteQuad> {
        let half = SpriteQuad { is_upper_half: true, ..self.hull };
        [half, half.stretched(1.0, -1.0)].into_iter().chain(self.pieces())
    }

    fn parts(&self, is_under: bool) -> impl Iterator<Item = SpriteQuad> {
        self.placed(move |part| part.under == is_under)
    }

    /// Each copy of each wanted part that is on the body now.
    fn placed(&self, is_wanted: impl Fn(&Part) -> bool) -> impl Iterator<Item = SpriteQuad> {
        let motion = self.pose.motion;
        let scars_shown = self.rig.scars_shown(motion.damage);
        let copies = self
            .rig
            .parts
            .iter()
            .flat_map(|part| (0..part.copies.count()).map(move |copy| (part, copy)));
        let (mut plates, mut scars) = (0, 0);
        let is_on = move |(part, _): &(&Part, usize)| {
            plates += usize::from(part.kind == PartKind::Plate);
            scars += usize::from(part.kind == PartKind::Scar);
            let is_in_place = match part.kind {
                PartKind::Plate => plates > motion.plates_lost,
                PartKind::Scar => scars <= scars_shown,
                _ => true,
            };
            is_in_place
                && (part.from_phase..=part.until_phase).contains(&motion.phase())
                && is_wanted(part)
        };
        copies.filter(is_on).map(|(part, copy)| self.place(part, copy))
    }

    fn place(&self, part: &Part, copy: usize) -> SpriteQuad {
        let Pose { motion, time, aim, .. } = self.pose;
        let offset = Offset::blend([
            (part.idle, (time * part.rate * TAU).sin() * (1.0 - motion.dormant)),
            (part.open, motion.open),
            (part.wind_up, motion.wind_up),
            (part.strike, motion.strike),
            (part.recoil, motion.recoil),
        ]);
        let spin = (part.spin * motion.spun).to_radians();
        let (flank, round, spin) = match part.copies {
            // A ring of parts spins as one.
            Copies::Around(count) => (1.0, TAU * copy as f32 / f32::from(count) + spin, 0.0),
            _ => (if copy == 0 { 1.0 } else { -1.0 }, 0.0, spin),
        };
        let tracks = matches!(part.kind, PartKind::Tracking | PartKind::Gun);
        let frame = if tracks { aim } else { self.hull.facing }.rotated(Vec2::from_angle(round));
        let turn = Vec2::from_angle((part.turn + offset.turn).to_radians() + spin);
        let unfolded = (motion.unfolded + 2.0 - part.from_phase as f32).clamp(0.0, 1.0);
        let grown = (1.0 + offset.grow) * unfolded;
        let rolled = motion.walked * CANVAS / self.pose.width;
        let run = vec2(if part.tread > 0.0 { rolled % part.tread } else { 0.0 }, 0.0);
        let at = part.at + offset.shift - run
            + (part.pivot - (part.pivot * grown).rotated(turn)) * part.size;
        let stretch = vec2(self.hull.stretch.x, self.hull.stretch.y * flank);
        let at = vec2(at.x * stretch.x, at.y * stretch.y) * (self.pose.width / CANVAS);
        let gun = self.pose.guns[copy % 2].filter(|_| part.kind == PartKind::Gun);
        let own = part.tinted.then(|| self.look.colour.mix(palette::WHITE, 0.25));
        let quad = SpriteQuad {
            sprite: gun.unwrap_or(part.sprite),
            at: self.hull.at + at.rotated(frame),
            width: self.pose.width * part.size,
            stretch: stretch * grown,
            facing: frame.rotated(vec2(turn.x, turn.y * flank * motion.hand())),
            tint: part.colour.or(own).map_or(self.pose.tint, |it| it.times(self.pose.tint)),
            is_upper_half: part.copies == Copies::Halves,
            is_inked: self.hull.is_inked && part.inked && part.kind != PartKind::Scar,
            ..self.hull
        };
        if part.kind == PartKind::Lamp { self.lit(quad) } else { quad }
    }

    fn lit(&self, lamp: SpriteQuad) -> SpriteQuad {
        let Pose { motion, time, .. } = self.pose;
        let strength = 0.26
            + 0.05 * (time * 2.6).sin()
            + 0.05 * motion.unfolded.min(3.0)
            + 0.4 * motion.wind_up;
        let soft = SpriteQuad::soft(lamp.sprite, lamp.at, lamp.width * lamp.stretch.x);
        soft.facing(lamp.facing).tinted(lamp.tint.glowing(strength * (1.0 - motion.dormant)))
    }

    fn draw_jets(&self, painter: &mut Painter) {
        let Pose { motion, time, width, .. } = self.pose;
        let thrust =
            0.35 + 0.65 * (motion.velocity.length() / CRUISING_SPEED).min(1.0) + motion.strike;
        for (index, nozzle) in self.rig.jets.iter().enumerate() {
            let length = width
                * self.pose.scale
                * 0.36
                * thrust
                * (1.0 + 0.14 * (time * 47.0 + index as f32 * 2.0).sin());
            let nozzle = vec2(nozzle.x * self.hull.stretch.x, nozzle.y * self.hull.stretch.y)
                * (width / CANVAS);
            let at = self.hull.at + (nozzle - vec2(0.4 * length, 0.0)).rotated(self.hull.facing);
            let flame =
                SpriteQuad::soft(Sprite::named("flame"), at, length).facing(self.hull.facing);
            let light = self.look.colour.mix(palette::WHITE, 0.3).glowing(0.9);
            painter.sprite(flame.stretched(1.0, 0.9 / thrust).tinted(light));
        }
    }
}

/// A body by itself, outside any room.
pub fn draw(painter: &mut Painter, look: &Look, pose: Pose<'_>) {
    let assets = painter.assets().clone();
    Figure::new(look, assets.visuals().rig(look.sprite), pose).draw(painter);
}
