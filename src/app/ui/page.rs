//! What a screen lays itself out on: it collects shapes to draw and places to press.

use std::rc::Rc;

use super::draw_list::{DrawList, Item, Shape, Text};
use super::menu::{Bookmark, Control, Hotspot, Menu};
use super::prose::Prose;
use super::style::Style;
use super::viewport::{SMALLEST_CANVAS, TOUCH_CANVAS};
use crate::art::charts::Raster;
use crate::art::{Assets, Blueprint, Colour, Font, Look, Looks, Sprite, Words, palette};
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::controls::Button;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::VIEW_SIZE;

/// Text that does not fit its box shrinks, but no further than this.
const SMALLEST_TEXT: f32 = 9.0;
/// Headings above this size ignore the text size setting.
const LARGEST_SCALED_TEXT: f32 = 26.0;

const STATUS_LINE_HEIGHT: f32 = 22.0;

/// The settings that change how text is set.
#[derive(Clone, Copy, Debug)]
pub struct Legibility {
    pub text_scale: f32,
    pub high_contrast: bool,
}

/// `I` is the screen's own type of intent: what pressing something on it means.
pub struct Page<'a, I> {
    pub canvas: Rect,
    /// Multiplies every colour that is added, to dim a part of the screen.
    pub opacity: f32,
    /// Presses are being ignored for now.
    pub is_guarded: bool,
    /// It is laid out for fingers.
    pub is_touched: bool,
    assets: &'a Assets,
    legibility: Legibility,
    items: Vec<Item>,
    menu: Menu<I>,
}

impl<'a, I> Page<'a, I> {
    pub fn new(assets: &'a Assets, canvas: Rect, legibility: Legibility, focus: Option<I>) -> Self {
        Self {
            canvas,
            opacity: 1.0,
            is_guarded: false,
            is_touched: false,
            assets,
            legibility,
            items: Vec::new(),
            menu: Menu::new(focus),
        }
    }

    pub fn finish(self) -> (DrawList, Menu<I>) {
        (DrawList { canvas: self.canvas, items: self.items }, self.menu)
    }

    pub fn looks(&self) -> &'a Looks {
        self.assets.looks()
    }

    pub fn words(&self) -> &'a Words {
        self.assets.words()
    }

    /// A box measured from the corner of the 960 by 720 area in the middle of the canvas, or 960 by 540 for touch.
    pub fn at(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let size = if self.is_touched { TOUCH_CANVAS } else { SMALLEST_CANVAS };
        Rect::new(x, y, w, h).moved(self.canvas.centre() - size / 2.0)
    }

    /// The HUD keeps to the fight's own width, however wide the window is.
    pub fn hud_area(&self) -> Rect {
        Rect::around(self.canvas.centre(), vec2(self.canvas.w.min(VIEW_SIZE.x), self.canvas.h))
    }

    /// The strip along the bottom that every screen leaves free, for notices and marks.
    pub fn status_line(&self) -> Rect {
        let area = self.hud_area();
        Rect { y: area.bottom() - STATUS_LINE_HEIGHT, h: STATUS_LINE_HEIGHT, ..area }
    }

    pub fn add(&mut self, rect: Rect, shape: Shape) {
        self.items.push(Item { rect, shape });
    }

    pub fn plate(&mut self, rect: Rect) {
        let opacity = if self.legibility.high_contrast { 1.0 } else { 0.88 };
        self.add(rect, Shape::Plate { opacity: opacity * self.opacity * self.opacity });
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

    pub fn portrait(&mut self, rect: Rect, look: &Look) {
        self.add(rect, Shape::Portrait(look.clone()));
    }

    /// An enemy's portrait, which for a machine is the whole of it.
    pub fn enemy(&mut self, rect: Rect, rules: &Rules, name: &str) {
        let look = self.looks().enemy(name);
        if rules.enemy.get(name).is_some_and(|it| it.parts().next().is_some()) {
            self.icon(rect, Sprite::named("glow"), look.colour.glowing(0.25));
            self.machine(rect, rules, name, palette::WHITE);
        } else {
            self.portrait(rect, look);
        }
    }

    /// An enemy and its parts, as large as `rect` can hold them.
    pub fn machine(&mut self, rect: Rect, rules: &Rules, name: &str, tint: Colour) {
        if let Some(blueprint) = Blueprint::of(rules, self.looks(), name) {
            self.add(rect, Shape::Machine { blueprint, tint: tint.faded(self.opacity) });
        }
    }

    /// A card's live scene in a frame.
    pub fn demo(&mut self, rect: Rect, card: Card, accent: Colour) {
        self.panel(rect, accent);
        self.add(rect.inset(8.0), Shape::Demo(card));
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

    /// Takes the highlight off whatever has the focus.
    pub fn unlight(&mut self) {
        for item in &mut self.items {
            if let Shape::Panel { lit, .. } = &mut item.shape {
                *lit = 0.0;
            }
        }
    }

    /// One line, centred between the top and bottom of `rect`.
    pub fn label(&mut self, rect: Rect, text: impl AsRef<str>, style: Style) {
        let text = self.set(rect, style, |_| vec![text.as_ref().to_owned()]);
        self.add(rect, Shape::Text(text));
    }

    pub fn paragraph(&mut self, rect: Rect, text: impl AsRef<str>, style: Style) {
        let typefaces = self.assets.typefaces();
        let text = self.set(rect, style, |font| typefaces.wrap(font, text.as_ref(), rect.w));
        self.add(rect, Shape::Text(text));
    }

    pub fn prose(&mut self, rect: Rect, prose: &Prose, style: Style) {
        let mut text = self.set(rect, style, |font| self.paragraphs(font, &prose.text, rect.w));
        let colours = prose.letter_tints().map(|tint| self.ink(tint.unwrap_or(style.colour)));
        text.letter_colours = colours.collect();
        self.add(rect, Shape::Text(text));
    }

    fn paragraphs(&self, font: Font, text: &str, width: f32) -> Vec<String> {
        text.split('\n').flat_map(|it| self.assets.typefaces().wrap(font, it, width)).collect()
    }

    /// Whether prose would fit at the style's own size.
    pub fn fits(&self, text: &str, style: Style, rect: Rect) -> bool {
        height_of(self.paragraphs(style.font, text, rect.w).len(), style.font) <= rect.h
    }

    /// The style, made as much smaller as prose needs to fit, down to `smallest`.
    pub fn fitting(&self, text: &str, mut style: Style, smallest: f32, rect: Rect) -> Style {
        while style.font.size > smallest && !self.fits(text, style, rect) {
            style.font.size -= 1.0;
        }
        style
    }

    fn ink(&self, colour: Colour) -> Colour {
        let is_too_soft = self.legibility.high_contrast && colour == palette::MUTED;
        if is_too_soft { palette::WHITE } else { colour }.faded(self.opacity)
    }

    /// The lines that a paragraph of this width would have.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        self.assets.typefaces().wrap(self.scaled(style.font), text, width)
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.assets.typefaces().width(self.scaled(style.font), text) + 0.1
    }

    fn scaled(&self, font: Font) -> Font {
        let size = (font.size * self.legibility.text_scale).min(LARGEST_SCALED_TEXT).max(font.size);
        Font { size: size.round(), ..font }
    }

    fn set(&self, rect: Rect, style: Style, lines_in: impl Fn(Font) -> Vec<String>) -> Text {
        let typefaces = self.assets.typefaces();
        let mut font = self.scaled(style.font);
        let (lines, height) = loop {
            let lines = lines_in(font);
            let width = lines.iter().map(|line| typefaces.width(font, line)).fold(0.0, f32::max);
            let height = height_of(lines.len(), font);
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
            let x = start(typefaces.width(font, &line));
            (line, vec2(x, baseline))
        });
        Text {
            lines: placed.collect(),
            font,
            colour: self.ink(style.colour),
            letter_colours: Vec::new(),
            #[cfg(test)]
            nominal_size: style.font.size,
        }
    }
}

