//! Where the fight is seen from, and the jolts and flashes that the settings allow.

use super::clock::Clock;
use super::drama::Death;
use crate::app::cue::Beat;
use crate::app::settings::{Settings, fraction};
use crate::balance::schema::{Means, Role};
use crate::math::{Rect, Ticks, Vec2, lerp, vec2};
use crate::sim::{
    BodyId, CoreState, Event, Outcome, SIGHT_MARGIN, Team, VIEW_SIZE, View, WIDEST_ZOOM,
};

const LEAD: f32 = 30.0;
const STRONGEST_SHAKE: f32 = 14.0;
const WRECK_RUMBLE: f32 = 0.4;
const SHOT_KICK: f32 = 3.5;
/// Shots that begin further from the drone have burst out of other shots, and do not kick.
const MUZZLE_REACH: f32 = 50.0;
/// How far the stage may grow to hold a boss, as a share of its usual size.
const WIDEST: f32 = WIDEST_ZOOM - 1.0;
/// The room that the HUD takes at the top and the bottom, with a little air.
const HUD_CLEARANCE: f32 = 94.0;
/// How far a boss reaches with its parts, in radii of its hull.
const BOSS_REACH: f32 = 2.4;
/// Keeps full-screen flashes under three a second, whatever the tables say.
const FLASH_INTERVAL: f32 = 0.4;

/// What an event does to the picture and to the clock.
struct Impact {
    /// From 0 to 1. The shake grows with its square.
    trauma: f32,
    stop_seconds: f32,
    slow_seconds: f32,
}

impl Impact {
    fn shake(trauma: f32) -> Self {
        Self { trauma, stop_seconds: 0.0, slow_seconds: 0.0 }
    }

    fn stop(self, stop_seconds: f32) -> Self {
        Self { stop_seconds, ..self }
    }

    fn slow(self, slow_seconds: f32) -> Self {
        Self { slow_seconds, ..self }
    }
}

#[derive(Debug, Default)]
pub struct Camera {
    centre: Vec2,
    /// How far lead, kick and shake have moved it.
    stray: Vec2,
    /// How far the stage reaches past its usual edges for a boss: to the left and up, and to the right and down.
    reach: [Vec2; 2],
    /// A team's stage, which stands in for `centre` and `reach`.
    team_stage: Option<Rect>,
    /// The strength of the red edge after a hit, from 0 to 1.
    pub hurt_flash: f32,
    drone: Vec2,
    lead: Vec2,
    kick: Vec2,
    trauma: f32,
    time: f32,
    flash_allowed_at: f32,
}

impl Camera {
    /// The part of the room that is on screen. It always holds what the simulation takes to be in sight.
    pub fn stage(&self) -> Rect {
        match self.team_stage {
            Some(stage) => stage.moved(self.stray),
            None => widened(Rect::around(self.centre + self.stray, VIEW_SIZE), self.reach),
        }
    }

