//! Turns sprites, text and shapes into triangles. A frame is a handful of draw calls.

use std::f32::consts::TAU;
use std::rc::{Rc, Weak};

use macroquad::prelude as mq;

pub use super::ink::Ink;
use crate::art::charts::Raster;
use crate::art::{Atlas, Cell, Colour, Font, Sprite, Underlay, palette};
use crate::math::{Rect, Vec2, vec2};

pub const BATCH_VERTICES: usize = 16_000;
/// Turning a sprite blurs it, which a slightly finer copy makes up for.
const OVERSAMPLING: f32 = 1.4;
const LARGEST_ATLAS: u32 = 4096;

/// A disc whose colour is `middle` strong at its centre, and `rim` strong at its edge.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub colour: Colour,
    pub middle: f32,
    pub rim: f32,
    /// The strength of a line around it, in the colour of danger.
    pub warning: f32,
}

impl Round {
    pub fn new(colour: Colour, middle: f32, rim: f32) -> Self {
        Self { colour, middle, rim, warning: 0.0 }
    }
}

/// One sprite to draw.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub sprite: Sprite,
    pub at: Vec2,
    /// The width at which it is kept in the atlas. Animate `stretch`, never this.
    pub width: f32,
    pub stretch: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub tint: Colour,
    pub whiteness: f32,
    pub underlay: Option<Underlay>,
}

impl Stamp {
    pub fn new(sprite: Sprite, at: Vec2, width: f32) -> Self {
        let (stretch, facing, tint) = (Vec2::splat(1.0), Vec2::RIGHT, palette::WHITE);
        Self { sprite, at, width, stretch, facing, tint, whiteness: 0.0, underlay: None }
    }

