//! What is about to hurt, and where. A mark stays quiet unless the player is in its way.

use std::f32::consts::TAU;

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::{Zone, fan};
use crate::math::{Ticks, Vec2, lerp};
use crate::sim::{Danger, PerSeat, Team, View, ZoneState};
use crate::window::gfx::{CircleArc, Painter, Shader, SpriteQuad};

/// A shot's line is drawn as far as it flies in this many seconds.
const SIGHT_SECONDS: f32 = 0.7;
/// A mark is at its quietest once the player is this far outside it.
const CONCERN: f32 = 110.0;
/// How strong a mark is that does not concern the player.
const QUIET: f32 = 0.2;
/// A line that does not concern the player is cut to this length.
const STUB: f32 = 70.0;

/// One warning, from something round.
#[derive(Clone, Copy)]
struct Warning<'a> {
    context: DrawContext<'a>,
    /// Every circle in which the player is warned of a blast.
    circles: &'a [(Vec2, f32)],
    players: &'a [Vec2],
    at: Vec2,
    radius: f32,
    /// From 0 to 1, when the attack comes.
    part: f32,
    colour: Colour,
}

/// Warnings lie on the floor, where they hide no body but a plain crowd's.
pub fn draw(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, blend, .. } = context;
    let players: PerSeat<Vec2> = view.flying().map(|it| it.player().position).collect();
    let circles = warned_circles(view);
    for enemy in view.enemies() {
        let at = enemy.previous.lerp(enemy.position, blend);
        let warning = |part| Warning {
            context,
            circles: &circles,
            players: &players,
            at,
            radius: enemy.radius,
            part,
            colour: palette::DANGER,
        };
        enemy.telegraph.inspect(|it| warning(it.progress).draw(painter, it.danger));
        enemy.sweep.inspect(|sweep| warning(1.0).turning(painter, *sweep));
    }
    for zone in view.zones().filter(|zone| zone.state == ZoneState::Warning) {
        let colour =
            if zone.team == Team::Hostile { palette::DANGER } else { palette::PLAYER.faded(0.6) };
        let warning = Warning {
            context,
            circles: &circles,
            players: &players,
            at: zone.position,
            radius: 6.0,
            part: zone.progress,
            colour,
        };
        match zone.danger {
            Some(danger) => warning.draw(painter, danger),
            None => warning.circle(
                painter,
                zone.position,
                zone.radius,
                looks.of::<Zone>(zone.kind).colour,
            ),
        }
    }
    painter.reset();
}

fn warned_circles(view: View<'_>) -> Vec<(Vec2, f32)> {
    const MOST_JOINED: usize = 32;
    let zones =
        view.zones().filter(|it| it.state == ZoneState::Warning && it.team == Team::Hostile);
    let of_zones = zones.map(|zone| {
        zone.danger.unwrap_or(Danger::Blast {
            centre: zone.position,
            radius: zone.radius,
            delay: Ticks::ZERO,
        })
    });
    let dangers = view.enemies().filter_map(|enemy| Some(enemy.telegraph?.danger)).chain(of_zones);
    let circles = dangers.filter_map(|danger| match danger {
        Danger::Blast { centre, radius, delay: Ticks::ZERO } => Some((centre, radius)),
        _ => None,
    });
    circles.take(MOST_JOINED).collect()
}

/// From 1 when the player is `gap` pixels from a danger or inside it, to 0 well away from it.
fn concern(gap: f32) -> f32 {
    (1.2 - gap / CONCERN).clamp(0.0, 1.0)
}

fn rays(direction: Vec2, count: u32, half_angle: f32) -> impl Iterator<Item = Vec2> {
    let step = 2.0 * half_angle / (count.max(2) - 1) as f32;
    fan(count, step).map(move |angle| direction.rotated(Vec2::from_angle(angle)))
}

