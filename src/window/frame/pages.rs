//! Drawing a page's items.

use super::cards;
use crate::app::{DrawList, Item, Shape, Text};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::film;
use crate::window::gfx::{Painter, Shader, SpriteQuad};
use crate::window::world::figure::{self, Pose};
use crate::window::world::portrait;

/// Only headings are large enough for a shadow to show.
const SHADOWED_SIZE: f32 = 30.0;

const ARRIVAL_SECONDS: f32 = 0.22;

/// How much of a screen shows, `age` seconds after it arrived.
pub fn arrival(age: f32) -> f32 {
    (age / ARRIVAL_SECONDS).min(1.0)
}

/// `age` is the time since the screen arrived.
pub fn draw(painter: &mut Painter, list: &DrawList, age: f32, time: f32) {
    let mut arrival = arrival(age);
    painter.opacity = arrival;
    // Plates lie under everything else, so they can all go in the cheaper shader at once.
    painter.set_shader(Shader::Blended);
    for item in &list.items {
        let Shape::Plate { opacity } = item.shape else { continue };
        let corners = cut_corners(item.rect);
        painter.polygon(&corners, |_| palette::VOID.faded(opacity));
        let top = Rect::new(corners[0].x, corners[0].y, corners[1].x - corners[0].x, 1.0);
        painter.rect(top, palette::STEEL.faded(opacity));
    }
    painter.reset();
    let mut dealt = 0;
    for item in &list.items {
        match item.shape {
            Shape::Card(_) => {
                (painter.transform, painter.opacity) =
                    cards::dealing(item.rect, list.canvas, dealt, age);
                dealt += 1;
            }
            Shape::CardEnd => (painter.transform, painter.opacity) = (None, arrival),
            Shape::Layer => (arrival, painter.opacity) = (1.0, 1.0),
            _ => draw_item(painter, item, list.canvas, time),
        }
    }
    painter.opacity = 1.0;
}

pub fn draw_item(painter: &mut Painter, item: &Item, canvas: Rect, time: f32) {
    let rect = item.rect;
    match &item.shape {
        Shape::Fill(colour) if rect == canvas => {
            painter.set_shader(Shader::Blended);
            painter.rect(rect, *colour);
            painter.reset();
        }
        Shape::Fill(colour) => painter.rect(rect, *colour),
        Shape::Panel { accent, lit } => panel(painter, rect, *accent, *lit),
        Shape::Bar { fill, colour } => bar(painter, rect, *fill, *colour),
        Shape::Icon { sprite, colour } | Shape::Emblem { sprite, colour } => {
            painter.icon(*sprite, rect, *colour)
        }
        Shape::Text(text) => write(painter, text),
        Shape::Picture(raster) => painter.picture(raster, rect),
        Shape::Line { ends: [from, to], width, colour } => {
            painter.line(*from, *to, *width, *colour)
        }
        Shape::Portrait(look) => {
            let glow = SpriteQuad::soft(Sprite::named("glow"), rect.centre(), rect.w * 1.2);
            painter.sprite(glow.tinted(look.colour.glowing(0.18)));
            figure::draw(painter, look, Pose::idling(rect.centre(), rect.w * 1.05, time));
        }
        Shape::Machine { blueprint, tint } => portrait::draw(painter, blueprint, rect, *tint, time),
        Shape::Radiance { centre, colour } => {
            cards::radiance(painter, rect, *centre, *colour, time)
        }
        Shape::Film(moment) => film::draw(painter, moment, canvas),
        Shape::Demo(_) | Shape::Plate { .. } | Shape::Layer | Shape::Card(_) | Shape::CardEnd => {}
    }
}

fn write(painter: &mut Painter, text: &Text) {
    let shadow = palette::BLACK.faded(0.55 * text.colour.opacity());
    for (runs, mut pen) in text.runs() {
        for (words, colour) in runs {
            if text.font.size >= SHADOWED_SIZE {
                painter.text(words, text.font, pen + vec2(0.0, text.font.size / 14.0), shadow);
            }
            painter.text(words, text.font, pen, colour);
            pen.x += painter.text_width(words, text.font);
        }
    }
}

pub fn cut_corners(rect: Rect) -> [Vec2; 6] {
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
