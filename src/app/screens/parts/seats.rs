//! How the seats of a team are marked and named.

use crate::app::context::Context;
use crate::app::play::{Pilot, Session};
use crate::app::ui::{Page, Shape, display};
use crate::art::palette;
use crate::language::say;
use crate::math::Rect;
use crate::sim::Seat;

/// Its shape in its colour, with its number inside.
pub fn marker<I>(page: &mut Page<'_, I>, square: Rect, seat: Seat) {
    let look = page.looks().seat(seat);
    page.add(square, Shape::Emblem { sprite: look.icon, colour: look.colour.faded(page.opacity) });
    let style = display((0.45 * square.h).round()).coloured(palette::VOID).centred();
    page.label(Rect::around(square.centre(), square.size() * 0.52), seat.to_string(), style);
}

/// In the run on screen.
pub fn is_a_bots(cx: &Context, seat: Seat) -> bool {
    cx.session.as_ref().is_some_and(Session::has_a_party)
        && cx.party.pilot(seat) == Some(Pilot::Bot)
}

pub fn name(cx: &Context, seat: Seat) -> String {
    if is_a_bots(cx, seat) {
        say!("seat-of-bot", seat = seat.to_string())
    } else {
        say!("seat-of-player", seat = seat.to_string())
    }
}
