use serde::Deserialize;

use crate::math::lerp;

/// Premultiplied, so that one with no alpha adds light.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour([f32; 4]);

pub mod palette {
    use super::Colour;

    pub const VOID: Colour = Colour::hex(0x0b0e17);
    pub const FLOOR: Colour = Colour::hex(0x141a2b);
    pub const WALL: Colour = Colour::hex(0x2a3552);
    pub const WATER: Colour = Colour::hex(0x0b2f48);
    pub const PLAYER: Colour = Colour::hex(0x4fe3ff);
    pub const ENEMY: Colour = Colour::hex(0xff5a5a);
    pub const VIOLET: Colour = Colour::hex(0xa66bff);
    /// Hostile shots and telegraphs, and nothing else.
    pub const DANGER: Colour = Colour::hex(0xff3d81);
    pub const HEAT: Colour = Colour::hex(0xff8a3d);
    pub const HEALTH: Colour = Colour::hex(0x5cf2a0);
    pub const COIN: Colour = Colour::hex(0xffd24a);
    pub const TEXT: Colour = Colour::hex(0xe8f0ff);
    pub const MUTED: Colour = Colour::hex(0x93a3c7);
    pub const STEEL: Colour = Colour::hex(0x46567f);
    pub const WHITE: Colour = Colour::hex(0xffffff);
    pub const BLACK: Colour = Colour::hex(0x000000);
    pub const CLEAR: Colour = Colour([0.0; 4]);
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.map(|part| part * opacity.clamp(0.0, 1.0)))
    }

    /// As light that adds to what lies beneath.
    pub fn glowing(self, strength: f32) -> Self {
        let [red, green, blue, _] = self.0.map(|part| part * strength.max(0.0));
        Self([red, green, blue, 0.0])
    }

    pub fn shaded(self, brightness: f32) -> Self {
        let [red, green, blue, _] = self.0.map(|part| part * brightness);
        Self([red, green, blue, self.0[3]])
    }

    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|at| lerp(self.0[at], other.0[at], part.clamp(0.0, 1.0))))
    }

    /// As if it were seen through `filter`.
    pub fn times(self, filter: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] * filter.0[part]))
    }

    pub fn plus(self, light: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + light.0[at]))
    }

    pub fn opacity(self) -> f32 {
        self.0[3]
    }

    pub fn parts(self) -> [f32; 4] {
        self.0
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.map(|part| (part * 255.0 + 0.5) as u8)
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or("write a colour as \"#rrggbb\"")
    }
}
