//! The main menu as one place: console, dock and workbench in a row, and a camera that glides.

use super::figure::{self, Pose};
use super::floor::Floor;
use crate::app::{Station, Viewport};
use crate::art::{Look, Looks, Sprite, palette};
use crate::balance::Map;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::Walls;
use crate::window::gfx::{Material, Painter, SpriteQuad, corners_of};

/// From one station to the next.
const SPACING: f32 = 1260.0;
/// The glass in the floor, through which the arena shows.
const BAY: Vec2 = vec2(1216.0, 684.0);
const COLUMNS: usize = 123;
const ROWS: usize = 19;

pub struct Hangar {
    floor: Option<Floor>,
    middle: Vec2,
    /// Where the camera and the drone are along the row, in stations from the dock.
    camera: f32,
    drone: f32,
}

impl Hangar {
    pub fn new(looks: &Looks) -> Self {
        let mut rows = vec![".".repeat(COLUMNS); ROWS];
        rows[0] = "#".repeat(COLUMNS);
        rows[ROWS - 1] = "#".repeat(COLUMNS);
        rows[ROWS / 2].replace_range(COLUMNS / 2 + 5..COLUMNS / 2 + 7, "@P");
        let walls = Map::try_from(rows.join("\n")).ok().map(Walls::new);
        let middle = walls.as_ref().map_or(Vec2::ZERO, |walls| walls.size() / 2.0);
        Self {
            floor: walls.map(|walls| Floor::new(walls, None, looks.biome(None))),
            middle,
            camera: 0.0,
            drone: 0.0,
        }
    }

    pub fn floor(&self) -> Option<&Floor> {
        self.floor.as_ref()
    }

    pub fn glide(&mut self, station: Option<Station>, dt: f32) {
        let station = match station {
            Some(Station::Console) => -1.0,
            Some(Station::Dock) => 0.0,
            Some(Station::Workbench) => 1.0,
            None => return,
        };
        self.camera += (station - self.camera) * (1.0 - (-9.0 * dt).exp());
        self.drone += (f32::max(station, 0.0) - self.drone) * (1.0 - (-5.0 * dt).exp());
    }

    fn set_camera(&self, painter: &mut Painter, viewport: Viewport) {
        painter.set_camera(
            self.middle + vec2(self.camera * SPACING, 0.0),
            viewport.window / 2.0,
            viewport.canvas_scale(),
        );
    }

    /// Returns the window's pixels where the arena shows through the floor, if they are in sight.
    pub fn draw_floor(
        &self,
        painter: &mut Painter,
        viewport: Viewport,
        high_contrast: bool,
    ) -> Option<Rect> {
        self.set_camera(painter, viewport);
        let area = painter.visible();
        let bay = Rect::around(self.middle, BAY);
        if let Some(floor) = &self.floor {
            floor.draw_ground(painter, area, high_contrast);
            floor.draw_walls(painter, area, high_contrast);
        }
        area.overlaps(bay).then(|| painter.pixels(bay))
    }

    pub fn draw_props(&self, painter: &mut Painter, viewport: Viewport, time: f32, drone: &Look) {
        self.set_camera(painter, viewport);
        let area = painter.visible();
        let bay = Rect::around(self.middle, BAY);
        let at = |station: f32, x: f32, y: f32| self.middle + vec2(station * SPACING + x, y);
        painter.set_material(Material::Blended);
        painter.rect(bay, palette::VOID.faded(0.3));
        painter.set_material(Material::Sprites);
        for (gap, width, colour) in
            [(4.0, 9.0, palette::WALL), (0.0, 2.0, palette::PLAYER.faded(0.5))]
        {
            painter.outline(&corners_of(bay.inset(-gap)), width, colour);
        }
        let dock = at(0.0, 335.0, 86.0);
        let bench = at(1.0, 275.0, 0.0);
        for (lamp, colour) in [(bench, palette::COIN), (at(-1.0, 322.0, -10.0), palette::VIOLET)] {
            let strength = 0.15 + 0.02 * (time * 1.3).sin();
            painter.sprite(
                SpriteQuad::soft(Sprite::named("glow"), lamp, 760.0)
                    .tinted(colour.glowing(strength)),
            );
        }
        let props = [
            (Sprite::named("scene_dock"), dock, 250.0),
            (Sprite::named("scene_shop"), bench, 420.0),
            (Sprite::named("scene_console"), at(-1.0, 322.0, 0.0), 320.0),
            (Sprite::named("scene_tanks"), at(0.0, 712.0, -215.0), 190.0),
            (Sprite::named("scene_crates"), at(0.0, 716.0, 225.0), 190.0),
            (Sprite::named("scene_crates"), at(-1.0, 540.0, -220.0), 190.0),
            (Sprite::named("scene_tanks"), at(-1.0, 545.0, 225.0), 190.0),
            (Sprite::named("scene_crates"), at(1.0, 590.0, -190.0), 190.0),
            (Sprite::named("scene_tanks"), at(1.0, 760.0, 200.0), 190.0),
            (Sprite::named("scene_tanks"), at(-1.0, -720.0, -190.0), 190.0),
        ];
        for (sprite, place, width) in props {
            painter.sprite(SpriteQuad::new(sprite, place, width));
        }
        let gods = SpriteQuad::new(Sprite::named("scene_gods"), at(-1.0, 322.0, 228.0), 280.0);
        painter.sprite(gods.tinted(palette::VIOLET.faded(0.3)));

        let pose = Pose::idling(dock.lerp(bench, self.drone), 250.0, time);
        let pose = Pose { scale: 0.55 + 0.15 * self.drone, ..pose };
        figure::shadows(painter, [&pose], 1.6);
        figure::draw(painter, drone, &pose);

        // The menus stand on the left, where the hall is darker.
        let dark = palette::VOID.faded(0.62);
        let edge = area.centre().x - 260.0;
        painter.set_material(Material::Blended);
        painter.rect(Rect { w: edge - area.x, ..area }, dark);
        painter.gradient(
            Rect { x: edge, w: 340.0, ..area },
            [dark, palette::CLEAR, palette::CLEAR, dark],
        );
        painter.set_material(Material::Sprites);
    }
}
