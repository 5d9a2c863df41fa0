//! Who is near whom: colliders sorted into a grid once a tick.

use std::ops::Range;

use wide::f32x4;

use super::circles::{Circles, LANES};
use super::collider::{BodyId, Collider, Team};
use crate::math::{Vec2, vec2};

/// Cells are sized to the crowd. The grid sets the order of pushes and blasts, so replays depend on this.
const CELLS_PER_BODY: f32 = 3.0;
/// Testing all of this many colliders is quicker than finding their cells.
const FEW: usize = 16;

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

/// A box of cells. Its ends are included.
#[derive(Clone, Copy)]
struct Cells {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

/// A search for the colliders that come within `reach` of `centre`.
#[derive(Clone, Copy)]
pub struct Probe {
    centre: Vec2,
    reach: f32,
    /// No collider that it wants is larger.
    largest_radius: f32,
    /// It wants none before this place in `colliders`.
    first: u32,
    except: BodyId,
}

/// Which of a batch of probes may find someone.
#[derive(Clone, Copy, Default)]
pub struct Suspects(u64);

impl Suspects {
    /// The most probes in a batch.
    pub const BATCH: usize = 64;

    pub fn contains(self, place: usize) -> bool {
        self.0 >> place & 1 != 0
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(place)
        })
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
        let [left, top, right, bottom] =
            inside.fast_trunc_int().to_array().map(|it| it as u32 as usize);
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

    #[inline(always)]
    fn cells_of(&self, probe: &Probe) -> Cells {
        let margin = Vec2::splat(probe.reach + probe.largest_radius);
        self.cells_between(probe.centre - margin, probe.centre + margin)
    }

    /// For the foes of `team` that come within `reach` of `centre`, but for one.
    #[inline(always)]
    pub fn probe(&self, team: Team, centre: Vec2, reach: f32, except: BodyId) -> Probe {
        let largest_radius = match team {
            Team::Player => self.largest_hostile_radius,
            Team::Hostile => self.largest_radius,
        };
        Probe { centre, reach, largest_radius, first: 0, except }
    }

    /// Rules out most of the probes that would find nobody, which in a crowd is nearly all of them.
    ///
    /// It works in two short passes with no branches, so that the processor can wait for many
    /// reads at once.
    #[inline(always)]
    pub fn screen<T>(&self, batch: &[T], probe: impl Fn(usize, &T) -> Probe) -> Suspects {
        if self.colliders.len() <= FEW {
            return Suspects(u64::MAX >> (Suspects::BATCH - batch.len()));
        }
        let mut suspects = 0;
        let mut rows = [[0; 2]; Suspects::BATCH];
        for (place, (item, rows)) in batch.iter().zip(&mut rows).enumerate() {
            let probe = probe(place, item);
            let cells = self.cells_of(&probe);
            let top = self.row(cells, cells.top);
            let bottom = self.row(cells, cells.bottom);
            let most_in_a_row = (top.end - top.start).max(bottom.end - bottom.start);
            let is_too_wide = (cells.bottom > cells.top + 1) | (most_in_a_row > LANES);
            suspects |= u64::from(is_too_wide) << place;
            *rows = [probe.first.max(top.start as u32), probe.first.max(bottom.start as u32)];
        }
        for (place, (item, [top, bottom])) in batch.iter().zip(rows).enumerate() {
            let probe = probe(place, item);
            let near = self.near(&probe, top as usize) | self.near(&probe, bottom as usize);
            suspects |= u64::from(near != 0) << place;
        }
        Suspects(suspects)
    }

    #[inline(always)]
    fn near(&self, probe: &Probe, first: usize) -> u32 {
        self.circles.near(first, probe.centre, probe.reach, probe.except)
    }

    /// Visits those that a probe wants, and perhaps a few more.
    #[inline(always)]
    pub fn search<'a>(&'a self, probe: &Probe, mut visit: impl FnMut(&'a Collider)) {
        if self.colliders.len() <= FEW {
            return self.search_among(0..self.colliders.len(), probe, &mut visit);
        }
        let cells = self.cells_of(probe);
        for row in cells.top..cells.bottom + 1 {
            self.search_among(self.row(cells, row), probe, &mut visit);
        }
    }

    #[inline(always)]
    fn search_among<'a>(
        &'a self,
        places: Range<usize>,
        probe: &Probe,
        visit: &mut impl FnMut(&'a Collider),
    ) {
        let mut place = places.start.max(probe.first as usize);
        while place < places.end {
            let in_range = (1 << (places.end - place).min(LANES)) - 1;
            let mut found = self.near(probe, place) & in_range;
            while found != 0 {
                visit(&self.colliders[place + found.trailing_zeros() as usize]);
                found &= found - 1;
            }
            place += LANES;
        }
    }

    /// Visits each two colliders that overlap, once.
    pub fn for_each_overlap(&self, mut visit: impl FnMut(&Collider, &Collider)) {
        for (number, batch) in self.colliders.chunks(Suspects::BATCH).enumerate() {
            let probe = |place: usize, one: &Collider| Probe {
                centre: one.position,
                reach: one.radius,
                largest_radius: self.largest_radius,
                first: (number * Suspects::BATCH + place + 1) as u32,
                except: one.id,
            };
            for place in self.screen(batch, probe).iter() {
                let one = &batch[place];
                self.search(&probe(place, one), |other| {
                    if other.comes_within(one.radius, one.position) {
                        visit(one, other);
                    }
                });
            }
        }
    }

    /// Everyone who may come within `reach` of the segment between two points, and some more.
    #[inline]
    pub fn along(&self, from: Vec2, to: Vec2, reach: f32) -> impl Iterator<Item = &Collider> {
        let cells = self.cells_along(from, to, reach + self.largest_radius);
        (cells.top..cells.bottom + 1).flat_map(move |row| &self.colliders[self.row(cells, row)])
    }

    /// How many rows and colliders [`Self::along`] goes through.
    pub fn count_along(&self, from: Vec2, to: Vec2, reach: f32) -> usize {
        let cells = self.cells_along(from, to, reach + self.largest_radius);
        (cells.top..cells.bottom + 1).map(|row| 1 + self.row(cells, row).len()).sum()
    }

    /// Everyone whose body comes within `reach` of `centre`.
    pub fn touching(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Collider> {
        self.along(centre, centre, reach).filter(move |it| it.comes_within(reach, centre))
    }

    /// The nearest within `reach` of those that are `wanted`.
    pub fn nearest(
        &self,
        centre: Vec2,
        reach: f32,
        mut wanted: impl FnMut(&Collider) -> bool,
    ) -> Option<&Collider> {
        let distance = |collider: &Collider| (collider.position - centre).length_squared();
        let mut nearest = None;
        let mut least = f32::INFINITY;
        for collider in self.touching(centre, reach) {
            // `wanted` may be dear, so it comes last.
            if distance(collider) < least && wanted(collider) {
                nearest = Some(collider);
                least = distance(collider);
            }
        }
        nearest
    }
}
