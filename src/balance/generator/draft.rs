//! One try at a room, in the order in which a designer would draw it.

use super::LANE;
use super::area::Area;
use super::canvas::Canvas;
use super::inspection::Flaw;
use super::palette::Palette;
use super::siting::{Footing, best_site};
use super::symmetry::Symmetry;
use crate::balance::map::Tile;
use crate::balance::schema::{Floor, Piece, Placing};
use crate::balance::stencil::{Orientation, Stencil};
use crate::rng::Stream;

/// How many tiles the entry lies to the left of the pad, best first.
const ENTRY_DISTANCES: [i32; 4] = [7, 6, 5, 4];
/// Corners leave this many tiles of each wall straight.
const LEAST_STRAIGHT_WALL: i32 = 5;
/// A step picks this many pieces at most, whether they find a site or not.
const PICKS: usize = 8;
/// The tiles between a hazard and any obstacle or other hazard.
const HAZARD_GAP: i32 = 2;

pub struct Draft<'a> {
    pub canvas: Canvas<'a>,
    pub floor: &'a Floor,
    /// How many it aims for.
    pub islands: usize,
    pub palette: &'a Palette<'a>,
    pub rng: &'a mut Stream,
}

impl Draft<'_> {
    /// The room as a layout draws it.
    pub fn draw(mut self) -> Result<String, Flaw> {
        self.shape_outline();
        let pad = self.raise_landmark()?;
        self.clear_way_in(pad)?;
        self.dig_alcoves();
        self.dress_walls();
        self.place_islands();
        self.place_hazards();
        Ok(self.canvas.drawing())
    }

    /// Fills each corner that symmetry has not filled already, all alike as far as props allow.
    fn shape_outline(&mut self) {
        let floor = self.canvas.floor;
        let fits = |piece: &Piece| {
            piece.place == Placing::Corner
                && 2 * piece.map.columns() + LEAST_STRAIGHT_WALL <= floor.columns()
                && 2 * piece.map.rows() + LEAST_STRAIGHT_WALL <= floor.rows()
        };
        let copies = self.canvas.symmetry.0.len();
        let mut filled = Vec::new();
        let mut last: Option<&Piece> = None;
        for &flip in Symmetry::FOURFOLD.0 {
            let tip = self.canvas.image(Area::of_tile(floor.corner()), flip);
            let is_wanted = |it: &Piece| fits(it) && self.canvas.can_afford(&it.map, copies);
            if !filled.contains(&tip)
                && let Some(piece) = last
                    .filter(|it| is_wanted(it))
                    .or_else(|| self.palette.pick(is_wanted, self.rng))
            {
                last = Some(piece);
                let site = self.canvas.image(Area::of_stencil(&piece.map, floor.corner()), flip);
                self.canvas.stamp(&piece.map.oriented(self.canvas.rules, flip), site);
                filled.extend(self.canvas.images(tip).into_iter().map(|(image, _)| image));
            }
        }
    }

    /// Returns where the pad is.
    fn raise_landmark(&mut self) -> Result<Tile, Flaw> {
        let Self { canvas, palette, rng, .. } = self;
        let flip = Orientation::flipping(false, rng.below(2) == 1);
        let stencil = palette.landmark.map.oriented(canvas.rules, flip);
        let corner = canvas.centre().offset(-stencil.columns() / 2, -stencil.rows() / 2);
        let on_canvas = |tile: Tile| corner.offset(tile.column, tile.row);
        let has_lane = |(tile, mark): (Tile, u8)| {
            let lane = if canvas.rules.is_obstacle(mark) { LANE } else { 0 };
            mark == b'.' || canvas.obstacles.has_none_in(Area::of_tile(on_canvas(tile)).grown(lane))
        };
        if !stencil.tiles().all(has_lane) || !canvas.can_afford(&stencil, 1) {
            return Err(Flaw::NoLandmark);
        }
        canvas.stamp_once(&stencil, corner);
        canvas.claim(Area::of_stencil(&stencil, corner));
        Ok(stencil.find(b'P').map_or(canvas.centre(), on_canvas))
    }

    /// Marks the pad and the entry, and keeps later pieces off the way from door to door.
    fn clear_way_in(&mut self, pad: Tile) -> Result<(), Flaw> {
        let canvas = &mut self.canvas;
        canvas.set(pad, b'.');
        let way = |distance: i32| Area::of_tile(pad).extended((-1, 0), distance);
        let is_bare = |it: &i32| way(*it).grown(1).tiles().all(|tile| canvas.mark(tile) == b'.');
        let distance = ENTRY_DISTANCES.into_iter().find(is_bare).ok_or(Flaw::WayBlocked)?;
        canvas.set(pad, b'P');
        canvas.set(pad.offset(-distance, 0), b'@');
        canvas.claim(way(distance).grown(2));
        for column in [canvas.floor.left, canvas.floor.right - 1] {
            canvas.claim(Area::of_tile(Tile { column, row: pad.row }).widened((1, 0), 1));
        }
        Ok(())
    }

    /// All of one design, so that the player knows an alcove at a glance.
    fn dig_alcoves(&mut self) {
        let wanted = self.floor.alcoves.get() as usize;
        let is_alcove = |it: &Piece| it.place == Placing::Recess && it.map.count(b'+') > 0;
        let Some(piece) = self.palette.pick(is_alcove, self.rng) else { return };
        for _ in 0..PICKS {
            if self.canvas.count(b'+') < wanted {
                self.place(piece);
            }
        }
    }

    fn dress_walls(&mut self) {
        let most = self.floor.wall_pieces.get() as usize;
        let wanted = most - self.rng.below(most / 2 + 1);
        self.place_until(wanted, |piece| {
            matches!(piece.place, Placing::Side | Placing::Recess) && piece.map.count(b'+') == 0
        });
    }

    fn place_islands(&mut self) {
        self.place_until(self.islands, |piece| piece.place == Placing::Island);
    }

    fn place_hazards(&mut self) {
        let hazard = Stencil::single(b'*');
        let canvas = &mut self.canvas;
        let drawn: Vec<Tile> = canvas.whole.tiles().filter(|it| canvas.mark(*it) == b'*').collect();
        drawn.into_iter().for_each(|tile| canvas.claim(Area::of_tile(tile).grown(2 * HAZARD_GAP)));
        while canvas.count(b'*') < self.floor.hazards.get() as usize
            && let Some(site) =
                best_site(canvas, &hazard, Footing::Free { gap: HAZARD_GAP }, self.rng)
        {
            canvas.stamp(&hazard, site);
            canvas.claim(site.grown(2 * HAZARD_GAP));
        }
    }

    /// Until this many more stand, copies included.
    fn place_until(&mut self, count: usize, wanted: impl Fn(&Piece) -> bool) {
        let total = self.canvas.pieces.len() + count;
        for _ in 0..PICKS {
            if self.canvas.pieces.len() < total
                && let Some(piece) = self.palette.pick(&wanted, self.rng)
            {
                self.place(piece);
            }
        }
    }

    /// Turns a piece at random, and puts it on its best site if it has one.
    fn place(&mut self, piece: &Piece) {
        let Self { canvas, rng, .. } = self;
        let mut orientation = Orientation::numbered(rng.below(8));
        // Rooms are wider than they are tall, so most pieces stay level.
        orientation.transposed &= rng.below(3) > 0;
        let stencil = piece.map.oriented(canvas.rules, orientation);
        let wall = orientation.turn((0, -1));
        let footing = match piece.place {
            Placing::Side => Footing::Against { wall },
            Placing::Recess => Footing::Within { wall },
            _ => Footing::Free { gap: LANE },
        };
        let Some(site) = best_site(canvas, &stencil, footing, rng) else { return };
        if piece.place == Placing::Recess {
            canvas.dig(site);
        }
        canvas.stamp(&stencil, site);
        canvas.claim(site.grown(1));
        let images = canvas.images(site);
        canvas.pieces.extend(images.into_iter().map(|(area, _)| area));
    }
}
