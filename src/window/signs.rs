//! What tells the player where to go and what is coming: pad, markers, telegraphs, arrows, crosshair.

use std::f32::consts::{PI, TAU};

use super::painter::{Ink, Painter, Stamp};
use crate::art::{Font, Sprite, looks, palette};
use crate::math::{Rect, Ticks, Vec2, vec2};
use crate::sim::{CoreState, Danger, EnemyView, Phase, PlayerView, Telegraph, View};

/// How much of a shot's line is drawn.
const SIGHT_LINE: f32 = 240.0;
/// Between the dots that tie a shell to the spot where it will land.
const DOT_GAP: f32 = 16.0;
const ARROW_INSET: f32 = 22.0;
/// Arrows keep out from under the HUD's top row.
const HUD_DEPTH: f32 = 74.0;

pub fn pad(painter: &mut Painter, view: View<'_>, time: f32) {
    let (at, width) = (view.pad(), view.rules().arena.pad_radius.get().min(150.0) * 2.9);
    let is_waiting = view.phase() == Phase::Approach;
    let colour = if is_waiting { palette::PLAYER } else { palette::STEEL.faded(0.3) };
    if is_waiting {
        let pulse = (time * 0.8).fract();
        painter
            .stamp(Stamp::soft(Sprite::named("glow"), at, width * 2.0).tinted(colour.glowing(0.3)));
        painter.ring(at, width * (0.5 + 0.3 * pulse), 2.0, colour.faded(0.6 * (1.0 - pulse)));
        painter.stamp(
            Stamp::new(Sprite::named("pad_ring"), at, width)
                .facing(Vec2::from_angle(time * 0.6))
                .tinted(colour),
        );
    }

    painter.stamp(Stamp::new(Sprite::named("pad"), at, width).tinted(colour));
}

pub fn markers(painter: &mut Painter, view: View<'_>, time: f32) {
    for marker in view.markers() {
        let (colour, part) = (looks().enemy(marker.kind).colour, marker.progress);
        let reticle = Stamp::soft(
            Sprite::named("spawn_marker"),
            marker.position,
            marker.radius * (4.6 - 1.6 * part),
        );
        painter.stamp(
            reticle.facing(Vec2::from_angle(time * 2.0)).tinted(colour.faded(0.35 + 0.55 * part)),
        );
    }
}

/// A telegraph's wash lies on the floor, where it hides no body; its lines go on top of everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Wash,
    Lines,
}

pub fn telegraphs(painter: &mut Painter, view: View<'_>, blend: f32, pass: Pass) {
    painter.use_ink(Ink::Wash);
    for enemy in view.enemies() {
        if let Some(telegraph) = enemy.telegraph {
            let placed =
                EnemyView { position: enemy.previous.lerp(enemy.position, blend), ..enemy };
            warn(painter, view, &placed, telegraph, pass);
        }
    }
    painter.use_ink(Ink::Sprites);
}

