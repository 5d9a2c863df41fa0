//! The steps from one tile to the others, counted outward only as far as anyone has asked.

use super::map::{Map, Tile};

const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Debug)]
pub struct Flood {
    clearance: u8,
    steps: Vec<u16>,
    /// Each tile reached, nearest first, as its index and its column.
    frontier: Vec<(u32, u32)>,
    /// How many of those have had their neighbours looked at.
    spread: usize,
}

impl Flood {
    /// Over the tiles that have this much clearance.
    pub fn new(map: &Map, goal: Tile, clearance: u8) -> Self {
        let mut steps = vec![UNREACHED; map.tile_count()];
        let mut frontier = Vec::with_capacity(256);
        if let Some(start) = map.index(goal) {
            steps[start] = 0;
            frontier.push((start as u32, goal.column as u32));
        }
        Self { clearance, steps, frontier, spread: 0 }
    }

    /// The moves between the goal and a tile, if there is a way.
    pub fn steps_to(&mut self, map: &Map, tile: Tile) -> Option<u16> {
        let index = map.index(tile)?;
        while self.steps[index] == UNREACHED && self.spread < self.frontier.len() {
            self.spread_once(map);
        }
        self.known(map, tile)
    }

    /// As far as it has been counted, which covers all that is nearer than a tile asked about.
    pub fn known(&self, map: &Map, tile: Tile) -> Option<u16> {
        Some(self.steps[map.index(tile)?]).filter(|steps| *steps != UNREACHED)
    }

    /// How many tiles it has worked through so far.
    pub fn effort(&self) -> usize {
        self.spread
    }

    fn spread_once(&mut self, map: &Map) {
        let ((from, column), columns) = (self.frontier[self.spread], map.columns() as u32);
        let clearances = map.clearances();
        self.spread += 1;
        // A goal in a tight spot is still reached: the search may always leave for wider ground.
        let needed = self.clearance.min(clearances[from as usize]).max(1);
        let further = self.steps[from as usize].saturating_add(1).min(UNREACHED - 1);
        let mut visit = |to: u32, column: u32| {
            if self.steps[to as usize] == UNREACHED && clearances[to as usize] >= needed {
                self.steps[to as usize] = further;
                self.frontier.push((to, column));
            }
        };
        if column + 1 < columns {
            visit(from + 1, column + 1);
        }
        if ((from + columns) as usize) < clearances.len() {
            visit(from + columns, column);
        }
        if column > 0 {
            visit(from - 1, column - 1);
        }
        if from >= columns {
            visit(from - columns, column);
        }
    }
}
