//! A screen as the window gets it: a plain list of shapes, in canvas units.

use std::rc::Rc;

use super::film::Film;
use crate::art::charts::Raster;
use crate::art::{Blueprint, Colour, Font, Look, Sprite};
use crate::balance::schema::Card;
use crate::math::{Rect, Vec2};
use crate::sim::Command;

#[derive(Clone, Debug, Default)]
pub struct DrawList {
    pub canvas: Rect,
    /// From back to front.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub rect: Rect,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A plate with cut corners. `lit` runs from 0 at rest to 1 in focus.
    Panel {
        accent: Colour,
        lit: f32,
    },
    /// A backing, through which the fight may show.
    Plate {
        opacity: f32,
    },
    Fill(Colour),
    /// Filled from the left, from 0 to 1.
    Bar {
        fill: f32,
        colour: Colour,
    },
    Icon {
        sprite: Sprite,
        colour: Colour,
    },
    /// An icon that is the ground for a label.
    Emblem {
        sprite: Sprite,
        colour: Colour,
    },
    Text(Text),
    Picture(Rc<Raster>),
    Line {
        ends: [Vec2; 2],
        width: f32,
        colour: Colour,
    },
    /// A body, idling.
    Portrait(Look),
    /// An enemy with all of its parts, idling.
    Machine {
        blueprint: Blueprint,
        tint: Colour,
    },
    /// The live scene of this card. A page has at most one, and the app plays it for as long as it is there.
    Demo(Card),
    /// A moment of an ending, which fills the canvas.
    Film(Film),
    /// Rays from `centre` and a glow around the edge, for a card that is an event.
    Radiance {
        centre: Vec2,
        colour: Colour,
    },
    /// What follows, up to `CardEnd`, is one card, which this command takes. The window moves it as a whole.
    Card(Command),
    CardEnd,
    /// Opens a new layer, which may cover what came before.
    Layer,
}

#[derive(Clone, Debug)]
pub struct Text {
    /// Each line, with the start of its baseline.
    pub lines: Vec<(String, Vec2)>,
    pub font: Font,
    pub colour: Colour,
    /// The colour of each letter but white space, through all lines. Empty if all have `colour`.
    pub letter_colours: Vec<Colour>,
    /// The size that was asked for, before the setting and any shrinking.
    #[cfg(test)]
    pub nominal_size: f32,
}

impl Text {
    /// Each line as stretches of one colour, with the start of its baseline.
    pub fn runs(&self) -> impl Iterator<Item = (Vec<(&str, Colour)>, Vec2)> {
        let mut colours = self.letter_colours.iter().copied();
        self.lines.iter().map(move |(line, pen)| {
            let mut runs = Vec::new();
            let (mut start, mut current) = (0, self.colour);
            for (at, _) in line.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
                let colour = colours.next().unwrap_or(self.colour);
                if colour != current {
                    runs.push((&line[start..at], current));
                    (start, current) = (at, colour);
                }
            }
            runs.push((&line[start..], current));
            (runs, *pen)
        })
    }
}
