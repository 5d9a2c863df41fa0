//! Who is near whom: colliders sorted into a grid once a tick.

use std::ops::Range;

use wide::f32x4;

use super::collider::{Collider, Team};
use crate::math::{Vec2, vec2};

/// Cells are sized to the crowd. The grid sets the order of pushes and blasts, so replays depend on this.
const CELLS_PER_BODY: f32 = 3.0;
/// How many circles one SIMD test covers.
const LANES: usize = 4;
/// Where the circles that pad the columns lie.
const FAR_AWAY: f32 = 1e18;
/// A quick test allows this many pixels for rounding.
const ROUNDING: f32 = 1.0;

#[derive(Clone, Debug, Default)]
pub struct SpatialGrid {
    room_size: Vec2,
    /// How many bodies the cells are sized for.
    bodies: usize,
    cells_per_pixel: f32,
    columns: usize,
    /// The last column and the last row, twice.
    last_cell: f32x4,
    /// Where each cell's colliders begin, and one more entry for the end.
    starts: Vec<u32>,
    /// By cell, and within a cell in the order in which they were inserted.
    colliders: Vec<Collider>,
    circles: Circles,
    /// With their cells.
    unsorted: Vec<(u32, Collider)>,
    largest_radius: f32,
    largest_hostile_radius: f32,
}

/// The colliders' circles again, as columns, for the loops that look at many and want few.
#[derive(Clone, Debug, Default)]
struct Circles {
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
}

/// A box of cells. Its ends are included.
#[derive(Clone, Copy)]
struct Cells {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Circles {
    fn fill(&mut self, colliders: &[Collider]) {
        fn column(column: &mut Vec<f32>, values: impl Iterator<Item = f32>, padding: f32) {
            column.clear();
            column.extend(values.chain([padding; LANES]));
        }
        column(&mut self.xs, colliders.iter().map(|it| it.position.x), FAR_AWAY);
        column(&mut self.ys, colliders.iter().map(|it| it.position.y), FAR_AWAY);
        column(&mut self.radii, colliders.iter().map(|it| it.radius), 0.0);
    }

    /// A bit for each of the [`LANES`] circles from `first` on that comes within `reach` of `centre`.
    #[inline(always)]
    fn within(&self, first: usize, centre: Vec2, reach: f32) -> u32 {
        let lanes = |column: &[f32]| {
            f32x4::from_array(*column[first..].first_chunk().expect("the columns are padded"))
        };
        let across = lanes(&self.xs) - centre.x;
        let down = lanes(&self.ys) - centre.y;
        let limit = lanes(&self.radii) + (reach + ROUNDING);
        (across * across + down * down).simd_le(limit * limit).to_bitmask()
    }
}

impl SpatialGrid {
    pub fn new(room_size: Vec2) -> Self {
        let mut grid = Self { room_size, ..Self::default() };
        grid.clear(1);
        grid.sort();
        grid
    }

    /// Empties the grid, and sizes its cells for the bodies that are about to be inserted.
    pub fn clear(&mut self, bodies: usize) {
        if bodies != self.bodies {
            self.resize(bodies);
        }
        self.starts.fill(0);
        self.unsorted.clear();
        self.unsorted.reserve(bodies);
        self.largest_radius = 0.0;
        self.largest_hostile_radius = 0.0;
    }

    fn resize(&mut self, bodies: usize) {
        let size = self.room_size;
        self.bodies = bodies;
        self.cells_per_pixel = (CELLS_PER_BODY * bodies as f32 / (size.x * size.y)).sqrt();
        let last_column = (size.x * self.cells_per_pixel) as usize;
        let last_row = (size.y * self.cells_per_pixel) as usize;
        self.columns = last_column + 1;
        self.last_cell = [last_column, last_row, last_column, last_row].map(|it| it as f32).into();
        self.starts.resize(self.columns * (last_row + 1) + 1, 0);
    }

    #[inline]
    pub fn insert(&mut self, collider: Collider) {
        let cells = self.cells_between(collider.position, collider.position);
        let cell = cells.top * self.columns + cells.left;
        self.starts[cell] += 1;
        if collider.radius > self.largest_radius {
            self.largest_radius = collider.radius;
        }
        if collider.team == Team::Hostile && collider.radius > self.largest_hostile_radius {
            self.largest_hostile_radius = collider.radius;
        }
        self.unsorted.push((cell as u32, collider));
    }

    /// Makes the grid ready for questions. A counting sort keeps the order within each cell.
    pub fn sort(&mut self) {
        let mut total = 0u32;
        for start in &mut self.starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
        if let Some(&(_, filler)) = self.unsorted.first() {
            self.colliders.resize(self.unsorted.len(), filler);
        }
        for (cell, collider) in self.unsorted.iter().rev() {
            let start = &mut self.starts[*cell as usize];
            *start -= 1;
            self.colliders[*start as usize] = *collider;
        }
        self.circles.fill(&self.colliders);
    }

