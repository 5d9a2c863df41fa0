//! What is about to hurt, and where: telegraphs and zones.

use std::f32::consts::{PI, TAU};

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Zone, fan};
use crate::math::{Rect, Ticks, Vec2};
use crate::sim::{Danger, Team, View, ZoneState, ZoneView};
use crate::window::gfx::{CircleArc, Disc, Material, Painter, SpriteQuad};

/// A shot's line is drawn as far as it flies in this many seconds.
const SIGHT_SECONDS: f32 = 0.7;
/// A volley of more shots than this is a pattern, and gets short lines.
const MOST_LONG_LINES: u32 = 5;
/// Between the dots that tie a shell to the spot where it will land.
const DOT_GAP: f32 = 16.0;

/// A warning's fill lies on the floor, where it hides no body; its lines go on top of everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Fill,
    Lines,
}

/// One warning, from something round.
#[derive(Clone, Copy)]
struct Warning<'a> {
    view: View<'a>,
    at: Vec2,
    radius: f32,
    /// From 0 to 1, when the attack comes.
    part: f32,
    colour: Colour,
}

pub fn draw(painter: &mut Painter, context: DrawContext<'_>, pass: Pass) {
    let DrawContext { view, blend, .. } = context;
    if pass == Pass::Lines {
        painter.set_material(Material::Blended);
    }
    for enemy in view.enemies() {
        let at = enemy.previous.lerp(enemy.position, blend);
        let radius = enemy.radius;
        let warning = |part| Warning { view, at, radius, part, colour: palette::DANGER };
        if let Some(telegraph) = enemy.telegraph {
            warning(telegraph.progress).draw(painter, telegraph.danger, pass);
        }
        if let Some(sweep) = enemy.sweep
            && pass == Pass::Lines
        {
            warning(1.0).turning(painter, sweep);
        }
    }
    let visible = painter.visible();
    for zone in view.zones().filter(|zone| visible.inset(-zone.radius).contains(zone.position)) {
        draw_zone(painter, context, &zone, pass);
    }
    painter.set_material(Material::Sprites);
}

fn edge_colour(zone: &ZoneView<'_>) -> Colour {
    if zone.team == Team::Hostile { palette::DANGER } else { palette::PLAYER.faded(0.6) }
}

fn draw_zone(painter: &mut Painter, context: DrawContext<'_>, zone: &ZoneView<'_>, pass: Pass) {
    let DrawContext { view, looks, .. } = context;
    let ZoneView { position: at, radius, progress: part, .. } = *zone;
    let fill = looks.of::<Zone>(zone.kind).colour;
    let edge = edge_colour(zone);
    match (zone.state, zone.danger, pass) {
        (ZoneState::Warning, Some(danger), _) => {
            Warning { view, at, radius: 6.0, part, colour: edge }.draw(painter, danger, pass);
        }
        (ZoneState::Warning, None, Pass::Fill) => {
            painter.disc(at, radius * part, Disc::new(fill, 0.03, 0.16))
        }
        (ZoneState::Warning, None, Pass::Lines) => broken_ring(painter, at, radius, part, edge),
        (ZoneState::Acting, ..) if zone.lasts == Ticks::ZERO => {}
        (ZoneState::Acting, ..) if zone.team == Team::Player => {}
        (ZoneState::Acting, _, Pass::Fill) => {
            let warning = zone.left.seconds() * 4.0;
            painter.disc(at, radius, Disc { warning, ..Disc::new(fill, 0.08, 0.3) })
        }
        _ => {}
    }
}

/// Hazards' plates, and the sign of what each lasting zone does.
pub fn fixtures(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, time, .. } = context;
    for zone in view.zones().filter(|zone| zone.hazard || zone.lasts > Ticks::ZERO) {
        let look = looks.of::<Zone>(zone.kind);
        let glow = match zone.state {
            ZoneState::Warning => 0.3 + 0.5 * zone.progress,
            ZoneState::Acting => 0.9,
            _ => 0.24,
        };
        let sign = match look.sprite.or(zone.hazard.then(|| Sprite::named("floor_grate"))) {
            Some(plate) => SpriteQuad::new(plate, zone.position, 84.0),
            None => SpriteQuad::new(look.icon, zone.position, 40.0)
                .scaled((zone.radius / 70.0).clamp(0.6, 1.2) * (1.0 + 0.08 * (time * 9.0).sin())),
        };
        painter.sprite(sign.tinted(look.colour.faded(glow)));
    }
}

/// It closes as the moment comes.
fn broken_ring(painter: &mut Painter, centre: Vec2, radius: f32, part: f32, colour: Colour) {
    for piece in 0..8 {
        let start = piece as f32 * TAU / 8.0 + part;
        let sweep = TAU / 8.0 * (0.25 + 0.5 * part);
        painter.arc(
            CircleArc { centre, radius, start, sweep },
            2.0,
            colour.faded(0.35 + 0.45 * part),
        );
    }
}

fn rays(direction: Vec2, count: u32, half_angle: f32) -> impl Iterator<Item = Vec2> {
    let step = 2.0 * half_angle / (count.max(2) - 1) as f32;
    fan(count, step).map(move |angle| direction.rotated(Vec2::from_angle(angle)))
}

