//! The room generator. It picks a landmark and a symmetry, drafts a room around them from authored
//! pieces, and throws away any draft that fails inspection.
//!
//! Every choice is made in whole numbers, so a seed gives the same room on every platform.

mod area;
mod canvas;
mod draft;
mod inspection;
mod palette;
mod siting;
mod symmetry;
#[cfg(test)]
mod tests;

use canvas::Canvas;
use draft::Draft;
pub use inspection::Flaw;
use palette::Palette;
use symmetry::Symmetry;

use super::map::Map;
use super::schema::{Floor, FloorId, Piece, Rules};
use super::units::Span;
use crate::rng::{Purpose, Stream};

/// The tiles between two pieces, which let any enemy but a boss through.
const LANE: i32 = 3;
/// A room is given up after this many landmarks, with this many drafts around each.
const LANDMARKS: usize = 16;
const DRAFTS: usize = 3;

/// The room that a seed gives on a floor, or `None` if the floor's pieces cannot make one.
pub fn generate(rules: &Rules, floor: FloorId, seed: u64) -> Option<Map> {
    design(rules, &rules.floors[floor], seed).ok()
}

/// The error is what was wrong with the last draft.
pub fn design(rules: &Rules, floor: &Floor, seed: u64) -> Result<Map, Flaw> {
    let rng = &mut Stream::new(&seed.to_string(), Purpose::Floors, 0);
    let mut outcome = Err(Flaw::NoLandmark);
    for _ in 0..LANDMARKS {
        outcome = design_around_a_landmark(rules, floor, rng);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

fn design_around_a_landmark(rules: &Rules, floor: &Floor, rng: &mut Stream) -> Result<Map, Flaw> {
    // An odd number of tiles has a middle one. The walls are not counted.
    let mut inner = |spans: &[Span]| rng.pick(spans).map(|span| (span.get() | 1) as i32 - 2);
    let columns = inner(&floor.columns).ok_or(Flaw::NoSize)?;
    let rows = inner(&floor.rows).ok_or(Flaw::NoSize)?;
    let fits = |piece: &Piece| {
        piece.map.columns() + 2 * LANE <= columns && piece.map.rows() + 2 * LANE <= rows
    };
    let palette = &Palette::new(rules, floor, fits, rng).ok_or(Flaw::NoLandmark)?;
    let symmetry = Symmetry::around(rules, &palette.landmark.map, rng);

    // Most drafts that fail are too full, so each has fewer islands than the one before.
    let mut draft = |tried: usize| {
        let islands = floor.islands.get() as usize * (DRAFTS - 1 - tried) / (DRAFTS - 1);
        let canvas = Canvas::new(rules, symmetry, columns, rows);
        let drawing = Draft { canvas, floor, islands, palette, rng }.draw()?;
        let map = Map::try_from(drawing).map_err(|_| Flaw::SealedOff)?;
        inspection::inspect(rules, floor, &map).map(|()| map)
    };
    (1..DRAFTS).fold(draft(0), |outcome, tried| outcome.or_else(|_| draft(tried)))
}
