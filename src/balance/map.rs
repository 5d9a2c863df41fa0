//! A room's floor plan, drawn as text.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::flood::Flood;
use super::schema::{MarkedProp, Rules};
use crate::math::{Rect, Vec2, vec2};

/// The side of one character of a map, in pixels.
pub const TILE: f32 = 40.0;
pub const MOST_TILES_ACROSS: usize = 256;
/// Only this many of a map's hazards are laid, which leaves a room space for other zones.
pub const MOST_HAZARDS: usize = 200;
/// Only this many of a map's solid props stand.
pub const MOST_PROPS: usize = 400;

/// Whether the tables may give this character to a prop.
pub fn is_prop_mark(mark: char) -> bool {
    mark.is_ascii_alphabetic() && mark != 'P' || matches!(mark, '<' | '>' | '^')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub column: i32,
    pub row: i32,
}

impl Tile {
    pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

    #[inline]
    pub fn at(point: Vec2) -> Self {
        // Far enough from the ends of `i32` for a tile there to have neighbours.
        const FURTHEST: f32 = 1e9;
        // Truncating a shifted number floors it without a call into the maths library.
        let shifted = f32x4::from_array([point.x, point.y, 0.0, 0.0]) * (1.0 / TILE) + 16.0;
        let within = shifted.max(f32x4::splat(-FURTHEST)).fast_min(f32x4::splat(FURTHEST));
        let [column, row, ..] = within.fast_trunc_int().to_array();
        Self { column: column - 16, row: row - 16 }
    }

    pub fn offset(self, columns: i32, rows: i32) -> Self {
        Self { column: self.column + columns, row: self.row + rows }
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.column as f32 * TILE, self.row as f32 * TILE, TILE, TILE)
    }

    pub fn centre(self) -> Vec2 {
        self.rect().centre()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    drawing: String,
    columns: i32,
    rows: i32,
    /// For each tile, the king's moves to the nearest wall or water. Sealed-off floor is wall.
    clearance: Vec<u8>,
    /// The same to the nearest wall, for what passes over water.
    openness: Vec<u8>,
    pub entry: Tile,
    pub pad: Tile,
    pub hazards: Vec<Tile>,
    pub alcoves: Vec<Tile>,
    /// The tiles of floor that have a prop's mark.
    pub marked: Vec<Tile>,
}

impl Map {
    pub fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32) * TILE
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The character that a tile is drawn with.
    pub fn mark(&self, tile: Tile) -> u8 {
        // The drawing is ASCII, with a line break after each row.
        self.index(tile).map_or(b'#', |index| self.drawing.as_bytes()[index + tile.row as usize])
    }

    pub fn is_marked(&self, tile: Tile) -> bool {
        is_prop_mark(self.mark(tile).into())
    }

    /// The props that it has under these tables, row by row.
    pub fn props<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = (Tile, MarkedProp<'a>)> {
        self.marked.iter().filter_map(|tile| Some((*tile, rules.prop_marked(self.mark(*tile))?)))
    }

    /// A copy in which bodies cannot stand on these tiles either. Its drawing stays as it is.
    pub fn flooded(&self, tiles: impl Iterator<Item = Tile>) -> Self {
        let mut clearance = self.clearance.clone();
        tiles.filter_map(|tile| self.index(tile)).for_each(|index| clearance[index] = 0);
        Self { clearance: self.distances(clearance), ..self.clone() }
    }

    /// For each tile, whether there is a way to it from the entry over those that are open.
    pub(super) fn reachable(&self, is_open: impl Fn(Tile) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.tile_count()];
        let mut waiting = vec![self.entry];
        while let Some(tile) = waiting.pop() {
            if let Some(index) = self.index(tile).filter(|it| !reached[*it] && is_open(tile)) {
                reached[index] = true;
                waiting.extend(Tile::SIDES.map(|(x, y)| tile.offset(x, y)));
            }
        }
        reached
    }

    pub(super) fn clearances(&self) -> &[u8] {
        &self.clearance
    }

    pub fn tile_count(&self) -> usize {
        self.clearance.len()
    }

    pub fn index(&self, tile: Tile) -> Option<usize> {
        // A negative number turns into a large one.
        let inside =
            (tile.column as u32) < self.columns as u32 && (tile.row as u32) < self.rows as u32;
        inside.then(|| (tile.row * self.columns + tile.column) as usize)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Tile { column, row }))
    }

    pub fn clearance(&self, tile: Tile) -> u8 {
        self.index(tile).map_or(0, |index| self.clearance[index])
    }

    pub fn openness(&self, tile: Tile) -> u8 {
        self.index(tile).map_or(0, |index| self.openness[index])
    }

    /// Everything beyond the map is wall, too.
    pub fn is_wall(&self, tile: Tile) -> bool {
        self.openness(tile) == 0
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.clearance(tile) > 0
    }

    pub fn is_water(&self, tile: Tile) -> bool {
        !self.is_wall(tile) && !self.is_floor(tile)
    }

    /// The clearance that a tile needs for a body of this radius to stand in its middle.
    pub fn clearance_for(radius: f32) -> u8 {
        // Rounds up without a call into the maths library.
        let tiles = radius / TILE + 0.5;
        (tiles as u8).saturating_add(u8::from(f32::from(tiles as u8) < tiles))
    }

    fn wall_off_the_unreachable(&mut self) {
        let mut flood = Flood::new(self, self.entry, 1);
        let is_sealed = |tile: &Tile| self.is_floor(*tile) && flood.steps_to(self, *tile).is_none();
        let sealed: Vec<usize> =
            self.tiles().filter(is_sealed).filter_map(|it| self.index(it)).collect();
        for index in sealed {
            (self.clearance[index], self.openness[index]) = (0, 0);
        }
    }

    /// The king's moves from each tile to the nearest 0: one sweep down the map, and one back up.
    fn distances(&self, mut field: Vec<u8>) -> Vec<u8> {
        let tiles: Vec<Tile> = self.tiles().collect();
        let down = tiles.iter().enumerate().map(|(index, tile)| (index, tile, 1));
        let up = tiles.iter().enumerate().rev().map(|(index, tile)| (index, tile, -1));
        for (index, tile, way) in down.chain(up) {
            for (columns, rows) in [(-1, 0), (-1, -1), (0, -1), (1, -1)] {
                let beside = self.index(tile.offset(columns * way, rows * way));
                field[index] = field[index].min(beside.map_or(0, |at| field[at]).saturating_add(1));
            }
        }
        field
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.drawing == other.drawing
    }
}

