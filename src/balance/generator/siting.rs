//! Where a piece looks meant: with room to spare, on an axis or in line with another.

use super::LANE;
use super::area::Area;
use super::canvas::Canvas;
use crate::balance::stencil::{Orientation, Stencil};
use crate::rng::Stream;

/// More room than this around a piece makes its site no better.
const AMPLE: i32 = 5;
/// What a site scores for each tile of room, for lining up, and at most by chance.
const ROOM_SCORE: i32 = 3;
const LINE_SCORE: i32 = 2;
const LUCK_SCORE: usize = 4;

/// What a piece needs of its surroundings. A `wall` is the way from the piece to the wall behind it.
#[derive(Clone, Copy, Debug)]
pub enum Footing {
    /// With this many tiles between it and any obstacle.
    Free {
        gap: i32,
    },
    Against {
        wall: (i32, i32),
    },
    Within {
        wall: (i32, i32),
    },
}

impl Footing {
    fn least_room(self) -> i32 {
        match self {
            Self::Free { gap } => gap,
            Self::Against { .. } => LANE,
            Self::Within { .. } => 1,
        }
    }

    /// Where the top left tile of a stencil may lie, at best.
    fn corners(self, floor: Area, stencil: &Stencil) -> Area {
        let depth = |(x, _): (i32, i32)| if x == 0 { stencil.rows() } else { stencil.columns() };
        let bounds = match self {
            Self::Free { gap } => floor.grown(-gap),
            Self::Against { wall } => floor.extended(wall, -depth(wall)).beyond(wall, depth(wall)),
            Self::Within { wall } => floor.beyond(wall, depth(wall)),
        };
        bounds.extended((1, 0), 1 - stencil.columns()).extended((0, 1), 1 - stencil.rows())
    }

    /// Whether a site has `room` tiles to spare: all around it, or along its wall.
    fn holds(self, canvas: &Canvas<'_>, site: Area, room: i32) -> bool {
        match self {
            Self::Free { .. } => canvas.obstacles.has_none_in(site.grown(room)),
            Self::Against { wall } => {
                let front = site.extended(opposite(wall), LANE);
                canvas.walls.fills(site.beyond(wall, 1).widened(wall, room.min(2)))
                    && canvas.obstacles.has_none_in(front.widened(wall, room))
            }
            Self::Within { wall } => {
                let front = site.beyond(opposite(wall), LANE);
                canvas.walls.fills(site.extended(wall, 1).widened(wall, room))
                    && canvas.obstacles.has_none_in(front.widened(wall, room - 1))
            }
        }
    }
}

fn opposite((x, y): (i32, i32)) -> (i32, i32) {
    (-x, -y)
}

/// The best place for a stencil and its copies, if there is any.
pub fn best_site(
    canvas: &Canvas<'_>,
    stencil: &Stencil,
    footing: Footing,
    rng: &mut Stream,
) -> Option<Area> {
    let flips = &canvas.symmetry.0[1..];
    let is_kept = |flip: &&Orientation| stencil.oriented(canvas.rules, **flip) == *stencil;
    let kept: Vec<Orientation> = flips.iter().filter(is_kept).copied().collect();
    let most_copies = (1..=canvas.symmetry.0.len()).rfind(|it| canvas.can_afford(stencil, *it))?;

    // A piece on an axis is its own copy, so it must be symmetrical itself.
    let is_apart = |site: Area, room: i32| {
        flips.iter().all(|flip| match canvas.image(site, *flip) {
            image if image == site => kept.contains(flip),
            image => !image.overlaps(site.grown(room.max(LANE))),
        })
    };
    let least = footing.least_room();
    let mut best = None;
    for site in footing
        .corners(canvas.floor, stencil)
        .tiles()
        .map(|corner| Area::of_stencil(stencil, corner))
    {
        let has_room = |room: &i32| footing.holds(canvas, site, *room) && is_apart(site, *room);
        if canvas.claimed.has_none_in(site)
            && let Some(room) = (least..=AMPLE).take_while(has_room).last()
            && (most_copies == canvas.symmetry.0.len() || canvas.images(site).len() <= most_copies)
        {
            let luck = rng.below(LUCK_SCORE) as i32;
            let score = ROOM_SCORE * room + LINE_SCORE * lines_shared(canvas, site) + luck;
            // The second draw settles ties, which would otherwise favour one end of the room.
            let rank = (score, rng.below(1 << 16));
            if best.is_none_or(|(highest, _)| rank > highest) {
                best = Some((rank, site));
            }
        }
    }
    best.map(|(_, site)| site)
}

/// In how many of the two directions a site is centred on the room or on an earlier piece.
fn lines_shared(canvas: &Canvas<'_>, site: Area) -> i32 {
    let (x, y) = site.doubled_centre();
    let centres = || canvas.pieces.iter().chain([&canvas.whole]).map(|it| it.doubled_centre());
    i32::from(centres().any(|it| it.0 == x)) + i32::from(centres().any(|it| it.1 == y))
}
