//! A list that a mod may make too long for one page.

use crate::app::ui::Page;
use crate::art::Sprite;
use crate::language::say;
use crate::math::Rect;

/// A page holds `LENGTH` items. The last page is followed by the first.
#[derive(Clone, Copy, Default)]
pub struct Paging<const LENGTH: usize> {
    turns: usize,
}

impl<const LENGTH: usize> Paging<LENGTH> {
    /// Open at the page that has this item.
    pub fn at(place: usize) -> Self {
        Self { turns: place / LENGTH }
    }

    pub fn turn(&mut self) {
        self.turns = self.turns.wrapping_add(1);
    }

    pub fn shown<T>(self, items: &[T]) -> &[T] {
        items.chunks(LENGTH).nth(self.turns % Self::pages(items)).unwrap_or_default()
    }

    /// There is none while all fit on one page.
    pub fn button<I: Copy + PartialEq, T>(
        self,
        page: &mut Page<'_, I>,
        rect: Rect,
        items: &[T],
        turn: I,
    ) {
        let pages = Self::pages(items);
        if pages > 1 {
            let text = say!("page", page = self.turns % pages + 1, pages = pages);
            page.button(rect, Sprite::named("icon_skip"), &text, turn);
        }
    }

    fn pages<T>(items: &[T]) -> usize {
        items.len().div_ceil(LENGTH).max(1)
    }
}
