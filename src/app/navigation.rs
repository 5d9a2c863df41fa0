//! Working a page with the mouse, the keys or a pad.

use super::intent::Intent;
use super::page::{Hotspot, Page};
use super::settings::Turn;
use super::viewer::Transport;
use crate::controls::{Action, Bindings, Button, DeviceEvent, Key, MouseButton, PadButton};
use crate::math::{Vec2, vec2};

/// The left stick steps the focus when it leans this far, and again after it has come back.
const STICK_LEAN: f32 = 0.55;
/// A click this near to a slider's bar takes hold of it.
const SLIDER_REACH: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    Focus(Intent),
    Act(Intent),
    Turn(Intent, Turn),
}

#[derive(Debug, Default)]
pub struct Navigator {
    pointer: Vec2,
    dragging: Option<Hotspot>,
    stick_is_leaning: bool,
}

impl Navigator {
    /// Pointer events are in canvas units here.
    pub fn respond(
        &mut self,
        page: &Page,
        bindings: &Bindings,
        event: DeviceEvent,
    ) -> Option<Response> {
        const CLICK: Button = Button::Mouse(MouseButton::Left);
        match event {
            DeviceEvent::Pointer(at) => {
                self.pointer = at;
                let hovered = || self.hovered(page).map(|spot| Response::Focus(spot.intent));
                self.dragging.and_then(|slider| self.slide(slider)).or_else(hovered)
            }
            DeviceEvent::Pressed(CLICK) => {
                let spot = self.hovered(page)?;
                self.dragging = Some(spot).filter(|it| {
                    it.track.is_some_and(|bar| bar.inset(-SLIDER_REACH).contains(self.pointer))
                });
                self.dragging
                    .and_then(|slider| self.slide(slider))
                    .or(Some(Response::Act(spot.intent)))
            }
            DeviceEvent::Released(CLICK) | DeviceEvent::FocusLost => {
                self.dragging = None;
                None
            }
            DeviceEvent::Pressed(button) => {
                let hotkey =
                    page.hotkeys.iter().find(|(key, _)| *key == button).map(|(_, intent)| *intent);
                match (direction(bindings, button), button) {
                    (Some(way), _) => step(page, way),
                    (_, Button::Key(Key::Enter | Key::Space) | Button::Pad(PadButton::A)) => {
                        page.focus.map(Response::Act)
                    }
                    (_, Button::Key(Key::Escape) | Button::Pad(PadButton::B)) => {
                        page.back.map(Response::Act)
                    }
                    _ => hotkey.map(Response::Act),
                }
            }
            DeviceEvent::Repeated(button) => step(page, direction(bindings, button)?),
            DeviceEvent::Sticks(stick, _) => {
                let threshold = if self.stick_is_leaning { STICK_LEAN / 2.0 } else { STICK_LEAN };
                let was_leaning =
                    std::mem::replace(&mut self.stick_is_leaning, stick.length() > threshold);
                let way = match stick.x.abs() > stick.y.abs() {
                    true => vec2(stick.x.signum(), 0.0),
                    false => vec2(0.0, stick.y.signum()),
                };
                step(page, way).filter(|_| self.stick_is_leaning && !was_leaning)
            }
            _ => None,
        }
    }

    fn hovered(&self, page: &Page) -> Option<Hotspot> {
        page.hotspots.iter().find(|spot| spot.rect.contains(self.pointer)).copied()
    }

    fn slide(&self, slider: Hotspot) -> Option<Response> {
        slider
            .track
            .map(|bar| Response::Turn(slider.intent, Turn::To((self.pointer.x - bar.x) / bar.w)))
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

/// Moves to the nearest hotspot that way, or turns the setting in focus.
fn step(page: &Page, way: Vec2) -> Option<Response> {
    let from = page.hotspots.iter().find(|spot| Some(spot.intent) == page.focus)?;
    if matches!(from.intent, Intent::Adjust(_) | Intent::Transport(Transport::Timeline))
        && way.x != 0.0
    {
        return Some(Response::Turn(from.intent, if way.x < 0.0 { Turn::Down } else { Turn::Up }));
    }
    let centre = from.rect.centre();
    let ahead = |spot: &Hotspot| {
        (spot.rect.nearest(centre) - from.rect.nearest(spot.rect.centre())).dot(way)
    };
    let cost = |spot: &Hotspot| {
        let aside = |point: Vec2| (point - centre).dot(way.perpendicular()).abs();
        ahead(spot) + 2.0 * aside(spot.rect.nearest(centre)) + 0.01 * aside(spot.rect.centre())
    };
    let is_that_way = |spot: &&Hotspot| {
        let clear = (spot.rect.centre() - centre).dot(way)
            - (spot.rect.size() + from.rect.size()).dot(way).abs() / 2.0;
        clear >= 0.0
    };
    let nearest =
        page.hotspots.iter().filter(is_that_way).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    nearest.map(|spot| Response::Focus(spot.intent))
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