impl Warning<'_> {
    fn up_to_walls(&self, path: Vec2) -> Vec2 {
        path * self.context.view.walls().raycast(self.at, path)
    }

    fn concern_of_line(&self, path: Vec2, half_width: f32) -> f32 {
        self.concern_of(|player| {
            let along =
                ((player - self.at).dot(path) / path.length_squared().max(1.0)).clamp(0.0, 1.0);
            player.distance(self.at + path * along) - half_width
        })
    }

    /// For the player whose `gap` to it is least.
    fn concern_of(&self, gap: impl Fn(Vec2) -> f32) -> f32 {
        self.players.iter().map(|player| concern(gap(*player))).fold(0.0, f32::max)
    }

    /// With high contrast no mark is faint.
    fn strength(&self, concern: f32) -> f32 {
        let quiet = if self.context.settings.high_contrast { 0.7 } else { QUIET };
        lerp(quiet, 1.0, concern) * (0.35 + 0.65 * self.part) * (8.0 * self.part).min(1.0)
    }

    fn draw(&self, painter: &mut Painter, danger: Danger) {
        painter.set_shader(Shader::Blended);
        match danger {
            Danger::Dash { path, .. } => {
                let path = path * self.context.view.walls().raycast_floor(self.at, path);
                self.lane(painter, path, self.radius, true);
            }
            Danger::Beams { path, half_angle, count, width, .. } => {
                rays(path, count, half_angle)
                    .for_each(|ray| self.lane(painter, ray, width / 2.0, false));
                self.turning(painter, danger);
            }
            Danger::Shots { direction, half_angle, count, speed, .. } => {
                let length = self.radius + speed * SIGHT_SECONDS;
                rays(direction, count, half_angle)
                    .for_each(|way| self.sight(painter, way * length));
            }
            Danger::Blast { centre, radius, delay: Ticks::ZERO } => {
                self.circle(painter, centre, radius, self.colour)
            }
            // It is still being aimed.
            Danger::Blast { centre, radius, .. } => self.brackets(painter, centre, radius),
            Danger::Arrival { at } => {
                self.brackets(painter, at, self.radius * (2.6 - 1.2 * self.part))
            }
            Danger::Unknown => {}
        }
    }

    /// A rim, and a wave that reaches it as the moment comes. Where circles overlap they share one rim.
    fn circle(&self, painter: &mut Painter, centre: Vec2, radius: f32, fill: Colour) {
        const PIECES: u32 = 48;
        if !painter.visible().inset(-radius).contains(centre) {
            return;
        }
        let concern = self.concern_of(|player| player.distance(centre) - radius);
        let strength = self.strength(concern);
        painter.set_shader(Shader::Blended);
        painter.inner_glow(
            CircleArc::whole(centre, radius * self.part),
            0.35 * radius,
            fill.faded(0.06 + 0.22 * strength),
        );
        let sweep = TAU / PIECES as f32;
        let is_on_the_rim = |piece: &u32| {
            let at = centre + Vec2::from_angle((*piece as f32 + 0.5) * sweep) * radius;
            self.circles.iter().all(|(other, reach)| at.distance(*other) > reach - 1.0)
        };
        let rim: Vec<u32> = (0..PIECES).filter(is_on_the_rim).collect();
        for run in rim.chunk_by(|piece, next| piece + 1 == *next) {
            let arc = CircleArc {
                centre,
                radius,
                start: run[0] as f32 * sweep,
                sweep: run.len() as f32 * sweep,
            };
            painter.inner_glow(arc, 16.0, self.colour.faded(0.4 * strength));
            painter.arc(arc, 1.5 + concern, self.colour.faded(0.25 + strength));
        }
        for way in rim
            .iter()
            .filter(|piece| *piece % 4 == 0)
            .map(|piece| Vec2::from_angle(*piece as f32 * sweep))
        {
            let length = 5.0 + 9.0 * self.part;
            painter.line(
                centre + way * radius,
                centre + way * (radius - length),
                2.5,
                self.colour.faded(0.15 + strength),
            );
        }
    }

    fn brackets(&self, painter: &mut Painter, centre: Vec2, radius: f32) {
        let strength = self.strength(self.concern_of(|player| player.distance(centre) - radius));
        for piece in 0..4 {
            let sweep = TAU / 4.0 * (0.2 + 0.3 * self.part);
            let start = (piece as f32 + 0.5) * TAU / 4.0 - sweep / 2.0;
            let arc = CircleArc { centre, radius, start, sweep };
            painter.inner_glow(arc, 12.0, self.colour.faded(0.35 * strength));
            painter.arc(arc, 1.5, self.colour.faded(strength));
        }
    }

    fn sight(&self, painter: &mut Painter, path: Vec2) {
        let concern = self.concern_of_line(self.up_to_walls(path), -0.45 * CONCERN);
        let way = path.unit();
        let length = lerp(self.radius + STUB, path.length(), concern);
        let to = self.at + self.up_to_walls(way * length);
        // A line that a wall cuts short has not faded by then.
        let left = 1.0 - self.at.distance(to) / length;
        let colour = self.colour.faded(self.strength(concern.max(0.3)));
        painter.fading_line(
            [self.at + way * (self.radius + 12.0), to],
            [colour, colour.faded(left)],
            1.2 + 1.3 * self.part,
        );
    }

    fn lane(&self, painter: &mut Painter, path: Vec2, half_width: f32, is_dash: bool) {
        let way = path.unit();
        let path = self.up_to_walls(way * self.radius + path);
        let concern = self.concern_of_line(path, half_width);
        let colour =
            self.colour.faded(self.strength(if is_dash { concern } else { concern.max(0.3) }));
        let start = self.at + way * self.radius;
        let end = self.at + path;
        let side = way.perpendicular() * half_width;
        let filled = start.lerp(end, self.part);
        let [faint, full] = [palette::CLEAR, colour.faded(if is_dash { 0.16 } else { 0.3 })];
        painter.quad([
            (start - side, faint),
            (filled - side, full),
            (filled + side, full),
            (start + side, faint),
        ]);
        if !is_dash {
            painter.line(start, end, 1.5, colour);
        }
        for side in [side, -side] {
            painter.fading_line(
                [start + side, end + side],
                [palette::CLEAR, colour.faded(0.5 * concern)],
                1.5,
            );
        }
        if is_dash {
            painter.reset();
            self.chevrons(painter, [start, end], half_width, colour);
        }
    }

    /// They light up one after another, and the last as the dash begins.
    fn chevrons(
        &self,
        painter: &mut Painter,
        [start, end]: [Vec2; 2],
        half_width: f32,
        colour: Colour,
    ) {
        let count = (start.distance(end) / (2.0 * half_width + 20.0)).clamp(1.0, 12.0) as u32;
        for along in (1..=count).map(|place| (place as f32 - 0.15) / count as f32) {
            let lit = (1.0 - 2.5 * (self.part - along).abs()).max(0.25);
            let chevron = SpriteQuad::soft(
                Sprite::named("chevron"),
                start.lerp(end, along),
                2.2 * half_width,
            );
            painter.sprite(
                chevron.stretched(0.7, 1.0).facing((end - start).unit()).tinted(colour.faded(lit)),
            );
        }
    }

    /// Arrowheads that say which way beams will turn.
    fn turning(&self, painter: &mut Painter, danger: Danger) {
        let Danger::Beams { path, half_angle, count, width, spin } = danger else { return };
        painter.reset();
        for ray in rays(path, count, half_angle).filter(|_| spin != 0.0) {
            let way = ray.unit();
            let reach = self.up_to_walls(ray).length();
            let ahead = way.perpendicular() * spin.signum();
            for distance in [150.0, 300.0].into_iter().filter(|distance| *distance < reach) {
                let at = self.at + way * distance + ahead * (width / 2.0 + 22.0);
                painter.sprite(
                    SpriteQuad::soft(Sprite::named("chevron"), at, 28.0)
                        .facing(ahead)
                        .tinted(self.colour),
                );
            }
        }
    }
}