fn warn(
    painter: &mut Painter,
    view: View<'_>,
    enemy: &EnemyView<'_>,
    telegraph: Telegraph,
    pass: Pass,
) {
    let (at, part, pink) = (enemy.position, telegraph.progress, palette::DANGER);
    let up_to_walls = |path: Vec2| path * view.walls().free_part(at, path);
    match telegraph.danger {
        Danger::Dash { path, .. } => {
            let (way, path) = (path.unit(), up_to_walls(path));
            let (side, start) = (way.perpendicular() * enemy.radius, at + way * enemy.radius);
            let lane = |length: f32| {
                let end = start + path * length;
                [
                    start - side,
                    end - side,
                    end + way * (enemy.radius * 0.7),
                    end + side,
                    start + side,
                ]
            };
            let fade =
                |point: Vec2| 0.25 + 0.75 * (point - start).dot(way) / path.length().max(1.0);
            if pass == Pass::Wash {
                painter.polygon(&lane(1.0), |point| pink.faded(0.14 * fade(point)));
                return painter.polygon(&lane(part), |point| pink.faded(0.4 * fade(point)));
            }
            for pair in lane(1.0).windows(2) {
                let end = |point: Vec2| (point, pink.faded((0.45 + 0.55 * part) * fade(point)));
                painter.fading_line(end(pair[0]), end(pair[1]), 2.0);
            }
        }
        Danger::Blast { centre, radius, delay: Ticks::ZERO } if pass == Pass::Wash => {
            painter.disc(centre, radius, pink.faded(0.02), pink.faded(0.13));
            painter.disc(centre, radius * part, pink.faded(0.05), pink.faded(0.24));
        }
        _ if pass == Pass::Wash => {}
        Danger::Shots { direction, half_angle } => {
            let edges = if half_angle > 0.0 { &[-1.0, 0.0, 1.0][..] } else { &[0.0] };
            for way in
                edges.iter().map(|edge| direction.rotated(Vec2::from_angle(edge * half_angle)))
            {
                let (from, to) =
                    (at + way * (enemy.radius + 12.0), at + up_to_walls(way * SIGHT_LINE));
                painter.fading_line(
                    (from, pink.faded(0.4 + 0.6 * part)),
                    (to, palette::CLEAR),
                    1.5 + 1.5 * part,
                );
            }
        }
        // Still being aimed: a broken ring, tied to whoever aims it.
        Danger::Blast { centre, radius, delay } if delay.0 > 0 => {
            for piece in 0..8 {
                let start = piece as f32 * TAU / 8.0 + part;
                painter.arc(
                    centre,
                    radius,
                    (start, TAU / 8.0 * (0.25 + 0.5 * part)),
                    2.0,
                    pink.faded(0.35 + 0.45 * part),
                );
            }
            painter.arc(at, enemy.radius + 11.0, (-PI / 2.0, TAU * part), 3.0, pink);
        }
        Danger::Blast { centre, radius, .. } => {
            painter.ring(centre, radius * part, 1.5, pink.faded(0.7));
            let dots = (at.distance(centre) / DOT_GAP).min(60.0) as u32;
            for dot in
                (0..dots).map(|index| centre + (at - centre).unit() * (index as f32 * DOT_GAP))
            {
                painter.rect(Rect::around(dot, Vec2::splat(3.0)), pink.faded(0.7));
            }
            painter.ring(centre, radius, 5.0, palette::VOID.faded(0.6));
            painter.ring(centre, radius, 2.5, pink);
        }
        Danger::Unknown => painter.arc(at, enemy.radius + 11.0, (-PI / 2.0, TAU * part), 3.0, pink),
    }
}

/// `stage` is the part of the room that is on screen.
pub fn arrows(painter: &mut Painter, view: View<'_>, stage: Rect) {
    let edge = Rect { y: stage.y + HUD_DEPTH, h: stage.h - HUD_DEPTH, ..stage }.inset(ARROW_INSET);
    let enemies = view.enemies().map(|enemy| (enemy.position, enemy.kind, 1.0));
    let markers = view.markers().map(|marker| (marker.position, marker.kind, 0.45));
    for (position, kind, strength) in enemies.chain(markers).filter(|(at, ..)| !stage.contains(*at))
    {
        let at = edge.nearest(position);
        let arrow = Stamp::new(Sprite::named("arrow"), at, 26.0)
            .facing((position - at).unit_or(Vec2::RIGHT));
        painter.stamp(arrow.scaled(1.3).tinted(palette::VOID.faded(0.7 * strength)));
        painter.stamp(arrow.tinted(looks().enemy(kind).colour.faded(strength)));
    }
}

pub fn crosshair(painter: &mut Painter, at: Vec2, player: &PlayerView, recoil: f32) {
    let colour = match player.core {
        CoreState::Online if player.dry => palette::HEAT,
        CoreState::Online => palette::PLAYER.mix(palette::WHITE, 0.5),
        _ => palette::MUTED.faded(0.6),
    };
    let (font, bullets, pen) =
        (Font::display(15.0), player.bullets.to_string(), at + vec2(19.0, 23.0));
    for (offset, colour) in [(vec2(0.0, 1.5), palette::BLACK.faded(0.7)), (Vec2::ZERO, colour)] {
        painter.stamp(
            Stamp::new(Sprite::named("crosshair"), at + offset, 36.0)
                .scaled(1.0 + 0.25 * recoil)
                .tinted(colour),
        );
        painter.text(&bullets, font, pen + offset, colour);
    }
}
