use serde::{Deserialize, Serialize};

use super::{Vec2, vec2};

/// An upright rectangle: its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    /// The smallest that holds these points.
    pub fn holding(points: &[Vec2]) -> Self {
        let ends = |pick: fn(f32, f32) -> f32| {
            let both = |a: Vec2, b: Vec2| vec2(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(both).unwrap_or_default()
        };
        let (least, most) = (ends(f32::min), ends(f32::max));
        Self::new(least.x, least.y, most.x - least.x, most.y - least.y)
    }

    pub fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + self.size() / 2.0
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size() - Vec2::splat(2.0 * margin))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The point of this rectangle that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        vec2(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }
}
