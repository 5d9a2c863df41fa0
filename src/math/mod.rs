//! Arithmetic that gives the same bits on every processor.
//!
//! Only `+ - * /` and `sqrt` are used on floats; trigonometry comes from `libm`.

mod rect;
mod ticks;
mod vec2;

pub use rect::Rect;
pub use ticks::{TICK_SECONDS, TICKS_PER_SECOND, Ticks};
pub use vec2::{Vec2, vec2};

use std::f32::consts::{PI, TAU};

pub fn lerp(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

/// The shortest signed turn from one angle to another, in radians.
pub fn turn_between(from: f32, to: f32) -> f32 {
    let turn = to - from;
    turn - TAU * ((turn + PI) / TAU).floor()
}

/// How far along `path` (0 to 1) a point starting at `from` first comes within `radius` of `centre`.
pub fn sweep(from: Vec2, path: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    let offset = from - centre;
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(path);
    let discriminant = closing * closing - path.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let part = (closing - discriminant.sqrt()) / path.length_squared();
    (part <= 1.0).then_some(part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_finds_the_near_edge_and_ignores_what_lies_behind() {
        let path = vec2(100.0, 0.0);
        assert_eq!(sweep(Vec2::ZERO, path, vec2(60.0, 0.0), 10.0), Some(0.5));
        assert_eq!(sweep(Vec2::ZERO, path, vec2(-60.0, 0.0), 10.0), None);
        assert_eq!(sweep(Vec2::ZERO, path, vec2(60.0, 11.0), 10.0), None);
    }

    #[test]
    fn a_turn_takes_the_short_way_round() {
        assert!((turn_between(0.1, TAU - 0.1) + 0.2).abs() < 1e-5);
        assert!((turn_between(5.0 * TAU, 1.0) - 1.0).abs() < 1e-4);
    }
}
