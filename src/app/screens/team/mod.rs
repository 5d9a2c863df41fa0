//! Taking seats: before a team's run, and whenever one of its seats is free.

mod lobby;
mod panel;
mod seats;

pub use lobby::LobbyScreen;
pub use seats::SeatsScreen;

use crate::app::context::Context;
use crate::app::play::Pilot;
use crate::controls::{Button, Controller, Device, DeviceEvent, PadButton};
use crate::sim::Seat;

/// After somebody has joined, those with seats press nothing for this long, so that a double press does not start the run.
const SETTLING_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Start,
    Seat(Seat),
    Drone(Seat),
    Mode,
    Back,
}

/// The run on screen cannot go on until its seats are taken.
pub fn lacks_pilots(cx: &Context) -> bool {
    cx.session.as_ref().is_some_and(|it| it.has_a_party() && !it.has_ended())
        && !cx.party.is_ready()
}

/// What both screens do with the presses of those who have no seat.
#[derive(Default)]
struct Joining {
    settling: f32,
}

impl Joining {
    /// Gives a seat to whoever pressed `intent`, if they have none: that very seat if it is free, and
    /// otherwise `next`. Returns whether the press has been used up.
    fn take(&mut self, intent: Intent, next: Option<Seat>, cx: &mut Context) -> bool {
        if cx.party.seat_of(cx.controller).is_some() {
            if self.settling > 0.0 && intent != Intent::Back {
                cx.press_sound = None;
                return true;
            }
            return false;
        }
        let is_a_click = cx.controller == Controller::Keyboard && cx.input.device == Device::Mouse;
        let is_free = |seat: &Seat| !matches!(cx.party.pilot(*seat), Some(Pilot::Person(_)));
        let seat = match intent {
            Intent::Back => None,
            Intent::Seat(seat) => Some(seat).filter(is_free).or(next),
            // Anyone may click a button for the others.
            _ if is_a_click && !cx.party.people().is_empty() => None,
            _ => next,
        };
        let Some(seat) = seat else { return false };
        cx.party.seat(seat, Pilot::Person(cx.controller));
        self.settling = SETTLING_SECONDS;
        true
    }
}

/// The seat of a pad that has pressed this button.
fn pressed_by(
    button: PadButton,
    from: Controller,
    event: DeviceEvent,
    cx: &Context,
) -> Option<Seat> {
    cx.party.seat_of(from).filter(|_| event == DeviceEvent::Pressed(Button::Pad(button)))
}
