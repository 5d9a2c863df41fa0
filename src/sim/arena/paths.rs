//! Ways around walls: one field of distances for each goal and size of body, measured only when asked for.

use std::collections::BTreeMap;

use super::walls::Walls;
use crate::balance::{Flood, Map, Tile};
use crate::math::Vec2;

/// Fields are kept until they hold this many tiles in all. A goal tends to come back to where it was.
const MOST_KEPT_TILES: usize = 1 << 20;

/// The sides and then the corners. Of two that are as near the goal, the earlier is taken.
const NEIGHBOURS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The steps to a goal from each tile, by clearance and the goal's column and row.
    fields: BTreeMap<(u8, i32, i32), Flood>,
    /// Tiles worked through since [`Self::take_effort`].
    effort: usize,
}

impl Paths {
    pub fn take_effort(&mut self) -> usize {
        std::mem::take(&mut self.effort)
    }

    /// The unit direction in which a body at `from` should set off for `goal`.
    pub fn direction(&mut self, walls: &Walls, from: Vec2, goal: Vec2, radius: f32) -> Vec2 {
        let map = walls.map();
        let clearance = Map::clearance_for(radius);
        if self.fields.len() * map.tile_count() > MOST_KEPT_TILES {
            self.fields.clear();
        }
        let end = Tile::at(goal);
        let field = (self.fields.entry((clearance, end.column, end.row)))
            .or_insert_with(|| Flood::new(map, end, clearance));

        let here = Tile::at(from);
        let effort = field.effort();
        let mut best = field.steps_to(map, here).unwrap_or(u16::MAX);
        let mut target = goal;
        self.effort = self.effort.saturating_add(field.effort() - effort);
        for (way, steps) in NEIGHBOURS.into_iter().zip(field.around(map, here, NEIGHBOURS)) {
            let (columns, rows) = way;
            if steps < best
                && map.is_floor(here.offset(columns, 0))
                && map.is_floor(here.offset(0, rows))
            {
                best = steps;
                target = here.offset(columns, rows).centre();
            }
        }
        (target - from).unit()
    }
}
