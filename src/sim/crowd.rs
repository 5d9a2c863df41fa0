//! Who is near whom: bodies sorted into a grid once a tick.

use hecs::Entity;

use super::actors::{Actors, Body, BodyId, Team};
use crate::math::{Vec2, vec2};

const CELL: f32 = 96.0;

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

#[derive(Debug)]
pub struct Crowd {
    columns: usize,
    rows: usize,
    /// Where each cell's members begin; one more at the end.
    starts: Vec<u32>,
    /// By cell, and within a cell by id.
    members: Vec<Member>,
    unsorted: Vec<Member>,
    largest_radius: f32,
}

impl Crowd {
    pub fn new(room_size: Vec2) -> Self {
        let cells = |pixels: f32| (pixels / CELL) as usize + 1;
        let (columns, rows) = (cells(room_size.x), cells(room_size.y));
        let (starts, members, unsorted) = (vec![0; columns * rows + 1], Vec::new(), Vec::new());
        Self { columns, rows, starts, members, unsorted, largest_radius: 0.0 }
    }

    fn cell_of(&self, point: Vec2) -> (usize, usize) {
        let along = |pixels: f32, cells: usize| ((pixels / CELL) as usize).min(cells - 1);
        (along(point.x, self.columns), along(point.y, self.rows))
    }

    fn index_of(&self, point: Vec2) -> usize {
        let (column, row) = self.cell_of(point);
        row * self.columns + column
    }

    /// A counting sort, which keeps spawn order within each cell.
    pub fn rebuild(&mut self, actors: &mut Actors) {
        let bodies = actors.world.view_mut::<&Body>();
        let listed =
            std::iter::once(&actors.player).chain(&actors.enemies).chain(&actors.buildings);
        self.unsorted.clear();
        self.unsorted.extend(listed.filter_map(|&entity| {
            let &Body { id, team, position, radius, mass, airborne, is_fair_game, .. } =
                bodies.get(entity)?;
            Some(Member { entity, id, team, position, radius, mass, airborne, is_fair_game })
        }));
        self.largest_radius = self.unsorted.iter().map(|member| member.radius).fold(0.0, f32::max);

        self.starts.fill(0);
        for member in &self.unsorted {
            let cell = self.index_of(member.position);
            self.starts[cell] += 1;
        }
        let mut total = 0u32;
        for start in &mut self.starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
        self.members.clone_from(&self.unsorted);
        for member in self.unsorted.iter().rev() {
            let cell = self.index_of(member.position);
            self.starts[cell] -= 1;
            self.members[self.starts[cell] as usize] = *member;
        }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Everyone who may come within `reach` of the segment between two points, and some more.
    pub fn along(&self, from: Vec2, to: Vec2, reach: f32) -> impl Iterator<Item = &Member> {
        let margin = Vec2::splat(reach + self.largest_radius);
        let (left, top) = self.cell_of(vec2(from.x.min(to.x), from.y.min(to.y)) - margin);
        let (right, bottom) = self.cell_of(vec2(from.x.max(to.x), from.y.max(to.y)) + margin);
        (top..bottom + 1).flat_map(move |row| {
            let start = |column: usize| self.starts[row * self.columns + column] as usize;
            &self.members[start(left)..start(right + 1)]
        })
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
