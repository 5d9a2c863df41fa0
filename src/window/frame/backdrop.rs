//! The room behind everything, by whichever means the driver and the settings leave.

use std::rc::{Rc, Weak};

use crate::app::Viewport;
use crate::art::palette;
use crate::math::Rect;
use crate::sim::VIEW_SIZE;
use crate::window::gfx::{Painter, Shader, SpriteQuad, corners_of};
use crate::window::room::{Bake, Ground, Scenery};

/// While a new room is hidden, a frame paints no more of it than this.
const CHUNKS_IN_A_FRAME: usize = 3;
const FADE_SECONDS: f32 = 0.18;
/// With no bake to keep them, only the latest marks are drawn.
const MOST_LOOSE_MARKS: usize = 60;

#[derive(Default)]
pub struct Backdrop {
    /// For a picture, which must not catch the room half painted.
    pub is_instant: bool,
    /// For high contrast.
    pub is_stark: bool,
    bake: Bake,
    shown: Weak<Scenery>,
    /// From 0 while a new room is being painted, to 1.
    presence: f32,
    is_whole: bool,
}

impl Backdrop {
    pub fn advance(&mut self, dt: f32) {
        self.presence = (self.presence + f32::from(self.is_whole) * dt / FADE_SECONDS).min(1.0);
    }

    /// Nothing is being done that ordinary frames do not do.
    pub fn is_settled(&self) -> bool {
        self.presence >= 1.0
    }

    /// For a room that something else has hidden while it was painted.
    pub fn reveal(&mut self) {
        self.presence = 1.0;
    }

    /// Paints what `stage` lacks. Returns whether it can be shown. The camera must be set afterwards.
    pub fn prepare(
        &mut self,
        painter: &mut Painter,
        scenery: &Rc<Scenery>,
        marks: &[SpriteQuad],
        stage: Rect,
        scale: f32,
    ) -> bool {
        if self.shown.as_ptr() != Rc::as_ptr(scenery) {
            self.shown = Rc::downgrade(scenery);
            self.presence = f32::from(self.is_instant);
        }
        self.is_whole = self.is_stark || painter.is_basic() || {
            let most = if self.presence > 0.0 { usize::MAX } else { CHUNKS_IN_A_FRAME };
            self.bake.turn_to(painter, scenery, scale);
            self.bake.update(painter, stage, marks, most)
        };
        self.is_whole
    }

    pub fn draw(&self, painter: &mut Painter, ground: Ground<'_>, marks: &[SpriteQuad]) {
        if self.is_stark {
            ground.scenery.paint_starkly(painter, ground.stage);
        } else if painter.is_basic() {
            ground.scenery.paint(painter, ground.stage);
            marks.iter().rev().take(MOST_LOOSE_MARKS).for_each(|mark| painter.sprite(*mark));
        } else {
            ground.draw(painter);
        }
    }

    pub fn draw_fade(&self, painter: &mut Painter, stage: Rect) {
        if self.presence < 1.0 {
            painter.set_shader(Shader::Blended);
            painter.rect(stage, palette::BLACK.faded(1.0 - self.presence));
            painter.reset();
        }
    }
}

/// A wider or taller window shows no more than `stage`: the rest of it is a frame.
pub fn draw_surround(painter: &mut Painter, stage: Rect) {
    let all = painter.visible();
    let spare = (all.size() - stage.size()) / 2.0;
    if spare.x.max(spare.y) >= 1.0 {
        painter.set_shader(Shader::Opaque);
        let bars = if spare.x > spare.y {
            [Rect { w: spare.x, ..all }, Rect { x: stage.right(), w: spare.x + 1.0, ..all }]
        } else {
            [Rect { h: spare.y, ..all }, Rect { y: stage.bottom(), h: spare.y + 1.0, ..all }]
        };
        bars.into_iter().for_each(|bar| painter.rect(bar, palette::VOID.shaded(0.6)));
        painter.reset();
        for (gap, width, strength) in [(1.0, 2.0, 1.0), (12.0, 1.0, 0.5)] {
            painter.outline(&corners_of(stage.inset(-gap)), width, palette::WALL.faded(strength));
        }
    }
}

/// Puts `stage` on the window. Sprites keep their size in the atlas however far it is zoomed out.
pub fn look_at(painter: &mut Painter, viewport: Viewport, stage: Rect) {
    let scale = viewport.world_scale();
    painter.set_camera(stage.centre(), viewport.window / 2.0, scale);
    painter.set_zoomed_camera(stage.centre(), viewport.window / 2.0, scale * VIEW_SIZE.x / stage.w);
}