    /// For soft sprites of any size, which all share one copy in the atlas.
    pub fn soft(sprite: Sprite, at: Vec2, width: f32) -> Self {
        const KEPT_WIDTH: f32 = 56.0;
        Self::new(sprite, at, KEPT_WIDTH).scaled(width / KEPT_WIDTH)
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn stretched(self, along: f32, across: f32) -> Self {
        Self { stretch: vec2(self.stretch.x * along, self.stretch.y * across), ..self }
    }

    pub fn facing(self, facing: Vec2) -> Self {
        Self { facing, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}

pub struct Painter {
    /// Multiplies everything that is drawn.
    pub opacity: f32,
    atlas: Atlas,
    texture: mq::Texture2D,
    /// Each picture that is still in use, with its copy on the graphics card.
    pictures: Vec<(Weak<Raster>, mq::Texture2D)>,
    materials: Vec<mq::Material>,
    mesh: mq::Mesh,
    ink: Ink,
    white: Vec2,
    window: Vec2,
    scale: f32,
    origin: Vec2,
}

impl Painter {
    pub fn new() -> Result<Self, String> {
        Ok(Self {
            opacity: 1.0,
            atlas: Atlas::new(0),
            texture: mq::Texture2D::empty(),
            pictures: Vec::new(),
            materials: Ink::ALL.into_iter().map(Ink::material).collect::<Result<_, _>>()?,
            mesh: mq::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            ink: Ink::Sprites,
            white: Vec2::ZERO,
            window: Vec2::ZERO,
            scale: 1.0,
            origin: Vec2::ZERO,
        })
    }

    /// Returns whether the atlas is a new, empty one.
    pub fn begin(&mut self, window: Vec2, background: Colour) -> bool {
        let side = if window.y > 900.0 { LARGEST_ATLAS } else { LARGEST_ATLAS / 2 };
        let is_stale = self.atlas.is_full || self.atlas.side != side;
        if self.atlas.side != side {
            self.texture = mq::Texture2D::from_rgba8(
                side as u16,
                side as u16,
                &vec![0; (4 * side * side) as usize],
            );
            self.mesh.texture = Some(self.texture.clone());
        }
        if is_stale {
            self.atlas = Atlas::new(side);
        }
        (self.window, self.white) = (window, self.atlas.white());
        self.pictures.retain(|(raster, _)| raster.strong_count() > 0);
        clear_colour(background);
        is_stale
    }

    /// Starts a new atlas with the next frame if it is getting crowded, so that it need not in mid-fight.
    pub fn make_room(&mut self) {
        self.atlas.is_full |= self.atlas.is_half_full();
    }

    pub fn finish(&mut self) {
        self.flush();
        mq::gl_use_default_material();
        for patch in self.atlas.patches.drain(..) {
            let Rect { x, y, w, h } = patch.area;
            let image = mq::Image { bytes: patch.pixels, width: w as u16, height: h as u16 };
            self.texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
        }
    }

    /// From now on `point` is drawn at the window's `pixel`, with `scale` pixels to a unit.
    pub fn look(&mut self, point: Vec2, pixel: Vec2, scale: f32) {
        (self.scale, self.origin) = (scale, pixel - point * scale);
    }

    /// From now on only these pixels of the window are drawn to. They are filled with `background`.
    pub fn clip_to(&mut self, pixels: Option<Rect>, background: Colour) {
        self.flush();
        let window = Rect::new(0.0, 0.0, self.window.x, self.window.y);
        let clip = pixels.map(|it| {
            let (from, to) = (window.nearest(it.corner()), window.nearest(it.corner() + it.size()));
            (from.x as i32, from.y as i32, (to.x - from.x) as i32, (to.y - from.y) as i32)
        });
        // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
        unsafe { mq::get_internal_gl() }.quad_gl.scissor(clip);
        if pixels.is_some() {
            self.use_ink(Ink::Opaque);
            self.rect(self.visible(), background);
            self.use_ink(Ink::Sprites);
        }
    }

    /// A rectangle of the present units, in the window's pixels.
    pub fn pixels(&self, rect: Rect) -> Rect {
        Rect::around(self.pixel(rect.centre()), rect.size() * self.scale)
    }

    /// What the window shows, in the present units.
    pub fn visible(&self) -> Rect {
        let (corner, size) = (-self.origin / self.scale, self.window / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn use_ink(&mut self, ink: Ink) {
        if ink != self.ink {
            self.flush();
            self.ink = ink;
        }
    }

    fn flush(&mut self) {
        if !self.mesh.vertices.is_empty() {
            mq::gl_use_material(&self.materials[self.ink as usize]);
            mq::draw_mesh(&self.mesh);
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
        }
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// Corners are real pixels, with their places as the ink reads them.
    fn push(&mut self, corners: [(Vec2, Vec2, Colour); 4], depth: f32, detail: [f32; 4]) {
        if self.mesh.vertices.len() + 8 > BATCH_VERTICES {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        let indices: &[u16] =
            if corners[2].0 == corners[3].0 { &[0, 1, 2] } else { &[0, 1, 2, 0, 2, 3] };
        self.mesh.indices.extend(indices.iter().map(|corner| first + corner));
        let side = if self.ink == Ink::Sprites { self.atlas.side as f32 } else { 1.0 };
        let window = self.window;
        self.mesh.vertices.extend(corners.map(|(pixel, texel, colour)| mq::Vertex {
            position: mq::vec3(
                2.0 * pixel.x / window.x - 1.0,
                1.0 - 2.0 * pixel.y / window.y,
                depth,
            ),
            uv: mq::vec2(texel.x / side, texel.y / side),
            color: colour.faded(self.opacity).bytes(),
            normal: detail.into(),
        }));
    }

    pub fn quad(&mut self, corners: [(Vec2, Colour); 4]) {
        let plain = if self.ink == Ink::Sprites { self.white } else { vec2(0.0, 1.0) };
        self.push(corners.map(|(at, colour)| (self.pixel(at), plain, colour)), 0.0, [0.0; 4]);
    }

    /// One tile of a wall's top, in [`Ink::Plates`].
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

    /// A level or upright line in opaque ink, as one long triangle for each row of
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
        if self.ink == Ink::Wash {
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
                let ((centre, normal, colour), (offset, level)) = (ends[end], pair[side]);
                (centre + normal * offset, colour.faded(level))
            };
            self.quad([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.fading_line((from, colour), (to, colour), width);
    }

    pub fn fading_line(&mut self, from: (Vec2, Colour), to: (Vec2, Colour), width: f32) {
        let normal = (to.0 - from.0).unit().perpendicular();
        self.band([(from.0, normal, from.1), (to.0, normal, to.1)], width);
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(*from, *to, width, colour);
        }
    }

    /// Clockwise from `start` for `sweep` radians.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        (start, sweep): (f32, f32),
        width: f32,
        colour: Colour,
    ) {
        let pieces = (sweep.abs() * (radius * self.scale).sqrt() * 0.6).ceil().clamp(1.0, 96.0);
        let (turn, mut out) = (Vec2::from_angle(sweep / pieces), Vec2::from_angle(start));
        for _ in 0..pieces as u32 {
            let next = out.rotated(turn);
            self.band([out, next].map(|normal| (centre + normal * radius, normal, colour)), width);
            out = next;
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.arc(centre, radius, (0.0, TAU), width, colour);
    }

    /// Leaves [`Ink::Rounds`] in use.
    pub fn round(&mut self, centre: Vec2, radius: f32, round: Round) {
        const LINE: f32 = 2.5;
        if radius <= 0.0 || !self.visible().inset(-radius).contains(centre) {
            return;
        }
        self.use_ink(Ink::Rounds);
        let (centre, radius) = (self.pixel(centre), radius * self.scale);
        let line = (LINE * self.scale + 1.0) / 2.0;
        let reach = radius + if round.warning > 0.0 { line } else { 0.5 };
        let corner = |way: Vec2| (centre + way * reach, way * (reach / radius), round.colour);
        let detail = [round.middle, round.rim, round.warning.min(1.0) * self.opacity, line];
        self.push(corners_of(Rect::new(-1.0, -1.0, 2.0, 2.0)).map(corner), radius, detail);
    }

    /// A pool of light that hides what lies under it, and so needs no blending.
    pub fn pool(&mut self, centre: Vec2, radius: f32, middle: Colour, rim: Colour) {
        const PIECES: u32 = 5;
        let (turn, mut out) = (Vec2::from_angle(TAU / (2 * PIECES) as f32), Vec2::RIGHT * radius);
        for _ in 0..PIECES {
            let (half, next) = (out.rotated(turn), out.rotated(turn).rotated(turn));
            self.quad([
                (centre, middle),
                (centre + out, rim),
                (centre + half, rim),
                (centre + next, rim),
            ]);
            out = next;
        }
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        let reach = stamp.width * stamp.stretch.x.max(stamp.stretch.y) * 0.71;
        if !self.visible().inset(-reach).contains(stamp.at) {
            return;
        }
        let Cell { area, offset, full_width } =
            self.prepare(stamp.sprite, stamp.underlay, stamp.width);
        let unit = stamp.stretch * (stamp.width / full_width);
        let drawn =
            Rect::new(offset.x * unit.x, offset.y * unit.y, area.w * unit.x, area.h * unit.y);
        let (outline, texels) = (corners_of(drawn), corners_of(area));
        let corner = |at: usize| {
            (self.pixel(stamp.at + outline[at].rotated(stamp.facing)), texels[at], stamp.tint)
        };
        self.push(std::array::from_fn(corner), stamp.whiteness, [0.0; 4]);
    }

    /// Draws a sprite into the atlas ahead of need.
    pub fn prepare(&mut self, sprite: Sprite, underlay: Option<Underlay>, width: f32) -> Cell {
        let pixels = width * self.scale;
        self.atlas.sprite(
            sprite,
            underlay,
            if pixels < 200.0 { pixels * OVERSAMPLING } else { pixels },
        )
    }

    /// Pixel for pixel, in the middle of `rect`.
    pub fn icon(&mut self, sprite: Sprite, rect: Rect, colour: Colour) {
        let cell = self.atlas.sprite(sprite, None, rect.w * self.scale);
        self.blit(self.pixel(rect.centre()) + cell.offset, cell.area, colour);
    }

    pub fn picture(&mut self, raster: &Rc<Raster>, rect: Rect) {
        let known = self.pictures.iter().find(|(known, _)| known.as_ptr() == Rc::as_ptr(raster));
        let texture = known.map(|(_, texture)| texture.clone()).unwrap_or_else(|| {
            let texture = mq::Texture2D::from_rgba8(
                raster.width as u16,
                raster.height as u16,
                &raster.pixels,
            );
            self.pictures.push((Rc::downgrade(raster), texture.clone()));
            texture
        });
        self.flush();
        let atlas = self.mesh.texture.replace(texture);
        let side = self.atlas.side as f32;
        let (corners, texels) = (corners_of(rect), corners_of(Rect::new(0.0, 0.0, side, side)));
        let corner = |at: usize| (self.pixel(corners[at]), texels[at], palette::WHITE);
        self.push(std::array::from_fn(corner), 0.0, [0.0; 4]);
        self.flush();
        self.mesh.texture = atlas;
    }

    /// `pen` is the start of the baseline.
    pub fn text(&mut self, text: &str, font: Font, pen: Vec2, colour: Colour) {
        let (font, mut pen) = (Font { size: font.size * self.scale, ..font }, self.pixel(pen));
        for letter in text.chars() {
            let cell = self.atlas.glyph(font, letter);
            self.blit(pen + cell.offset, cell.area, colour);
            pen.x += font.advance(letter);
        }
    }

    fn blit(&mut self, corner: Vec2, area: Rect, colour: Colour) {
        let (pixels, texels) = (
            corners_of(Rect { x: corner.x.round(), y: corner.y.round(), ..area }),
            corners_of(area),
        );
        self.push(std::array::from_fn(|at| (pixels[at], texels[at], colour)), 0.0, [0.0; 4]);
    }
}

/// `clear_background` also clears the depth buffer, which nothing here uses. In software that costs
/// more than the colour does.
fn clear_colour(colour: Colour) {
    let [red, green, blue, _] = colour.bytes().map(|part| f32::from(part) / 255.0);
    // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
    let context = unsafe { mq::get_internal_gl() }.quad_context;
    context.clear(Some((red, green, blue, 1.0)), None, None);
}

pub fn corners_of(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.right(), rect.bottom());
    [rect.corner(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}
