//! One sheet for all sprites and glyphs, each drawn at the size at which the screen shows it.

use std::collections::HashMap;

use resvg::tiny_skia::{IntRect, Pixmap};

use super::{Assets, Face, Finish, Font, Sprite};
use crate::math::{Rect, Vec2, vec2};

/// Glyph sizes are kept apart to a quarter of a pixel.
const SIZE_STEPS: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// In the sheet's pixels.
    pub area: Rect,
    /// Where its corner lies from a glyph's pen, or from a sprite's centre.
    pub offset: Vec2,
    /// The width of the whole sprite, before its clear margin was cut off.
    pub full_width: f32,
}

/// Pixels that have yet to be copied into the texture.
pub struct Patch {
    pub area: Rect,
    pub pixels: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    White,
    Sprite(Sprite, Finish, u32),
    Glyph(Face, char, u32),
}

/// Cells of about one height are packed side by side.
struct Row {
    top: u32,
    height: u32,
    used: u32,
}

pub struct Atlas {
    pub side: u32,
    /// Something did not fit. The owner should start a new sheet before the next frame.
    pub is_full: bool,
    pub patches: Vec<Patch>,
    assets: Assets,
    cells: HashMap<Key, Cell>,
    rows: Vec<Row>,
}

impl Atlas {
    pub fn new(assets: Assets, side: u32) -> Self {
        Self {
            side,
            is_full: false,
            patches: Vec::new(),
            assets,
            cells: HashMap::new(),
            rows: Vec::new(),
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.rows.last().is_some_and(|row| 3 * (row.top + row.height) > 2 * self.side)
    }

    /// A solid spot, so that plain shapes can share the sprites' texture.
    pub fn white(&mut self) -> Vec2 {
        let solid = |_: &Assets| {
            let mut pixels = Pixmap::new(4, 4)?;
            pixels.data_mut().fill(u8::MAX);
            Some((pixels, Vec2::ZERO))
        };
        self.cell(Key::White, solid).area.centre()
    }

    pub fn sprite(&mut self, sprite: Sprite, finish: Finish, width: f32) -> Cell {
        let width = (width.round() as u32).clamp(4, self.side / 3);
        let cell = self.cell(Key::Sprite(sprite, finish, width), |assets| {
            trimmed(&finish.apply(assets.sprites().render(sprite, width)?, assets.sprites()))
        });
        Cell { full_width: width as f32, ..cell }
    }

    pub fn glyph(&mut self, font: Font, letter: char) -> Cell {
        let steps = (font.size * SIZE_STEPS).round();
        let font = Font { size: steps / SIZE_STEPS, ..font };
        self.cell(Key::Glyph(font.face, letter, steps as u32), |assets| {
            assets.typefaces().render(font, letter)
        })
    }

    fn cell(&mut self, key: Key, render: impl FnOnce(&Assets) -> Option<(Pixmap, Vec2)>) -> Cell {
        if let Some(cell) = self.cells.get(&key) {
            return *cell;
        }
        let placed = render(&self.assets).and_then(|(pixels, offset)| {
            Some(Cell { area: self.place(&pixels)?, offset, full_width: 0.0 })
        });
        *self.cells.entry(key).or_insert(placed.unwrap_or_default())
    }

    /// Adds a clear border, so that filtering never picks up a neighbour.
    fn place(&mut self, image: &Pixmap) -> Option<Rect> {
        let width = image.width() + 2;
        let height = image.height() + 2;
        let Some((x, y)) = self.find_room(width, height) else {
            self.is_full = true;
            return None;
        };
        let stride = 4 * width as usize;
        let mut pixels = vec![0; stride * height as usize];
        for (row, source) in pixels.chunks_mut(stride).skip(1).zip(image.data().chunks(stride - 8))
        {
            row[4..stride - 4].copy_from_slice(source);
        }
        let area = Rect::new(x as f32, y as f32, width as f32, height as f32);
        self.patches.push(Patch { area, pixels });
        Some(area.inset(1.0))
    }

    fn find_room(&mut self, width: u32, height: u32) -> Option<(u32, u32)> {
        let side = self.side;
        let suits = |it: &Row| {
            (height..=height * 3 / 2 + 8).contains(&it.height) && it.used + width <= side
        };
        let index = self.rows.iter().position(suits).or_else(|| {
            let top = self.rows.last().map_or(0, |it| it.top + it.height);
            let height = height.next_multiple_of(8);
            (top + height <= side && width <= side).then(|| {
                self.rows.push(Row { top, height, used: 0 });
                self.rows.len() - 1
            })
        })?;
        let row = &mut self.rows[index];
        row.used += width;
        Some((row.used - width, row.top))
    }
}

/// Cuts off the margin that is too faint to see, which would cost as much to draw as the rest.
fn trimmed(image: &Pixmap) -> Option<(Pixmap, Vec2)> {
    const FAINTEST: u8 = 4;
    let width = image.width() as i32;
    let seen = (0..).zip(image.pixels()).filter(|(_, pixel)| pixel.alpha() >= FAINTEST);
    let grow = |[left, top, right, bottom]: [i32; 4], (x, y): (i32, i32)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    };
    let [left, top, right, bottom] =
        seen.map(|(at, _)| (at % width, at / width)).fold([i32::MAX, i32::MAX, 0, 0], grow);
    let offset = vec2(left as f32, top as f32) - vec2(width as f32, image.height() as f32) / 2.0;
    Some((image.clone_rect(IntRect::from_ltrb(left, top, right, bottom)?)?, offset))
}