    pub fn react(
        &mut self,
        event: &Event,
        is_a_team: bool,
        settings: &Settings,
        clock: &mut Clock,
    ) {
        let impact = match event {
            Event::Wrecked { .. } => Impact::shake(0.9).stop(0.12),
            Event::Restarted { by: Some(_), .. } => Impact::shake(0.6).slow(0.3),
            // What happens to one player must not stop the clock for all.
            _ if is_a_team && event.seat().is_some() => match event {
                Event::PlayerHurt { .. } | Event::Rammed { .. } => Impact::shake(0.35),
                Event::CoreShutdown { .. }
                | Event::PowerReleased { .. }
                | Event::Revived { .. } => Impact::shake(0.6),
                _ => return,
            },
            Event::Fired { id: BodyId::PLAYER, direction, at, .. }
                if at.distance(self.drone) < MUZZLE_REACH =>
            {
                self.kick = (self.kick - *direction * SHOT_KICK).capped(1.5 * SHOT_KICK);
                return;
            }
            Event::PlayerHurt { means: Means::Status, .. } => Impact::shake(0.2),
            Event::PlayerHurt { .. } => {
                if self.time >= self.flash_allowed_at {
                    self.flash_allowed_at = self.time + FLASH_INTERVAL;
                    self.hurt_flash = fraction(settings.flash);
                }
                Impact::shake(0.7).stop(0.1)
            }
            Event::Killed { role: Role::Boss, .. } => Impact::shake(1.0).stop(0.25),
            Event::Killed { role: Role::Monolith, .. } => Impact::shake(1.0).stop(0.12).slow(0.5),
            Event::PhaseBegan { .. } => Impact::shake(0.8).stop(0.12),
            Event::Awoke { .. } | Event::Crashed { .. } => Impact::shake(0.65),
            Event::PartBroken { .. } => Impact::shake(0.6).stop(0.06),
            Event::Killed { .. } => Impact::shake(0.25),
            // Ploughing through a crowd would stutter if each ram stopped the clock.
            Event::Rammed { .. } if self.trauma > 0.3 => Impact::shake(0.45),
            Event::Rammed { .. } => Impact::shake(0.45).stop(0.04),
            Event::PowerReleased { .. } | Event::Revived { .. } => {
                Impact::shake(0.8).stop(0.1).slow(0.45)
            }
            Event::Exploded { harmless: false, team: Team::Player, .. } => Impact::shake(0.25),
            Event::Exploded { harmless: false, .. } => Impact::shake(0.45),
            Event::CoreShutdown { .. } => Impact::shake(0.9).stop(0.08),
            Event::RoomCleared { .. } => Impact::shake(0.4).slow(0.55),
            Event::RunEnded { outcome: Outcome::Defeat(_) } => {
                Impact::shake(1.0).stop(0.15).slow(0.7)
            }
            _ => return,
        };
        self.trauma = self.trauma.max(impact.trauma);
        clock.stop_for(impact.stop_seconds * fraction(settings.hit_stop));
        clock.slow_for(impact.slow_seconds * fraction(settings.hit_stop));
    }

    pub fn feel(&mut self, beat: Beat) {
        self.trauma = self.trauma.max(match beat {
            Beat::Landed(_) => 0.9,
            Beat::Detonated => 1.0,
        });
    }

    pub fn follow(
        &mut self,
        view: View<'_>,
        death: Option<Death>,
        blend: f32,
        dt: f32,
        settings: &Settings,
    ) {
        let player = view.player();
        let ease = |rate: f32| 1.0 - (-rate * dt).exp();
        self.time += dt;
        self.drone = player.position;
        let rumble = if death.is_some_and(|it| !it.has_detonated()) { WRECK_RUMBLE } else { 0.0 };
        self.trauma = (self.trauma - 2.2 * dt).max(rumble);
        self.hurt_flash = (self.hurt_flash - 2.5 * dt).max(0.0);
        self.kick = self.kick.lerp(Vec2::ZERO, ease(16.0));
        if player.core == CoreState::Online {
            self.lead = self.lead.lerp(Vec2::from_angle(player.facing) * LEAD, ease(4.0));
        }
        let wobble = |a: f32, b: f32| (self.time * a).sin() * 0.6 + (self.time * b).sin() * 0.4;
        let shake = vec2(wobble(71.0, 113.0), wobble(83.0, 101.0))
            * (STRONGEST_SHAKE * self.trauma.powi(2));

        if view.is_a_team() {
            self.stray = shake.capped(SIGHT_MARGIN) * fraction(settings.shake);
            return self.hold_the_team(view, death, blend, dt);
        }
        let position = player.previous.lerp(player.position, blend);
        let around = |point: Vec2| view.walls().view_around(point).centre();
        let stray = around(position + self.lead) - around(position) + self.kick + shake;
        self.centre = around(position);
        self.stray = stray.capped(SIGHT_MARGIN) * fraction(settings.shake);
        let wanted = reach_for_a_boss(view, death, view.walls().view_around(position));
        for (reach, wanted) in self.reach.iter_mut().zip(wanted) {
            // It makes room quickly and gives it back slowly, so that it does not pump.
            let towards = |now: f32, wanted: f32| {
                lerp(now, wanted, ease(if wanted > now { 12.0 } else { 0.9 }))
            };
            let eased = vec2(towards(reach.x, wanted.x), towards(reach.y, wanted.y));
            // The floor is sharpest with no zoom at all.
            *reach = if wanted == Vec2::ZERO && eased.length() < 0.5 { wanted } else { eased };
        }
    }

