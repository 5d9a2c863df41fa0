//! Ways around walls: one field of distances for each goal and size of body, measured only when asked for.

use std::collections::BTreeMap;

use super::walls::Walls;
use crate::balance::{Flood, Map, Tile};
use crate::math::Vec2;

/// Fields are kept until they hold this many tiles in all. A goal tends to come back to where it was.
const MOST_KEPT_TILES: usize = 1 << 20;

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
        for (columns, rows) in Tile::SIDES.into_iter().chain([(1, 1), (-1, 1), (-1, -1), (1, -1)]) {
            let next = here.offset(columns, rows);
            let keeps_off_corners =
                || map.is_floor(here.offset(columns, 0)) && map.is_floor(here.offset(0, rows));
            if let Some(steps) =
                field.known(map, next).filter(|it| *it < best && keeps_off_corners())
            {
                best = steps;
                target = next.centre();
            }
        }
        (target - from).unit()
    }
}
