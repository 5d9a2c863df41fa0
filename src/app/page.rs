//! A screen as a plain list of things to draw and places to press, in canvas units.

use std::rc::Rc;

use super::intent::Intent;
use super::viewport::SMALLEST_CANVAS;
use crate::art::charts::Raster;
use crate::art::{Colour, Font, Look, Sprite, palette};
use crate::controls::Button;
use crate::math::{Rect, Vec2, vec2};

/// Text that does not fit its box shrinks, but no further than this.
const SMALLEST_TEXT: f32 = 9.0;
/// Headings above this size ignore the text size setting.
const LARGEST_SCALED_TEXT: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
}

pub const fn display(size: f32) -> Style {
    Style { font: Font::display(size), colour: palette::TEXT, align: Align::Left }
}

pub const fn body(size: f32) -> Style {
    Style { font: Font::body(size), colour: palette::MUTED, align: Align::Left }
}

impl Style {
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    /// Each line, with the start of its baseline.
    pub lines: Vec<(String, Vec2)>,
    pub font: Font,
    pub colour: Colour,
    /// The size that was asked for, before the setting and any shrinking.
    #[cfg(test)]
    pub nominal_size: f32,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A plate with cut corners. `lit` runs from 0 at rest to 1 in focus.
    Panel {
        accent: Colour,
        lit: f32,
    },
    /// A backing. One that is not solid lets the fight show through, and costs more to draw.
    Plate {
        solid: bool,
    },
    Fill(Colour),
    /// Filled from the left, from 0 to 1.
    Bar {
        fill: f32,
        colour: Colour,
    },
    Icon {
        sprite: Sprite,
        colour: Colour,
    },
    Text(Text),
    Picture(Rc<Raster>),
    Line {
        ends: [Vec2; 2],
        width: f32,
        colour: Colour,
    },
    /// A body, idling.
    Portrait(&'static Look),
    /// Opens a new layer, which may cover what came before.
    Layer,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub rect: Rect,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub struct Hotspot {
    pub rect: Rect,
    pub intent: Intent,
    /// The bar of a slider.
    pub track: Option<Rect>,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub canvas: Rect,
    pub items: Vec<Item>,
    /// The first has the focus when the screen opens.
    pub hotspots: Vec<Hotspot>,
    pub hotkeys: Vec<(Button, Intent)>,
    pub focus: Option<Intent>,
    /// What Escape and the pad's B do.
    pub back: Option<Intent>,
    /// Multiplies every colour that is added, to dim a part of the screen.
    pub opacity: f32,
    text_scale: f32,
    high_contrast: bool,
}

impl Page {
    pub fn new(canvas: Rect, focus: Option<Intent>, text_scale: f32, high_contrast: bool) -> Self {
        Self { canvas, focus, text_scale, high_contrast, opacity: 1.0, ..Self::default() }
    }

    /// A box measured from the corner of the 960 by 720 area in the middle of the canvas.
    pub fn at(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect::new(x, y, w, h).moved(self.canvas.centre() - SMALLEST_CANVAS / 2.0)
    }

    pub fn add(&mut self, rect: Rect, shape: Shape) {
        self.items.push(Item { rect, shape });
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(rect, Shape::Fill(colour.faded(self.opacity)));
    }

    pub fn panel(&mut self, rect: Rect, accent: Colour) {
        self.add(rect, Shape::Panel { accent: accent.faded(self.opacity), lit: 0.0 });
    }

    pub fn bar(&mut self, rect: Rect, fill: f32, colour: Colour) {
        self.add(
            rect,
            Shape::Bar { fill: fill.clamp(0.0, 1.0), colour: colour.faded(self.opacity) },
        );
    }

    pub fn icon(&mut self, rect: Rect, sprite: Sprite, colour: Colour) {
        self.add(rect, Shape::Icon { sprite, colour: colour.faded(self.opacity) });
    }

    /// As large as fits in `area`. Returns where it went.
    pub fn picture(&mut self, area: Rect, raster: &Rc<Raster>) -> Rect {
        let size = vec2(raster.width as f32, raster.height as f32);
        let rect = Rect::around(area.centre(), size * (area.w / size.x).min(area.h / size.y));
        self.add(rect, Shape::Picture(raster.clone()));
        rect
    }

    pub fn line(&mut self, ends: [Vec2; 2], width: f32, colour: Colour) {
        self.add(Rect::around(ends[0], Vec2::ZERO), Shape::Line { ends, width, colour });
    }

    pub fn dot(&mut self, at: Vec2, side: f32, colour: Colour) {
        self.fill(Rect::around(at, Vec2::splat(side)), colour);
    }

    /// Darkens whatever lies behind the screen.
    pub fn shade(&mut self, opacity: f32) {
        self.fill(self.canvas, palette::VOID.faded(opacity));
    }

    /// One line, centred between the top and bottom of `rect`.
    pub fn label(&mut self, rect: Rect, text: impl AsRef<str>, style: Style) {
        self.set(rect, style, |_| vec![text.as_ref().to_owned()]);
    }

    pub fn paragraph(&mut self, rect: Rect, text: impl AsRef<str>, style: Style) {
        self.set(rect, style, |font| font.wrap(text.as_ref(), rect.w));
    }

    /// An icon at the left of `rect`, as tall as it, and a label beside it.
    pub fn figure(&mut self, rect: Rect, icon: Sprite, text: impl AsRef<str>, style: Style) {
        let text_width = self.width(text.as_ref(), style).min(rect.w - rect.h - 8.0);
        let slack = rect.w - rect.h - 8.0 - text_width;
        let x = rect.x + slack * style.align.part();
        self.icon(Rect::new(x, rect.y, rect.h, rect.h), icon, style.colour);
        self.label(Rect::new(x + rect.h + 8.0, rect.y, text_width, rect.h), text, style);
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.scaled(style.font).width(text) + 0.1
    }

    /// A pressable panel. Returns whether it has the focus.
    pub fn hotspot(&mut self, rect: Rect, intent: Intent, accent: Colour) -> bool {
        let is_focused = self.focus == Some(intent);
        self.add(rect, Shape::Panel { accent, lit: f32::from(u8::from(is_focused)) });
        self.hotspots.push(Hotspot { rect, intent, track: None });
        is_focused
    }

    pub fn button(&mut self, rect: Rect, icon: Sprite, text: &str, intent: Intent) {
        let is_focused = self.hotspot(rect, intent, palette::PLAYER);
        let side = (rect.h * 0.5).round();
        let inner = Rect::new(rect.x + 18.0, rect.centre().y - side / 2.0, side, side);
        self.icon(inner, icon, if is_focused { palette::WHITE } else { palette::PLAYER });
        let left = inner.right() + 12.0;
        let colour = if is_focused { palette::WHITE } else { palette::TEXT };
        let style = display((rect.h * 0.4).round()).coloured(colour);
        self.label(Rect::new(left, rect.y, rect.right() - left - 12.0, rect.h), text, style);
    }

    /// The name of a key in a frame, as a prompt shows it.
    pub fn keycap(&mut self, rect: Rect, name: &str) {
        self.panel(rect, palette::TEXT);
        self.label(
            Rect::new(rect.x + 4.0, rect.y, rect.w - 8.0, rect.h),
            name,
            display(14.0).centred(),
        );
    }

    fn scaled(&self, font: Font) -> Font {
        let size = (font.size * self.text_scale).min(LARGEST_SCALED_TEXT).max(font.size);
        Font { size: size.round(), ..font }
    }

    fn set(&mut self, rect: Rect, style: Style, lines_in: impl Fn(Font) -> Vec<String>) {
        let mut font = self.scaled(style.font);
        let (lines, height) = loop {
            let lines = lines_in(font);
            let width = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max);
            let height = font.line_height() * (lines.len() - 1) as f32 + font.size;
            if width <= rect.w && height <= rect.h || font.size <= SMALLEST_TEXT {
                break (lines, height);
            }
            font.size -= 1.0;
        };
        let start = |width: f32| rect.x + (rect.w - width) * style.align.part();
        let top = rect.centre().y - height / 2.0;
        let placed = lines.into_iter().enumerate().map(|(index, line)| {
            let baseline =
                top + (font.size + font.cap_height()) / 2.0 + index as f32 * font.line_height();
            let x = start(font.width(&line));
            (line, vec2(x, baseline))
        });
        let is_too_soft = self.high_contrast && style.colour == palette::MUTED;
        let colour = if is_too_soft { palette::WHITE } else { style.colour }.faded(self.opacity);
        let text = Text {
            lines: placed.collect(),
            font,
            colour,
            #[cfg(test)]
            nominal_size: style.font.size,
        };
        self.add(rect, Shape::Text(text));
    }
}

impl Align {
    fn part(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// A box measured from the corner of `outer`.
pub fn within(outer: Rect, x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect::new(x, y, w, h).moved(outer.corner())
}

impl Shape {
    pub fn unlight(&mut self) {
        if let Self::Panel { lit, .. } = self {
            *lit = 0.0;
        }
    }
}
