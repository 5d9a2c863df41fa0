//! Rectangles of tiles, and counting within one in constant time.

use crate::balance::map::Tile;
use crate::balance::stencil::Stencil;

/// `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(corner: Tile, columns: i32, rows: i32) -> Self {
        let Tile { column: left, row: top } = corner;
        Self { left, top, right: left + columns, bottom: top + rows }
    }

    pub fn of_tile(tile: Tile) -> Self {
        Self::new(tile, 1, 1)
    }

    pub fn of_stencil(stencil: &Stencil, corner: Tile) -> Self {
        Self::new(corner, stencil.columns(), stencil.rows())
    }

    pub fn corner(self) -> Tile {
        Tile { column: self.left, row: self.top }
    }

    pub fn columns(self) -> i32 {
        self.right - self.left
    }

    pub fn rows(self) -> i32 {
        self.bottom - self.top
    }

    /// Twice its middle, which is always whole.
    pub fn doubled_centre(self) -> (i32, i32) {
        (self.left + self.right, self.top + self.bottom)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let row = move |row| (self.left..self.right).map(move |column| Tile { column, row });
        (self.top..self.bottom).flat_map(row)
    }

    pub fn grown(self, by: i32) -> Self {
        self.widened((1, 0), by).widened((0, 1), by)
    }

    /// With the edge that faces `way` moved out.
    pub fn extended(self, (x, y): (i32, i32), by: i32) -> Self {
        Self {
            left: self.left + x.min(0) * by,
            top: self.top + y.min(0) * by,
            right: self.right + x.max(0) * by,
            bottom: self.bottom + y.max(0) * by,
        }
    }

    /// With both edges moved out that lie to the sides of `way`.
    pub fn widened(self, (x, y): (i32, i32), by: i32) -> Self {
        self.extended((y, x), by).extended((-y, -x), by)
    }

    /// The strip that lies against the edge that faces `way`.
    pub fn beyond(self, (x, y): (i32, i32), depth: i32) -> Self {
        let own_depth = if x == 0 { self.rows() } else { self.columns() };
        self.extended((x, y), depth).extended((-x, -y), -own_depth)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// A summed-area table of the tiles that have some quality.
#[derive(Default)]
pub struct Tally {
    columns: i32,
    rows: i32,
    /// For each corner between tiles, the count above it and to its left.
    sums: Vec<i32>,
}

impl Tally {
    /// `flags` goes row by row.
    pub fn new(columns: i32, rows: i32, flags: impl Iterator<Item = bool>) -> Self {
        let stride = columns as usize + 1;
        let mut sums = vec![0; stride * (rows as usize + 1)];
        let mut flags = flags.map(i32::from);
        for row in 1..=rows as usize {
            let mut in_row = 0;
            for (at, flag) in (row * stride + 1..(row + 1) * stride).zip(&mut flags) {
                in_row += flag;
                sums[at] = sums[at - stride] + in_row;
            }
        }
        Self { columns, rows, sums }
    }

    fn count(&self, area: Area) -> i32 {
        let sum = |column: i32, row: i32| {
            let at = row.clamp(0, self.rows) * (self.columns + 1) + column.clamp(0, self.columns);
            self.sums[at as usize]
        };
        let Area { left, top, right, bottom } = area;
        sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top)
    }

    pub fn has_none_in(&self, area: Area) -> bool {
        self.count(area) == 0
    }

    /// Never, for an area that reaches past the table's edge.
    pub fn fills(&self, area: Area) -> bool {
        self.count(area) == area.columns() * area.rows()
    }
}