impl Warning<'_> {
    fn up_to_walls(&self, path: Vec2) -> Vec2 {
        path * self.view.walls().raycast(self.at, path)
    }

    fn draw(&self, painter: &mut Painter, danger: Danger, pass: Pass) {
        let Self { at, part, colour, .. } = *self;
        match (danger, pass) {
            (Danger::Dash { path, .. }, _) => self.lane(
                painter,
                path * self.view.walls().raycast_floor(at, path),
                self.radius,
                pass,
            ),
            (Danger::Beams { path, half_angle, count, width, .. }, _) => {
                rays(path, count, half_angle)
                    .for_each(|ray| self.lane(painter, ray, width / 2.0, pass));
                if pass == Pass::Lines {
                    self.turning(painter, danger);
                }
            }
            (Danger::Blast { centre, radius, delay: Ticks::ZERO }, Pass::Fill) => {
                painter.disc(centre, radius * part, Disc::new(colour, 0.07, 0.3));
            }
            (_, Pass::Fill) => {}
            (Danger::Shots { direction, half_angle, count, speed, .. }, _) => {
                let seconds =
                    if count > MOST_LONG_LINES { SIGHT_SECONDS / 2.5 } else { SIGHT_SECONDS };
                for way in rays(direction, count, half_angle) {
                    let from = at + way * (self.radius + 12.0);
                    let length = self.radius + speed * seconds;
                    let to = at + self.up_to_walls(way * length);
                    // A line that a wall cuts short has not faded by then.
                    let strength = 0.4 + 0.6 * part;
                    let left = 1.0 - at.distance(to) / length;
                    let colours = [colour.faded(strength), colour.faded(strength * left)];
                    painter.fading_line([from, to], colours, 1.5 + 1.5 * part);
                }
            }
            // Still being aimed: a broken ring, tied to whoever aims it.
            (Danger::Blast { centre, radius, delay }, _) if delay.0 > 0 => {
                broken_ring(painter, centre, radius, part, colour);
                self.countdown(painter);
            }
            (Danger::Blast { centre, radius, .. }, _) => {
                self.dots_to(painter, centre);
                painter.ring(centre, radius, 2.5, colour);
            }
            (Danger::Arrival { at: spot }, _) => {
                self.dots_to(painter, spot);
                broken_ring(painter, spot, self.radius * (2.4 - 1.2 * part), part, colour);
            }
            (Danger::Unknown, _) => self.countdown(painter),
        }
    }

    fn countdown(&self, painter: &mut Painter) {
        let radius = self.radius * 1.3 + 6.0;
        let arc = CircleArc { centre: self.at, radius, start: -PI / 2.0, sweep: TAU * self.part };
        painter.arc(arc, 3.0, self.colour);
    }

    fn dots_to(&self, painter: &mut Painter, spot: Vec2) {
        let dots = (self.at.distance(spot) / DOT_GAP).min(60.0) as u32;
        let way = (self.at - spot).unit();
        for dot in (0..dots).map(|index| spot + way * (index as f32 * DOT_GAP)) {
            painter.rect(Rect::around(dot, Vec2::splat(3.0)), self.colour.faded(0.7));
        }
    }

    fn lane(&self, painter: &mut Painter, path: Vec2, half_width: f32, pass: Pass) {
        let way = path.unit();
        let Self { part, colour, .. } = *self;
        let path = self.up_to_walls(way * self.radius + path);
        let side = way.perpendicular() * half_width;
        let start = self.at + way * self.radius;
        let length = (path.length() - self.radius).max(1.0);
        let lane = |share: f32| {
            let end = start + way * (length * share);
            [start - side, end - side, end + way * (half_width * 0.7), end + side, start + side]
        };
        let fade = |point: Vec2| 0.4 + 0.6 * (point - start).dot(way) / length;
        if pass == Pass::Fill {
            painter.set_material(Material::Blended);
            return painter.polygon(&lane(part), |point| colour.faded(0.36 * fade(point)));
        }
        for pair in lane(1.0).windows(2) {
            let ends = [pair[0], pair[1]];
            let colours = ends.map(|point| colour.faded((0.45 + 0.55 * part) * fade(point)));
            painter.fading_line(ends, colours, 2.0);
        }
    }

    /// Arrowheads that say which way beams will turn.
    fn turning(&self, painter: &mut Painter, danger: Danger) {
        let Danger::Beams { path, half_angle, count, width, spin } = danger else { return };
        for ray in rays(path, count, half_angle).filter(|_| spin != 0.0) {
            let way = ray.unit();
            let reach = self.up_to_walls(ray).length();
            let ahead = way.perpendicular() * spin.signum();
            for distance in [150.0, 300.0].into_iter().filter(|distance| *distance < reach) {
                let tip = self.at + way * distance + ahead * (width / 2.0 + 26.0);
                for wing in [way, -way] {
                    painter.line(tip, tip + (wing - ahead) * 11.0, 3.0, self.colour);
                }
            }
        }
    }
}
