//! How the fight and the menus map onto the window's real pixels.

use crate::math::{Rect, Vec2, vec2};
use crate::sim::VIEW_SIZE;

/// Every screen is laid out to fit in this many units; a wider or taller window has more.
pub const SMALLEST_CANVAS: Vec2 = vec2(960.0, 720.0);

/// The same for a touch screen. It has fewer, so that each is larger.
pub const TOUCH_CANVAS: Vec2 = vec2(960.0, 540.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub window: Vec2,
    pub is_touched: bool,
}

impl Viewport {
    pub fn new(window: Vec2) -> Self {
        Self { window: vec2(window.x.max(16.0), window.y.max(16.0)), is_touched: false }
    }

    /// A touch screen that is held the wrong way.
    pub fn is_upright(self) -> bool {
        self.is_touched && self.window.y > self.window.x
    }

    fn fit(self, size: Vec2) -> f32 {
        (self.window.x / size.x).min(self.window.y / size.y)
    }

    /// Real pixels for each unit of a menu.
    pub fn canvas_scale(self) -> f32 {
        self.fit(if self.is_touched { TOUCH_CANVAS } else { SMALLEST_CANVAS })
    }

    pub fn canvas(self) -> Rect {
        let size = self.window / self.canvas_scale();
        Rect::new(0.0, 0.0, size.x, size.y)
    }

    /// Real pixels for each pixel of a room. Every window shows the same stretch of the fight.
    pub fn world_scale(self) -> f32 {
        self.fit(VIEW_SIZE)
    }

    /// `stage` is the part of the room that is on screen.
    pub fn to_world(self, pixel: Vec2, stage: Rect) -> Vec2 {
        stage.centre() + (pixel - self.window / 2.0) * (stage.w / VIEW_SIZE.x) / self.world_scale()
    }
}
