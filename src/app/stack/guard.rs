//! The one rule for presses that were meant for the page before.
//!
//! A press that repeats one from a moment ago, with the same button and at the same place, must
//! mean what that one meant. If the screen has changed, or its layout has put something else there,
//! it is the second half of a double press and does nothing.

use crate::app::ui::Gesture;
use crate::controls::{Button, DeviceEvent, InputState};

const MOMENT_SECONDS: f32 = 0.4;
/// A hand drifts between the clicks of a double click. In canvas units.
const SAME_PLACE: f32 = 24.0;

/// What a press would do to the page on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub button: Button,
    pub gesture: Gesture,
    /// The name of the intent that it lands on.
    pub target: Option<String>,
}

impl Press {
    fn repeats(&self, earlier: &Self) -> bool {
        match (self.gesture, earlier.gesture) {
            (Gesture::Click(here), Gesture::Click(there)) => here.distance(there) <= SAME_PLACE,
            _ => self.button == earlier.button,
        }
    }
}

#[derive(Debug)]
struct RecentPress {
    press: Press,
    is_from_another_page: bool,
    seconds_left: f32,
    /// It has been repeated and stopped, and that repeat is still held down.
    is_held_back: bool,
}

#[derive(Debug, Default)]
pub struct PressGuard {
    recent: Vec<RecentPress>,
    /// After an interruption, how much longer the player must be calm.
    calm_left: f32,
}

impl PressGuard {
    /// Another screen is on top, or the same one has dealt a new page.
    pub fn change_page(&mut self, input: &mut InputState) {
        self.recent.iter_mut().for_each(|recent| recent.is_from_another_page = true);
        self.calm_left = 0.0;
        input.outdate_presses();
    }

    /// The player has moved the focus, so the next Enter is at another place.
    pub fn move_focus(&mut self) {
        self.recent.retain(|recent| recent.press.gesture != Gesture::Accept);
    }

    /// Whether this press is the second half of one that meant something else.
    pub fn stops(&mut self, press: Press) -> bool {
        let earlier = self.recent.iter_mut().find(|recent| press.repeats(&recent.press));
        if let Some(earlier) = earlier
            && (earlier.is_from_another_page || earlier.press.target != press.target)
        {
            // Mashing must not pick in the end, but it may get to fire or to leave.
            if press.target.is_some() && press.gesture != Gesture::Back {
                earlier.seconds_left = MOMENT_SECONDS;
            }
            earlier.is_held_back = true;
            return true;
        }
        // Steering buys nothing, and is often quick.
        if matches!(press.gesture, Gesture::Step(_)) {
            return false;
        }
        self.recent.retain(|recent| !press.repeats(&recent.press));
        self.recent.push(RecentPress {
            press,
            is_from_another_page: false,
            seconds_left: MOMENT_SECONDS,
            is_held_back: false,
        });
        false
    }

    /// `None` lets go of every button.
    pub fn release(&mut self, button: Option<Button>) {
        let is_released = |press: &Press| button.is_none_or(|button| button == press.button);
        for recent in &mut self.recent {
            recent.is_held_back &= !is_released(&recent.press);
        }
    }

    /// Someone who is firing does not expect what interrupts the fight, whichever button they use.
    pub fn interrupt(&mut self) {
        self.calm_left = MOMENT_SECONDS;
    }

    pub fn awaits_calm(&self) -> bool {
        self.calm_left > 0.0
    }

    /// Whether the menu must ignore this event. Each press that it ignores starts the wait again.
    pub fn stops_until_calm(&mut self, event: DeviceEvent) -> bool {
        if self.awaits_calm() && matches!(event, DeviceEvent::Pressed(_)) {
            self.interrupt();
        }
        self.awaits_calm()
    }

    /// A frame too long to count for the game has still passed for the player. A press of this very
    /// frame may have come at its end, so that one's moment stays whole.
    pub fn sit_out(&mut self, stall: f32) {
        for recent in self.recent.iter_mut().filter(|recent| recent.seconds_left < MOMENT_SECONDS) {
            recent.seconds_left -= stall.max(0.0);
        }
    }

    /// A stopped button that is still down when its moment has passed counts as held from then on.
    pub fn count_down(&mut self, dt: f32, input: &mut InputState) {
        self.calm_left -= dt;
        self.recent.iter_mut().for_each(|recent| recent.seconds_left -= dt);
        let past = self.recent.extract_if(.., |recent| recent.seconds_left <= 0.0);
        for recent in past.filter(|recent| recent.is_held_back) {
            input.handle(DeviceEvent::Repeated(recent.press.button));
        }
    }
}