    #[inline(always)]
    fn cells_between(&self, top_left: Vec2, bottom_right: Vec2) -> Cells {
        let pixels = f32x4::from_array([top_left.x, top_left.y, bottom_right.x, bottom_right.y]);
        let inside = (pixels * self.cells_per_pixel).fast_max(f32x4::ZERO).fast_min(self.last_cell);
        let [left, top, right, bottom] = inside.fast_trunc_int().to_array().map(|it| it as usize);
        Cells { left, top, right, bottom }
    }

    /// The cells of every centre that may lie within `margin` of a segment.
    #[inline(always)]
    fn cells_along(&self, from: Vec2, to: Vec2, margin: f32) -> Cells {
        let middle = (from + to) * 0.5;
        let half = (to - from) * 0.5;
        let half = vec2(half.x.abs() + margin, half.y.abs() + margin);
        self.cells_between(middle - half, middle + half)
    }

    /// The places in `colliders` of those in one row of `cells`.
    #[inline(always)]
    fn row(&self, cells: Cells, row: usize) -> Range<usize> {
        let start = |column: usize| self.starts[row * self.columns + column] as usize;
        start(cells.left)..start(cells.right + 1)
    }

    /// Visits those in `cells`, from the place `first` on, that come within about `reach` of `centre`.
    #[inline(always)]
    fn for_each_within<'a>(
        &'a self,
        cells: Cells,
        first: usize,
        centre: Vec2,
        reach: f32,
        mut visit: impl FnMut(&'a Collider),
    ) {
        // Most find nobody. This test says so with one branch, where the loops would mispredict.
        let top = self.row(cells, cells.top);
        let bottom = self.row(cells, cells.bottom);
        let is_small = (cells.bottom <= cells.top + 1) & (top.len().max(bottom.len()) <= LANES);
        let near = self.circles.within(top.start.max(first), centre, reach)
            | self.circles.within(bottom.start.max(first), centre, reach);
        if is_small & (near == 0) {
            return;
        }
        for row in cells.top..cells.bottom + 1 {
            let Range { start, end } = self.row(cells, row);
            let mut place = start.max(first);
            while place < end {
                let in_row = (1 << (end - place).min(LANES)) - 1;
                let mut near = self.circles.within(place, centre, reach) & in_row;
                while near != 0 {
                    visit(&self.colliders[place + near.trailing_zeros() as usize]);
                    near &= near - 1;
                }
                place += LANES;
            }
        }
    }

    /// Visits everyone whom a shot of `team` may touch between two points, and some more.
    #[inline(always)]
    pub fn for_each_in_the_way<'a>(
        &'a self,
        team: Team,
        path: &ShotPath,
        visit: impl FnMut(&'a Collider),
    ) {
        let largest = match team {
            Team::Player => self.largest_hostile_radius,
            Team::Hostile => self.largest_radius,
        };
        let cells = self.cells_along(path.from, path.to, path.radius + largest);
        let middle = (path.from + path.to) * 0.5;
        self.for_each_within(cells, 0, middle, path.length * 0.5 + path.radius, visit);
    }

    /// Visits each two colliders that overlap, once.
    pub fn for_each_overlap(&self, mut visit: impl FnMut(&Collider, &Collider)) {
        for (place, one) in self.colliders.iter().enumerate() {
            let centre = one.position;
            let cells = self.cells_along(centre, centre, one.radius + self.largest_radius);
            self.for_each_within(cells, place + 1, centre, one.radius, |other| {
                let reach = one.radius + other.radius;
                if (centre - other.position).length_squared() < reach * reach {
                    visit(one, other);
                }
            });
        }
    }

    /// Everyone who may come within `reach` of the segment between two points, and some more.
    #[inline]
    pub fn along(&self, from: Vec2, to: Vec2, reach: f32) -> impl Iterator<Item = &Collider> {
        let cells = self.cells_along(from, to, reach + self.largest_radius);
        (cells.top..cells.bottom + 1).flat_map(move |row| &self.colliders[self.row(cells, row)])
    }

    /// Everyone whose body comes within `reach` of `centre`.
    pub fn touching(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Collider> {
        self.along(centre, centre, reach).filter(move |collider| {
            let limit = reach + collider.radius;
            (collider.position - centre).length_squared() < limit * limit
        })
    }

    /// The nearest within `reach` of those that are `wanted`.
    pub fn nearest(
        &self,
        centre: Vec2,
        reach: f32,
        mut wanted: impl FnMut(&Collider) -> bool,
    ) -> Option<&Collider> {
        let distance = |collider: &Collider| (collider.position - centre).length_squared();
        let candidates = self.touching(centre, reach).filter(|collider| wanted(collider));
        candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// The ground that a shot covers in one tick.
pub struct ShotPath {
    pub from: Vec2,
    pub to: Vec2,
    /// At least the distance between the two.
    pub length: f32,
    pub radius: f32,
}
