//! Who is near whom: bodies sorted into a grid once a tick.

use std::ops::Range;

use hecs::Entity;

use super::actors::Actors;
use super::components::{Body, BodyId, Team};
use crate::math::{Vec2, vec2};

/// Cells are sized to the crowd. The grid sets the order of pushes and blasts, so replays depend on this.
const CELLS_PER_BODY: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub entity: Entity,
    pub id: BodyId,
    pub team: Team,
    pub position: Vec2,
    pub radius: f32,
    pub mass: f32,
    pub airborne: bool,
    pub is_fair_game: bool,
}

#[derive(Debug, Default)]
pub struct Crowd {
    room_size: Vec2,
    cells_per_pixel: f32,
    columns: usize,
    rows: usize,
    /// Where each cell's members begin; one more at the end.
    starts: Vec<u32>,
    /// By cell, and within a cell by id.
    members: Vec<Member>,
    /// Their circles again, packed tightly for the loops that look at many and want few.
    circles: Vec<(Vec2, f32)>,
    /// With their cells.
    unsorted: Vec<(u32, Member)>,
    largest_radius: f32,
    largest_hostile_radius: f32,
}

impl Crowd {
    pub fn new(room_size: Vec2) -> Self {
        let mut crowd = Self { room_size, ..Self::default() };
        crowd.lay_grid(1);
        crowd
    }

    fn lay_grid(&mut self, bodies: usize) {
        let Vec2 { x: width, y: height } = self.room_size;
        self.cells_per_pixel = (CELLS_PER_BODY * bodies as f32 / (width * height)).sqrt();
        let cells = |pixels: f32| (pixels * self.cells_per_pixel) as usize + 1;
        (self.columns, self.rows) = (cells(width), cells(height));
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
    }

    fn cell_of(&self, point: Vec2) -> (usize, usize) {
        let along = |pixels: f32, cells: usize| {
            (((pixels * self.cells_per_pixel) as i32).max(0) as usize).min(cells - 1)
        };
        (along(point.x, self.columns), along(point.y, self.rows))
    }

    /// A counting sort, which keeps spawn order within each cell.
    pub fn rebuild(&mut self, actors: &mut Actors) {
        self.lay_grid(actors.world.len() as usize);
        self.unsorted.clear();
        (self.largest_radius, self.largest_hostile_radius) = (0.0, 0.0);
        let bodies = actors.world.view_mut::<&Body>();
        for &entity in
            [&[actors.player][..], &actors.enemies, &actors.buildings].into_iter().flatten()
        {
            let Some(&Body { id, team, position, radius, mass, airborne, is_fair_game, .. }) =
                bodies.get(entity)
            else {
                continue;
            };
            let (column, row) = self.cell_of(position);
            let cell = row * self.columns + column;
            self.starts[cell] += 1;
            if radius > self.largest_radius {
                self.largest_radius = radius;
            }
            if team == Team::Hostile && radius > self.largest_hostile_radius {
                self.largest_hostile_radius = radius;
            }
            let member =
                Member { entity, id, team, position, radius, mass, airborne, is_fair_game };
            self.unsorted.push((cell as u32, member));
        }
        let mut total = 0u32;
        for start in &mut self.starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
        self.members.resize(self.unsorted.len(), self.unsorted[0].1);
        for (cell, member) in self.unsorted.iter().rev() {
            let start = &mut self.starts[*cell as usize];
            *start -= 1;
            self.members[*start as usize] = *member;
        }
        self.circles.clear();
        self.circles.extend(self.members.iter().map(|it| (it.position, it.radius)));
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The places in [`Self::members`] of every centre that may lie within `margin` of a segment, by row.
    #[inline]
    fn places(&self, from: Vec2, to: Vec2, margin: f32) -> impl Iterator<Item = Range<usize>> {
        let (middle, half) = ((from + to) * 0.5, (to - from) * 0.5);
        let half = vec2(half.x.abs() + margin, half.y.abs() + margin);
        let ((left, top), (right, bottom)) =
            (self.cell_of(middle - half), self.cell_of(middle + half));
        (top..bottom + 1).map(move |row| {
            let start = |column: usize| self.starts[row * self.columns + column] as usize;
            start(left)..start(right + 1)
        })
    }

    /// Everyone who may come within `reach` of the segment between two points, and some more.
    #[inline]
    pub fn along(&self, from: Vec2, to: Vec2, reach: f32) -> impl Iterator<Item = &Member> {
        self.places(from, to, reach + self.largest_radius).flat_map(|row| &self.members[row])
    }

    /// Calls `meet` for each member that a shot of `team` may touch on a path of `length`, and some more.
    #[inline]
    pub fn for_each_in_the_way<'a>(
        &'a self,
        team: Team,
        (from, to, length): (Vec2, Vec2, f32),
        reach: f32,
        mut meet: impl FnMut(&'a Member),
    ) {
        let largest =
            if team == Team::Player { self.largest_hostile_radius } else { self.largest_radius };
        // The extra pixel covers rounding.
        let (middle, around) = ((from + to) * 0.5, length * 0.5 + reach + 1.0);
        for row in self.places(from, to, reach + largest) {
            for (place, &(centre, radius)) in row.clone().zip(&self.circles[row]) {
                if (centre - middle).length_squared() <= (around + radius) * (around + radius) {
                    meet(&self.members[place]);
                }
            }
        }
    }

    /// Calls `meet` once for each two members that overlap, with their places in [`Self::members`].
    pub fn for_each_overlap(&self, mut meet: impl FnMut(usize, usize)) {
        for (place, &(centre, radius)) in self.circles.iter().enumerate() {
            for row in self.places(centre, centre, radius + self.largest_radius) {
                for later in row.start.max(place + 1)..row.end {
                    let (other, reach) = (self.circles[later].0, radius + self.circles[later].1);
                    if (centre - other).length_squared() < reach * reach {
                        meet(place, later);
                    }
                }
            }
        }
    }

    /// The nearest within `reach` of those that are `wanted`.
    pub fn nearest(
        &self,
        centre: Vec2,
        reach: f32,
        wanted: impl Fn(&Member) -> bool,
    ) -> Option<&Member> {
        let distance = |member: &Member| (member.position - centre).length_squared();
        let candidates = self.touching(centre, reach).filter(|member| wanted(member));
        candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Everyone whose body comes within `reach` of `centre`.
    pub fn touching(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &Member> {
        self.along(centre, centre, reach).filter(move |member| {
            let limit = reach + member.radius;
            (member.position - centre).length_squared() < limit * limit
        })
    }
}
