//! The ways in which a room repeats itself.

use crate::balance::schema::Rules;
use crate::balance::stencil::{Orientation, Stencil};
use crate::rng::Stream;

const SAME: Orientation = Orientation::flipping(false, false);
const LEFT_TO_RIGHT: Orientation = Orientation::flipping(true, false);
const TOP_TO_BOTTOM: Orientation = Orientation::flipping(false, true);
const HALF_TURN: Orientation = Orientation::flipping(true, true);

/// The flips of the whole room that leave it as it is, beginning with none.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(pub &'static [Orientation]);

impl Symmetry {
    pub const FOURFOLD: Self = Self(&[SAME, LEFT_TO_RIGHT, TOP_TO_BOTTOM, HALF_TURN]);

    /// Each with its weight.
    const ALL: [(Self, u32); 4] = [
        (Self::FOURFOLD, 24),
        (Self(&[SAME, HALF_TURN]), 10),
        (Self(&[SAME, TOP_TO_BOTTOM]), 1),
        (Self(&[SAME, LEFT_TO_RIGHT]), 1),
    ];

    /// One that the landmark has too, or any if it has none.
    pub fn around(rules: &Rules, landmark: &Stencil, rng: &mut Stream) -> Self {
        let landmark = landmark.without(b'P');
        let is_kept = |flip: &Orientation| landmark.oriented(rules, *flip) == landmark;
        let shared = Self::ALL.into_iter().filter(|(symmetry, _)| symmetry.0.iter().all(is_kept));
        let shared = rng.pick_by_whole_weight(shared);
        shared.or_else(|| rng.pick_by_whole_weight(Self::ALL.into_iter())).unwrap_or(Self::FOURFOLD)
    }
}
