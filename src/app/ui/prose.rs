//! Text of which some stretches have colours of their own.

use std::ops::Range;

use crate::art::Colour;

#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// A line break in it starts a new paragraph.
    pub text: String,
    /// Stretches of `text`, in bytes.
    pub tints: Vec<(Range<usize>, Colour)>,
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self { text: text.into(), tints: Vec::new() }
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self { text, tints: Vec::new() }
    }
}

impl Prose {
    pub fn then(mut self, text: &str, colour: Colour) -> Self {
        let start = self.text.len();
        self.text += text;
        self.tints.push((start..self.text.len(), colour));
        self
    }

    /// Adds a paragraph.
    pub fn below(mut self, text: &str, colour: Colour) -> Self {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.then(text, colour)
    }

    /// Adds paragraphs that have tints of their own.
    pub fn above(mut self, lower: Self) -> Self {
        self.text.push('\n');
        let start = self.text.len();
        self.text += &lower.text;
        let moved = |(at, tint): (Range<usize>, Colour)| (start + at.start..start + at.end, tint);
        self.tints.extend(lower.tints.into_iter().map(moved));
        self
    }

    /// The tint of each letter. White space is left out, because wrapping drops some of it.
    pub(super) fn letter_tints(&self) -> impl Iterator<Item = Option<Colour>> {
        let letters = self.text.char_indices().filter(|(_, letter)| !letter.is_whitespace());
        letters.map(|(at, _)| self.tints.iter().find(|it| it.0.contains(&at)).map(|it| it.1))
    }
}
