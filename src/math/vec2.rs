use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A point or a direction in pixels. `x` grows to the right and `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

/// Shorthand for a [`Vec2`].
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub const ZERO: Self = vec2(0.0, 0.0);
    pub const RIGHT: Self = vec2(1.0, 0.0);

    pub const fn splat(both: f32) -> Self {
        vec2(both, both)
    }

    /// The unit vector `radians` clockwise from [`Vec2::RIGHT`].
    pub fn from_angle(radians: f32) -> Self {
        vec2(libm::cosf(radians), libm::sinf(radians))
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// This direction at length one, or `fallback` if it is too short to have one.
    pub fn unit_or(self, fallback: Self) -> Self {
        let length = self.length();
        if length > 1e-4 { self / length } else { fallback }
    }

    /// This direction at length one, or zero.
    pub fn unit(self) -> Self {
        self.unit_or(Self::ZERO)
    }

    /// Shortened to `longest` if it is longer.
    pub fn capped(self, longest: f32) -> Self {
        let squared = self.length_squared();
        if squared > longest * longest { self * (longest / squared.sqrt()) } else { self }
    }

    /// Zero if there are none.
    pub(crate) fn mean(points: impl IntoIterator<Item = Self>) -> Self {
        let add = |(sum, count): (Self, f32), point| (sum + point, count + 1.0);
        let (sum, count) = points.into_iter().fold((Self::ZERO, 0.0), add);
        sum / count.max(1.0)
    }

    /// A quarter turn clockwise.
    pub(crate) fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Turned by the angle of the unit vector `turn`.
    pub fn rotated(self, turn: Self) -> Self {
        self * turn.x + self.perpendicular() * turn.y
    }

    pub fn lerp(self, to: Self, part: f32) -> Self {
        self + (to - self) * part
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        vec2(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
