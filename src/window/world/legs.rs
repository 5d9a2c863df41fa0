//! Legs that step by the distance walked, so that a foot stays put while it is down.

use super::figure::Pose;
use crate::art::{CANVAS, Colour, Legs, Sprite};
use crate::math::{Vec2, vec2};
use crate::window::gfx::{Painter, SpriteQuad};

/// A limb's sprite has its joints this far apart, as a share of its canvas.
const SPAN: f32 = 0.75;
/// Each bone's length, as a share of the way from the hip to the resting foot.
const BONE: f32 = 0.6;
/// Below this speed the feet come to rest.
const WALKING_SPEED: f32 = 40.0;
/// Steps grow no quicker than this many a second. Faster bodies skid.
const SKIDDING_SPEED: f32 = 420.0;

/// Where a foot is along its step, from -0.5 to 0.5, and how high it is lifted.
fn step(phase: f32) -> (f32, f32) {
    let half = 2.0 * phase.fract();
    if half < 1.0 { (0.5 - half, 0.0) } else { (half - 1.5, 4.0 * (half - 1.0) * (2.0 - half)) }
}

/// `hull` is where the body has leaned to. The feet stay under its true place.
pub fn draw(painter: &mut Painter, legs: &Legs, pose: &Pose, hull: Vec2, colour: Colour) {
    let unit = pose.width * pose.scale / CANVAS;
    let facing = Vec2::from_angle(pose.motion.heading);
    let speed = pose.motion.velocity.length();
    let pace =
        (speed / WALKING_SPEED).min(1.0) * (SKIDDING_SPEED / speed.max(SKIDDING_SPEED)).powi(2);
    let stride = legs.stride.max(1.0) * unit;
    for (index, leg) in legs.each.iter().enumerate() {
        for (side, flank) in [1.0, -1.0].into_iter().enumerate() {
            let placed = |point: Vec2| (vec2(point.x, point.y * flank) * unit).rotated(facing);
            // Neighbours are always half a step apart.
            let (along, lift) =
                step(pose.motion.walked / (2.0 * stride) + 0.5 * (index + side) as f32);
            let hip = hull + placed(leg.hip);
            let rest = pose.at + placed(leg.foot) * (1.0 + 0.12 * pose.motion.wind_up);
            let foot = (rest + pose.motion.velocity.unit() * (along * stride * pace))
                .lerp(hip, 0.14 * lift * pace);
            let bone = BONE * unit * leg.hip.distance(leg.foot);
            // Knees point away from the middle of the body's length.
            let bend = flank * if leg.foot.x >= leg.hip.x { -1.0 } else { 1.0 };
            let jut = (bone * bone - (foot - hip).length_squared() / 4.0).max(0.0).sqrt();
            let knee = hip.lerp(foot, 0.5) + (foot - hip).unit().perpendicular() * (bend * jut);
            let width = limb_width(legs, pose.width);
            for (sprite, ends) in [(legs.lower, [knee, foot]), (legs.upper, [hip, knee])] {
                painter.sprite(
                    SpriteQuad { is_inked: pose.is_inked, ..limb(sprite, ends, width) }
                        .tinted(colour.shaded(0.66).times(pose.tint)),
                );
            }
        }
    }
}

/// The width at which a body's limbs are kept in the atlas.
pub fn limb_width(legs: &Legs, body_width: f32) -> f32 {
    (body_width * 0.3 * legs.girth).round()
}

pub fn limb(sprite: Sprite, [from, to]: [Vec2; 2], width: f32) -> SpriteQuad {
    let quad =
        SpriteQuad::new(sprite, from.lerp(to, 0.5), width).facing((to - from).unit_or(Vec2::RIGHT));
    quad.stretched(from.distance(to) / (SPAN * width), 1.0)
}

#[cfg(test)]
mod tests {
    use super::step;

    #[test]
    fn a_foot_that_is_down_does_not_slide() {
        let on_the_floor = |walked: f32| walked + step(walked / 2.0).0;
        assert!([0.1, 0.5, 0.9].iter().all(|walked| (on_the_floor(*walked) - 0.5).abs() < 1e-6));
        assert!(step(0.75).1 > 0.9 && (on_the_floor(2.1) - 2.5).abs() < 1e-6);
    }
}
