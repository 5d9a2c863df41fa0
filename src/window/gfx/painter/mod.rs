//! Turns shapes into triangles, and triangles into as few draw calls as their order allows.

mod shapes;
mod sprites;
mod surface;

use std::rc::Weak;

use macroquad::prelude as mq;

pub use shapes::{CircleArc, Disc, OCTAGON};
pub use surface::Source;

use super::device::{Device, Refused};
use super::shader::{Shader, Uniform};
use crate::art::charts::Raster;
use crate::art::{Assets, Atlas, Colour};
use crate::math::{Rect, Vec2, vec2};
use crate::window::platform::BATCH_VERTICES;

/// One corner of a shape, with what its shader reads there.
#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub at: Vec2,
    pub place: Vec2,
    /// The shader's `place.z`.
    pub depth: f32,
    pub colour: Colour,
    pub detail: [f32; 4],
}

impl Corner {
    pub fn new(at: Vec2, place: Vec2, colour: Colour) -> Self {
        Self { at, place, depth: 0.0, colour, detail: [0.0; 4] }
    }
}

/// Moves a group of shapes as one, after they have been laid out.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub pivot: Vec2,
    pub shift: Vec2,
    pub stretch: Vec2,
    /// A unit vector.
    pub turn: Vec2,
}

pub struct Painter {
    /// Multiplies everything that is drawn.
    pub opacity: f32,
    pub transform: Option<Transform>,
    assets: Assets,
    device: Device,
    atlas: Atlas,
    atlas_texture: mq::Texture2D,
    /// Each picture that is still in use, with its copy on the graphics card.
    pictures: Vec<(Weak<Raster>, mq::Texture2D)>,
    mesh: mq::Mesh,
    shader: Shader,
    white: Vec2,
    window: Vec2,
    /// The size of what is being drawn to.
    surface: Vec2,
    scale: f32,
    /// The scale at which sprites and glyphs are kept, which a zoom does not change.
    density: f32,
    origin: Vec2,
    /// Texels of the bake for each pixel of a room. Unknown until a window is large enough to ask for more.
    bake_density: Option<f32>,
}

impl Painter {
    pub fn new(assets: &Assets) -> Result<Self, String> {
        Ok(Self {
            opacity: 1.0,
            transform: None,
            assets: assets.clone(),
            device: Device::new()?,
            atlas: Atlas::new(assets.clone(), 0),
            atlas_texture: mq::Texture2D::empty(),
            pictures: Vec::new(),
            mesh: mq::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            shader: Shader::Sprites,
            white: Vec2::ZERO,
            window: Vec2::ZERO,
            surface: Vec2::ZERO,
            scale: 1.0,
            density: 1.0,
            origin: Vec2::ZERO,
            bake_density: None,
        })
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The next frame begins a new atlas.
    pub fn set_assets(&mut self, assets: &Assets) {
        self.assets = assets.clone();
        self.atlas.is_full = true;
    }

    pub fn refused(&self) -> Option<Refused> {
        self.device.refused
    }

    /// Only the basic shaders work, and there are no targets.
    pub fn is_basic(&self) -> bool {
        self.refused().is_some()
    }

    /// From now on `point` is drawn at the surface's `pixel`, with `scale` pixels to a unit.
    pub fn set_camera(&mut self, point: Vec2, pixel: Vec2, scale: f32) {
        self.density = scale;
        self.set_zoomed_camera(point, pixel, scale);
    }

    /// The same, while sprites stay in the atlas at the scale of the last [`Self::set_camera`].
    pub fn set_zoomed_camera(&mut self, point: Vec2, pixel: Vec2, scale: f32) {
        self.scale = scale;
        // Between two pixels, the floor would blur and sharpen as it scrolls.
        let origin = pixel - point * scale;
        self.origin = vec2(origin.x.round(), origin.y.round());
    }

    /// What the surface shows, in the present units.
    pub fn visible(&self) -> Rect {
        let corner = -self.origin / self.scale;
        let size = self.surface / self.scale;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn set_shader(&mut self, shader: Shader) {
        if shader != self.shader {
            self.flush();
            self.shader = shader;
        }
    }

    /// For the shader in use.
    pub fn set_uniform(&mut self, uniform: Uniform, value: [f32; 4]) {
        self.flush();
        if let Some(shader) = self.device.shader(self.shader) {
            shader.set_uniform(&uniform.name(), value);
        }
    }

    fn flush(&mut self) {
        if let Some(shader) = self.device.shader(self.shader)
            && !self.mesh.vertices.is_empty()
        {
            mq::gl_use_material(shader);
            mq::draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// A convex shape, for the shader in use.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = Corner>) {
        const MOST_CORNERS: usize = 128;
        let is_full = self.mesh.vertices.len().max(self.mesh.indices.len() * 4 / 6)
            + 2 * MOST_CORNERS
            > BATCH_VERTICES;
        if is_full {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        for corner in corners.into_iter().take(MOST_CORNERS) {
            self.mesh.vertices.push(self.vertex(corner));
        }
        let last = self.mesh.vertices.len() as u16;
        self.mesh.indices.extend((first + 2..last).flat_map(|third| [first, third - 1, third]));
    }

    fn vertex(&self, corner: Corner) -> mq::Vertex {
        let at = self.transform.map_or(corner.at, |Transform { pivot, shift, stretch, turn }| {
            let offset = corner.at - pivot;
            pivot + shift + vec2(offset.x * stretch.x, offset.y * stretch.y).rotated(turn)
        });
        let pixel = self.origin + at * self.scale;
        mq::Vertex {
            position: mq::vec3(
                2.0 * pixel.x / self.surface.x - 1.0,
                1.0 - 2.0 * pixel.y / self.surface.y,
                corner.depth,
            ),
            uv: mq::vec2(corner.place.x, corner.place.y),
            color: corner.colour.faded(self.opacity).bytes(),
            normal: corner.detail.into(),
        }
    }

    /// A corner of plain colour.
    fn plain(&self) -> impl Fn(Vec2, Colour) -> Corner + use<> {
        let place = if self.shader == Shader::Sprites { self.white } else { vec2(0.0, 1.0) };
        move |at, colour| Corner::new(at, place, colour)
    }

    pub fn quad(&mut self, corners: [(Vec2, Colour); 4]) {
        let plain = self.plain();
        self.fan(corners.map(|(at, colour)| plain(at, colour)));
    }
}

/// Clockwise from the top left.
pub fn corners_of(rect: Rect) -> [Vec2; 4] {
    let right = rect.right();
    let bottom = rect.bottom();
    [rect.corner(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}
