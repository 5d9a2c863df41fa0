//! What the HUD shows of a room's twist.

use crate::app::ui::{Page, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Twist;
use crate::language::name_of;
use crate::math::Rect;
use crate::sim::View;

/// Its name and how far its goal has come, centred in `row`.
pub fn progress<I>(page: &mut Page<'_, I>, row: Rect, view: View<'_>) {
    let Some(twist) = view.twist() else { return };
    let look = page.looks().of::<Twist>(twist.kind);
    let name = name_of(Twist::GROUP, twist.kind);
    let (icon, text, colour) = match twist.goal {
        Some((done, all)) if done == all => (Sprite::named("icon_check"), name, palette::HEALTH),
        Some((done, all)) => (look.icon, format!("{name} {done}/{all}"), look.colour),
        None => (look.icon, name, look.colour),
    };
    let style = display(13.0).coloured(colour);
    let width = (page.width(&text, style) + 48.0).min(row.w);
    let plate = within(row, (row.w - width) / 2.0, 0.0, width, row.h);
    page.plate(plate);
    page.figure(within(plate, 10.0, 4.0, width - 20.0, 18.0), icon, text, style);
}
