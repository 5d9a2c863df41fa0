//! One frame of a room, from the floor up.

use super::bodies::Cast;
use super::effects::Effects;
use super::floor::Floor;
use super::painter::{Ink, Painter, Stamp, corners_of};
use super::signs;
use super::warnings::{self, Pass};
use crate::app::{App, Screen, Session};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::Weapon;
use crate::math::{Rect, Vec2};
use crate::sim::{BodyId, Team, VIEW_SIZE, View};

const EDGE_DEPTH: f32 = 56.0;
const STREAK_SPEED: f32 = 500.0;
const STREAK_SECONDS: f32 = 0.1;
/// Warmer than the enemies' red, which over a blue floor would pass for the pink of their attacks.
const HURT_RED: Colour = Colour::hex(0xe8281a);

/// The camera's centre is drawn at the window's `pixel`, with `scale` pixels to each of the room's.
pub fn draw(
    painter: &mut Painter,
    app: &App,
    session: &Session,
    (floor, effects): (&Floor, &Effects),
    (pixel, scale): (Vec2, f32),
) {
    let (view, viewport, settings) = (session.run.view(), app.viewport(), app.settings());
    let (camera, blend, player) = (session.camera.centre, session.blend(), view.player());
    let (stage, cast) = (
        Rect::around(camera, VIEW_SIZE),
        Cast { view, effects, settings, blend, statuses: view.statuses() },
    );
    painter.look(camera, pixel, scale);

    floor.draw_ground(painter, stage, settings.high_contrast);

    signs::pad(painter, view, effects.time);
    warnings::fixtures(painter, view, effects.time);
    if !settings.high_contrast {
        effects.particles.draw_litter(painter);
    }
    floor.draw_water(painter, stage, effects.time);
    floor.draw_walls(painter, stage, settings.high_contrast);

    warnings::draw(painter, view, blend, Pass::Wash);
    signs::markers(painter, view, effects.time);
    effects.draw_trail(painter);
    effects.draw_coins(painter);
    signs::pickups(painter, view, blend, effects.time);
    cast.draw_buildings(painter);
    cast.draw_enemies(painter, false);

    shots(painter, view, blend, Team::Player);
    effects.particles.draw(painter);
    warnings::draw(painter, view, blend, Pass::Lines);
    if player.health > 0.0 {
        cast.draw_player(painter, &player);
    }
    shots(painter, view, blend, Team::Hostile);
    cast.draw_enemies(painter, true);

    if session.camera.hurt_flash > 0.0 {
        glowing_edge(painter, stage, HURT_RED.faded(0.6 * session.camera.hurt_flash));
    }
    mask_beyond(painter, stage);
    if app.screen() == Screen::Fight && !session.has_ended() {
        signs::arrows(painter, view, stage);
        let by_pointer = session.is_played_by_hand() && session.steering.follows_pointer(settings);
        let pointer = app
            .hands()
            .pointer
            .filter(|_| by_pointer)
            .map(|pixel| viewport.to_world(pixel, camera));
        let aim =
            pointer.unwrap_or(player.previous.lerp(player.position, blend) + session.steering.aim);
        signs::crosshair(painter, aim, &player, effects.jolt(BodyId::PLAYER).recoil);
    }
}

fn shots(painter: &mut Painter, view: View<'_>, blend: f32, team: Team) {
    for shot in view.shots().filter(|shot| shot.team == team) {
        let (at, way) =
            (shot.previous.lerp(shot.position, blend), shot.velocity.unit_or(Vec2::RIGHT));
        let look = looks().of::<Weapon>(shot.weapon);
        // Whatever hurts the player looks the same, and nothing else looks like it.
        let (sprite, tint, colour, width) = match (team, look.sprite) {
            (Team::Hostile, _) => {
                (Sprite::named("shot_hostile"), palette::WHITE, palette::DANGER, 5.2)
            }
            (Team::Player, Some(sprite)) => (sprite, look.colour, look.colour, 7.5),
            (Team::Player, None) => {
                (Sprite::named("shot_player"), palette::WHITE, palette::PLAYER, 9.0)
            }
        };
        // Only what is fast leaves a streak.
        let tail = (shot.velocity.length() - STREAK_SPEED) * STREAK_SECONDS;
        if tail > 0.0 {
            let tail = way * tail.min(at.distance(view.player().position));
            painter.fading_line((at, colour.faded(0.5)), (at - tail, palette::CLEAR), shot.radius);
        }
        painter.stamp(Stamp::new(sprite, at, shot.radius * width).facing(way).tinted(tint));
    }
}

fn glowing_edge(painter: &mut Painter, stage: Rect, colour: Colour) {
    let (outer, inner) = (corners_of(stage), corners_of(stage.inset(EDGE_DEPTH)));
    painter.use_ink(Ink::Wash);
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        painter.quad([
            (outer[from], colour),
            (outer[to], colour),
            (inner[to], palette::CLEAR),
            (inner[from], palette::CLEAR),
        ]);
    }
    painter.use_ink(Ink::Sprites);
}

/// A wider or taller window shows no more of the fight: the rest of it is a frame.
fn mask_beyond(painter: &mut Painter, stage: Rect) {
    let (all, dark) = (painter.visible(), palette::VOID.shaded(0.6));
    let spare = (all.size() - stage.size()) / 2.0;
    if spare.x.max(spare.y) < 1.0 {
        return;
    }
    painter.use_ink(Ink::Opaque);
    let bars = match spare.x > spare.y {
        true => [Rect { w: spare.x, ..all }, Rect { x: stage.right(), w: spare.x, ..all }],
        false => [Rect { h: spare.y, ..all }, Rect { y: stage.bottom(), h: spare.y, ..all }],
    };
    bars.into_iter().for_each(|bar| painter.rect(bar, dark));
    painter.use_ink(Ink::Sprites);
    for (gap, width, strength) in [(1.0, 2.0, 1.0), (12.0, 1.0, 0.5)] {
        painter.outline(&corners_of(stage.inset(-gap)), width, palette::WALL.faded(strength));
    }
}
