//! What lives on the graphics card: shaders, the noise texture and the render targets.

use macroquad::miniquad::{PassAction, TextureWrap, gl};
use macroquad::prelude as mq;

use super::shader::Shader;
use crate::art::noise;
use crate::math::{Vec2, vec2};

/// The stretch of a room that the bake holds each way. It repeats beyond that.
pub const BAKE_EXTENT: f32 = 2048.0;
/// The light map covers the stage with this many texels, in any window.
pub const LIGHT_MAP: Vec2 = vec2(256.0, 144.0);

/// Something other than the window that can be drawn to, and then read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Bake,
    Light,
    /// As large as the light map, to blur it through.
    Scratch,
}

/// What the driver would not give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Shader,
    RenderTarget,
}

pub struct Device {
    /// By [`Shader`]. Only the basic ones are certain to be there.
    shaders: Vec<mq::Material>,
    /// By [`Target`]. All or none.
    targets: Vec<mq::RenderTarget>,
    /// Shaders hold only its id.
    _noise: mq::Texture2D,
    pub refused: Option<Refused>,
}

impl Device {
    pub fn new() -> Result<Self, String> {
        let noise = noise::texture();
        let noise =
            mq::Texture2D::from_rgba8(noise.width as u16, noise.height as u16, &noise.pixels);
        repeat(&noise);
        let mut shaders: Vec<_> =
            Shader::BASIC.map(Shader::load).into_iter().collect::<Result<_, _>>()?;
        let rich: Result<Vec<_>, _> = Shader::RICH.into_iter().map(Shader::load).collect();
        if let Err(cause) = &rich {
            eprintln!("warning: {cause}");
        }
        let sizes = [Vec2::splat(BAKE_EXTENT), LIGHT_MAP, LIGHT_MAP];
        let targets: Option<Vec<_>> = sizes.into_iter().map(new_target).collect();
        let (rich, targets) = match (rich, targets) {
            (Ok(rich), Some(targets)) => (rich, targets),
            (rich, _) => {
                let refused =
                    Some(if rich.is_ok() { Refused::RenderTarget } else { Refused::Shader });
                return Ok(Self { shaders, targets: Vec::new(), _noise: noise, refused });
            }
        };
        repeat(&targets[Target::Bake as usize].texture);
        for (shader, loaded) in Shader::RICH.into_iter().zip(&rich) {
            let is_lit = matches!(shader, Shader::LitGround | Shader::LitGroundEdge);
            let texture = if is_lit { &targets[Target::Light as usize].texture } else { &noise };
            shader.second_texture().inspect(|name| loaded.set_texture(name, texture.clone()));
        }
        shaders.extend(rich);
        Ok(Self { shaders, targets, _noise: noise, refused: None })
    }

    pub fn shader(&self, shader: Shader) -> Option<&mq::Material> {
        self.shaders.get(shader as usize)
    }

    pub fn target(&self, target: Target) -> Option<&mq::RenderTarget> {
        self.targets.get(target as usize)
    }

    /// Gives the bake two texels to a pixel of the room. Returns whether the driver allowed that.
    pub fn refine_bake(&mut self) -> bool {
        let Some(bake) = self.targets.get_mut(Target::Bake as usize) else { return false };
        let Some(finer) = new_target(Vec2::splat(2.0 * BAKE_EXTENT)) else { return false };
        repeat(&finer.texture);
        // macroquad deletes a target's texture twice, and the second time may hit another's.
        let coarse = std::mem::replace(bake, finer);
        self.targets.push(coarse);
        true
    }
}

/// `None` if the driver cannot draw to it, which macroquad does not ask.
fn new_target(size: Vec2) -> Option<mq::RenderTarget> {
    let parameters = mq::RenderTargetParams { sample_count: 0, depth: false };
    let target = mq::render_target_ex(size.x as u32, size.y as u32, parameters);
    // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
    let is_complete = unsafe {
        let context = mq::get_internal_gl().quad_context;
        context.begin_pass(Some(target.render_pass.raw_miniquad_id()), PassAction::Nothing);
        let status = gl::glCheckFramebufferStatus(gl::GL_FRAMEBUFFER);
        context.end_render_pass();
        status == gl::GL_FRAMEBUFFER_COMPLETE
    };
    if !is_complete {
        // See `refine_bake`.
        std::mem::forget(target);
        return None;
    }
    target.texture.set_filter(mq::FilterMode::Linear);
    Some(target)
}

fn repeat(texture: &mq::Texture2D) {
    let id = texture.raw_miniquad_id();
    // SAFETY: this is the window's thread, and the borrow ends before macroquad is called again.
    let context = unsafe { mq::get_internal_gl() }.quad_context;
    context.texture_set_wrap(id, TextureWrap::Repeat, TextureWrap::Repeat);
}
