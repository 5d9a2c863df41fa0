//! Walls: their tops, faces and edges, and the shadows that they cast.

use crate::art::{Colour, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{Material, Painter};

/// How much of a wall's side shows.
const WALL_FACE: f32 = 13.0;
const WALL_SHADOW: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct WallColours {
    pub top: Colour,
    pub trim: Colour,
    pub lamp: Colour,
}

fn is_open(map: &Map, tile: Tile, columns: i32, rows: i32) -> bool {
    !map.is_wall(tile.offset(columns, rows))
}

/// Floor, or a wall that touches it.
pub fn is_exposed(map: &Map, tile: Tile) -> bool {
    (0..9).any(|at| is_open(map, tile, at % 3 - 1, at / 3 - 1))
}

pub fn draw(
    painter: &mut Painter,
    map: &Map,
    tiles: impl Iterator<Item = Tile>,
    colours: WallColours,
) {
    let WallColours { top, trim, lamp } = colours;
    let is_open = |tile, x, y| is_open(map, tile, x, y);
    let is_rim = |tile: &Tile| map.is_wall(*tile) && is_exposed(map, *tile);
    let is_exposed = |tile: &Tile| map.index(*tile).is_some() && is_exposed(map, *tile);
    let rims: Vec<Tile> = tiles.filter(is_rim).collect();
    let top_of =
        |tile: Tile| Rect { h: TILE - WALL_FACE * f32::from(is_open(tile, 0, 1)), ..tile.rect() };
    painter.set_material(Material::Plates);
    for &tile in &rims {
        // The top is brightest where it meets the floor, and sinks into the void behind.
        let corner = |x, y| {
            let around = [tile.offset(x, 0), tile.offset(0, y), tile.offset(x, y)];
            if around.iter().all(is_exposed) { top } else { top.mix(palette::VOID, 0.72) }
        };
        painter.plate(top_of(tile), [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
    }
    painter.set_material(Material::Opaque);
    let facing = |tiles: &[Tile], (x, y), part: &dyn Fn(Rect) -> Rect| {
        joined(tiles.iter().filter(|it| is_open(**it, x, y)).map(|it| part(top_of(*it))))
    };
    let upper = top.shaded(0.72);
    let lower = top.shaded(0.42);
    for face in facing(&rims, (0, 1), &|it| Rect { y: it.bottom(), h: WALL_FACE, ..it }) {
        painter.gradient(face, [upper, upper, lower, lower]);
    }
    let mut by_column = rims.clone();
    by_column.sort_by_key(|tile| tile.column);
    let edges = [
        facing(&rims, (0, -1), &|it| Rect { h: 2.0, ..it }),
        facing(&rims, (0, 1), &|it| Rect { y: it.bottom() - 2.0, h: 2.0, ..it }),
        facing(&by_column, (-1, 0), &|it| Rect { w: 2.0, ..it }),
        facing(&by_column, (1, 0), &|it| Rect { x: it.right() - 2.0, w: 2.0, ..it }),
    ];
    edges.into_iter().flatten().for_each(|edge| painter.rect(edge, trim));
    for tile in rims {
        let rect = top_of(tile);
        if is_open(tile, 0, 1) && tile.column % 3 == 1 {
            painter.rect(Rect::new(rect.x + 11.0, rect.bottom() + 5.0, 18.0, 3.0), lamp);
        }
        // Where a face ends against a side wall, that wall's edge runs up to meet it.
        for (side, x) in [(-1, rect.x), (1, rect.right() - 2.0)] {
            if !is_open(tile, 0, 1) && !is_open(tile, side, 0) && is_open(tile, side, 1) {
                let edge = Rect::new(x, rect.bottom() - WALL_FACE - 2.0, 2.0, WALL_FACE + 2.0);
                painter.rect(edge, trim);
            }
        }
    }
    painter.set_material(Material::Sprites);
}

/// Joins each rectangle to the one before it where together they make one.
pub fn joined(rects: impl IntoIterator<Item = Rect>) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for rect in rects {
        match runs.last_mut() {
            Some(run) if (run.y, run.h, run.right()) == (rect.y, rect.h, rect.x) => run.w += rect.w,
            Some(run) if (run.x, run.w, run.bottom()) == (rect.x, rect.w, rect.y) => {
                run.h += rect.h
            }
            _ => runs.push(rect),
        }
    }
    runs
}

/// The light comes from the top left, so only those walls cast shadows.
pub fn shadows(map: &Map) -> Vec<(Rect, [Colour; 4])> {
    let dark = palette::BLACK.faded(0.42);
    let none = palette::CLEAR;
    let mut open: Vec<Tile> = map.tiles().filter(|tile| map.openness(*tile) == 1).collect();
    let beside = |tiles: &[Tile], (x, y): (i32, i32), size: Vec2| {
        // A corner's shadow only fills the gap between the other two.
        let is_gap =
            |tile: &Tile| x * y == 0 || is_open(map, *tile, 0, -1) && is_open(map, *tile, -1, 0);
        let shaded = tiles.iter().filter(|tile| !is_open(map, **tile, x, y) && is_gap(tile));
        joined(shaded.map(|tile| Rect { w: size.x, h: size.y, ..tile.rect() }))
    };
    let below = beside(&open, (0, -1), vec2(TILE, WALL_SHADOW));
    let corners = beside(&open, (-1, -1), Vec2::splat(WALL_SHADOW));
    open.sort_by_key(|tile| tile.column);
    let right = beside(&open, (-1, 0), vec2(WALL_SHADOW, TILE));
    [
        (below, [dark, dark, none, none]),
        (right, [dark, none, none, dark]),
        (corners, [dark, none, none, none]),
    ]
    .into_iter()
    .flat_map(|(rects, colours)| rects.into_iter().map(move |rect| (rect, colours)))
    .collect()
}
