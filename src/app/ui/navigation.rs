//! Turns the mouse, the keys and a pad into the few gestures that work a menu.

use crate::controls::{Action, Bindings, Button, DeviceEvent, Key, MouseButton, PadButton};
use crate::math::{Vec2, vec2};

/// The left stick steps the focus when it leans this far, and again after it has come back.
const STICK_LEAN: f32 = 0.55;
const CLICK: Button = Button::Mouse(MouseButton::Left);

/// Places are in canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Point(Vec2),
    Click(Vec2),
    LetGo,
    /// Along one of the four axes.
    Step(Vec2),
    Accept,
    Back,
    Hotkey(Button),
}

#[derive(Debug, Default)]
pub struct Navigator {
    pointer: Vec2,
    stick_is_leaning: bool,
}

impl Navigator {
    pub fn interpret(
        &mut self,
        event: DeviceEvent,
        bindings: &Bindings,
        canvas_scale: f32,
    ) -> Option<Gesture> {
        match event {
            DeviceEvent::Pointer(pixel) => {
                self.pointer = pixel / canvas_scale;
                Some(Gesture::Point(self.pointer))
            }
            DeviceEvent::Pressed(button) => Some(self.gesture_of(button, bindings)),
            DeviceEvent::Released(CLICK) | DeviceEvent::FocusLost => Some(Gesture::LetGo),
            DeviceEvent::Repeated(button) => direction(bindings, button).map(Gesture::Step),
            DeviceEvent::Sticks(stick, _) => self.lean(stick).map(Gesture::Step),
            _ => None,
        }
    }

    /// What pressing this button now would be.
    pub fn gesture_of(&self, button: Button, bindings: &Bindings) -> Gesture {
        match button {
            CLICK => Gesture::Click(self.pointer),
            Button::Key(Key::Enter | Key::Space) | Button::Pad(PadButton::A) => Gesture::Accept,
            Button::Key(Key::Escape) | Button::Pad(PadButton::B) => Gesture::Back,
            _ => direction(bindings, button).map_or(Gesture::Hotkey(button), Gesture::Step),
        }
    }

    /// The way in which the stick has just begun to lean, if it has.
    fn lean(&mut self, stick: Vec2) -> Option<Vec2> {
        let was_leaning = self.stick_is_leaning;
        let threshold = if was_leaning { STICK_LEAN / 2.0 } else { STICK_LEAN };
        self.stick_is_leaning = stick.length() > threshold;
        let way = if stick.x.abs() > stick.y.abs() {
            vec2(stick.x.signum(), 0.0)
        } else {
            vec2(0.0, stick.y.signum())
        };
        (self.stick_is_leaning && !was_leaning).then_some(way)
    }
}

/// The arrows and the d-pad always steer menus, and so do the keys that are bound to movement.
fn direction(bindings: &Bindings, button: Button) -> Option<Vec2> {
    let action = match button {
        Button::Key(Key::Up) | Button::Pad(PadButton::Up) => Action::Up,
        Button::Key(Key::Down) | Button::Pad(PadButton::Down) => Action::Down,
        Button::Key(Key::Left) | Button::Pad(PadButton::Left) => Action::Left,
        Button::Key(Key::Right) | Button::Pad(PadButton::Right) => Action::Right,
        Button::Key(Key::Char(_)) => bindings.action(button)?,
        _ => return None,
    };
    match action {
        Action::Up => Some(vec2(0.0, -1.0)),
        Action::Down => Some(vec2(0.0, 1.0)),
        Action::Left => Some(vec2(-1.0, 0.0)),
        Action::Right => Some(vec2(1.0, 0.0)),
        _ => None,
    }
}

/// Such a button keeps its meaning in menus, whatever it is bound to in a fight.
pub fn works_menus(button: Button) -> bool {
    use {Key as K, PadButton as P};
    matches!(
        button,
        Button::Mouse(MouseButton::Left)
            | Button::Key(K::Enter | K::Space | K::Escape | K::Up | K::Down | K::Left | K::Right)
            | Button::Pad(P::A | P::B | P::Up | P::Down | P::Left | P::Right)
    )
}
