//! Rectangles, lines, arcs and discs.

use std::f32::consts::TAU;

use super::{Corner, Painter, Shader, corners_of};
use crate::art::Colour;
use crate::math::{Rect, Vec2, vec2};

/// Around a circle of radius 1.
pub const OCTAGON: [Vec2; 8] = {
    let near = 0.4143;
    [
        vec2(1.0, near),
        vec2(near, 1.0),
        vec2(-near, 1.0),
        vec2(-1.0, near),
        vec2(-1.0, -near),
        vec2(-near, -1.0),
        vec2(near, -1.0),
        vec2(1.0, -near),
    ]
};

/// A disc whose colour is `middle` strong at its centre, and `rim` strong at its edge.
#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub colour: Colour,
    pub middle: f32,
    pub rim: f32,
}

impl Disc {
    pub fn new(colour: Colour, middle: f32, rim: f32) -> Self {
        Self { colour, middle, rim }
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

impl CircleArc {
    pub fn whole(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius, start: 0.0, sweep: TAU }
    }

    /// The directions of the ends of each straight piece that it is drawn with.
    fn pieces(self, scale: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let count =
            (self.sweep.abs() * (self.radius * scale).sqrt() * 0.55).ceil().clamp(1.0, 96.0);
        let turn = Vec2::from_angle(self.sweep / count);
        let first = Vec2::from_angle(self.start);
        let pieces = std::iter::successors(Some([first, first.rotated(turn)]), move |[_, end]| {
            Some([*end, end.rotated(turn)])
        });
        pieces.take(count as usize)
    }
}

impl Painter {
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

    /// A convex shape, coloured at each corner.
    pub fn polygon(&mut self, corners: &[Vec2], colour: impl Fn(Vec2) -> Colour) {
        let plain = self.plain();
        self.fan(corners.iter().map(|at| plain(*at, colour(*at))));
    }

    /// A band between two cross-sections, each a centre and a unit normal, with soft edges.
    fn band(&mut self, ends: [(Vec2, Vec2, Colour); 2], width: f32) {
        let pixel = 1.0 / self.scale;
        let strength = (width / pixel).min(1.0);
        if self.shader == Shader::Blended {
            let reach = (width * self.scale).max(1.0) / 2.0 + 0.5;
            let corner = |(end, side): (usize, f32)| {
                let (centre, normal, colour) = ends[end];
                let across = side * reach;
                Corner::new(
                    centre + normal * (across * pixel),
                    vec2(across, reach),
                    colour.faded(strength),
                )
            };
            return self.fan([(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(corner));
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
        for normals in arc.pieces(self.scale) {
            self.band(
                normals.map(|normal| (arc.centre + normal * arc.radius, normal, colour)),
                width,
            );
        }
    }

    /// A glow that starts at the arc, and fades away `depth` further in.
    pub fn inner_glow(&mut self, arc: CircleArc, depth: f32, colour: Colour) {
        let inner = (arc.radius - depth).max(0.0);
        for [first, second] in arc.pieces(self.scale) {
            let corners = [
                (first, arc.radius, 1.0),
                (second, arc.radius, 1.0),
                (second, inner, 0.0),
                (first, inner, 0.0),
            ];
            self.quad(corners.map(|(way, radius, strength)| {
                (arc.centre + way * radius, colour.faded(strength))
            }));
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.arc(CircleArc::whole(centre, radius), width, colour);
    }

    /// Leaves [`Shader::Discs`] in use.
    pub fn disc(&mut self, centre: Vec2, radius: f32, disc: Disc) {
        self.set_shader(Shader::Discs);
        let pixels = radius * self.scale;
        self.round(centre, radius, |at, place| Corner {
            depth: pixels,
            detail: [disc.middle, disc.rim, 0.0, 0.0],
            ..Corner::new(at, place, disc.colour)
        });
    }

    /// A pool of light, for [`Shader::Lamps`] or [`Shader::Lights`].
    pub fn pool(&mut self, centre: Vec2, radius: f32, light: Colour) {
        self.round(centre, radius, |at, place| Corner::new(at, place, light));
    }

    /// A shape that holds a circle, for a shader to draw that in. `corner` is given each point, and
    /// its offset from the centre in radii.
    pub fn round(&mut self, centre: Vec2, radius: f32, corner: impl Fn(Vec2, Vec2) -> Corner) {
        /// Above this many pixels the corners of a square cost more than four more triangles.
        const OCTAGON_RADIUS: f32 = 36.0;
        if radius <= 0.0 || !self.visible().inset(-radius).contains(centre) {
            return;
        }
        let corner = |way: Vec2| corner(centre + way * radius, way);
        if radius * self.scale < OCTAGON_RADIUS {
            self.fan(corners_of(Rect::new(-1.0, -1.0, 2.0, 2.0)).map(corner));
        } else {
            self.fan(OCTAGON.map(corner));
        }
    }
}
