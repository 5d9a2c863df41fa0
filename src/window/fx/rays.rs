//! Instant shots. Their stretches are joined into paths, and those of a rapid gun are held from
//! one volley to the next, so that they read as one steady beam.

use super::effects::Effects;
use super::emitting::Burst;
use super::particle::Particle;
use crate::art::{Emitter, Form, palette};
use crate::balance::schema::Weapon;
use crate::math::{TICK_SECONDS, Vec2};
use crate::sim::{MOST_SEATS, Seat, Team, View};
use crate::window::gfx::Painter;
use crate::window::world::ornaments::Ornaments;
use crate::window::world::{DrawContext, share_among};

/// A gun that fires at least this often has a steady beam.
const STEADY_SECONDS: f32 = 0.1;
/// A path that begins this near the drone comes from its gun, and shows from the muzzle on.
const MUZZLE: f32 = 36.0;
const FEW_PATHS: usize = 5;
const MOST_PATHS: usize = 32;
const MOST_HELD: usize = 400;
const ORNAMENT_SECONDS: f32 = 0.15;

struct Path {
    weapon: String,
    team: Team,
    radius: f32,
    /// At least two.
    points: Vec<Vec2>,
}

struct Held {
    /// It is at its full strength while its age is negative.
    beam: Particle,
    seat: Seat,
    is_on_the_gun: bool,
}

/// Where the last volley shows its ornaments.
struct Token {
    seat: Seat,
    at: Vec2,
    way: Vec2,
    age: f32,
}

#[derive(Default)]
pub struct Rays {
    /// Traced since the last frame.
    paths: Vec<Path>,
    held: Vec<Held>,
    token: Option<Token>,
    /// By seat, as of the last frame.
    drones: [Vec2; MOST_SEATS],
}

impl Rays {
    pub(super) fn trace(&mut self, weapon: &str, team: Team, [from, to]: [Vec2; 2], radius: f32) {
        let leads_here = |it: &&mut Path| it.weapon == weapon && it.points.last() == Some(&from);
        if let Some(path) = self.paths.last_mut().filter(leads_here) {
            path.points.push(to);
        } else if self.paths.len() < MOST_PATHS || team == Team::Hostile {
            self.paths.push(Path { weapon: weapon.into(), team, radius, points: vec![from, to] });
        }
    }

    fn advance(&mut self, drones: &[Vec2], dt: f32) {
        let before = self.drones;
        self.drones[..drones.len()].copy_from_slice(drones);
        for Held { beam, seat, is_on_the_gun } in &mut self.held {
            beam.advance(dt);
            beam.at +=
                (self.drones[seat.index()] - before[seat.index()]) * f32::from(*is_on_the_gun);
        }
        self.held.retain(|it| it.beam.age < it.beam.seconds);
        self.token.iter_mut().for_each(|token| token.age += dt);
        self.token.take_if(|token| token.age > ORNAMENT_SECONDS);
    }

    pub(super) fn beams(&self) -> impl Iterator<Item = &Particle> {
        self.held.iter().map(|it| &it.beam)
    }

    pub fn draw_ornaments(&self, painter: &mut Painter, context: DrawContext<'_>) {
        if let Some(Token { seat, at, way, .. }) = self.token
            && let Some(view) = context.view.from_seat(seat)
        {
            Ornaments::now(context.from(view), 1).draw(painter, at, way, 7.0, 1.0);
        }
    }
}

impl Effects {
    /// Plays the paths that have been traced since the last frame.
    pub(super) fn advance_rays(&mut self, view: View<'_>, drones: &[Vec2], dt: f32) {
        self.rays.advance(drones, dt);
        let mut paths = std::mem::take(&mut self.rays.paths);
        let share = share_among(paths.len(), FEW_PATHS);
        // A path does not say whose it is, so it is the nearest player's.
        for (seat, drone) in view.seats().zip(drones) {
            let is_theirs = |it: &mut Path| view.nearest_to(it.points[0]).seat() == seat.seat();
            self.play_paths(seat, *drone, paths.extract_if(.., is_theirs).collect(), share);
        }
    }

