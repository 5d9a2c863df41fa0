//! What is done to a sprite as it goes into the atlas.

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::Sprite;
use super::sprites::Sprites;
use crate::math::lerp;

/// A second sprite in a tint of its own, kept as one with the first so that they are drawn as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Underlay {
    pub sprite: Sprite,
    pub tint: [u8; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Finish {
    pub underlay: Option<Underlay>,
    /// The width in texels of a dark line that takes the place of its glow. With one it is also embossed.
    pub ink: u8,
    /// A new colour for its plating.
    pub paint: Option<[u8; 4]>,
}

impl Underlay {
    fn beneath(self, top: &Pixmap, sprites: &Sprites) -> Option<Pixmap> {
        let mut both = sprites.render(self.sprite, top.width())?;
        for (part, by) in both.data_mut().iter_mut().zip(self.tint.into_iter().cycle()) {
            *part = (u16::from(*part) * u16::from(by) / 255) as u8;
        }
        both.draw_pixmap(0, 0, top.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        Some(both)
    }
}

impl Finish {
    pub(super) fn apply(self, image: Pixmap, sprites: &Sprites) -> Pixmap {
        let both = self.underlay.and_then(|it| it.beneath(&image, sprites));
        let mut image = both.unwrap_or(image);
        if let Some(paint) = self.paint {
            repaint(&mut image, paint);
        }
        if self.ink > 0 {
            let solid = Field::of(&image, |[.., alpha]| ((alpha - 0.41) / 0.24).clamp(0.0, 1.0));
            emboss(&mut image, &solid);
            outline(&mut image, &solid, self.ink);
        }
        image
    }
}

/// Bright lines and glow keep their colour, so that a painted drone still reads as the player's.
fn repaint(image: &mut Pixmap, paint: [u8; 4]) {
    /// Plating of this brightness gets the paint's own.
    const PLATING: f32 = 0.55;
    for pixel in image.data_mut().chunks_mut(4).filter(|pixel| pixel[3] > 0) {
        let alpha = f32::from(pixel[3]);
        let brightness = f32::from(pixel[0].max(pixel[1]).max(pixel[2])) / alpha;
        let cover = ((0.97 - brightness) / 0.17).clamp(0.0, 1.0);
        for (part, paint) in pixel[..3].iter_mut().zip(paint) {
            let painted = (f32::from(paint) / 255.0 * brightness / PLATING).min(1.0) * alpha;
            *part = lerp(f32::from(*part), painted, cover) as u8;
        }
    }
}

/// A number for each pixel of an image, and 0 around it.
#[derive(Clone)]
struct Field {
    width: isize,
    values: Vec<f32>,
}

impl Field {
    fn of(image: &Pixmap, value: impl Fn([f32; 4]) -> f32) -> Self {
        let parts = |pixel: &[u8]| std::array::from_fn(|part| f32::from(pixel[part]) / 255.0);
        Self {
            width: image.width() as isize,
            values: image.data().chunks(4).map(parts).map(value).collect(),
        }
    }

    fn near(&self, at: usize, step: isize) -> f32 {
        self.values.get(at.wrapping_add_signed(step)).copied().unwrap_or(0.0)
    }

    fn map(&self, value: impl Fn(usize) -> f32) -> Self {
        Self { values: (0..self.values.len()).map(value).collect(), ..*self }
    }

    fn blurred(&self, reach: isize) -> Self {
        let along = |field: &Self, step: isize| {
            field.map(|at| {
                (-reach..=reach).map(|by| field.near(at, by * step)).sum::<f32>()
                    / (2 * reach + 1) as f32
            })
        };
        along(&along(self, 1), self.width)
    }

    /// How steeply it falls towards the front and the left flank.
    fn slope(&self, at: usize) -> f32 {
        self.near(at, self.width) - self.near(at, -self.width) + self.near(at, -1)
            - self.near(at, 1)
    }
}

/// Flat line art becomes lit metal: the hull is a dome and its bright lines are ridges. White stays white.
fn emboss(image: &mut Pixmap, solid: &Field) {
    let fine = (solid.width / 100).clamp(1, 6);
    let broad = (solid.width / 30).clamp(2, 16);
    let ridges = Field::of(image, |[red, green, blue, _]| 0.3 * red + 0.5 * green + 0.2 * blue)
        .blurred(fine);
    let dome = solid.blurred(broad);
    for (at, pixel) in image.data_mut().chunks_mut(4).enumerate().filter(|(_, pixel)| pixel[3] > 0)
    {
        let alpha = f32::from(pixel[3]);
        let light = (0.6 * (ridges.slope(at) * fine as f32 + dome.slope(at) * broad as f32))
            .clamp(-0.5, 0.6);
        let palest = f32::from(pixel[0].min(pixel[1]).min(pixel[2])) / alpha;
        let whiteness = ((palest - 0.62) / 0.25).clamp(0.0, 1.0);
        for part in &mut pixel[..3] {
            let flat = f32::from(*part) / alpha;
            let lit = flat * (0.62 + 0.52 * flat) * (1.0 + light) + 0.9 * light.max(0.0).powi(2);
            *part = (alpha * lerp(lit.min(1.0), flat, whiteness)) as u8;
        }
    }
}

/// In a crowd, bodies that glow run together. With a dark line around it, each stays a thing of its own.
fn outline(image: &mut Pixmap, solid: &Field, width: u8) {
    const INK: [f32; 4] = [8.0, 4.0, 12.0, 245.0];
    let steps = [0, 1, -1, solid.width, -solid.width];
    let spread = |field: Field, _| {
        field.map(|at| steps.map(|step| field.near(at, step)).into_iter().fold(0.0, f32::max))
    };
    let cover = (0..width).fold(solid.clone(), spread);
    for ((pixel, solid), cover) in
        image.data_mut().chunks_mut(4).zip(&solid.values).zip(cover.values)
    {
        let shown = cover * (1.0 - solid * f32::from(pixel[3]) / 255.0);
        for (part, ink) in pixel.iter_mut().zip(INK) {
            *part = (f32::from(*part) * solid + ink * shown) as u8;
        }
    }
}
