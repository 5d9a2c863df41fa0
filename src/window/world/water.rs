//! Water: sunk below the floor, darker away from its banks, with glints that drift.

use crate::art::{Colour, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::Rect;
use crate::window::gfx::{Material, Painter};

/// How much of a bank's side shows.
const BANK: f32 = 11.0;

/// `bank` is the colour of the walls, and `light` that of the room.
pub fn draw(
    painter: &mut Painter,
    map: &Map,
    tiles: &[Tile],
    bank: Colour,
    light: Colour,
    time: f32,
) {
    let shallow = palette::WATER.shaded(1.4);
    let deep = palette::WATER.shaded(0.9);
    painter.set_material(Material::Opaque);
    for &tile in tiles {
        let rect = tile.rect();
        let is_dry = |x: i32, y: i32| !map.is_water(tile.offset(x, y));
        let corner =
            |x, y| if is_dry(x, 0) || is_dry(0, y) || is_dry(x, y) { shallow } else { deep };
        painter.gradient(rect, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);

        let luck = (tile.column * 73 + tile.row * 151 + tile.column * tile.row * 17) as f32;
        let phase = (time * 0.22 + luck * 0.618).fract();
        if (luck as i32) % 3 == 0 && !is_dry(0, -1) {
            let glint =
                Rect::new(rect.x + 4.0 + 14.0 * phase, rect.y + 8.0 + luck % 23.0, 16.0, 1.5);
            painter.rect(glint, deep.mix(palette::PLAYER, 0.06 + 0.8 * phase * (1.0 - phase)));
        }
        if is_dry(0, -1) {
            let upper = bank.shaded(0.8);
            let lower = bank.shaded(0.35);
            painter.gradient(Rect { h: BANK, ..rect }, [upper, upper, lower, lower]);
        }
        let edges = [
            ((0, -1), Rect { h: 2.0, ..rect }),
            ((0, 1), Rect { y: rect.y + TILE - 2.0, h: 2.0, ..rect }),
            ((-1, 0), Rect { w: 2.0, ..rect }),
            ((1, 0), Rect { x: rect.x + TILE - 2.0, w: 2.0, ..rect }),
        ];
        for (_, edge) in edges.into_iter().filter(|((x, y), _)| map.is_floor(tile.offset(*x, *y))) {
            painter.rect(edge, bank.mix(light, 0.3));
        }
    }
    painter.set_material(Material::Sprites);
}
