//! Two faces: our own stroked capitals for headings and numbers, and Noto Sans for sentences.

use std::collections::BTreeMap;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::{Options, Tree};
use serde::Deserialize;

use crate::math::{Vec2, vec2};

/// The height of a display capital, and the gap that follows it, for a font size of 1.
const CAP_HEIGHT: f32 = 0.7;
const TRACKING: f32 = 0.02;
/// ab_glyph measures a font from ascender to descender; for Noto Sans that is this many ems.
const BODY_HEIGHT: f32 = 1.362;

/// In capital heights. It bounds a glyph's pixels.
const WIDEST_GLYPH: f32 = 8.0;
/// In capital heights.
const ACCENT_HEIGHT: f32 = 0.4;

/// `assets/display-font.toml`.
#[derive(Deserialize)]
pub struct StrokeFont {
    cap_height: f32,
    stroke: f32,
    glyph: BTreeMap<char, StrokeGlyph>,
    #[serde(default)]
    alike: BTreeMap<char, char>,
}

#[derive(Deserialize)]
struct StrokeGlyph {
    advance: f32,
    path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Display,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub face: Face,
    /// The em size.
    pub size: f32,
}

impl Font {
    pub const fn display(size: f32) -> Self {
        Self { face: Face::Display, size }
    }

    pub const fn body(size: f32) -> Self {
        Self { face: Face::Body, size }
    }

    pub fn cap_height(self) -> f32 {
        self.size * CAP_HEIGHT
    }

    pub fn line_height(self) -> f32 {
        self.size * if self.face == Face::Display { 1.0 } else { 1.25 }
    }
}

/// Measures and draws text in any [`Font`].
pub struct Typefaces {
    display: StrokeFont,
    body: FontRef<'static>,
}

impl Typefaces {
    pub(super) fn new(display: StrokeFont) -> Result<Self, String> {
        if !(1.0..=10_000.0).contains(&display.cap_height) {
            return Err("`cap_height` must be from 1 to 10000".into());
        }
        let widest = WIDEST_GLYPH * display.cap_height;
        for (letter, glyph) in &display.glyph {
            if !(0.0..=widest).contains(&glyph.advance) {
                return Err(format!("the `advance` of `{letter}` must be from 0 to {widest}"));
            }
        }
        let body = FontRef::try_from_slice(notosans::REGULAR_TTF).expect("Noto Sans is a font");
        Ok(Self { display, body })
    }

    /// What either face lacks is set in the other.
    fn stroked(&self, font: Font, letter: char) -> Option<&StrokeGlyph> {
        // Noto Sans has no arrow, for one.
        if font.face == Face::Body && self.body.glyph_id(letter).0 != 0 {
            return None;
        }
        let StrokeFont { glyph, alike, .. } = &self.display;
        let drawn = |letter| glyph.get(alike.get(&letter).unwrap_or(&letter));
        drawn(letter).or_else(|| drawn(letter.to_uppercase().next()?))
    }

    /// Whether this very face has the letter.
    #[cfg(test)]
    pub fn has(&self, face: Face, letter: char) -> bool {
        match face {
            Face::Display => self.stroked(Font::display(1.0), letter).is_some(),
            Face::Body => self.body.glyph_id(letter).0 != 0 || self.has(Face::Display, letter),
        }
    }

    pub fn advance(&self, font: Font, letter: char) -> f32 {
        match self.stroked(font, letter) {
            Some(glyph) => {
                glyph.advance * font.cap_height() / self.display.cap_height + TRACKING * font.size
            }
            None => {
                self.body.as_scaled(font.size * BODY_HEIGHT).h_advance(self.body.glyph_id(letter))
            }
        }
    }

    pub fn width(&self, font: Font, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(font, letter)).sum()
    }

    /// Breaks at spaces, and inside a word only if it is wider than a line by itself.
    pub fn wrap(&self, font: Font, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0.0;
        for word in text.split(' ') {
            if !line.is_empty() {
                line.push(' ');
                used += self.advance(font, ' ');
            }
            let breaks_before = used + self.width(font, word) > width;
            for (at, letter) in word.char_indices() {
                if !line.is_empty()
                    && (at == 0 && breaks_before || used + self.advance(font, letter) > width)
                {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0.0;
                }
                line.push(letter);
                used += self.advance(font, letter);
            }
        }
        lines.push(line);
        lines
    }

    /// White pixels, and where their corner lies from the pen on the baseline.
    pub(super) fn render(&self, font: Font, letter: char) -> Option<(Pixmap, Vec2)> {
        match self.stroked(font, letter) {
            Some(glyph) => self.render_stroked(font, glyph),
            None => self.render_outlined(font, letter),
        }
    }

    fn render_stroked(&self, font: Font, glyph: &StrokeGlyph) -> Option<(Pixmap, Vec2)> {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg"><path d="{}" fill="none" stroke="white" stroke-width="{}"/></svg>"#,
            glyph.path, self.display.stroke
        );
        let tree = Tree::from_str(&svg, &Options::default(), &Default::default()).ok()?;
        // A whole number of pixels keeps the tops and feet of the letters sharp.
        let tall = font.cap_height().round();
        let across = font.cap_height() / self.display.cap_height;
        let down = tall / self.display.cap_height;
        let has_an_accent = tree.root().abs_bounding_box().is_some_and(|it| it.top() < 0.0);
        let top = 1.0 + if has_an_accent { (ACCENT_HEIGHT * tall).ceil() } else { 0.0 };
        let mut pixels =
            Pixmap::new((glyph.advance * across) as u32 + 3, (top + tall * 1.25) as u32 + 2)?;
        resvg::render(
            &tree,
            Transform::from_row(across, 0.0, 0.0, down, 1.0, top),
            &mut pixels.as_mut(),
        );
        Some((pixels, vec2(-1.0, -tall - top)))
    }

    fn render_outlined(&self, font: Font, letter: char) -> Option<(Pixmap, Vec2)> {
        let outline = self
            .body
            .outline_glyph(self.body.glyph_id(letter).with_scale(font.size * BODY_HEIGHT))?;
        let bounds = outline.px_bounds();
        let width = bounds.width() as u32;
        let mut pixels = Pixmap::new(width, bounds.height() as u32)?;
        outline.draw(|x, y, coverage| {
            // Light on dark reads thinner than it is, so partly covered pixels get a little more.
            let level = (coverage.clamp(0.0, 1.0).powf(0.8) * 255.0) as u8;
            let white = PremultipliedColorU8::from_rgba(level, level, level, level);
            if let Some((pixel, white)) =
                pixels.pixels_mut().get_mut((y * width + x) as usize).zip(white)
            {
                *pixel = white;
            }
        });
        Some((pixels, vec2(bounds.min.x, bounds.min.y)))
    }
}
