//! The places on a page that can be pressed, and what a gesture does to them.

use super::navigation::Gesture;
use crate::controls::Button;
use crate::math::{Rect, Vec2};

/// A click this near to a slider's track takes hold of it.
const SLIDER_REACH: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Button,
    /// Left and right turn it, instead of moving the focus.
    Switch,
    /// A switch that can also be dragged along this track.
    Slider(Rect),
    /// A tap picks it, and presses nothing.
    Pick,
}

/// Where a finger has got to on a screen.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark<I> {
    pub picked: Option<I>,
    pub leaf: usize,
}

impl<I> Default for Bookmark<I> {
    fn default() -> Self {
        Self { picked: None, leaf: 0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hotspot<I> {
    pub rect: Rect,
    pub intent: I,
    pub control: Control,
}

/// A way of changing a switch or a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Down,
    Up,
    /// Up, and from the top round to the bottom.
    Cycle,
    /// To this part of its range, from 0 to 1.
    To(f32),
}

#[derive(Clone, Copy, Debug)]
pub enum Response<I> {
    Press(I),
    Turn(I, Turn),
    /// Takes hold of a slider at a point. It follows the pointer until it is let go.
    Grab(Hotspot<I>, Vec2),
}

impl<I> Response<I> {
    pub fn intent(self) -> I {
        match self {
            Self::Press(intent) | Self::Turn(intent, _) => intent,
            Self::Grab(slider, _) => slider.intent,
        }
    }
}

#[derive(Debug)]
pub struct Menu<I> {
    pub hotspots: Vec<Hotspot<I>>,
    pub hotkeys: Vec<(Button, I)>,
    pub focus: Option<I>,
    /// Where the focus begins, if not on the first hotspot.
    pub start: Option<I>,
    /// What Escape and the pad's B do.
    pub back: Option<I>,
    /// What Enter and the pad's A press, in a menu whose focus only the pointer moves.
    pub accept: Option<I>,
    /// What left and right turn, wherever the focus is.
    pub sideways: Option<I>,
    pub bookmark: Bookmark<I>,
    /// Places that turn to another leaf.
    pub turners: Vec<(Rect, usize)>,
}

impl<I> Menu<I> {
    pub fn new(focus: Option<I>) -> Self {
        Self {
            hotspots: Vec::new(),
            hotkeys: Vec::new(),
            focus,
            start: None,
            back: None,
            accept: None,
            sideways: None,
            bookmark: Bookmark::default(),
            turners: Vec::new(),
        }
    }
}

impl<I: Copy + PartialEq> Menu<I> {
    pub fn focused(&self) -> Option<&Hotspot<I>> {
        self.hotspots.iter().find(|spot| Some(spot.intent) == self.focus)
    }

    /// Where the gesture sends the focus, if that is what it does.
    pub fn focus_after(&self, gesture: Gesture) -> Option<I> {
        let spot = match gesture {
            Gesture::Point(at) => self.under(at),
            Gesture::Step(way) if self.accept.is_none() && self.turned_by(way).is_none() => {
                self.nearest(self.focused()?.rect, way)
            }
            _ => None,
        };
        spot.map(|spot| spot.intent)
    }

    /// Picks what is there, or turns the leaf. Returns whether either has changed.
    pub fn move_bookmark(&mut self, at: Vec2) -> bool {
        let before = self.bookmark;
        if let Some(spot) = self.under(at).filter(|spot| spot.control == Control::Pick) {
            self.bookmark.picked = Some(spot.intent);
        }
        if let Some((_, leaf)) = self.turners.iter().find(|(rect, _)| rect.contains(at)) {
            self.bookmark.leaf = *leaf;
        }
        (before.picked, before.leaf) != (self.bookmark.picked, self.bookmark.leaf)
    }

    /// What else the gesture does.
    pub fn respond(&self, gesture: Gesture) -> Option<Response<I>> {
        match gesture {
            Gesture::Click(at) => {
                let spot = *self.under(at).filter(|spot| spot.control != Control::Pick)?;
                Some(if spot.is_grabbed_at(at) {
                    Response::Grab(spot, at)
                } else {
                    Response::Press(spot.intent)
                })
            }
            Gesture::Step(way) => {
                let turn = if way.x < 0.0 { Turn::Down } else { Turn::Up };
                Some(Response::Turn(self.turned_by(way)?, turn))
            }
            Gesture::Accept => self.accept.or(self.focus).map(Response::Press),
            Gesture::Back => self.back.map(Response::Press),
            Gesture::Hotkey(button) => {
                let hotkey = self.hotkeys.iter().find(|(key, _)| *key == button);
                hotkey.map(|(_, intent)| Response::Press(*intent))
            }
            Gesture::Point(_) | Gesture::LetGo => None,
        }
    }

    fn turned_by(&self, way: Vec2) -> Option<I> {
        let focused = self.focused().filter(|spot| spot.control != Control::Button);
        self.sideways.or(focused.map(|spot| spot.intent)).filter(|_| way.x != 0.0)
    }

    fn under(&self, point: Vec2) -> Option<&Hotspot<I>> {
        self.hotspots.iter().find(|spot| spot.rect.contains(point))
    }

    /// The nearest hotspot that way. Being off to the side counts double.
    fn nearest(&self, from: Rect, way: Vec2) -> Option<&Hotspot<I>> {
        let centre = from.centre();
        let aside = |point: Vec2| (point - centre).dot(way.perpendicular()).abs();
        let cost = |to: Rect| {
            let ahead = (to.nearest(centre) - from.nearest(to.centre())).dot(way);
            ahead + 2.0 * aside(to.nearest(centre)) + 0.01 * aside(to.centre())
        };
        let is_that_way = |to: Rect| {
            let touching = (to.size() + from.size()).dot(way).abs() / 2.0;
            (to.centre() - centre).dot(way) >= touching
        };
        let candidates = self.hotspots.iter().filter(|spot| is_that_way(spot.rect));
        candidates.min_by(|a, b| cost(a.rect).total_cmp(&cost(b.rect)))
    }
}

impl<I> Hotspot<I> {
    /// Where a slider goes with the pointer at `point`.
    pub fn dragged_to(&self, point: Vec2) -> Option<Turn> {
        let Control::Slider(track) = self.control else { return None };
        Some(Turn::To((point.x - track.x) / track.w))
    }

    fn is_grabbed_at(&self, point: Vec2) -> bool {
        matches!(self.control, Control::Slider(track) if track.inset(-SLIDER_REACH).contains(point))
    }
}