    /// It glides toward what it wants, but always holds all that the simulation frames.
    fn hold_the_team(&mut self, view: View<'_>, death: Option<Death>, blend: f32, dt: f32) {
        let ease = |rate: f32| 1.0 - (-rate * dt).exp();
        let frame = view.framing(blend);
        let wanted = widened(frame, reach_for_a_boss(view, death, frame));
        // Before the fight, the last stage may be of another room.
        let last = self.team_stage.filter(|_| view.report().ticks > Ticks::ZERO).unwrap_or(wanted);
        let width = lerp(last.w, wanted.w, ease(if wanted.w > last.w { 12.0 } else { 0.9 }));
        let size = VIEW_SIZE * (width.max(frame.w) / VIEW_SIZE.x).min(WIDEST_ZOOM);
        let spare = size - frame.size();
        let centres = Rect::around(frame.centre(), vec2(spare.x.max(0.0), spare.y.max(0.0)));
        let centre = centres.nearest(last.centre().lerp(wanted.centre(), ease(6.0)));
        self.team_stage = Some(Rect::around(centre, size));
    }
}

/// A stage of the screen's shape that reaches this much further: to the left and up, and to the right and down.
fn widened(stage: Rect, [before, after]: [Vec2; 2]) -> Rect {
    let needed = stage.size() + before + after;
    let size = VIEW_SIZE * f32::max(needed.x / VIEW_SIZE.x, needed.y / VIEW_SIZE.y);
    Rect::around(stage.centre() + (after - before) / 2.0, size)
}

/// What `usual` lacks on each side to keep a boss and the drone clear of its edges and of the HUD.
fn reach_for_a_boss(view: View<'_>, death: Option<Death>, usual: Rect) -> [Vec2; 2] {
    let living = view.enemies().find(|it| it.role == Role::Boss).map(|it| (it.position, it.radius));
    // It makes room before the boss comes, and keeps it until the wreck is gone.
    let is_boss = |kind| view.rules().enemy.get(kind).is_some_and(|it| it.role == Role::Boss);
    let coming = || view.markers().find(|it| is_boss(it.kind)).map(|it| (it.position, it.radius));
    let Some((at, radius)) = living.or(death.map(|it| (it.at, it.radius))).or_else(coming) else {
        return [Vec2::ZERO; 2];
    };
    let player = view.nearest_to(at).player();
    let air = vec2(40.0, HUD_CLEARANCE * (1.0 + WIDEST / 2.0));
    let [boss, drone] = [(at, BOSS_REACH * radius), (player.position, 2.0 * player.radius)]
        .map(|(at, reach)| Rect::around(at, (Vec2::splat(reach) + air) * 2.0));
    let lack = |by_boss: f32, by_drone: f32| by_boss.max(by_drone).max(0.0);
    let before =
        vec2(lack(usual.x - boss.x, usual.x - drone.x), lack(usual.y - boss.y, usual.y - drone.y));
    let after = vec2(
        lack(boss.right() - usual.right(), drone.right() - usual.right()),
        lack(boss.bottom() - usual.bottom(), drone.bottom() - usual.bottom()),
    );
    let both = before + after;
    let allowed =
        vec2((WIDEST * VIEW_SIZE.x / both.x).min(1.0), (WIDEST * VIEW_SIZE.y / both.y).min(1.0));
    [before, after].map(|it| vec2(it.x * allowed.x, it.y * allowed.y))
}
