//! A room while it is being made. Whatever is stamped on it is repeated by its symmetry.

use super::area::{Area, Tally};
use super::symmetry::Symmetry;
use crate::balance::map::Tile;
use crate::balance::schema::Rules;
use crate::balance::stencil::{Orientation, Stencil};

/// The wall around the floor is this thick, so that recesses can be dug into it.
const HULL: i32 = 5;

pub struct Canvas<'a> {
    pub rules: &'a Rules,
    pub symmetry: Symmetry,
    pub whole: Area,
    /// The floor before any piece.
    pub floor: Area,
    pub walls: Tally,
    /// Walls, water and solid props.
    pub obstacles: Tally,
    /// Tiles that no further piece may lie on.
    pub claimed: Tally,
    /// Where pieces lie, for others to line up with.
    pub pieces: Vec<Area>,
    marks: Vec<u8>,
    claims: Vec<bool>,
    /// How many tiles have each character.
    counts: [usize; 256],
}

impl<'a> Canvas<'a> {
    /// With this much bare floor.
    pub fn new(rules: &'a Rules, symmetry: Symmetry, columns: i32, rows: i32) -> Self {
        let floor = Area::new(Tile { column: HULL, row: HULL }, columns, rows);
        let whole = floor.grown(HULL);
        let mark = |tile| if floor.overlaps(Area::of_tile(tile)) { b'.' } else { b'#' };
        let marks: Vec<u8> = whole.tiles().map(mark).collect();
        let mut canvas = Self {
            rules,
            symmetry,
            whole,
            floor,
            walls: Tally::default(),
            obstacles: Tally::default(),
            claimed: Tally::default(),
            pieces: Vec::new(),
            claims: vec![false; marks.len()],
            counts: [0; 256],
            marks,
        };
        canvas.marks.iter().for_each(|mark| canvas.counts[usize::from(*mark)] += 1);
        canvas.claimed = canvas.tally(canvas.claims.iter().copied());
        canvas.recount();
        canvas
    }

    pub fn centre(&self) -> Tile {
        Tile { column: self.whole.columns() / 2, row: self.whole.rows() / 2 }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let is_inside = self.whole.overlaps(Area::of_tile(tile));
        is_inside.then(|| (tile.row * self.whole.columns() + tile.column) as usize)
    }

    pub fn mark(&self, tile: Tile) -> u8 {
        self.index(tile).map_or(b'#', |index| self.marks[index])
    }

    pub fn count(&self, mark: u8) -> usize {
        self.counts[usize::from(mark)]
    }

    /// Where an area lies once the whole room is flipped.
    pub fn image(&self, area: Area, flip: Orientation) -> Area {
        let column = if flip.flips_x { self.whole.right - area.right } else { area.left };
        let row = if flip.flips_y { self.whole.bottom - area.bottom } else { area.top };
        Area::new(Tile { column, row }, area.columns(), area.rows())
    }

    /// The areas that symmetry makes of one, itself included, each once.
    pub fn images(&self, area: Area) -> Vec<(Area, Orientation)> {
        let mut images: Vec<(Area, Orientation)> = Vec::new();
        for &flip in self.symmetry.0 {
            let image = self.image(area, flip);
            if images.iter().all(|(earlier, _)| *earlier != image) {
                images.push((image, flip));
            }
        }
        images
    }

    /// Whether this many copies of a stencil would keep every prop within its `most`.
    pub fn can_afford(&self, stencil: &Stencil, copies: usize) -> bool {
        self.rules.prop.values().all(|prop| {
            let count = |mark: &u8| self.count(*mark) + copies * stencil.count(*mark);
            let total = || prop.mark.all().iter().map(count).sum::<usize>();
            prop.most.is_none_or(|most| total() <= most.get() as usize)
        })
    }

    /// One tile, with no copies.
    pub fn set(&mut self, tile: Tile, mark: u8) {
        if let Some(index) = self.index(tile) {
            self.counts[usize::from(self.marks[index])] -= 1;
            self.counts[usize::from(mark)] += 1;
            self.marks[index] = mark;
        }
    }

    /// Lays a stencil and its copies down. Its plain floor changes nothing.
    pub fn stamp(&mut self, stencil: &Stencil, site: Area) {
        for (area, flip) in self.images(site) {
            self.draw(&stencil.oriented(self.rules, flip), area.corner());
        }
        self.recount();
    }

    /// As [`Self::stamp`], with no copies.
    pub fn stamp_once(&mut self, stencil: &Stencil, corner: Tile) {
        self.draw(stencil, corner);
        self.recount();
    }

    fn draw(&mut self, stencil: &Stencil, corner: Tile) {
        for (tile, mark) in stencil.tiles().filter(|(_, mark)| *mark != b'.') {
            self.set(corner.offset(tile.column, tile.row), mark);
        }
    }

    /// Makes plain floor of an area and its copies, for a stencil to be stamped on.
    pub fn dig(&mut self, site: Area) {
        for (area, _) in self.images(site) {
            area.tiles().for_each(|tile| self.set(tile, b'.'));
        }
    }

    /// Keeps further pieces off an area and its copies.
    pub fn claim(&mut self, site: Area) {
        for tile in self.images(site).into_iter().flat_map(|(area, _)| area.tiles()) {
            if let Some(index) = self.index(tile) {
                self.claims[index] = true;
            }
        }
        self.claimed = self.tally(self.claims.iter().copied());
    }

    fn recount(&mut self) {
        self.walls = self.tally(self.marks.iter().map(|mark| *mark == b'#'));
        self.obstacles = self.tally(self.marks.iter().map(|mark| self.rules.is_obstacle(*mark)));
    }

    fn tally(&self, flags: impl Iterator<Item = bool>) -> Tally {
        Tally::new(self.whole.columns(), self.whole.rows(), flags)
    }

    /// As a layout draws it, with one tile of wall left around it.
    pub fn drawing(&self) -> String {
        let mut kept = self.whole;
        for way in Tile::SIDES {
            let is_spare = |kept: Area| self.walls.fills(kept.extended(way, -2).beyond(way, 2));
            while kept.columns().min(kept.rows()) > 2 && is_spare(kept) {
                kept = kept.extended(way, -1);
            }
        }
        let mut drawing = String::new();
        for tile in kept.tiles() {
            drawing.push(self.mark(tile).into());
            drawing.extend((tile.column == kept.right - 1).then_some('\n'));
        }
        drawing
    }
}
