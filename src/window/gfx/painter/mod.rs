//! Turns sprites, text and pictures into triangles. A frame is a handful of draw calls.

mod shapes;

use std::rc::{Rc, Weak};

use macroquad::prelude as mq;

pub use shapes::{CircleArc, Disc};

use super::{Material, SpriteQuad};
use crate::art::charts::Raster;
use crate::art::{Assets, Atlas, Cell, Colour, Font, Sprite, Underlay, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::platform::BATCH_VERTICES;

/// Turning a sprite blurs it, which a slightly finer copy makes up for.
const OVERSAMPLING: f32 = 1.4;
const LARGEST_ATLAS: u32 = 4096;

pub struct Painter {
    /// Multiplies everything that is drawn.
    pub opacity: f32,
    assets: Assets,
    atlas: Atlas,
    texture: mq::Texture2D,
    /// Each picture that is still in use, with its copy on the graphics card.
    pictures: Vec<(Weak<Raster>, mq::Texture2D)>,
    materials: Vec<mq::Material>,
    mesh: mq::Mesh,
    material: Material,
    white: Vec2,
    window: Vec2,
    scale: f32,
    origin: Vec2,
}

impl Painter {
    pub fn new(assets: &Assets) -> Result<Self, String> {
        Ok(Self {
            opacity: 1.0,
            assets: assets.clone(),
            atlas: Atlas::new(assets.clone(), 0),
            texture: mq::Texture2D::empty(),
            pictures: Vec::new(),
            materials: Material::load_all()?,
            mesh: mq::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            material: Material::Sprites,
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
            self.atlas = Atlas::new(self.assets.clone(), side);
        }
        self.window = window;
        self.white = self.atlas.white();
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
    pub fn set_camera(&mut self, point: Vec2, pixel: Vec2, scale: f32) {
        self.scale = scale;
        self.origin = pixel - point * scale;
    }

    /// From now on only these pixels of the window are drawn to. They are filled with `background`.
    pub fn clip_to(&mut self, pixels: Option<Rect>, background: Colour) {
        self.flush();
        let window = Rect::new(0.0, 0.0, self.window.x, self.window.y);
        let clip = pixels.map(|it| {
            let from = window.nearest(it.corner());
            let to = window.nearest(it.corner() + it.size());
            (from.x as i32, from.y as i32, (to.x - from.x) as i32, (to.y - from.y) as i32)
        });
        // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
        unsafe { mq::get_internal_gl() }.quad_gl.scissor(clip);
        if pixels.is_some() {
            self.set_material(Material::Opaque);
            self.rect(self.visible(), background);
            self.set_material(Material::Sprites);
        }
    }

    /// A rectangle of the present units, in the window's pixels.
    pub fn pixels(&self, rect: Rect) -> Rect {
        Rect::around(self.pixel(rect.centre()), rect.size() * self.scale)
    }

    /// What the window shows, in the present units.
    pub fn visible(&self) -> Rect {
        let corner = -self.origin / self.scale;
        let size = self.window / self.scale;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn set_material(&mut self, material: Material) {
        if material != self.material {
            self.flush();
            self.material = material;
        }
    }

    fn flush(&mut self) {
        if !self.mesh.vertices.is_empty() {
            mq::gl_use_material(&self.materials[self.material as usize]);
            mq::draw_mesh(&self.mesh);
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
        }
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// Corners are real pixels, with their places as the material reads them.
    fn push(&mut self, corners: [(Vec2, Vec2, Colour); 4], depth: f32, detail: [f32; 4]) {
        if self.mesh.vertices.len() + 8 > BATCH_VERTICES {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        let indices: &[u16] =
            if corners[2].0 == corners[3].0 { &[0, 1, 2] } else { &[0, 1, 2, 0, 2, 3] };
        self.mesh.indices.extend(indices.iter().map(|corner| first + corner));
        let side = if self.material == Material::Sprites { self.atlas.side as f32 } else { 1.0 };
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
        let plain = if self.material == Material::Sprites { self.white } else { vec2(0.0, 1.0) };
        self.push(corners.map(|(at, colour)| (self.pixel(at), plain, colour)), 0.0, [0.0; 4]);
    }

    pub fn sprite(&mut self, quad: SpriteQuad) {
        let reach = quad.width * quad.stretch.x.max(quad.stretch.y) * 0.71;
        if !self.visible().inset(-reach).contains(quad.at) {
            return;
        }
        let Cell { area, offset, full_width } =
            self.prepare(quad.sprite, quad.underlay, quad.width);
        let unit = quad.stretch * (quad.width / full_width);
        let drawn =
            Rect::new(offset.x * unit.x, offset.y * unit.y, area.w * unit.x, area.h * unit.y);
        let outline = corners_of(drawn);
        let texels = corners_of(area);
        let corner = |at: usize| {
            (self.pixel(quad.at + outline[at].rotated(quad.facing)), texels[at], quad.tint)
        };
        self.push(std::array::from_fn(corner), quad.whiteness, [0.0; 4]);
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
        let corners = corners_of(rect);
        let texels = corners_of(Rect::new(0.0, 0.0, side, side));
        let corner = |at: usize| (self.pixel(corners[at]), texels[at], palette::WHITE);
        self.push(std::array::from_fn(corner), 0.0, [0.0; 4]);
        self.flush();
        self.mesh.texture = atlas;
    }

    pub fn text_width(&self, text: &str, font: Font) -> f32 {
        self.assets.typefaces().width(font, text)
    }

    /// `pen` is the start of the baseline.
    pub fn text(&mut self, text: &str, font: Font, pen: Vec2, colour: Colour) {
        let font = Font { size: font.size * self.scale, ..font };
        let mut pen = self.pixel(pen);
        for letter in text.chars() {
            let cell = self.atlas.glyph(font, letter);
            self.blit(pen + cell.offset, cell.area, colour);
            pen.x += self.assets.typefaces().advance(font, letter);
        }
    }

    fn blit(&mut self, corner: Vec2, area: Rect, colour: Colour) {
        let pixels = corners_of(Rect { x: corner.x.round(), y: corner.y.round(), ..area });
        let texels = corners_of(area);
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
    let right = rect.right();
    let bottom = rect.bottom();
    [rect.corner(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}
