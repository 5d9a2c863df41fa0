//! One frame of a room, from the floor up.

use crate::app::{App, Session};
use crate::art::{Colour, palette};
use crate::math::Rect;
use crate::sim::{BodyId, Team, VIEW_SIZE};
use crate::window::fx::Effects;
use crate::window::gfx::{Material, Painter, corners_of};
use crate::window::world::bodies::{Altitude, Bodies};
use crate::window::world::warnings::{self, Pass};
use crate::window::world::{DrawContext, Floor, indicators, shots};

const EDGE_DEPTH: f32 = 56.0;
/// Warmer than the enemies' red, which over a blue floor would pass for the pink of their attacks.
const HURT_RED: Colour = Colour::hex(0xe8281a);

/// The painter's camera must already be on the session's.
pub fn draw(painter: &mut Painter, app: &App, session: &Session, floor: &Floor, effects: &Effects) {
    let settings = app.settings();
    let context = DrawContext {
        view: session.run.view(),
        looks: app.assets().looks(),
        settings,
        jolts: &effects.jolts,
        blend: session.blend(),
        time: effects.time,
    };
    let bodies = Bodies::new(context);
    let player = context.view.player();
    let camera = session.camera.centre;
    let stage = Rect::around(camera, VIEW_SIZE);

    floor.draw_ground(painter, stage, settings.high_contrast);

    indicators::pad(painter, context);
    warnings::fixtures(painter, context);
    if !settings.high_contrast {
        effects.particles.draw_decals(painter);
    }
    floor.draw_water(painter, stage, effects.time);
    floor.draw_walls(painter, stage, settings.high_contrast);

    warnings::draw(painter, context, Pass::Fill);
    indicators::markers(painter, context);
    effects.draw_trail(painter);
    effects.draw_coins(painter);
    indicators::pickups(painter, context);
    bodies.draw_buildings(painter);
    bodies.draw_enemies(painter, Altitude::Ground);

    shots::draw(painter, context, Team::Player);
    effects.particles.draw(painter);
    warnings::draw(painter, context, Pass::Lines);
    if player.health > 0.0 {
        bodies.draw_player(painter, &player);
    }
    shots::draw(painter, context, Team::Hostile);
    bodies.draw_enemies(painter, Altitude::Air);

    if session.camera.hurt_flash > 0.0 {
        vignette(painter, stage, HURT_RED.faded(0.6 * session.camera.hurt_flash));
    }
    letterbox(painter, stage);
    if app.shows_fight() && !session.has_ended() {
        indicators::arrows(painter, context, stage);
        let by_pointer = session.is_played_by_hand() && session.steering.follows_pointer(settings);
        let pointer = app
            .input()
            .pointer
            .filter(|_| by_pointer)
            .map(|pixel| app.viewport().to_world(pixel, camera));
        let aim = pointer
            .unwrap_or(player.previous.lerp(player.position, context.blend) + session.steering.aim);
        indicators::crosshair(painter, aim, &player, effects.jolts.of(BodyId::PLAYER).recoil);
    }
}

fn vignette(painter: &mut Painter, stage: Rect, colour: Colour) {
    let outer = corners_of(stage);
    let inner = corners_of(stage.inset(EDGE_DEPTH));
    painter.set_material(Material::Blended);
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        painter.quad([
            (outer[from], colour),
            (outer[to], colour),
            (inner[to], palette::CLEAR),
            (inner[from], palette::CLEAR),
        ]);
    }
    painter.set_material(Material::Sprites);
}

/// A wider or taller window shows no more of the fight: the rest of it is a frame.
fn letterbox(painter: &mut Painter, stage: Rect) {
    let all = painter.visible();
    let dark = palette::VOID.shaded(0.6);
    let spare = (all.size() - stage.size()) / 2.0;
    if spare.x.max(spare.y) < 1.0 {
        return;
    }
    painter.set_material(Material::Opaque);
    let bars = if spare.x > spare.y {
        [Rect { w: spare.x, ..all }, Rect { x: stage.right(), w: spare.x, ..all }]
    } else {
        [Rect { h: spare.y, ..all }, Rect { y: stage.bottom(), h: spare.y, ..all }]
    };
    bars.into_iter().for_each(|bar| painter.rect(bar, dark));
    painter.set_material(Material::Sprites);
    for (gap, width, strength) in [(1.0, 2.0, 1.0), (12.0, 1.0, 0.5)] {
        painter.outline(&corners_of(stage.inset(-gap)), width, palette::WALL.faded(strength));
    }
}
