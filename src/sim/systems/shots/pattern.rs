//! Flying a weapon's pattern: step by step a shot turns, curves, changes speed and at last may split.

use super::flight::may_seek;
use super::impact;
use crate::balance::schema::{Face, Step};
use crate::math::{TICK_SECONDS, Vec2, lerp};
use crate::sim::arena::{SIGHT_MARGIN, Team};
use crate::sim::combat::Combat;
use crate::sim::state::{Figure, Flight, Shot, Trajectory};

/// One tick of it. `pace` is how much of a tick passes for this shot.
pub fn follow(combat: &mut Combat<'_>, shot: &mut Shot, mut figure: Figure, pace: f32) {
    let weapon = &combat.tick.rules.weapon[shot.payload.weapon];
    let Some(step) = weapon.pattern.get(usize::from(figure.step)) else {
        shot.payload.trajectory = Trajectory::Straight;
        // Back to the plain flight loop, unless something else needs it guided.
        shot.flight.is_guided = shot.payload.is_armed || !weapon.trail.is_empty();
        return;
    };
    if figure.age == 0.0 && pace > 0.0 {
        begin(combat, shot, figure, step);
    }

    let flight = &mut shot.flight;
    let left = (step.ticks() - figure.age).max(f32::MIN_POSITIVE);
    turn(flight, figure.turn(step.curve_degrees_per_second.radians()) * TICK_SECONDS * pace);
    if let Some(speed) = step.speed {
        flight.speed = lerp(flight.speed, speed.get(), (pace / left).min(1.0)).max(0.0);
    }

    figure.age += pace;
    if figure.age >= step.ticks() {
        figure = Figure { step: figure.step + 1, age: 0.0, ..figure };
        if let Some(split) = step.split.as_ref().filter(|_| !flight.is_spent()) {
            flight.range_left = 0.0;
            if !is_unseen_threat(combat, flight) {
                combat.split_into(shot, split.id);
            }
            // It has not missed: its volley goes on for it.
            shot.payload.has_hit = true;
            impact::end(combat, shot);
        }
    }
    shot.payload.trajectory = Trajectory::Pattern(figure);
}

fn begin(
    combat: &mut Combat<'_>,
    Shot { flight, payload }: &mut Shot,
    figure: Figure,
    step: &Step,
) {
    let sudden_turn = figure.turn(step.turn_degrees.radians());
    if (step.face.is_some() || sudden_turn != 0.0) && is_unseen_threat(combat, flight) {
        flight.range_left = 0.0;
        return;
    }
    match step.face {
        None => {}
        Some(Face::Aim) => flight.direction = Vec2::from_angle(figure.aim),
        Some(Face::Foe) => {
            let at = flight.position;
            let range = combat.tick.rules.weapon[payload.weapon].range.get();
            if combat.spend_search(at, at, range)
                && let Some(foe) = combat.grid.nearest(at, range, |it| may_seek(flight, it))
            {
                flight.direction = (foe.position - at).unit_or(flight.direction);
            }
        }
    }
    turn(flight, sudden_turn);
}

fn turn(flight: &mut Flight, radians: f32) {
    if radians != 0.0 {
        flight.direction = flight.direction.rotated(Vec2::from_angle(radians)).unit();
    }
}

/// No attack comes from off screen, so a hostile shot that would begin one there ends instead.
fn is_unseen_threat(combat: &Combat<'_>, flight: &Flight) -> bool {
    let screen = combat.field.facts.sight.inset(-SIGHT_MARGIN);
    flight.team == Team::Hostile && !screen.contains(flight.position)
}
