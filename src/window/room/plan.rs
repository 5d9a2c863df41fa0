//! What a map implies for its picture: where the hull ends, where its doors are, and where water shows.

use std::rc::Rc;

use crate::art::charts::Raster;
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};

/// The plan reaches this many tiles beyond the map. Further out there are only the depths.
const MARGIN: i32 = 7;

/// What may show through a tile of the bake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beneath {
    Nothing,
    Water,
    Depths,
    /// These two have nothing of the bake over them.
    OpenWater,
    OpenDepths,
}

/// One flag for each tile of the plan.
#[derive(Clone)]
struct Mask {
    columns: i32,
    rows: i32,
    flags: Vec<bool>,
}

impl Mask {
    fn of(map: &Map, flag: impl Fn(Tile) -> bool) -> Self {
        let columns = map.columns() + 2 * MARGIN;
        let rows = (map.size().y / TILE) as i32 + 2 * MARGIN;
        let empty = Self { columns, rows, flags: Vec::new() };
        Self { flags: empty.tiles().map(flag).collect(), ..empty }
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let columns = self.columns;
        let row = move |row| (0..columns).map(move |column| Tile { column, row });
        (0..self.rows).flat_map(row).map(|tile| tile.offset(-MARGIN, -MARGIN))
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let Tile { column, row } = tile.offset(MARGIN, MARGIN);
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| (row * self.columns + column) as usize)
    }

    fn get(&self, tile: Tile) -> Option<bool> {
        self.index(tile).map(|index| self.flags[index])
    }

    /// With every tile that touches one of its own. It may wrap around, out in the margin.
    fn grown(&self) -> Self {
        let spread = |mask: &Self, step: usize| {
            let is_near = |at: usize| {
                [at.wrapping_sub(step), at, at + step]
                    .iter()
                    .any(|it| mask.flags.get(*it) == Some(&true))
            };
            Self { flags: (0..mask.flags.len()).map(is_near).collect(), ..*mask }
        };
        spread(&spread(self, 1), self.columns as usize)
    }

    /// The tiles that can be reached from the plan's corner without crossing one of its own.
    fn outside(&self) -> Self {
        let mut reached = Self { flags: vec![false; self.flags.len()], ..*self };
        let mut open = vec![Tile { column: -MARGIN, row: -MARGIN }];
        while let Some(tile) = open.pop() {
            if let Some(index) =
                self.index(tile).filter(|it| !self.flags[*it] && !reached.flags[*it])
            {
                reached.flags[index] = true;
                open.extend(Tile::SIDES.map(|(x, y)| tile.offset(x, y)));
            }
        }
        reached
    }
}

pub struct Plan {
    /// The tiles of wall that hold the way in, on the left, and the way out.
    pub doors: [Option<Tile>; 2],
    /// For shaders, a texel to a tile: wall, wetness, and nearness to a wall.
    pub picture: Rc<Raster>,
    depths: Mask,
    by_depths: Mask,
    by_water: Mask,
    by_land: Mask,
    /// Within reach of a strut.
    by_hull: Mask,
}

impl Plan {
    pub fn new(map: &Map, has_doors: bool) -> Self {
        let doors = [(map.entry, -1), (map.pad, 1)]
            .map(|(near, way)| door(map, near, way).filter(|_| has_doors));
        let is_passage = |tile: Tile| {
            let leads_here = |(door, way): (&Option<Tile>, i32)| {
                door.is_some_and(|it| {
                    (tile.row - it.row).abs() <= 1 && (tile.column - it.column) * way >= 0
                })
            };
            doors.iter().zip([-1, 1]).any(leads_here)
        };
        // Gaps in the hull of under three tiles are roofed over.
        let open_air = Mask::of(map, |tile| !map.is_wall(tile)).grown().grown().outside().grown();
        let depths = Mask::of(map, |tile| open_air.get(tile) == Some(true) && !is_passage(tile));
        let pixels = depths.tiles().flat_map(|tile| texel(map, tile)).collect();
        Self {
            doors,
            picture: Rc::new(Raster {
                width: depths.columns as usize,
                height: depths.rows as usize,
                pixels,
            }),
            by_depths: depths.grown(),
            by_land: Mask::of(map, |tile| !map.is_water(tile)).grown(),
            by_hull: Mask::of(map, |tile| depths.get(tile) == Some(false)).grown().grown().grown(),
            by_water: Mask::of(map, |tile| map.is_water(tile)).grown(),
            depths,
        }
    }

