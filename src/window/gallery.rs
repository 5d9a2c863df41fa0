//! Pictures of scenes and sprites, taken from the real window.

use macroquad::prelude as mq;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::bodies::{self, ENEMY_WIDTH, Pose};
use super::painter::Painter;
use super::picture::Picture;
use super::{open, window_size};
use crate::app::scenes::Scene;
use crate::art::{Font, Sprite, looks, palette};
use crate::balance::Tables;
use crate::math::{Rect, TICK_SECONDS, Vec2, vec2};
use crate::sim::VIEW_SIZE;

/// A name and a PNG file's bytes.
pub type Photo = (String, Vec<u8>);

pub fn photograph(
    scenes: Vec<Scene>,
    size: Vec2,
    with_sprite_sheet: bool,
) -> Result<Vec<Photo>, String> {
    open(size, false, async move |mut painter| {
        let mut photos = Vec::new();
        // The window may take a frame to reach its size.
        mq::next_frame().await;
        for mut scene in scenes {
            painter.make_room();
            wind_forward(&mut scene).draw(&mut painter, &scene.app);
            photos.push((scene.name, capture()?));
            mq::next_frame().await;
        }
        if with_sprite_sheet {
            painter.make_room();
            sprite_sheet(&mut painter);
            photos.push(("sprites".into(), capture()?));
            mq::next_frame().await;
            painter.make_room();
            bestiary(&mut painter);
            photos.push(("enemies".into(), capture()?));
        }
        Ok(photos)
    })
}

/// Plays a scene's frames without drawing them.
pub(super) fn wind_forward(scene: &mut Scene) -> Picture {
    let mut picture = Picture::new();
    for dt in std::iter::once(0.0).chain((0..scene.frames).map(|_| TICK_SECONDS)) {
        let cues = scene.app.frame(dt, window_size(), &[]);
        picture.advance(&scene.app, &cues, dt);
    }
    picture
}

fn sprite_sheet(painter: &mut Painter) {
    let names = crate::art::shipped_assets().sprites().names();
    let (window, count) = (window_size(), names.len() as f32);
    let columns = (count * window.x / window.y).sqrt().ceil();
    let cell = vec2(window.x / columns, window.y / (count / columns).ceil());
    let (side, font) = (cell.x.min(cell.y * 0.8) * 0.92, Font::body((cell.x / 9.5).round()));
    painter.begin(window, palette::FLOOR);
    painter.look(Vec2::ZERO, Vec2::ZERO, 1.0);
    for (index, name) in names.into_iter().enumerate() {
        let sprite = Sprite::named(name);
        let corner =
            vec2((index as f32 % columns) * cell.x, (index as f32 / columns).floor() * cell.y);
        painter.icon(
            sprite,
            Rect::around(corner + vec2(cell.x / 2.0, cell.y * 0.42), Vec2::splat(side)),
            palette::WHITE,
        );
        let pen = corner + vec2((cell.x - font.width(name)) / 2.0, cell.y * 0.94);
        painter.text(name, font, pen, palette::MUTED);
    }
    painter.finish();
}

/// Every enemy at its size in a fight, smallest first.
fn bestiary(painter: &mut Painter) {
    let (window, tables) = (window_size(), Tables::shipped());
    let mut enemies: Vec<_> = tables
        .rules()
        .enemy
        .iter()
        .map(|(_, name, it)| (it.radius.get() * ENEMY_WIDTH * looks().enemy(name).size, name))
        .collect();
    enemies.sort_by(|a, b| a.0.total_cmp(&b.0));
    painter.begin(window, palette::FLOOR);
    let sheet = VIEW_SIZE * 1.2;
    painter.look(sheet / 2.0, window / 2.0, (window.x / sheet.x).min(window.y / sheet.y));
    let (font, mut corner, mut tallest) = (Font::body(15.0), vec2(10.0, 10.0), 0.0);
    for (width, name) in enemies {
        let side = f32::max(width * 1.05, 110.0);
        if corner.x + side > sheet.x {
            corner = vec2(10.0, corner.y + tallest + 20.0);
        }
        let pose = Pose {
            facing: Vec2::RIGHT,
            ..Pose::idling(corner + Vec2::splat(side / 2.0), width, 0.0)
        };
        bodies::figure(painter, looks().enemy(name), &pose);
        painter.text(
            name,
            font,
            corner + vec2((side - font.width(name)) / 2.0, side + 6.0),
            palette::MUTED,
        );
        (corner.x, tallest) = (corner.x + side, side);
    }
    painter.finish();
}

fn capture() -> Result<Vec<u8>, String> {
    let screen = mq::get_screen_data();
    let rows = screen.bytes.chunks(4 * usize::from(screen.width)).rev();
    let opaque =
        rows.flat_map(|row| row.chunks(4)).flat_map(|it| [it[0], it[1], it[2], u8::MAX]).collect();
    let pixels = IntSize::from_wh(screen.width.into(), screen.height.into())
        .and_then(|it| Pixmap::from_vec(opaque, it));
    pixels.ok_or("the window has no pixels")?.encode_png().map_err(|error| error.to_string())
}
