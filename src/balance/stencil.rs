//! A piece's drawing, and the ways in which it can be turned.

use serde::{Deserialize, Serialize};

use super::map::{Tile, is_prop_mark};
use super::schema::Rules;

const MOST_TILES_ACROSS: usize = 61;

/// One of the eight ways to lay a drawing down. Rows and columns are swapped before it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub transposed: bool,
    pub flips_x: bool,
    pub flips_y: bool,
}

impl Orientation {
    pub const fn flipping(flips_x: bool, flips_y: bool) -> Self {
        Self { transposed: false, flips_x, flips_y }
    }

    /// One for each number below 8.
    pub fn numbered(number: usize) -> Self {
        Self { transposed: number & 4 != 0, flips_x: number & 2 != 0, flips_y: number & 1 != 0 }
    }

    /// Where a step of `(x, y)` in the drawing leads afterwards.
    pub fn turn(self, (x, y): (i32, i32)) -> (i32, i32) {
        let (x, y) = if self.transposed { (y, x) } else { (x, y) };
        (if self.flips_x { -x } else { x }, if self.flips_y { -y } else { y })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stencil {
    columns: i32,
    /// Row by row.
    marks: Vec<u8>,
}

impl Stencil {
    pub fn single(mark: u8) -> Self {
        Self { columns: 1, marks: vec![mark] }
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.marks.len() as i32 / self.columns
    }

    /// Each tile, counted from its top left, with its character.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, u8)> {
        let tile = |at: i32| Tile { column: at % self.columns, row: at / self.columns };
        (0..).map(tile).zip(self.marks.iter().copied())
    }

    pub fn count(&self, mark: u8) -> usize {
        self.marks.iter().filter(|own| **own == mark).count()
    }

    pub fn find(&self, mark: u8) -> Option<Tile> {
        self.tiles().find(|(_, own)| *own == mark).map(|(tile, _)| tile)
    }

    /// With plain floor in place of a character.
    pub fn without(&self, mark: u8) -> Self {
        let marks = self.marks.iter().map(|&own| if own == mark { b'.' } else { own });
        Self { columns: self.columns, marks: marks.collect() }
    }

    /// Props that face a way turn with it.
    pub fn oriented(&self, rules: &Rules, orientation: Orientation) -> Self {
        let (across, down) = orientation.turn((self.columns - 1, self.rows() - 1));
        let columns = across.abs() + 1;
        let mut marks = self.marks.clone();
        for (tile, mark) in self.tiles() {
            let (x, y) = orientation.turn((tile.column, tile.row));
            let turned =
                rules.prop_marked(mark).map(|it| it.prop.mark.facing(orientation.turn(it.way)));
            let at = (y - down.min(0)) * columns + x - across.min(0);
            marks[at as usize] = turned.unwrap_or(mark);
        }
        Self { columns, marks }
    }
}

impl TryFrom<String> for Stencil {
    type Error = String;

    fn try_from(drawing: String) -> Result<Self, String> {
        let lines: Vec<&str> = drawing.lines().map(str::trim).filter(|l| !l.is_empty()).collect();
        let width = lines.first().ok_or("a piece needs at least one tile")?.chars().count();
        if width.max(lines.len()) > MOST_TILES_ACROSS {
            return Err(format!("a piece is at most {MOST_TILES_ACROSS} tiles each way"));
        }
        for (row, line) in (1..).zip(&lines) {
            let length = line.chars().count();
            if length != width {
                return Err(format!("row {row} has {length} tiles, but row 1 has {width}"));
            }
            if let Some(mark) =
                line.chars().find(|it| !"#.~*+P".contains(*it) && !is_prop_mark(*it))
            {
                let key = "`#` (wall), `.` (floor), `~` (water), `*` (hazard), `+` (alcove), `P` (start pad) and the marks of props";
                return Err(format!("row {row} holds `{mark}`; a piece has {key}"));
            }
        }
        Ok(Self { columns: width as i32, marks: lines.concat().into_bytes() })
    }
}

impl From<Stencil> for String {
    fn from(stencil: Stencil) -> Self {
        let rows = stencil.marks.chunks(stencil.columns as usize).map(String::from_utf8_lossy);
        rows.collect::<Vec<_>>().join("\n")
    }
}
