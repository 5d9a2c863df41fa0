//! Ruins, stores and belts on a mission's map, from the pieces that rooms are made of.

use super::ground::Ground;
use crate::balance::schema::{Piece, Placing, Threat};
use crate::balance::{Orientation, Rules, Tile};
use crate::rng::Stream;

/// The floor that is left all around one, so that it closes no way and hems in no site.
const LANE: i32 = 3;
/// One is given up after this many sites.
const TRIES: usize = 40;
/// One stands at most this many tiles each way from a monolith, since that is where the fights are.
const REACH: i32 = 14;
/// It keeps this many tiles from a monolith, which puts that out of a barrel's reach.
const BERTH: i32 = 5;

/// The marks to draw. `sites` are the tiles that are taken, the monoliths' among them.
pub fn lay_out(
    rules: &Rules,
    threat: &Threat,
    ground: &Ground,
    (monoliths, sites): (&[Tile], &[Tile]),
    rng: &mut Stream,
) -> Vec<(Tile, char)> {
    let Some(plan) = &threat.outworks else { return Vec::new() };
    let suits =
        |piece: &&Piece| piece.place == Placing::Island && piece.tags.contains(&plan.pieces);
    let mut marks: Vec<(Tile, char)> = Vec::new();
    for home in monoliths.iter().cycle().take(plan.count.get() as usize) {
        let pieces = rules.piece.values().filter(suits).map(|it| (it, it.weight.get()));
        let Some(piece) = rng.pick_by_whole_weight(pieces) else { break };
        let stencil = piece.map.oriented(rules, Orientation::numbered(rng.below(8)));
        let is_free = |tile: Tile| {
            let is_within = |reach: i32, other: &Tile| {
                (other.column - tile.column).abs().max((other.row - tile.row).abs()) <= reach
            };
            ground.is_roomy(tile, LANE)
                && !monoliths.iter().any(|it| is_within(BERTH, it))
                && !sites.iter().chain(marks.iter().map(|(it, _)| it)).any(|it| is_within(LANE, it))
        };
        let laid_at = |corner: Tile| {
            stencil.tiles().map(move |(tile, mark)| (corner.offset(tile.column, tile.row), mark))
        };
        let mut stray = || rng.below(2 * REACH as usize + 1) as i32 - REACH;
        let mut corners = (0..TRIES).map(|_| home.offset(stray(), stray()));
        if let Some(corner) = corners.find(|it| laid_at(*it).all(|(tile, _)| is_free(tile))) {
            // A hazard or an alcove that the piece walls in would spoil the whole map.
            let drawn = laid_at(corner).filter(|(_, mark)| !b".*+".contains(mark));
            marks.extend(drawn.map(|(tile, mark)| (tile, char::from(mark))));
        }
    }
    marks
}
