//! The steps from one tile to the others, counted outward only as far as anyone has asked.

use super::map::{Map, Tile};

/// A cell that has not been reached holds this plus its clearance, so one comparison tells
/// whether the flood may enter it. No way through the largest map is as long.
const UNREACHED: u16 = 0xff00;
const FRONTIER_STEP: usize = 256;

#[derive(Clone, Debug)]
pub struct Flood {
    clearance: u8,
    /// The map's tiles inside a border of wall, so that every tile has four neighbours.
    cells: Vec<u16>,
    /// The cells in a row.
    stride: usize,
    /// Each cell reached, nearest first. It has room for more beyond `reached`.
    frontier: Vec<Reached>,
    reached: usize,
    /// How many of those have had their neighbours looked at.
    spread: usize,
}

/// A cell and its clearance in one word, because writing these is most of a flood's work.
#[derive(Clone, Copy, Debug, Default)]
struct Reached(u32);

impl Reached {
    fn new(cell: usize, clearance: u8) -> Self {
        Self((cell as u32) << 8 | u32::from(clearance))
    }

    fn cell(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn clearance(self) -> u8 {
        self.0 as u8
    }
}

impl Flood {
    /// Over the tiles that have this much clearance.
    pub fn new(map: &Map, goal: Tile, clearance: u8) -> Self {
        let columns = map.columns() as usize;
        let stride = columns + 1;
        let mut cells = Vec::with_capacity((map.tile_count() / columns + 2) * stride);
        cells.resize(stride, UNREACHED);
        for row in map.clearances().chunks_exact(columns) {
            cells.extend(row.iter().map(|clearance| UNREACHED + u16::from(*clearance)));
            cells.push(UNREACHED);
        }
        cells.resize(cells.len() + stride, UNREACHED);

        let frontier = Vec::with_capacity(FRONTIER_STEP + 1);
        let mut flood = Self { clearance, cells, stride, frontier, reached: 0, spread: 0 };
        if let Some(start) = flood.cell_of(map, goal) {
            flood.cells[start] = 0;
            flood.frontier.push(Reached::new(start, map.clearance(goal)));
            flood.reached = 1;
        }
        flood
    }

    #[inline]
    fn cell_of(&self, map: &Map, tile: Tile) -> Option<usize> {
        map.index(tile).map(|index| index + tile.row as usize + self.stride)
    }

    /// The moves between the goal and a tile, if there is a way.
    #[inline]
    pub fn steps_to(&mut self, map: &Map, tile: Tile) -> Option<u16> {
        let cell = self.cell_of(map, tile)?;
        if self.cells[cell] >= UNREACHED {
            self.spread_to(cell);
        }
        Some(self.cells[cell]).filter(|steps| *steps < UNREACHED)
    }

    /// The steps from the tiles next to one, or `u16::MAX`. They are known as far as they have been
    /// counted, which covers all that are nearer than a tile asked about.
    #[inline]
    pub fn around(&self, map: &Map, tile: Tile, offsets: [(i32, i32); 8]) -> [u16; 8] {
        let Some(cell) = self.cell_of(map, tile) else { return [u16::MAX; 8] };
        offsets.map(|(columns, rows)| {
            let beside =
                cell.wrapping_add_signed(rows as isize * self.stride as isize + columns as isize);
            self.cells.get(beside).copied().filter(|steps| *steps < UNREACHED).unwrap_or(u16::MAX)
        })
    }

    /// How many tiles it has worked through so far.
    pub fn effort(&self) -> usize {
        self.spread
    }

    /// Until `target` has been reached, or all that can be.
    fn spread_to(&mut self, target: usize) {
        // Locals stay in registers, where fields would be written back for each tile.
        let Self { stride, clearance: wanted, .. } = *self;
        let mut reached = self.reached;
        let mut spread = self.spread;
        let cells = self.cells.as_mut_slice();
        while cells[target] >= UNREACHED && spread < reached {
            if self.frontier.len() < reached + Tile::SIDES.len() {
                self.frontier.resize(reached + FRONTIER_STEP, Reached::default());
            }
            let frontier = self.frontier.as_mut_slice();
            let from = frontier[spread].cell();
            let clearance = frontier[spread].clearance();
            spread += 1;
            // A goal in a tight spot is still reached: the search may always leave for wider ground.
            let needed = UNREACHED + u16::from(wanted.min(clearance).max(1));
            let further = cells[from] + 1;
            for to in [from + 1, from + stride, from - 1, from - stride] {
                // Whether a cell is new cannot be predicted, so this does without a branch.
                let held = cells[to];
                let is_new = held >= needed;
                cells[to] = std::hint::select_unpredictable(is_new, further, held);
                frontier[reached] = Reached::new(to, held as u8);
                reached += usize::from(is_new);
            }
        }
        self.reached = reached;
        self.spread = spread;
    }
}
