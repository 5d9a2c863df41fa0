//! The shaders. Without a graphics card each pixel and each triangle costs time, so what can be worked
//! out from a formula is one quad with no texture.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as mq;

use crate::art::palette;
use crate::balance::TILE;

/// How the next shapes are filled. Each change of material is a draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Opaque,
    /// Opaque, with the pattern of a wall's top. `place` is measured from the tile's corner.
    Plates,
    /// Blended, with soft edges where `place.x` lies `place.y` pixels from zero.
    Blended,
    /// Discs. `place` runs to 1 at the rim, and `detail` is as in [`super::Disc`].
    Discs,
    /// `place` is in the atlas, and `place.z` whitens.
    Sprites,
}

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec3 place;
varying vec4 tint;
varying vec4 detail;
void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    place = vec3(texcoord, position.z);
    tint = color0 / 255.0;
    detail = normal;
}";

/// Software renderers imitate lower precisions, slowly.
const PRELUDE: &str = "#version 100
precision highp float;
varying vec3 place;
varying vec4 tint;
varying vec4 detail;
";

impl Material {
    const ALL: [Self; 5] = [Self::Opaque, Self::Plates, Self::Blended, Self::Discs, Self::Sprites];

    fn shader(self) -> String {
        let [red, green, blue, _] = palette::DANGER.bytes();
        match self {
            Self::Opaque => "void main() { gl_FragColor = tint; }".into(),
            // A lit edge, a dark joint and a slot.
            Self::Plates => format!(
                "void main() {{
                    vec2 off = abs(place.xy - vec2({TILE:.1}, place.z) * 0.5);
                    float light = place.y < 4.0 ? 1.35 : (off.x < 7.0 && off.y < 1.5 ? 0.55 : 1.0);
                    gl_FragColor = vec4(tint.rgb * (place.x > {TILE:.1} - 3.0 ? 0.6 : light), 1.0);
                }}"
            ),
            Self::Blended => {
                "void main() { gl_FragColor = tint * clamp(place.y - abs(place.x), 0.0, 1.0); }".into()
            }
            Self::Discs => format!(
                "void main() {{
                    float part = length(place.xy);
                    float inside = (1.0 - part) * place.z;
                    vec4 fill = tint * mix(detail.x, detail.y, part) * clamp(inside + 0.5, 0.0, 1.0);
                    float ring = detail.z * clamp(detail.w - abs(inside), 0.0, 1.0);
                    gl_FragColor = mix(fill, vec4({red}.0, {green}.0, {blue}.0, 255.0) / 255.0, ring);
                }}"
            ),
            Self::Sprites => "uniform highp sampler2D Texture;
                void main() {
                    vec4 texel = texture2D(Texture, place.xy);
                    gl_FragColor = mix(texel, texel.aaaa, place.z) * tint;
                }"
            .into(),
        }
    }

    /// Every material's shader on the graphics card, in the order of the variants.
    pub fn load_all() -> Result<Vec<mq::Material>, String> {
        Self::ALL.into_iter().map(Self::load).collect()
    }

    fn load(self) -> Result<mq::Material, String> {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = (!matches!(self, Self::Opaque | Self::Plates))
            .then(|| BlendState::new(Equation::Add, BlendFactor::One, under));
        let pipeline_params = mq::PipelineParams { color_blend, ..Default::default() };
        let fragment = &(PRELUDE.to_owned() + &self.shader());
        mq::load_material(
            mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment },
            mq::MaterialParams { pipeline_params, ..Default::default() },
        )
        .map_err(|error| format!("the graphics driver refused a shader: {error}"))
    }
}
