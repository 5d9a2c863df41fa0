//! The designer's overlay: hit circles, each enemy's state, and frame times.

use std::collections::VecDeque;

use super::backdrop::look_at;
use crate::app::App;
use crate::art::{Font, palette};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::Painter;

const KEPT_FRAMES: usize = 120;
const FONT: Font = Font::body(13.0);

#[derive(Default)]
pub struct FrameTimes(VecDeque<f32>);

impl FrameTimes {
    pub fn note(&mut self, seconds: f32) {
        self.0.truncate(KEPT_FRAMES - 1);
        self.0.push_front(seconds * 1000.0);
    }
}

pub fn draw(painter: &mut Painter, app: &App, times: &FrameTimes, is_high: bool) {
    let viewport = app.viewport();
    let mut lines = vec!["F3 hide · F4 step one tick · F5 run".to_owned()];
    if let Some(session) = app.session() {
        let view = session.run.view();
        let player = view.player();
        look_at(painter, viewport, session.camera.stage());
        let enemies = view.enemies().map(|enemy| (enemy.position, enemy.radius));
        let shots = view.shots().map(|shot| (shot.position, shot.radius));
        for (at, radius) in enemies.chain(shots).chain([(player.position, player.radius)]) {
            painter.ring(at, radius, 1.5, palette::HEALTH);
        }
        for enemy in view.enemies() {
            let text = format!("{} {:.0}", enemy.state, enemy.health.ceil());
            let pen =
                enemy.position + vec2(-painter.text_width(&text, FONT) / 2.0, enemy.radius + 20.0);
            painter.text(&text, FONT, pen, palette::HEALTH);
        }
        lines.push(format!(
            "tick {} · {} enemies · heat {:.0}",
            view.tick().0,
            view.enemies().count(),
            player.heat
        ));
    }
    let worst = times.0.iter().copied().fold(0.0, f32::max);
    let mean = times.0.iter().sum::<f32>() / times.0.len().max(1) as f32;
    let quality = if is_high { "High" } else { "Low" };
    lines.push(format!("frame {mean:.1} ms, worst {worst:.1} ms, {quality}"));

    painter.set_camera(Vec2::ZERO, Vec2::ZERO, viewport.canvas_scale());
    let panel = Rect::new(12.0, viewport.canvas().bottom() - 124.0, 256.0, 112.0);
    painter.rect(panel, palette::BLACK.faded(0.75));
    for (index, line) in lines.iter().enumerate() {
        painter.text(
            line,
            FONT,
            panel.corner() + vec2(8.0, 18.0 + 17.0 * index as f32),
            palette::TEXT,
        );
    }
    for (age, millis) in times.0.iter().enumerate() {
        let height = millis.min(44.0);
        let x = panel.right() - 10.0 - 2.0 * age as f32;
        let colour = if *millis > 20.0 { palette::HEAT } else { palette::HEALTH };
        painter.rect(Rect::new(x, panel.bottom() - 6.0 - height, 1.5, height), colour);
    }
}
