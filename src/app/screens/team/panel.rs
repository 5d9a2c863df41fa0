//! One seat on a screen where seats are taken.

use super::Intent;
use crate::app::play::{Party, Pilot};
use crate::app::screens::parts::seats;
use crate::app::ui::Tile;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::controls::Controller;
use crate::language::say;
use crate::math::Rect;
use crate::sim::Seat;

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
        Some(Pilot::Person(Controller::Keyboard)) => {
            (Sprite::named("icon_keys"), say!("seat-keyboard"))
        }
        Some(Pilot::Person(Controller::Pad(_))) => {
            (Sprite::named("icon_joystick"), say!("seat-pad"))
        }
        Some(Pilot::Bot) => (Sprite::named("icon_companion"), say!("seat-bot")),
        Some(Pilot::Absent) | None => (Sprite::named("icon_add"), say!("seat-free")),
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
        page.paragraph(middle, say!("seat-join"), body(17.0).coloured(palette::TEXT).centred());
    }
    let style = display(21.0).coloured(if is_taken { colour } else { palette::MUTED }).centred();
    page.figure(within(rect, 10.0, 276.0, rect.w - 20.0, 28.0), icon, name, style);
    is_focused
}

/// The same for a touch screen, which has the keyboard's seat.
pub fn tile(page: &Page<'_, Intent>, party: &Party, seat: Seat) -> Tile<Intent> {
    let name = match party.pilot(seat) {
        Some(Pilot::Person(Controller::Keyboard)) => say!("touch-you"),
        Some(Pilot::Person(Controller::Pad(_))) => say!("seat-pad"),
        Some(Pilot::Bot) => say!("seat-bot"),
        Some(Pilot::Absent) | None => say!("seat-free"),
    };
    let look = page.looks().seat(seat);
    Tile { colour: look.colour, ..Tile::button(look.icon, name, Intent::Seat(seat)) }
}
