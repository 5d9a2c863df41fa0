//! Drawing a page's items.

use crate::app::{DrawList, Shape, Text};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{Material, Painter, SpriteQuad};
use crate::window::world::figure::{self, Pose};

/// Only headings are large enough for a shadow to show.
const SHADOWED_SIZE: f32 = 30.0;

/// `arrival` runs from 0 to 1 as a screen opens.
pub fn draw(painter: &mut Painter, list: &DrawList, arrival: f32, time: f32) {
    painter.opacity = arrival;
    // Plates lie under everything else, so they can all go in the cheaper material at once.
    for plate in &list.items {
        let Shape::Plate { solid } = plate.shape else { continue };
        painter.set_material(if solid { Material::Opaque } else { Material::Blended });
        painter.polygon(&cut_corners(plate.rect), |_| {
            palette::VOID.faded(if solid { 1.0 } else { 0.6 })
        });
        let [start, end, ..] = cut_corners(plate.rect);
        painter.rect(Rect::new(start.x, start.y, end.x - start.x, 1.5), palette::WALL);
    }
    painter.set_material(Material::Sprites);
    for item in &list.items {
        let rect = item.rect;
        match &item.shape {
            Shape::Layer => painter.opacity = 1.0,
            Shape::Fill(colour) if rect == list.canvas => {
                painter.set_material(Material::Blended);
                painter.rect(rect, *colour);
                painter.set_material(Material::Sprites);
            }
            Shape::Fill(colour) => painter.rect(rect, *colour),
            Shape::Plate { .. } => {}
            Shape::Panel { accent, lit } => panel(painter, rect, *accent, *lit),
            Shape::Bar { fill, colour } => bar(painter, rect, *fill, *colour),
            Shape::Icon { sprite, colour } => painter.icon(*sprite, rect, *colour),
            Shape::Text(text) => write(painter, text),
            Shape::Picture(raster) => painter.picture(raster, rect),
            Shape::Line { ends: [from, to], width, colour } => {
                painter.line(*from, *to, *width, *colour)
            }
            Shape::Portrait(look) => {
                let glow = SpriteQuad::soft(Sprite::named("glow"), rect.centre(), rect.w * 1.2);
                painter.sprite(glow.tinted(look.colour.glowing(0.18)));
                figure::draw(painter, look, &Pose::idling(rect.centre(), rect.w * 1.1, time));
            }
        }
    }
    painter.opacity = 1.0;
}

fn write(painter: &mut Painter, text: &Text) {
    for (line, pen) in &text.lines {
        let shadow = palette::BLACK.faded(0.55 * text.colour.opacity());
        if text.font.size >= SHADOWED_SIZE {
            painter.text(line, text.font, *pen + vec2(0.0, text.font.size / 14.0), shadow);
        }
        painter.text(line, text.font, *pen, text.colour);
    }
}

fn cut_corners(rect: Rect) -> [Vec2; 6] {
    let cut = (rect.h.min(rect.w) * 0.22).min(14.0);
    let right = rect.right();
    let bottom = rect.bottom();
    [
        vec2(rect.x + cut, rect.y),
        vec2(right, rect.y),
        vec2(right, bottom - cut),
        vec2(right - cut, bottom),
        vec2(rect.x, bottom),
        vec2(rect.x, rect.y + cut),
    ]
}

fn panel(painter: &mut Painter, rect: Rect, accent: Colour, lit: f32) {
    let corners = cut_corners(rect);
    let presence = accent.opacity();
    let base = palette::FLOOR.mix(palette::VOID, 0.3).faded(0.94);
    let sheen = |at: Vec2| {
        let nearness = 1.0 - 0.5 * ((at.x - rect.x) / rect.w + (at.y - rect.y) / rect.h);
        base.plus(accent.glowing((0.02 + 0.08 * nearness) * (1.0 + 2.4 * lit)))
    };
    painter.polygon(&corners, sheen);
    if lit > 0.0 {
        // Focus is a second, wider frame as well as a brighter one.
        painter.outline(&cut_corners(rect.inset(-3.5)), 2.0, accent.faded(0.4 * lit));
    }
    let resting = palette::STEEL.faded(presence).mix(accent, 0.22);
    painter.outline(&corners, 1.3 + 0.9 * lit, resting.mix(accent.mix(palette::WHITE, 0.25), lit));
    painter.line(corners[5], corners[0], 3.0, accent);
}

fn bar(painter: &mut Painter, rect: Rect, fill: f32, colour: Colour) {
    painter.rect(rect, palette::WALL.faded(0.9 * colour.opacity()));
    let bright = colour.plus(palette::WHITE.glowing(0.1 * colour.opacity()));
    let deep = colour.shaded(0.72);
    painter.gradient(Rect { w: rect.w * fill, ..rect }, [deep, bright, colour, deep]);
}
