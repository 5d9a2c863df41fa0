//! Where the painter draws to and reads from, and the start and end of a frame.

use std::rc::Rc;

use macroquad::prelude as mq;

use super::{Painter, corners_of};
use crate::art::Atlas;
use crate::art::charts::Raster;
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{Shader, Target};

const LARGEST_ATLAS: u32 = 4096;
/// For a small window. A mission at the rim shows more than a side of 2,048 holds.
const SMALLER_ATLAS: u32 = 3072;
/// Above this scale a bake with one texel to a pixel looks soft.
const COARSE_BAKE_SCALE: f32 = 1.15;

/// What shaders read as their `Texture`.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Atlas,
    Picture(&'a Rc<Raster>),
    /// Its rows run upward.
    Target(Target),
}

impl Painter {
    /// macroquad has cleared the window to black.
    pub fn begin(&mut self, window: Vec2) {
        let side = if window.y > 800.0 { LARGEST_ATLAS } else { SMALLER_ATLAS };
        let is_stale = self.atlas.is_full || self.atlas.side != side;
        if self.atlas.side != side {
            let clear = vec![0; (4 * side * side) as usize];
            self.atlas_texture = mq::Texture2D::from_rgba8(side as u16, side as u16, &clear);
        }
        if is_stale {
            self.atlas = Atlas::new(self.assets.clone(), side);
        }
        self.window = window;
        self.white = self.atlas.white() / side as f32;
        self.pictures.retain(|(raster, _)| raster.strong_count() > 0);
        self.draw_to(None);
        self.read_from(Source::Atlas);
    }

    /// Starts a new atlas with the next frame if it is getting crowded, so that it need not in mid-fight.
    pub fn make_room(&mut self) {
        self.atlas.is_full |= self.atlas.is_crowded();
    }

    /// Something could not be drawn in this frame.
    pub fn has_run_out_of_room(&self) -> bool {
        self.atlas.is_full
    }

    /// Sends all that has been drawn to the graphics card. macroquad keeps buffers for each call that waits.
    pub fn submit(&mut self) {
        self.flush();
        mq::gl_use_default_material();
        for patch in self.atlas.patches.drain(..) {
            let Rect { x, y, w, h } = patch.area;
            let image = mq::Image { bytes: patch.pixels, width: w as u16, height: h as u16 };
            self.atlas_texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
        }
    }

    /// Carries out what has been submitted, and does not wait for the end of the frame.
    pub fn execute(&mut self) {
        self.submit();
        // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
        unsafe { mq::get_internal_gl() }.flush();
    }

    /// Texels of the bake for each pixel of a room that is shown at `scale`. It never falls.
    pub fn bake_density(&mut self, scale: f32) -> f32 {
        if scale > COARSE_BAKE_SCALE && self.bake_density.is_none() {
            self.bake_density = Some(if self.device.refine_bake() { 2.0 } else { 1.0 });
        }
        self.bake_density.unwrap_or(1.0)
    }

    /// `None` is the window. The camera must be set afterwards.
    pub fn draw_to(&mut self, target: Option<Target>) {
        self.clip_to(None);
        let target = target.and_then(|target| self.device.target(target));
        self.surface =
            target.map_or(self.window, |it| vec2(it.texture.width(), it.texture.height()));
        let pass = target.map(|target| target.render_pass.raw_miniquad_id());
        // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
        unsafe { mq::get_internal_gl() }.quad_gl.render_pass(pass);
    }

    /// From now on only this area, in the present units, is drawn to.
    pub fn clip_to(&mut self, area: Option<Rect>) {
        self.flush();
        let clip = area.map(|area| {
            let [from, _, to, _] = corners_of(area).map(|at| self.origin + at * self.scale);
            (from.x as i32, from.y as i32, (to.x - from.x) as i32, (to.y - from.y) as i32)
        });
        // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
        unsafe { mq::get_internal_gl() }.quad_gl.scissor(clip);
    }

    pub fn read_from(&mut self, source: Source<'_>) {
        self.flush();
        self.mesh.texture = match source {
            Source::Atlas => Some(self.atlas_texture.clone()),
            Source::Picture(raster) => Some(self.upload(raster)),
            Source::Target(target) => self.device.target(target).map(|it| it.texture.clone()),
        };
    }

    /// Reads the bake. While a texel is a pixel it needs no filtering, which in software is half its cost.
    pub fn read_bake(&mut self, is_bent: bool) {
        self.read_from(Source::Target(Target::Bake));
        let is_exact = !is_bent && self.scale == self.bake_density.unwrap_or(1.0);
        let filter = if is_exact { mq::FilterMode::Nearest } else { mq::FilterMode::Linear };
        self.mesh.texture.iter().for_each(|texture| texture.set_filter(filter));
    }

    /// Back to sprites from the atlas, which is how every drawing function leaves the painter.
    pub fn reset(&mut self) {
        self.set_shader(Shader::Sprites);
        if self.mesh.texture.as_ref() != Some(&self.atlas_texture) {
            self.read_from(Source::Atlas);
        }
    }

    fn upload(&mut self, raster: &Rc<Raster>) -> mq::Texture2D {
        let known = self.pictures.iter().find(|(known, _)| known.as_ptr() == Rc::as_ptr(raster));
        known.map(|(_, texture)| texture.clone()).unwrap_or_else(|| {
            let Raster { width, height, pixels } = &**raster;
            let texture = mq::Texture2D::from_rgba8(*width as u16, *height as u16, pixels);
            self.pictures.push((Rc::downgrade(raster), texture.clone()));
            texture
        })
    }
}
