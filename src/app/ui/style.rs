//! How a piece of text is set.

use crate::art::{Colour, Font, palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare width goes to the left of the text.
    pub(super) fn part(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
}

/// For headings and numbers.
pub const fn display(size: f32) -> Style {
    Style { font: Font::display(size), colour: palette::TEXT, align: Align::Left }
}

/// For sentences.
pub const fn body(size: f32) -> Style {
    Style { font: Font::body(size), colour: palette::MUTED, align: Align::Left }
}

impl Style {
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}
