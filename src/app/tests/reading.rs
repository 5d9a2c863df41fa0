//! Working the app as a player does: by the words on the screen, and at a player's pace.

use super::*;
use crate::app::Shape;

/// Longer than the gap in any double click.
pub const A_MOMENT: f32 = 0.5;

impl Rig {
    pub(super) fn on_shipped_tables() -> Self {
        Self::on(&Memory::default(), Tables::shipped())
    }

    /// All the words on the screen, each label or paragraph between bars.
    pub(super) fn words(&self) -> String {
        let texts = self.app.draw_list().items.iter().filter_map(|item| match &item.shape {
            Shape::Text(text) => Some(Vec::from_iter(text.lines.iter().map(|it| &*it.0)).join(" ")),
            _ => None,
        });
        Vec::from_iter(texts).join(" | ").replace('\u{a0}', " ")
    }

    #[track_caller]
    pub(super) fn assert_says(&self, words: &str) {
        assert!(self.words().contains(words), "no {words:?} in {:?}", self.words());
    }

    #[track_caller]
    pub(super) fn assert_does_not_say(&self, words: &str) {
        assert!(!self.words().contains(words), "{words:?} in {:?}", self.words());
    }

    /// `at` is in canvas units.
    pub(super) fn point_at(&mut self, at: Vec2) {
        self.frame(0.0, &[DeviceEvent::Pointer(at * self.app.viewport().canvas_scale())]);
    }

    /// Clicks the last label that reads so, after a moment.
    #[track_caller]
    pub(super) fn click_on(&mut self, label: &str) {
        self.wait(A_MOMENT);
        let mut items = self.app.draw_list().items.iter();
        let item = items.rfind(|it| matches!(&it.shape, Shape::Text(it) if it.lines[0].0 == label));
        let Some(item) = item else { panic!("no {label:?} in {:?}", self.words()) };
        self.point_at(item.rect.centre());
        self.tap(CLICK);
    }

    /// Clicks after a moment.
    pub(super) fn choose(&mut self, intent: impl Debug) {
        self.wait(A_MOMENT);
        self.click(intent);
    }

    /// Taps after a moment.
    pub(super) fn strike(&mut self, button: Button) {
        self.wait(A_MOMENT);
        self.tap(button);
    }
}
