//! The floor: the same work on plain arrays with a counting-sort grid, and nothing else.

use ten_rounds::{Vec2, vec2};

use crate::scene::*;

/// The fastest of the widths from 24 to 72 that were tried.
const CELL: f32 = 32.0;
const REACH: f32 = RADIUS + SHOT_RADIUS;

struct Shot {
    place: Vec2,
    path: Vec2,
    /// The last chaser that it went through.
    behind: u32,
}

pub struct Floor {
    side: f32,
    centre: Vec2,
    places: Vec<Vec2>,
    velocities: Vec<Vec2>,
    pushes: Vec<Vec2>,
    healths: Vec<f32>,
    shots: Vec<Shot>,
    grid: Grid,
}

struct Grid {
    across: usize,
    cells: Vec<u32>,
    starts: Vec<u32>,
    /// Places and indices, by cell.
    sorted: Vec<(Vec2, u32)>,
}

impl Grid {
    fn along(&self, pixels: f32) -> usize {
        ((pixels * (1.0 / CELL)) as u32 as usize).min(self.across - 1)
    }

    fn sort(&mut self, places: &[Vec2]) {
        self.starts.fill(0);
        for (index, place) in places.iter().enumerate() {
            let cell = self.along(place.y) * self.across + self.along(place.x);
            self.cells[index] = cell as u32;
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, (place, cell)) in places.iter().zip(&self.cells).enumerate() {
            self.starts[*cell as usize] -= 1;
            self.sorted[self.starts[*cell as usize] as usize] = (*place, index as u32);
        }
    }

    /// Calls `visit` for each in a box, from the place `first` of the sorted list on.
    #[inline]
    fn each_in(&self, centre: Vec2, half: Vec2, first: usize, mut visit: impl FnMut(Vec2, u32)) {
        let (left, right) = (self.along(centre.x - half.x), self.along(centre.x + half.x));
        for row in self.along(centre.y - half.y)..self.along(centre.y + half.y) + 1 {
            let start = |column: usize| self.starts[row * self.across + column] as usize;
            for &(place, index) in
                self.sorted.get(start(left).max(first)..start(right + 1)).unwrap_or_default()
            {
                visit(place, index);
            }
        }
    }
}

impl Swarm for Floor {
    fn new(scene: &Scene) -> Self {
        let (count, across) =
            (scene.chasers.len(), ((scene.side + 2.0 * WALL) / CELL) as usize + 1);
        let shot = |&(place, way): &(Vec2, Vec2)| Shot {
            place,
            path: way * (SHOT_SPEED * TICK),
            behind: u32::MAX,
        };
        Self {
            side: scene.side,
            centre: scene.centre,
            places: scene.chasers.clone(),
            velocities: vec![Vec2::ZERO; count],
            pushes: vec![Vec2::ZERO; count],
            healths: vec![1e6; count],
            shots: scene.shots.iter().map(shot).collect(),
            grid: Grid {
                across,
                cells: vec![0; count],
                starts: vec![0; across * across + 1],
                sorted: vec![(Vec2::ZERO, 0); count],
            },
        }
    }

    fn step(&mut self) -> usize {
        let (low, high) = (WALL + RADIUS, WALL + self.side - RADIUS);
        for ((place, velocity), push) in
            self.places.iter_mut().zip(&mut self.velocities).zip(&mut self.pushes)
        {
            *velocity +=
                ((self.centre - *place).unit() * SPEED - *velocity).capped(ACCELERATION * TICK);
            let next = *place + *velocity * TICK + std::mem::take(push);
            *place = vec2(next.x.clamp(low, high), next.y.clamp(low, high));
        }
        self.grid.sort(&self.places);
        for (at, &(place, index)) in self.grid.sorted.iter().enumerate() {
            self.grid.each_in(place, Vec2::splat(2.0 * RADIUS), at + 1, |other, other_index| {
                let apart = place - other;
                if apart.length_squared() < 4.0 * RADIUS * RADIUS {
                    let push = apart.unit() * ((2.0 * RADIUS - apart.length()) / 4.0);
                    self.pushes[index as usize] += push;
                    self.pushes[other_index as usize] -= push;
                }
            });
        }
        let mut hits = 0;
        for Shot { place, path, behind } in &mut self.shots {
            let (from, flight) = (*place, *path);
            let half = vec2(flight.x.abs(), flight.y.abs()) * 0.5 + Vec2::splat(REACH);
            self.grid.each_in(from + flight * 0.5, half, 0, |body, index| {
                const PER_LENGTH_SQUARED: f32 = 1.0 / (SHOT_SPEED * TICK * SHOT_SPEED * TICK);
                let nearest = from
                    + flight * ((body - from).dot(flight) * PER_LENGTH_SQUARED).clamp(0.0, 1.0);
                if (nearest - body).length_squared() < REACH * REACH && index != *behind {
                    (*behind, hits) = (index, hits + 1);
                    self.healths[index as usize] -= 1.0;
                }
            });
            *place += flight;
            *path = bounced(*place, flight, self.side);
        }
        hits
    }

    fn counts(&self) -> (usize, usize) {
        (self.healths.iter().filter(|health| **health > 0.0).count(), self.shots.len())
    }
}
