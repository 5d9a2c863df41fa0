//! Sprites, pictures and text.

use std::f32::consts::TAU;
use std::rc::Rc;

use super::{Corner, Painter, Source, corners_of};
use crate::art::charts::Raster;
use crate::art::{Cell, Colour, Finish, Font, Sprite, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::SpriteQuad;

/// Turning a sprite blurs it, which a slightly finer copy makes up for.
const OVERSAMPLING: f32 = 1.4;
const INK_WIDTH: f32 = 1.9;

impl Painter {
    pub fn sprite(&mut self, quad: SpriteQuad) {
        if self.transform.is_none() && !self.visible().inset(-quad.reach()).contains(quad.at) {
            return;
        }
        let Cell { mut area, offset, full_width } = self.prepare(quad);
        if quad.is_upper_half {
            area.h = area.h.min(-offset.y).max(0.0);
        }
        let unit = quad.stretch * (quad.width / full_width);
        let drawn =
            Rect::new(offset.x * unit.x, offset.y * unit.y, area.w * unit.x, area.h * unit.y);
        let outline = corners_of(drawn).map(|corner| quad.at + corner.rotated(quad.facing));
        self.textured(outline, area, quad.tint, quad.whiteness);
    }

    /// Draws a sprite into the atlas ahead of need.
    pub fn prepare(&mut self, quad: SpriteQuad) -> Cell {
        let pixels = quad.width * self.density;
        let oversampling = if quad.is_upright || pixels >= 200.0 { 1.0 } else { OVERSAMPLING };
        let ink = if quad.is_inked {
            (INK_WIDTH * self.density * oversampling).round().max(1.0) as u8
        } else {
            0
        };
        self.atlas.sprite(
            quad.sprite,
            Finish { underlay: quad.underlay, ink, paint: quad.paint.map(Colour::bytes) },
            pixels * oversampling,
        )
    }

    /// Pixel for pixel, in the middle of `rect`.
    pub fn icon(&mut self, sprite: Sprite, rect: Rect, colour: Colour) {
        let cell = self.atlas.sprite(sprite, Finish::default(), rect.w * self.density);
        self.blit(rect.centre(), cell, colour);
    }

    /// Lays an opaque sprite, `width` across, over a convex shape. Each corner comes with its place
    /// in the sprite, from 0 to 1.
    pub fn skin(
        &mut self,
        sprite: Sprite,
        width: f32,
        corners: impl IntoIterator<Item = (Vec2, Vec2)>,
        tint: Colour,
    ) {
        let area = self.atlas.sprite(sprite, Finish::default(), width * self.density).area;
        let side = self.atlas.side as f32;
        self.fan(corners.into_iter().map(|(at, place)| {
            let texel = area.corner() + vec2(place.x * area.w, place.y * area.h);
            // Half a texel short of the clear border, which would show as a seam.
            Corner::new(at, area.inset(0.5).nearest(texel) / side, tint)
        }));
    }

    pub fn picture(&mut self, raster: &Rc<Raster>, rect: Rect) {
        self.read_from(Source::Picture(raster));
        let places = corners_of(Rect::new(0.0, 0.0, 1.0, 1.0));
        let corners = corners_of(rect).into_iter().zip(places);
        self.fan(corners.map(|(at, place)| Corner::new(at, place, palette::WHITE)));
        self.reset();
    }

    /// The disc that fits in a picture. `tint` is given places on a disc of radius 1.
    pub fn picture_disc(&mut self, raster: &Rc<Raster>, rect: Rect, tint: impl Fn(Vec2) -> Colour) {
        const RINGS: u32 = 28;
        const SPOKES: u32 = 72;
        self.read_from(Source::Picture(raster));
        let corner = |(ring, spoke): (u32, u32)| {
            let way = Vec2::from_angle(TAU * spoke as f32 / SPOKES as f32);
            let place = way * (ring as f32 / RINGS as f32);
            let at = rect.centre() + place * (rect.w / 2.0);
            Corner::new(at, (place + Vec2::splat(1.0)) / 2.0, tint(place))
        };
        for ring in 0..RINGS {
            for spoke in 0..SPOKES {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
                self.fan(corners.map(|(out, on)| corner((ring + out, spoke + on))));
            }
        }
        self.reset();
    }

    pub fn text_width(&self, text: &str, font: Font) -> f32 {
        self.assets.typefaces().width(font, text)
    }

    /// `pen` is the start of the baseline.
    pub fn text(&mut self, text: &str, font: Font, mut pen: Vec2, colour: Colour) {
        let font = Font { size: font.size * self.density, ..font };
        for letter in text.chars() {
            let cell = self.atlas.glyph(font, letter);
            self.blit(pen, cell, colour);
            pen.x += self.assets.typefaces().advance(font, letter) / self.density;
        }
    }

    /// On whole pixels, so that it stays sharp.
    fn blit(&mut self, anchor: Vec2, cell: Cell, colour: Colour) {
        let corner = (anchor + cell.offset / self.density) * self.scale;
        let corner = vec2(corner.x.round(), corner.y.round()) / self.scale;
        let size = cell.area.size() / self.density;
        self.textured(
            corners_of(Rect::new(corner.x, corner.y, size.x, size.y)),
            cell.area,
            colour,
            0.0,
        );
    }

    fn textured(&mut self, outline: [Vec2; 4], texels: Rect, tint: Colour, whiteness: f32) {
        let side = self.atlas.side as f32;
        let corner = |(at, texel)| Corner { depth: whiteness, ..Corner::new(at, texel, tint) };
        self.fan(outline.into_iter().zip(corners_of(texels).map(|texel| texel / side)).map(corner));
    }
}
