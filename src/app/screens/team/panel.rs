//! One seat on a screen where seats are taken.

use super::Intent;
use crate::app::play::{Party, Pilot};
use crate::app::screens::parts::seats;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::controls::Controller;
use crate::math::Rect;
use crate::sim::Seat;

pub const JOIN: &str = "To join, press A on a pad, or Enter";

pub fn place(page: &Page<'_, Intent>, seat: Seat, count: usize) -> Rect {
    const PITCH: f32 = 224.0;
    let left = 480.0 - (PITCH * count as f32 - 16.0) / 2.0;
    page.at(left + PITCH * seat.index() as f32, 150.0, PITCH - 16.0, 330.0)
}

/// Returns whether it has the focus.
pub fn lay_out(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    party: &Party,
    seat: Seat,
    drone: Option<&str>,
) -> bool {
    let colour = page.looks().seat(seat).colour;
    let (icon, name) = match party.pilot(seat) {
        Some(Pilot::Person(Controller::Keyboard)) => (Sprite::named("icon_keys"), "Keyboard"),
        Some(Pilot::Person(Controller::Pad(_))) => (Sprite::named("icon_joystick"), "Pad"),
        Some(Pilot::Bot) => (Sprite::named("icon_companion"), "Bot"),
        Some(Pilot::Absent) | None => (Sprite::named("icon_add"), "Free"),
    };
    let is_taken = party.pilot(seat).is_some_and(|pilot| pilot != Pilot::Absent);
    let is_focused =
        page.hotspot(rect, Intent::Seat(seat), if is_taken { colour } else { palette::STEEL });
    page.opacity = if is_taken { 1.0 } else { 0.5 };
    seats::marker(page, within(rect, rect.w / 2.0 - 24.0, 18.0, 48.0, 48.0), seat);
    page.opacity = 1.0;
    let middle = within(rect, rect.w / 2.0 - 84.0, 84.0, 168.0, 168.0);
    if is_taken {
        page.portrait(middle, &page.looks().drone(drone).painted(Some(colour)));
    } else {
        page.paragraph(middle, JOIN, body(17.0).coloured(palette::TEXT).centred());
    }
    let style = display(21.0).coloured(if is_taken { colour } else { palette::MUTED }).centred();
    page.figure(within(rect, 10.0, 276.0, rect.w - 20.0, 28.0), icon, name, style);
    is_focused
}
