//! The HUD's plate for a race against a ghost.

use crate::app::screens::parts::words;
use crate::app::ui::{Page, display, within};
use crate::art::{Sprite, palette};
use crate::math::Rect;
use crate::replay::Gap;

pub const HEIGHT: f32 = 44.0;

/// As it stood at the last clear.
pub fn gap<I>(page: &mut Page<'_, I>, plate: Rect, gap: Gap) {
    page.plate(plate);
    page.icon(within(plate, 7.0, 11.0, 22.0, 22.0), Sprite::named("icon_ghost"), palette::TEXT);
    let lines = Vec::from_iter(words::gap(gap).into_iter().filter(|(text, _)| !text.is_empty()));
    let height = (plate.h - 8.0) / lines.len() as f32;
    for (index, (text, colour)) in lines.into_iter().enumerate() {
        let line = within(plate, 33.0, 4.0 + height * index as f32, plate.w - 36.0, height);
        page.label(line, text, display(13.0).coloured(colour));
    }
}
