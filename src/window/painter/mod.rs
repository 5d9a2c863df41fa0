//! Turns sprites, text and pictures into triangles. A frame is a handful of draw calls.

mod shapes;

use std::rc::{Rc, Weak};

use macroquad::prelude as mq;

pub use super::ink::Ink;
use crate::art::charts::Raster;
use crate::art::{Atlas, Cell, Colour, Font, Sprite, Underlay, palette, shipped_assets};
use crate::math::{Rect, Vec2, vec2};
pub use shapes::Round;

pub const BATCH_VERTICES: usize = 16_000;
/// Turning a sprite blurs it, which a slightly finer copy makes up for.
const OVERSAMPLING: f32 = 1.4;
const LARGEST_ATLAS: u32 = 4096;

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
            atlas: Atlas::new(shipped_assets().clone(), 0),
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
            self.atlas = Atlas::new(shipped_assets().clone(), side);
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
            pen.x += shipped_assets().typefaces().advance(font, letter);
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