impl<I: Copy + PartialEq> Page<'_, I> {
    pub fn focus(&self) -> Option<I> {
        self.menu.focus
    }

    /// A pressable panel. Returns whether it has the focus.
    pub fn hotspot(&mut self, rect: Rect, intent: I, accent: Colour) -> bool {
        self.control(rect, intent, accent, Control::Button)
    }

    /// A hotspot that may be more than a button.
    pub fn control(&mut self, rect: Rect, intent: I, accent: Colour, control: Control) -> bool {
        // A finger has no focus to move, so on a touch screen only what is picked is lit.
        let is_focused = !self.is_touched && self.focus() == Some(intent);
        self.add(rect, Shape::Panel { accent, lit: f32::from(is_focused) });
        self.menu.hotspots.push(Hotspot { rect, intent, control });
        is_focused
    }

    /// A hotspot that a tap only picks, so that it can be read about before a button acts on it.
    pub fn pick(&mut self, rect: Rect, intent: I, accent: Colour, is_picked: bool) {
        self.add(rect, Shape::Panel { accent, lit: f32::from(is_picked) });
        self.menu.hotspots.push(Hotspot { rect, intent, control: Control::Pick });
    }

    /// The one of these that was tapped last, or else the first.
    pub fn picked(&self, mut among: impl Iterator<Item = I> + Clone) -> Option<I> {
        among.clone().find(|it| Some(*it) == self.menu.bookmark.picked).or_else(|| among.next())
    }

    /// Which part is on show of a page that is too long for a touch screen.
    pub fn leaf(&self) -> usize {
        self.menu.bookmark.leaf
    }

    /// A tap here turns to that leaf.
    pub fn turner(&mut self, rect: Rect, leaf: usize) {
        self.menu.turners.push((rect, leaf));
    }

    pub fn open_at(&mut self, bookmark: Bookmark<I>) {
        self.menu.bookmark = bookmark;
    }

    /// The focus begins here, and not on the first hotspot.
    pub fn start_on(&mut self, intent: I) {
        self.menu.start = Some(intent);
    }

    pub fn hotkey(&mut self, button: Button, intent: I) {
        self.menu.hotkeys.push((button, intent));
    }

    /// Says what Escape and the pad's B do.
    pub fn on_back(&mut self, intent: I) {
        self.menu.back = Some(intent);
    }

    /// Enter, Space and the pad's A press this, and the other hotspots are left to the pointer.
    pub fn on_accept(&mut self, intent: I) {
        self.menu.accept = Some(intent);
    }

    /// Left and right turn this control, wherever the focus is.
    pub fn on_sideways(&mut self, control: I) {
        self.menu.sideways = Some(control);
    }
}

fn height_of(lines: usize, font: Font) -> f32 {
    font.line_height() * (lines - 1) as f32 + font.size
}

/// A box measured from the corner of `outer`.
pub fn within(outer: Rect, x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect::new(x, y, w, h).moved(outer.corner())
}
