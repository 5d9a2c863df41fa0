//! Rectangles, lines, arcs and discs.

use std::f32::consts::TAU;

use super::{Material, Painter, corners_of};
use crate::art::Colour;
use crate::math::{Rect, Vec2, vec2};

/// A disc whose colour is `middle` strong at its centre, and `rim` strong at its edge.
#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub colour: Colour,
    pub middle: f32,
    pub rim: f32,
    /// The strength of a line around it, in the colour of danger.
    pub warning: f32,
}

impl Disc {
    pub fn new(colour: Colour, middle: f32, rim: f32) -> Self {
        Self { colour, middle, rim, warning: 0.0 }
    }
}

/// A part of a circle, clockwise from `start` for `sweep` radians.
#[derive(Clone, Copy, Debug)]
pub struct CircleArc {
    pub centre: Vec2,
    pub radius: f32,
    pub start: f32,
    pub sweep: f32,
}

impl Painter {
    /// One tile of a wall's top, in [`Material::Plates`].
    pub fn plate(&mut self, rect: Rect, colours: [Colour; 4]) {
        let corners = corners_of(rect);
        let corner =
            |at: usize| (self.pixel(corners[at]), corners[at] - rect.corner(), colours[at]);
        self.push(std::array::from_fn(corner), rect.h, [0.0; 4]);
    }

    /// Colours go clockwise from the top left.
    pub fn gradient(&mut self, rect: Rect, colours: [Colour; 4]) {
        let corners = corners_of(rect);
        self.quad(std::array::from_fn(|index| (corners[index], colours[index])));
    }

    /// However thin, it covers at least a pixel.
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        let pixel = 1.0 / self.scale;
        if rect.w > 0.0 && rect.h > 0.0 {
            self.gradient(Rect { w: rect.w.max(pixel), h: rect.h.max(pixel), ..rect }, [colour; 4]);
        }
    }

    /// A level or upright line in the opaque material, as one long triangle for each row of
    /// pixels. A rectangle's two triangles would each cost as much.
    pub fn hairline(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        let across = (to - from).unit().perpendicular();
        let on_screen = Rect::around(self.window / 2.0, self.window - Vec2::splat(1.0));
        for row in 0..self.scale.round().max(1.0) as u32 {
            let [base, tip] = [from, to].map(|point| {
                let pixel = on_screen.nearest(self.pixel(point) + across * row as f32);
                vec2(pixel.x.floor(), pixel.y.floor()) + Vec2::splat(0.5)
            });
            let corners = [base - across * 0.45, base + across * 0.45, tip, tip];
            self.push(corners.map(|pixel| (pixel, Vec2::ZERO, colour)), 0.0, [0.0; 4]);
        }
    }

    /// A convex shape, coloured at each corner.
    pub fn polygon(&mut self, corners: &[Vec2], colour: impl Fn(Vec2) -> Colour) {
        for pair in corners.windows(2).skip(1) {
            self.quad([corners[0], pair[0], pair[1], pair[1]].map(|at| (at, colour(at))));
        }
    }

    /// A band between two cross-sections, each a centre and a unit normal, with soft edges.
    fn band(&mut self, ends: [(Vec2, Vec2, Colour); 2], width: f32) {
        let pixel = 1.0 / self.scale;
        let strength = (width / pixel).min(1.0);
        if self.material == Material::Blended {
            let reach = (width * self.scale).max(1.0) / 2.0 + 0.5;
            let corner = |(end, side): (usize, f32)| {
                let (centre, normal, colour) = ends[end];
                let across = side * reach;
                (self.pixel(centre) + normal * across, vec2(across, reach), colour.faded(strength))
            };
            return self.push(
                [(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(corner),
                0.0,
                [0.0; 4],
            );
        }
        // A thin line is all edge, which spares a third of its triangles.
        let (solid, edge) = if width <= 3.0 * pixel {
            (0.0, width.max(pixel))
        } else {
            ((width - pixel) / 2.0, pixel)
        };
        let across =
            [(-solid - edge, 0.0), (-solid, strength), (solid, strength), (solid + edge, 0.0)];
        for pair in across.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
            let corner = |end: usize, side: usize| {
                let (centre, normal, colour) = ends[end];
                let (offset, level) = pair[side];
                (centre + normal * offset, colour.faded(level))
            };
            self.quad([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.fading_line([from, to], [colour; 2], width);
    }

    pub fn fading_line(&mut self, ends: [Vec2; 2], colours: [Colour; 2], width: f32) {
        let normal = (ends[1] - ends[0]).unit().perpendicular();
        self.band([0, 1].map(|end| (ends[end], normal, colours[end])), width);
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(*from, *to, width, colour);
        }
    }

    pub fn arc(&mut self, arc: CircleArc, width: f32, colour: Colour) {
        let CircleArc { centre, radius, start, sweep } = arc;
        let pieces = (sweep.abs() * (radius * self.scale).sqrt() * 0.6).ceil().clamp(1.0, 96.0);
        let turn = Vec2::from_angle(sweep / pieces);
        let mut out = Vec2::from_angle(start);
        for _ in 0..pieces as u32 {
            let next = out.rotated(turn);
            self.band([out, next].map(|normal| (centre + normal * radius, normal, colour)), width);
            out = next;
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.arc(CircleArc { centre, radius, start: 0.0, sweep: TAU }, width, colour);
    }

    /// Leaves [`Material::Discs`] in use.
    pub fn disc(&mut self, centre: Vec2, radius: f32, disc: Disc) {
        const LINE: f32 = 2.5;
        if radius <= 0.0 || !self.visible().inset(-radius).contains(centre) {
            return;
        }
        self.set_material(Material::Discs);
        let centre = self.pixel(centre);
        let radius = radius * self.scale;
        let line = (LINE * self.scale + 1.0) / 2.0;
        let reach = radius + if disc.warning > 0.0 { line } else { 0.5 };
        let corner = |way: Vec2| (centre + way * reach, way * (reach / radius), disc.colour);
        let detail = [disc.middle, disc.rim, disc.warning.min(1.0) * self.opacity, line];
        self.push(corners_of(Rect::new(-1.0, -1.0, 2.0, 2.0)).map(corner), radius, detail);
    }

    /// A pool of light that hides what lies under it, and so needs no blending.
    pub fn pool(&mut self, centre: Vec2, radius: f32, middle: Colour, rim: Colour) {
        const PIECES: u32 = 5;
        let turn = Vec2::from_angle(TAU / (2 * PIECES) as f32);
        let mut out = Vec2::RIGHT * radius;
        for _ in 0..PIECES {
            let half = out.rotated(turn);
            let next = out.rotated(turn).rotated(turn);
            self.quad([
                (centre, middle),
                (centre + out, rim),
                (centre + half, rim),
                (centre + next, rim),
            ]);
            out = next;
        }
    }
}
