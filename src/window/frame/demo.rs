//! A card's live scene, drawn as a fight is, inside a box of the page.

use super::fight::Action;
use crate::app::{App, Demo, Shape};
use crate::art::palette;
use crate::balance::schema::Card;
use crate::math::{Rect, Vec2};
use crate::window::fx::{Allowance, Effects};
use crate::window::gfx::{Painter, Shader};
use crate::window::room::Scenery;

/// What the window keeps for one lap of a scene.
pub struct DemoLap {
    of: (Card, u32),
    scenery: Scenery,
    effects: Effects,
}

impl DemoLap {
    /// Goes on from `last` if that is of the same lap.
    pub fn follow(last: Option<Self>, app: &App, allowance: Allowance) -> Option<Self> {
        let demo = app.demo()?;
        let view = demo.run.view();
        let of = (demo.card, demo.lap);
        let mut lap = last.filter(|it| it.of == of).unwrap_or_else(|| Self {
            of,
            scenery: Scenery::of_room(view, app.assets()),
            effects: Effects::new(app.assets(), allowance),
        });
        demo.events.iter().for_each(|event| lap.effects.show(event, view));
        lap.effects.advance(view, demo.clock.blend(), demo.clock.elapsed);
        Some(lap)
    }

    /// Leaves the camera on the canvas, as it finds it.
    pub fn draw(&self, painter: &mut Painter, app: &App, opacity: f32) {
        let item = app.draw_list().items.iter().find(|it| matches!(it.shape, Shape::Demo(_)));
        let Some((demo, frame)) = app.demo().zip(item.map(|it| it.rect)) else { return };
        let viewport = app.viewport();
        let stage = demo.stage();
        let pixel = frame.centre() * viewport.canvas_scale();
        let zoom = f32::max(frame.w / stage.w, frame.h / stage.h) * viewport.canvas_scale();

        painter.clip_to(Some(frame));
        // At the fight's own scale, the atlas has most of the sprites already.
        painter.set_camera(stage.centre(), pixel, viewport.world_scale());
        painter.set_zoomed_camera(stage.centre(), pixel, zoom);
        self.draw_stage(painter, app, demo, stage);
        painter.set_camera(Vec2::ZERO, Vec2::ZERO, viewport.canvas_scale());
        painter.set_shader(Shader::Blended);
        painter.rect(frame, palette::VOID.faded(1.0 - opacity * demo.presence()));
        painter.reset();
        painter.clip_to(None);
    }

    fn draw_stage(&self, painter: &mut Painter, app: &App, demo: &Demo, stage: Rect) {
        // The one bake holds the room behind the page, so this floor is painted in each frame.
        painter.rect(stage, palette::BLACK);
        if app.settings().high_contrast {
            self.scenery.paint_starkly(painter, stage);
        } else {
            self.scenery.paint(painter, stage);
        }
        let context = self.effects.context(demo.run.view(), app.settings(), demo.clock.blend());
        Action { scenery: &self.scenery, effects: &self.effects }.draw(painter, context, true);
    }
}
