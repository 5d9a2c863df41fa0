//! Ways around walls: one field of distances for each size of body, measured only when asked for.

use super::walls::Walls;
use crate::balance::{Map, Tile};
use crate::math::Vec2;

#[derive(Debug, Default)]
pub struct Paths {
    /// By clearance.
    fields: Vec<Field>,
}

#[derive(Debug, Default)]
struct Field {
    goal: Option<Tile>,
    steps: Vec<u16>,
}

impl Paths {
    /// The unit direction in which a body at `from` should set off for `goal`.
    pub fn direction(&mut self, walls: &Walls, from: Vec2, goal: Vec2, radius: f32) -> Vec2 {
        let (map, clearance) = (walls.map(), Map::clearance_for(radius));
        if self.fields.len() <= usize::from(clearance) {
            self.fields.resize_with(usize::from(clearance) + 1, Field::default);
        }
        let field = &mut self.fields[usize::from(clearance)];
        if field.goal != Some(Tile::at(goal)) {
            field.goal = Some(Tile::at(goal));
            map.measure_from(Tile::at(goal), clearance, &mut field.steps);
        }

        let here = Tile::at(from);
        let steps = |tile: Tile| map.index(tile).map_or(u16::MAX, |index| field.steps[index]);
        let (mut best, mut target) = (steps(here), goal);
        for (columns, rows) in Tile::SIDES.into_iter().chain([(1, 1), (-1, 1), (-1, -1), (1, -1)]) {
            let next = here.offset(columns, rows);
            let cuts_corner =
                || map.is_wall(here.offset(columns, 0)) || map.is_wall(here.offset(0, rows));
            if steps(next) < best && !cuts_corner() {
                (best, target) = (steps(next), next.centre());
            }
        }
        (target - from).unit()
    }
}