    pub fn is_depths(&self, tile: Tile) -> bool {
        self.depths.get(tile).unwrap_or(true)
    }

    pub fn beneath(&self, map: &Map, tile: Tile) -> Beneath {
        if self.by_hull.get(tile) != Some(true) {
            Beneath::OpenDepths
        } else if self.by_land.get(tile) == Some(false) {
            Beneath::OpenWater
        } else if self.by_depths.get(tile).unwrap_or(true) && map.is_wall(tile) {
            Beneath::Depths
        } else if self.by_water.get(tile) == Some(true) {
            Beneath::Water
        } else {
            Beneath::Nothing
        }
    }

    /// The scale and the offset that take a point of the room into [`Self::picture`].
    pub fn mapping(&self) -> [f32; 4] {
        let size = vec2(self.picture.width as f32, self.picture.height as f32);
        [
            1.0 / (TILE * size.x),
            1.0 / (TILE * size.y),
            MARGIN as f32 / size.x,
            MARGIN as f32 / size.y,
        ]
    }
}

/// A straight stretch of the outermost wall on one side, as near to the row of `near` as there is one.
fn door(map: &Map, near: Tile, way: i32) -> Option<Tile> {
    let outermost = |row: i32| {
        let open = (0..map.columns()).filter(|column| !map.is_wall(Tile { column: *column, row }));
        open.max_by_key(|column| column * way)
    };
    [0, -1, 1, -2, 2, -3, 3, -4, 4].into_iter().map(|by| near.row + by).find_map(|row| {
        let column = outermost(row)?;
        let is_straight = [row - 1, row + 1].map(outermost) == [Some(column); 2];
        is_straight.then_some(Tile { column: column + way, row })
    })
}

fn texel(map: &Map, tile: Tile) -> [u8; 4] {
    let openness = map.openness(tile);
    // Water runs on under a wall, so that its shore does not curl away from it.
    let wet_sides =
        || Tile::SIDES.into_iter().filter(|(x, y)| map.is_water(tile.offset(*x, *y))).count();
    let wetness = if openness == 0 {
        150 * wet_sides().min(1) as u8
    } else {
        255 * u8::from(map.is_water(tile))
    };
    let nearness = [255, 130, 50, 15].get(usize::from(openness)).copied().unwrap_or(0);
    [255 * u8::from(openness == 0), wetness, nearness, 255]
}

/// Row by row.
pub fn tiles_in(area: Rect) -> impl Iterator<Item = Tile> + Clone {
    let first = Tile::at(area.corner());
    let last = Tile::at(area.corner() + area.size() - Vec2::splat(0.01));
    let row = move |row| (first.column..=last.column).map(move |column| Tile { column, row });
    (first.row..=last.row).flat_map(row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balance::Tables;

    #[test]
    fn in_every_shipped_room_the_depths_lie_behind_a_wall_and_the_doors_in_one() {
        for (_, name, layout) in Tables::shipped().rules().layout.iter() {
            let map = &layout.map;
            let plan = Plan::new(map, true);
            for tile in map.tiles().filter(|tile| !map.is_wall(*tile)) {
                let around = tiles_in(tile.rect().inset(-TILE));
                assert!(
                    around.clone().count() == 9 && around.clone().all(|it| !plan.is_depths(it)),
                    "{name}"
                );
            }
            assert!(plan.doors.iter().all(|door| door.is_some_and(|it| map.is_wall(it))), "{name}");
        }
    }

    #[test]
    fn a_map_with_no_walls_of_its_own_gets_a_hull() {
        let map = Map::try_from("@P~".to_owned()).unwrap();
        let plan = Plan::new(&map, true);
        let depths = [-2, -1, 0, 3, 4].map(|column| plan.is_depths(Tile { column, row: 0 }));
        assert_eq!(depths, [true, false, false, false, true]);
        assert_eq!(plan.beneath(&map, Tile { column: 2, row: 0 }), Beneath::Water);
    }
}
