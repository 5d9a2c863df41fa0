//! The flight from one room to the next: out by the door, down a shaft, and in. The run waits for it.

use std::rc::Rc;

use crate::art::{Colour, Material, Sprite, palette};
use crate::balance::TILE;
use crate::math::{Rect, Vec2, lerp, vec2};
use crate::sim::{PerSeat, Seat, View};
use crate::window::gfx::{Painter, Shader, SpriteQuad, corners_of};
use crate::window::room::Scenery;
use crate::window::world::DrawContext;
use crate::window::world::figure::{Figure, Pose};
use crate::window::world::player::{Outfit, PLAYER_WIDTH, draw_flame};

/// The shares of the flight at which the shaft has covered the old room, and begins to leave the new.
pub const LEFT: f32 = 0.43;
pub const ARRIVING: f32 = 0.62;
/// The share that the shaft takes to slide in or out.
const WIPE: f32 = 0.1;
/// How far the shaft's walls move in the whole flight.
const SHAFT_LENGTH: f32 = 3600.0;
const SHAFT_HALF_WIDTH: f32 = 130.0;

/// The room that the drone is leaving.
pub struct Departure {
    pub scenery: Rc<Scenery>,
    pub marks: Vec<SpriteQuad>,
    /// By seat.
    pub drones: PerSeat<Vec2>,
    pub stage: Rect,
}

fn share(part: f32, from: f32, to: f32) -> f32 {
    ((part - from) / (to - from)).clamp(0.0, 1.0)
}

fn eased(part: f32) -> f32 {
    part * part * (3.0 - 2.0 * part)
}

impl Departure {
    fn door(&self) -> Vec2 {
        self.scenery.doors()[1].unwrap_or(vec2(self.scenery.map().size().x, self.drones[0].y))
    }

    pub fn stage(&self, part: f32) -> Rect {
        let at_the_door = self.scenery.view_around(self.door());
        let part = eased(share(part, 0.0, LEFT - WIPE));
        Rect::around(
            self.stage.centre().lerp(at_the_door.centre(), part),
            self.stage.size().lerp(at_the_door.size(), part),
        )
    }

    /// It swings round to meet the door squarely.
    fn drone(&self, seat: Seat, part: f32) -> Vec2 {
        let part = share(part, 0.0, LEFT - WIPE).powi(2);
        let bend = self.door() - vec2(420.0, 0.0);
        self.drones[seat.index()].lerp(bend, part).lerp(bend.lerp(self.door(), part), part)
    }

    pub fn heading(&self, seat: Seat, part: f32) -> Vec2 {
        (self.drone(seat, part + 0.02) - self.drone(seat, part)).unit_or(Vec2::RIGHT)
    }

    /// Where the drone is on the screen, from 0 to 1 each way. `stage` is the new room's.
    pub fn flight(
        &self,
        part: f32,
        context: DrawContext<'_>,
        scenery: &Scenery,
        stage: Rect,
    ) -> Vec2 {
        let on =
            |stage: Rect, at: Vec2| vec2((at.x - stage.x) / stage.w, (at.y - stage.y) / stage.h);
        let entry = context.view.player().position;
        let way_in = scenery.doors()[0].unwrap_or(vec2(0.0, entry.y));
        let landing = 1.0 - (1.0 - share(part, ARRIVING + WIPE, 1.0)).powi(2);
        let leaving = on(self.stage(part), self.drone(context.view.seat(), part));
        let arriving = on(stage, way_in.lerp(entry, landing));
        leaving.lerp(arriving, eased(share(part, LEFT - WIPE, ARRIVING + WIPE)))
    }
}

/// How far a seat flies from the middle of the shaft, so that a team goes down it in formation.
pub fn station(view: View<'_>, part: f32) -> Vec2 {
    let place = view.seat().index() as f32 - (view.players() - 1) as f32 / 2.0;
    let in_the_shaft = share(part, 0.15, LEFT - WIPE) * (1.0 - share(part, ARRIVING + WIPE, 0.95));
    vec2(-60.0 * place.abs(), 56.0 * place) * in_the_shaft
}

/// `middle` is the height of the drone.
pub fn draw_shaft(painter: &mut Painter, scenery: &Scenery, stage: Rect, middle: f32, part: f32) {
    let from = stage.x + stage.w * (1.0 - share(part, LEFT - WIPE, LEFT));
    let to = stage.x + stage.w * (1.0 - share(part, ARRIVING, ARRIVING + WIPE));
    if from >= to {
        return;
    }
    let area = Rect { x: from, w: to - from, ..stage };
    painter.clip_to(Some(area));
    painter.set_shader(Shader::Opaque);
    painter.rect(area, palette::VOID.shaded(0.5));
    painter.reset();
    let Material { floor, wall, .. } = &scenery.material;
    // Stretched, as if blurred by the speed.
    let mut lay = |sprite: Sprite, width: f32, top: f32, height: f32, tint: Colour| {
        let length = 4.0 * width;
        let first = stage.x - (part * SHAFT_LENGTH) % length;
        for x in (0..=(stage.w / length) as u32 + 1).map(|step| first + step as f32 * length) {
            let corners = corners_of(Rect::new(x, top, length, height));
            painter.skin(
                sprite,
                width,
                corners.into_iter().zip(corners_of(Rect::new(0.0, 0.0, 1.0, 1.0))),
                tint,
            );
        }
    };
    lay(
        wall.roof,
        160.0,
        middle - SHAFT_HALF_WIDTH,
        2.0 * SHAFT_HALF_WIDTH,
        palette::WHITE.shaded(0.3),
    );
    floor.runs.first().inspect(|run| lay(**run, 160.0, middle - 20.0, 40.0, palette::WHITE));
    for side in [-1.0, 1.0] {
        lay(wall.lamp, TILE, middle + side * SHAFT_HALF_WIDTH, side * 16.0, palette::WHITE);
        for (row, rim) in wall.rims.iter().cycle().take(4).enumerate() {
            let tint = palette::WHITE.shaded(0.8 - 0.2 * row as f32);
            lay(
                *rim,
                TILE,
                middle + side * (SHAFT_HALF_WIDTH + 16.0 + 36.0 * row as f32),
                side * 36.0,
                tint,
            );
        }
    }
    painter.clip_to(None);
    for x in [from, to].into_iter().filter(|x| *x > stage.x && *x < stage.right()) {
        painter.rect(Rect { x: x - 14.0, w: 28.0, ..stage }, palette::BLACK);
        painter.rect(Rect { x: x - 2.0, w: 4.0, ..stage }, scenery.light);
    }
}

/// `way` is where it is flying.
pub fn draw_drone(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, way: Vec2, part: f32) {
    let DrawContext { view, looks, visuals, motions, .. } = context;
    let look = &looks.drone(view.drone()).painted(context.paint);
    let mut motion = motions.of(view.seat().body());
    motion.heading = way.angle();
    motion.strike = 1.0 - share(part, 0.85, 1.0);
    let outfit = Outfit::of(view, looks);
    // It rises, to clear whatever stands between it and the door.
    let scale = lerp(1.0, 1.35, 4.0 * part * (1.0 - part));
    let resting = Pose::resting(at, view.player().radius * PLAYER_WIDTH, part);
    let pose = outfit.dress(Pose { aim: way, motion, scale, ..resting });
    let figure = Figure::new(look, visuals.rig(look.sprite), pose);
    figure.draw_shadow(painter);
    painter.reset();
    draw_flame(painter, &Pose { scale: 1.6 * scale * motion.strike, ..pose }, way, 0.3);
    figure.draw(painter);
}
