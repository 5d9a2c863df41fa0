//! Showing the baked room in one frame, with what moves beneath it.

use std::f32::consts::TAU;

use super::plan::{Beneath, tiles_in};
use super::scenery::Scenery;
use crate::art::{Colour, Fluid, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{BAKE_EXTENT, Corner, Painter, Shader, Uniform, corners_of};

/// The depths move by this share of the camera's motion less than the room does.
const PARALLAX: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub scenery: &'a Scenery,
    /// The part of the room that is on screen. The light map covers the same.
    pub stage: Rect,
    pub time: f32,
    pub is_lit: bool,
    /// The colour that the room has turned, as far as its opacity says.
    pub grade: Colour,
}

impl Ground<'_> {
    pub fn draw(&self, painter: &mut Painter) {
        let patches = self.patches();
        let over =
            |beneath| patches.iter().filter(move |(_, it)| *it == beneath).map(|(rect, _)| *rect);
        let fluids = [
            ([Beneath::Water, Beneath::OpenWater], &self.scenery.water, Vec2::ZERO),
            (
                [Beneath::Depths, Beneath::OpenDepths],
                &self.scenery.depths,
                self.stage.centre() * PARALLAX,
            ),
        ];
        painter.set_shader(if self.is_lit { Shader::Fluid } else { Shader::CheapFluid });
        for (beneath, fluid, lag) in fluids {
            set_fluid(painter, fluid, self.time);
            let tint = palette::WHITE.mix(self.grade, self.grade.opacity());
            for rect in beneath.into_iter().flat_map(over) {
                painter.fan(corners_of(rect).map(|at| Corner::new(at, at - lag, tint)));
            }
        }
        painter.read_bake(false);
        painter.set_shader(if self.is_lit { Shader::LitGround } else { Shader::Ground });
        over(Beneath::Nothing)
            .for_each(|rect| painter.fan(corners_of(rect).map(|at| self.corner(at, at))));
        painter.set_shader(self.edge_shader());
        for rect in over(Beneath::Water).chain(over(Beneath::Depths)) {
            painter.fan(corners_of(rect).map(|at| self.corner(at, at)));
        }
        painter.reset();
    }

    /// Draws a ring of the room again, as if through a lens. `strength` is in pixels.
    pub fn bend(&self, painter: &mut Painter, centre: Vec2, radius: f32, strength: f32) {
        const PIECES: u32 = 24;
        let width = (0.3 * radius).min(60.0);
        let profile = [(-width, 0.0), (-0.3 * width, strength), (0.0, 0.0)];
        painter.read_bake(true);
        painter.set_shader(self.edge_shader());
        for piece in 0..PIECES {
            let [first, second] =
                [piece, piece + 1].map(|at| Vec2::from_angle(TAU * at as f32 / PIECES as f32));
            let corner = |way: Vec2, (out, pull): (f32, f32)| {
                let at = centre + way * (radius + out);
                self.corner(at, at - way * pull)
            };
            for pair in profile.windows(2) {
                painter.fan([
                    corner(first, pair[0]),
                    corner(first, pair[1]),
                    corner(second, pair[1]),
                    corner(second, pair[0]),
                ]);
            }
        }
        painter.reset();
    }

    fn edge_shader(&self) -> Shader {
        if self.is_lit { Shader::LitGroundEdge } else { Shader::GroundEdge }
    }

    /// Shows the room's point `shown` at `at`.
    fn corner(&self, at: Vec2, shown: Vec2) -> Corner {
        let on_stage = at - self.stage.corner();
        let detail = [on_stage.x / self.stage.w, 1.0 - on_stage.y / self.stage.h, 0.0, 0.0];
        Corner { detail, ..Corner::new(at, vec2(shown.x, -shown.y) / BAKE_EXTENT, self.grade) }
    }

    /// The stage as a few rectangles. Only those with something beneath them need blending.
    fn patches(&self) -> Vec<(Rect, Beneath)> {
        let mut runs: Vec<(Rect, Beneath)> = Vec::new();
        for tile in tiles_in(self.stage.inset(-1.0)) {
            let beneath = match self.scenery.plan.beneath(self.scenery.map(), tile) {
                // Light must reach over open water too, and it comes with the bake.
                Beneath::OpenWater if self.is_lit => Beneath::Water,
                beneath => beneath,
            };
            match runs.last_mut() {
                Some((run, kind)) if *kind == beneath && run.y == tile.rect().y => {
                    run.w += tile.rect().w
                }
                _ => runs.push((tile.rect(), beneath)),
            }
        }
        let mut patches: Vec<(Rect, Beneath)> = Vec::new();
        for (run, beneath) in runs {
            let lies_above = |(it, kind): &&mut (Rect, Beneath)| {
                *kind == beneath && (it.x, it.w, it.bottom()) == (run.x, run.w, run.y)
            };
            match patches.iter_mut().find(lies_above) {
                Some((patch, _)) => patch.h += run.h,
                None => patches.push((run, beneath)),
            }
        }
        patches
    }
}

/// For the shader of fluids or zones that is in use.
pub fn set_fluid(painter: &mut Painter, fluid: &Fluid, time: f32) {
    for ((uniform, colour), stop) in Uniform::RAMP.into_iter().zip(fluid.ramp).zip(fluid.stops) {
        let [red, green, blue, _] = colour.parts();
        painter.set_uniform(uniform, [red, green, blue, stop]);
    }
    let drifted = fluid.drift * (time / fluid.size);
    painter.set_uniform(Uniform::Weights, [fluid.clouds, fluid.bubbles, fluid.veins, fluid.facets]);
    painter.set_uniform(
        Uniform::Flow,
        [drifted.x.fract(), drifted.y.fract(), 1.0 / fluid.size, fluid.churn],
    );
}