impl TryFrom<String> for Map {
    type Error = String;

    fn try_from(drawing: String) -> Result<Self, String> {
        let lines: Vec<&str> = drawing.lines().map(str::trim).filter(|l| !l.is_empty()).collect();
        let width = lines.first().map_or(0, |line| line.chars().count());
        if width.max(lines.len()) > MOST_TILES_ACROSS {
            return Err(format!("a map is at most {MOST_TILES_ACROSS} tiles each way"));
        }
        let mut clearance = Vec::new();
        let mut entries = Vec::new();
        let mut pads = Vec::new();
        let mut openness = Vec::new();
        let mut hazards = Vec::new();
        let mut alcoves = Vec::new();
        let mut marked = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            let length = line.chars().count();
            if length != width {
                return Err(format!("row {} has {length} tiles, but row 1 has {width}", row + 1));
            }
            for (column, mark) in line.chars().enumerate() {
                let tile = Tile { column: column as i32, row: row as i32 };
                match mark {
                    '#' | '.' | '~' => {}
                    '@' => entries.push(tile),
                    'P' => pads.push(tile),
                    '*' => hazards.push(tile),
                    '+' => alcoves.push(tile),
                    _ if is_prop_mark(mark) => marked.push(tile),
                    _ => {
                        let key = "`#` (wall), `.` (floor), `~` (water), `*` (hazard), `+` (alcove), `@` (entry), `P` (start pad) and the marks of props";
                        return Err(format!("row {} holds `{mark}`; a map has {key}", row + 1));
                    }
                }
                clearance.push(if matches!(mark, '#' | '~') { 0 } else { u8::MAX });
                openness.push(if mark == '#' { 0 } else { u8::MAX });
            }
        }
        let (&[entry], &[pad]) = (&entries[..], &pads[..]) else {
            return Err("a map needs exactly one `@` (entry) and one `P` (start pad)".into());
        };
        let columns = width as i32;
        let rows = lines.len() as i32;
        let mut map = Self {
            drawing: lines.join("\n"),
            columns,
            rows,
            clearance,
            openness,
            entry,
            pad,
            hazards,
            alcoves,
            marked: Vec::new(),
        };
        map.wall_off_the_unreachable();
        map.clearance = map.distances(map.clearance.clone());
        map.openness = map.distances(map.openness.clone());
        map.marked = marked.into_iter().filter(|tile| map.is_floor(*tile)).collect();
        if map.hazards.iter().chain(&map.alcoves).any(|tile| map.is_wall(*tile)) {
            return Err("a hazard `*` or an alcove `+` cannot be reached from the entry `@`".into());
        }
        if map.is_wall(pad) {
            Err("the start pad `P` cannot be reached from the entry `@`".into())
        } else {
            Ok(map)
        }
    }
}

impl From<Map> for String {
    fn from(map: Map) -> Self {
        map.drawing
    }
}

/// For `#[serde(with)]` on an `Arc<Map>`.
pub mod shared {
    use std::sync::Arc;

    use super::{Deserialize, Map, Serialize};

    pub fn serialize<S: serde::Serializer>(map: &Map, sink: S) -> Result<S::Ok, S::Error> {
        map.serialize(sink)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Arc<Map>, D::Error> {
        Map::deserialize(source).map(Arc::new)
    }
}