    fn play_paths(&mut self, view: View<'_>, drone: Vec2, paths: Vec<Path>, share: f32) {
        let seat = view.seat();
        let shooter = view.player().position;
        let is_from_the_gun =
            |it: &Path| it.team == Team::Player && it.points[0].distance(shooter) < MUZZLE;
        let volley: Vec<_> = paths.iter().filter(|it| is_from_the_gun(it)).collect();
        if let Some(Path { points, .. }) = volley.get(volley.len() / 2) {
            let [from, to] = [points[points.len() / 2 - 1], points[points.len() / 2]];
            let way = (to - from).unit_or(Vec2::RIGHT);
            self.rays.token = Some(Token { seat, at: from.lerp(to, 0.5), way, age: 0.0 });
        }
        if volley.iter().any(|it| hold_seconds(view, it).is_some()) {
            self.rays.held.retain(|it| it.seat != seat);
        }
        for (index, mut path) in paths.into_iter().enumerate() {
            let is_on_the_gun = is_from_the_gun(&path);
            if is_on_the_gun {
                let first = path.points[1] - path.points[0];
                path.points[0] += drone - shooter + first.capped(MUZZLE);
            }
            // What splits off a ray is fainter than the ray.
            let share = share * if is_on_the_gun { 1.0 } else { 0.6 };
            self.play_path(view, &path, Ray { index, share, is_on_the_gun });
        }
    }

    fn play_path(&mut self, view: View<'_>, path: &Path, ray: Ray) {
        let assets = self.assets.clone();
        let look = assets.looks().of::<Weapon>(&path.weapon);
        let is_own = path.team == Team::Player;
        let line = look.blast.as_deref().filter(|it| is_own && assets.visuals().is_a_line(it));
        let emitters = assets.visuals().effect(line.unwrap_or("beam")).unwrap_or_default();
        let (colour, share) = match look.colours.iter().cycle().nth(ray.index) {
            _ if !is_own => (palette::DANGER, 1.0),
            Some(colour) => (*colour, ray.share),
            None if line.is_some() => (look.colour, ray.share),
            None => (palette::PLAYER, ray.share),
        };
        let is_hot = ray.is_on_the_gun && view.player().chain.is_some();
        let radius = path.radius.min(14.0) * if is_hot { 1.4 } else { 1.0 };
        let hold = hold_seconds(view, path);
        let last = path.points.len() - 2;
        for (place, ends) in path.points.windows(2).enumerate() {
            let burst = Burst::at(ends[0]).ending_at(ends[1]).sized(radius).coloured(colour);
            let burst = Burst { share, ..burst };
            // What is no line belongs to one end of the whole path.
            let belongs =
                |it: &&Emitter| it.form.is_a_line() || place == if it.at_end { last } else { 0 };
            for emitter in emitters.iter().filter(belongs) {
                match hold.filter(|_| emitter.form == Form::Beam) {
                    Some(_) if self.rays.held.len() >= MOST_HELD => {}
                    Some(seconds) => {
                        let beam = self.particle(emitter, burst, 1.0);
                        self.rays.held.push(Held {
                            beam: Particle { age: -seconds, seed: 0.0, ..beam },
                            seat: view.seat(),
                            is_on_the_gun: ray.is_on_the_gun && place == 0,
                        });
                    }
                    None => self.emit(emitter, burst),
                }
            }
        }
    }
}

/// A path's place among those of its frame.
#[derive(Clone, Copy)]
struct Ray {
    index: usize,
    share: f32,
    is_on_the_gun: bool,
}

/// How long a steady beam must last to meet the next.
fn hold_seconds(view: View<'_>, path: &Path) -> Option<f32> {
    let weapon = view.rules().weapon.get(&path.weapon).filter(|_| path.team == Team::Player)?;
    let interval = weapon.interval_for(&view.stats());
    (interval <= STEADY_SECONDS).then_some(interval + TICK_SECONDS)
}
