//! The main menu as one place: console, dock and workbench in a row, and a camera that glides.

use std::f32::consts::TAU;
use std::rc::Rc;

use super::figure::{Figure, Pose};
use crate::app::{Station, Viewport};
use crate::art::noise::luck;
use crate::art::{Assets, Look, Sprite, palette};
use crate::balance::{Map, TILE};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::Walls;
use crate::window::gfx::{Painter, Shader, SpriteQuad};
use crate::window::room::{LARGEST_STAGE, Scenery};

/// From one station to the next.
const SPACING: f32 = 1260.0;
const COLUMNS: usize = 123;
const ROWS: usize = 19;
/// The drone stands on the map's pad, this far from the middle of the title screen.
const DOCK: Vec2 = vec2(280.0, 0.0);

pub struct Hangar {
    pub scenery: Rc<Scenery>,
    /// The middle of the title screen.
    middle: Vec2,
    /// Where the camera and the drone are along the row, in stations from the dock.
    camera: f32,
    drone: f32,
}

fn plan() -> String {
    let mut rows = vec![".".repeat(COLUMNS); ROWS];
    rows[ROWS / 2].replace_range(COLUMNS / 2 + 6..COLUMNS / 2 + 8, "@P");
    rows.join("\n")
}

impl Hangar {
    pub fn new(assets: &Assets) -> Self {
        let walls = Walls::new(Map::try_from(plan()).expect("it has an entry and a pad"));
        let middle = walls.map().pad.centre() - DOCK - vec2(0.0, TILE / 2.0);
        Self { scenery: Rc::new(Scenery::of_hall(walls, assets)), middle, camera: 0.0, drone: 0.0 }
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

    /// The part of the hall that is shown. A very wide or tall window has darkness around it.
    pub fn stage(&self, viewport: Viewport) -> Rect {
        let size = viewport.canvas().size();
        let centre = self.middle + vec2(self.camera * SPACING, 0.0);
        Rect::around(centre, vec2(size.x.min(LARGEST_STAGE - 2.0), size.y.min(LARGEST_STAGE - 2.0)))
    }

    fn at(&self, station: f32, x: f32, y: f32) -> Vec2 {
        self.middle + vec2(station * SPACING + x, y)
    }

    fn dock(&self) -> Vec2 {
        self.scenery.map().pad.centre()
    }

    fn bench(&self) -> Vec2 {
        self.at(1.0, 275.0, 0.0)
    }

    pub fn draw_props(&self, painter: &mut Painter, time: f32) {
        let lamps = [
            (self.bench(), palette::COIN),
            (self.at(-1.0, 322.0, -10.0), palette::VIOLET),
            (self.dock(), palette::PLAYER),
        ];
        painter.set_shader(Shader::Lamps);
        for (at, colour) in lamps {
            painter.pool(at, 420.0, colour.glowing(0.9 + 0.1 * (time * 1.3).sin()));
        }
        painter.reset();
        let props = [
            (Sprite::named("scene_dock"), self.dock(), 330.0),
            (Sprite::named("scene_shop"), self.bench(), 420.0),
            (Sprite::named("scene_console"), self.at(-1.0, 322.0, 0.0), 320.0),
            (Sprite::named("scene_tanks"), self.at(0.0, 740.0, -215.0), 170.0),
            (Sprite::named("scene_crates"), self.at(0.0, 745.0, 225.0), 170.0),
            (Sprite::named("scene_crates"), self.at(-1.0, 540.0, -220.0), 170.0),
            (Sprite::named("scene_tanks"), self.at(-1.0, 545.0, 225.0), 170.0),
            (Sprite::named("scene_crates"), self.at(1.0, 590.0, -190.0), 170.0),
            (Sprite::named("scene_tanks"), self.at(1.0, 760.0, 200.0), 170.0),
            (Sprite::named("scene_tanks"), self.at(-1.0, -720.0, -190.0), 170.0),
        ];
        for (sprite, place, width) in props {
            painter.sprite(SpriteQuad::new(sprite, place, width));
        }
        let gods = SpriteQuad::new(Sprite::named("scene_gods"), self.at(-1.0, 322.0, 228.0), 280.0);
        painter.sprite(gods.tinted(palette::VIOLET.faded(0.3)));
    }

    pub fn draw_drone(&self, painter: &mut Painter, drone: &Look, time: f32) {
        let assets = painter.assets().clone();
        let pose = Pose::idling(self.dock().lerp(self.bench(), self.drone), 270.0, time);
        let pose = Pose { scale: 1.0 - 0.35 * self.drone, ..pose };
        let figure = Figure::new(drone, assets.visuals().rig(drone.sprite), pose);
        figure.draw_shadow(painter);
        figure.draw(painter);
        // Dust, rising through the light.
        for mote in 0..28 {
            let life = (time * 0.11 + luck(mote, 0, 0)).fract();
            let from = self.dock() + vec2(luck(mote, 1, 0) - 0.5, luck(mote, 2, 0) - 0.3) * 560.0;
            let at = from + vec2(14.0 * (time * 0.5 + mote as f32).sin(), -150.0 * life);
            let speck =
                SpriteQuad::soft(Sprite::named("cinder"), at, 8.0 + 12.0 * luck(mote, 3, 0));
            painter.sprite(speck.tinted(drone.colour.glowing(2.4 * life * (1.0 - life))));
        }
    }

    /// One pool of light on the right, so that the menus on the left stand in the dark.
    pub fn draw_gloom(&self, painter: &mut Painter, stage: Rect) {
        const PIECES: u32 = 32;
        let centre = stage.centre() + vec2(DOCK.x, 10.0);
        let rings =
            [(210.0, 0.0), (330.0, 0.42), (480.0, 0.78), (700.0, 0.88), (LARGEST_STAGE, 0.9)];
        painter.set_shader(Shader::Blended);
        for piece in 0..PIECES {
            let [first, second] =
                [piece, piece + 1].map(|at| Vec2::from_angle(TAU * at as f32 / PIECES as f32));
            let corner = |way: Vec2, (radius, dark): (f32, f32)| {
                (centre + way * radius, palette::VOID.faded(dark))
            };
            for pair in rings.windows(2) {
                painter.quad([
                    corner(first, pair[0]),
                    corner(first, pair[1]),
                    corner(second, pair[1]),
                    corner(second, pair[0]),
                ]);
            }
        }
        painter.reset();
    }
}
