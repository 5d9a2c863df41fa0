//! What the player is holding and pointing at.

use super::bindings::{Action, Bindings};
use super::button::{Button, Device, DeviceEvent};
use super::key_layout::KeyLayout;
use super::{Actions, Thumbs};
use crate::math::{Vec2, vec2};

#[derive(Debug, Default)]
pub struct InputState {
    held: Vec<Button>,
    /// Pressed since the last tick, so that a tap between two ticks still counts.
    tapped: Vec<Button>,
    /// Those of the held ones that went down on the page that is on show.
    fresh: Vec<Button>,
    thumbs: Actions,
    /// As `tapped`.
    thumb_taps: Actions,
    pub device: Device,
    pub layout: KeyLayout,
    /// In the window's real pixels; `None` until the mouse has been seen.
    pub pointer: Option<Vec2>,
    pub move_stick: Vec2,
    /// The last way in which the aim stick pointed, kept after it is let go.
    pub stick_aim: Option<Vec2>,
}

impl InputState {
    pub fn handle(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Pressed(button) => {
                for list in [&mut self.held, &mut self.tapped, &mut self.fresh] {
                    list.retain(|other| *other != button);
                    list.push(button);
                }
                self.device = match button {
                    Button::Key(_) => Device::Keys,
                    Button::Mouse(_) => Device::Mouse,
                    Button::Pad(_) => Device::Pad,
                };
            }
            // A key that was held while the window lost focus is known again by its repeats.
            DeviceEvent::Repeated(button) if !self.held.contains(&button) => self.held.push(button),
            DeviceEvent::Repeated(_)
            | DeviceEvent::Typed(_)
            | DeviceEvent::OfPad(..)
            | DeviceEvent::Touch(_)
            | DeviceEvent::Copy
            | DeviceEvent::Paste => {}
            DeviceEvent::Released(button) => {
                self.held.retain(|other| *other != button);
                self.fresh.retain(|other| *other != button);
            }
            DeviceEvent::Pointer(at) => {
                self.pointer = Some(at);
                self.device = Device::Mouse;
            }
            DeviceEvent::Sticks(movement, aim) => {
                self.move_stick = movement;
                self.device = Device::Pad;
                if aim != Vec2::ZERO {
                    self.stick_aim = Some(aim.unit());
                }
            }
            DeviceEvent::Thumbs(Thumbs { movement, aim, held }) => {
                self.handle(DeviceEvent::Sticks(movement, aim));
                self.device = Device::Touch;
                for action in Action::ALL.into_iter().filter(|it| held.has(*it)) {
                    self.thumb_taps.add(action);
                }
                self.thumbs = held;
            }
            DeviceEvent::PadLost | DeviceEvent::FocusLost => {
                self.thumbs = Actions::default();
                self.thumb_taps = Actions::default();
                self.held.clear();
                self.fresh.clear();
                self.tapped.clear();
                self.move_stick = Vec2::ZERO;
            }
        }
    }

    /// A press that a menu has used must not go on to act in the fight.
    pub fn consume(&mut self, button: Button) {
        self.held.retain(|other| *other != button);
        self.tapped.retain(|other| *other != button);
        self.fresh.retain(|other| *other != button);
    }

    /// The page has changed, so whatever is down was pressed for another one.
    pub fn outdate_presses(&mut self) {
        self.fresh.clear();
    }

    /// Held, and pressed since the page last changed.
    pub fn holds_afresh(&self, bindings: &Bindings, action: Action) -> bool {
        self.fresh.iter().any(|button| bindings.action(*button) == Some(action))
    }

    pub fn holds(&self, bindings: &Bindings, action: Action) -> bool {
        let is_bound = |button: &Button| bindings.action(*button) == Some(action);
        self.held.iter().chain(&self.tapped).any(is_bound)
            || self.thumbs.has(action)
            || self.thumb_taps.has(action)
    }

    pub fn movement(&self, bindings: &Bindings) -> Vec2 {
        let held = |action| f32::from(u8::from(self.holds(bindings, action)));
        let keys =
            vec2(held(Action::Right) - held(Action::Left), held(Action::Down) - held(Action::Up));
        (keys + self.move_stick).capped(1.0)
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.thumb_taps = Actions::default();
    }
}
