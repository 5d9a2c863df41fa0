//! The shaders. Without a graphics card each pixel and each triangle costs time, so what can be worked
//! out from a formula is one quad with no texture.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as mq;

/// How the next shapes are filled. Each change of shader is a draw call.
/// The files in `shaders/` say what each reads from a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shader {
    Opaque,
    Blended,
    Discs,
    Sprites,
    /// Sprites that stain only what is already there.
    Marks,
    /// Pools that brighten what lies under them.
    Lamps,
    /// Pools that add up in the light map.
    Lights,
    Blur,
    Wear,
    /// Cuts the water out of a floor.
    Carve,
    Shore,
    Fluid,
    Zone,
    /// These two take one sample of the noise, and not two.
    CheapFluid,
    CheapZone,
    Puffs,
    Ground,
    /// The ground where it has holes.
    GroundEdge,
    LitGround,
    LitGroundEdge,
}

/// Values that hold for a whole draw call. Each is a `vec4` of the same name.
#[derive(Clone, Copy, Debug)]
pub enum Uniform {
    Plan,
    Settled,
    Wear,
    Ramp0,
    Ramp1,
    Ramp2,
    Ramp3,
    Weights,
    Flow,
}

impl Uniform {
    pub const RAMP: [Self; 4] = [Self::Ramp0, Self::Ramp1, Self::Ramp2, Self::Ramp3];

    pub(super) fn name(self) -> String {
        format!("{self:?}")
    }
}

#[derive(Clone, Copy)]
enum Blend {
    Replace,
    Over,
    Atop,
    Brighten,
    Erase,
}

impl Blend {
    fn state(self) -> Option<BlendState> {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let (source, destination) = match self {
            Self::Replace => return None,
            Self::Over => (BlendFactor::One, under),
            Self::Atop => (BlendFactor::Value(BlendValue::DestinationAlpha), under),
            Self::Brighten => (BlendFactor::Value(BlendValue::DestinationColor), BlendFactor::One),
            Self::Erase => (BlendFactor::Zero, under),
        };
        Some(BlendState::new(Equation::Add, source, destination))
    }
}

macro_rules! glsl {
    ($name:literal) => {
        include_str!(concat!("shaders/", $name, ".glsl"))
    };
}

impl Shader {
    /// The game can be drawn with these alone.
    pub(super) const BASIC: [Self; 4] = [Self::Opaque, Self::Blended, Self::Discs, Self::Sprites];
    /// The rest, in the order of the variants.
    pub(super) const RICH: [Self; 16] = [
        Self::Marks,
        Self::Lamps,
        Self::Lights,
        Self::Blur,
        Self::Wear,
        Self::Carve,
        Self::Shore,
        Self::Fluid,
        Self::Zone,
        Self::CheapFluid,
        Self::CheapZone,
        Self::Puffs,
        Self::Ground,
        Self::GroundEdge,
        Self::LitGround,
        Self::LitGroundEdge,
    ];

    /// Its source, the names that it defines, and how it meets what lies under it.
    fn recipe(self) -> (&'static str, &'static str, Blend) {
        match self {
            Self::Opaque => (glsl!("opaque"), "PLAIN", Blend::Replace),
            Self::Blended => (glsl!("blended"), "PLAIN", Blend::Over),
            Self::Discs => (glsl!("disc"), "PLAIN", Blend::Over),
            Self::Sprites => (glsl!("sprite"), "PLAIN", Blend::Over),
            Self::Marks => (glsl!("sprite"), "PLAIN", Blend::Atop),
            Self::Lamps => (glsl!("light"), "PLAIN", Blend::Brighten),
            Self::Lights => (glsl!("light"), "PLAIN", Blend::Over),
            Self::Blur => (glsl!("blur"), "PLAIN", Blend::Replace),
            Self::Wear => (glsl!("wear"), "PLAIN", Blend::Over),
            Self::Carve => (glsl!("shore"), "CARVE", Blend::Erase),
            Self::Shore => (glsl!("shore"), "PLAIN", Blend::Over),
            Self::Fluid => (glsl!("fluid"), "PLAIN", Blend::Replace),
            Self::Zone => (glsl!("fluid"), "ZONE", Blend::Over),
            Self::CheapFluid => (glsl!("fluid"), "CHEAP", Blend::Replace),
            Self::CheapZone => (glsl!("fluid"), "CHEAP ZONE", Blend::Over),
            Self::Puffs => (glsl!("puff"), "PLAIN", Blend::Over),
            Self::Ground => (glsl!("ground"), "PLAIN", Blend::Replace),
            Self::GroundEdge => (glsl!("ground"), "PLAIN", Blend::Over),
            Self::LitGround => (glsl!("ground"), "LIT", Blend::Replace),
            Self::LitGroundEdge => (glsl!("ground"), "LIT", Blend::Over),
        }
    }

    fn uniforms(self) -> Vec<Uniform> {
        let fluid = [Uniform::Plan, Uniform::Weights, Uniform::Flow];
        match self {
            Self::Wear => vec![Uniform::Plan, Uniform::Settled, Uniform::Wear],
            Self::Carve | Self::Shore => vec![Uniform::Plan],
            Self::Fluid | Self::Zone | Self::CheapFluid | Self::CheapZone => {
                fluid.into_iter().chain(Uniform::RAMP).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The name of the texture that it reads besides the painter's own.
    pub(super) fn second_texture(self) -> Option<&'static str> {
        match self {
            Self::Wear
            | Self::Carve
            | Self::Shore
            | Self::Fluid
            | Self::Zone
            | Self::CheapFluid
            | Self::CheapZone
            | Self::Puffs => Some("Noise"),
            Self::LitGround | Self::LitGroundEdge => Some("Light"),
            _ => None,
        }
    }

    pub(super) fn load(self) -> Result<mq::Material, String> {
        let (source, names, blend) = self.recipe();
        let defines: String = names.split(' ').map(|name| format!("#define {name}\n")).collect();
        let fragment = &format!("#version 100\n{defines}{}{source}", glsl!("prelude"));
        let described = |it: Uniform| mq::UniformDesc::new(&it.name(), mq::UniformType::Float4);
        let parameters = mq::MaterialParams {
            pipeline_params: mq::PipelineParams {
                color_blend: blend.state(),
                ..Default::default()
            },
            uniforms: self.uniforms().into_iter().map(described).collect(),
            textures: self.second_texture().into_iter().map(str::to_owned).collect(),
        };
        mq::load_material(mq::ShaderSource::Glsl { vertex: glsl!("vertex"), fragment }, parameters)
            .map_err(|error| format!("the graphics driver refused a shader: {error}"))
    }
}
