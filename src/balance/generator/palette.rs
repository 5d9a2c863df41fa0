//! The pieces that one room is made of: a landmark, and those that suit its theme.

use crate::balance::names::Name;
use crate::balance::schema::{Floor, Piece, Placing, Rules};
use crate::rng::Stream;

/// A piece of the room's own theme is this much likelier than one that suits any.
const THEME_WEIGHT: u32 = 3;

pub struct Palette<'a> {
    pub landmark: &'a Piece,
    others: Vec<&'a Piece>,
}

impl<'a> Palette<'a> {
    /// `None` if the floor has no landmark that `fits`.
    pub fn new(
        rules: &'a Rules,
        floor: &Floor,
        fits: impl Fn(&Piece) -> bool,
        rng: &mut Stream,
    ) -> Option<Self> {
        let tagged = || rules.piece.values().filter(|piece| piece.tags.contains(&floor.pieces));
        let landmarks = tagged().filter(|piece| piece.place == Placing::Landmark && fits(piece));
        let landmark = rng.pick_by_whole_weight(landmarks.map(|it| (it, it.weight.get())))?;
        let theme: Option<&Name> = rng.pick(&landmark.themes);
        let suits = |piece: &&Piece| {
            piece.themes.is_empty() || theme.is_some_and(|theme| piece.themes.contains(theme))
        };
        Some(Self { landmark, others: tagged().filter(suits).collect() })
    }

    pub fn pick(&self, wanted: impl Fn(&Piece) -> bool, rng: &mut Stream) -> Option<&'a Piece> {
        let weighed = |piece: &&'a Piece| {
            (*piece, piece.weight.get() * if piece.themes.is_empty() { 1 } else { THEME_WEIGHT })
        };
        rng.pick_by_whole_weight(self.others.iter().filter(|piece| wanted(piece)).map(weighed))
    }
}
