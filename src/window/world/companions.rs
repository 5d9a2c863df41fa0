//! The allies that follow the drone.

use super::DrawContext;
use super::bodies::Bodies;
use super::figure::{Figure, Pose};
use crate::window::gfx::Painter;

/// A companion has no hit circle to be sized by. This is about two thirds of a drone.
const WIDTH: f32 = 64.0;

impl Bodies<'_> {
    pub fn draw_companions(&self, painter: &mut Painter) {
        let DrawContext { view, looks, visuals, motions, blend, time, .. } = self.context;
        for companion in view.companions() {
            let look = looks.companion(companion.kind);
            let at = companion.previous.lerp(companion.position, blend);
            let pose = Pose {
                aim: companion.facing,
                motion: motions.of(companion.id),
                ..Pose::resting(at, WIDTH * look.size, time + companion.id.0 as f32 * 1.7)
            };
            let figure = Figure::new(look, visuals.rig(look.sprite), pose);
            figure.draw_shadow(painter);
            figure.draw(painter);
        }
    }
}
