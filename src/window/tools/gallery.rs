//! Pictures of scenes and sprites, taken from the real window.

use macroquad::miniquad::gl;
use macroquad::prelude as mq;
use resvg::tiny_skia::{IntSize, Pixmap};

use crate::app::scenes::Scene;
use crate::art::{Assets, Font, Looks, Sprite, palette};
use crate::balance::Tables;
use crate::math::{Rect, TICK_SECONDS, Vec2, vec2};
use crate::sim::VIEW_SIZE;
use crate::window::frame::Renderer;
use crate::window::gfx::Painter;
use crate::window::platform::{self, WindowOptions, window_size};
use crate::window::world::bodies::ENEMY_WIDTH;
use crate::window::world::figure::{self, Pose};

const NO_PIXELS: &str = "the window has no pixels";

/// A name and a PNG file's bytes.
pub type Photo = (String, Vec<u8>);

/// The pictures of a strip are this many frames apart.
const STRIP_STEP: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Shoot {
    pub size: Vec2,
    /// With more than one, each scene gives a numbered strip.
    pub frames: u32,
    pub has_sprite_sheet: bool,
}

impl Shoot {
    pub const STILL: Self = Self { size: VIEW_SIZE, frames: 1, has_sprite_sheet: false };
}

pub fn photograph(assets: Assets, scenes: Vec<Scene>, shoot: Shoot) -> Result<Vec<Photo>, String> {
    platform::open(WindowOptions::new(shoot.size, &assets), async move |_| {
        let mut painter = Painter::new(&assets)?;
        let mut photos = Vec::new();
        // The window may take a frame to reach its size.
        mq::next_frame().await;
        for mut scene in scenes {
            painter.make_room();
            let mut renderer = Renderer::for_pictures(&painter);
            wind_forward(&mut scene, &mut renderer);
            for frame in 1..=shoot.frames {
                renderer.draw(&mut painter, &scene.app);
                let number = if shoot.frames > 1 { format!("-{frame:02}") } else { String::new() };
                photos.push((scene.name.clone() + &number, capture()?));
                mq::next_frame().await;
                (0..STRIP_STEP).for_each(|_| play_frame(&mut scene, &mut renderer, TICK_SECONDS));
            }
        }
        if shoot.has_sprite_sheet {
            painter.make_room();
            sprite_sheet(&mut painter, &assets);
            photos.push(("sprites".into(), capture()?));
            mq::next_frame().await;
            painter.make_room();
            bestiary(&mut painter, assets.looks());
            photos.push(("enemies".into(), capture()?));
        }
        Ok(photos)
    })
}

/// Plays a scene's frames without drawing them.
fn wind_forward(scene: &mut Scene, renderer: &mut Renderer) {
    play_frame(scene, renderer, 0.0);
    (0..scene.frames).for_each(|_| play_frame(scene, renderer, TICK_SECONDS));
    scene.give_command();
    play_frame(scene, renderer, 0.0);
}

fn play_frame(scene: &mut Scene, renderer: &mut Renderer, dt: f32) {
    let cues = scene.app.frame(dt, window_size(), &[]);
    renderer.advance(&scene.app, &cues, dt);
}

fn begin_sheet(painter: &mut Painter) {
    painter.begin(window_size());
    painter.set_camera(Vec2::ZERO, Vec2::ZERO, 1.0);
    painter.rect(painter.visible(), palette::FLOOR);
}

fn sprite_sheet(painter: &mut Painter, assets: &Assets) {
    let names = assets.sprites().names();
    let window = window_size();
    let count = names.len() as f32;
    let columns = (count * window.x / window.y).sqrt().ceil();
    let cell = vec2(window.x / columns, window.y / (count / columns).ceil());
    let side = cell.x.min(cell.y * 0.8) * 0.92;
    let font = Font::body((cell.x / 9.5).round());
    begin_sheet(painter);
    for (index, name) in names.into_iter().enumerate() {
        let sprite = Sprite::named(name);
        let corner =
            vec2((index as f32 % columns) * cell.x, (index as f32 / columns).floor() * cell.y);
        painter.icon(
            sprite,
            Rect::around(corner + vec2(cell.x / 2.0, cell.y * 0.42), Vec2::splat(side)),
            palette::WHITE,
        );
        let pen = corner + vec2((cell.x - painter.text_width(name, font)) / 2.0, cell.y * 0.94);
        painter.text(name, font, pen, palette::MUTED);
    }
    painter.submit();
}

/// Every enemy at its size in a fight, smallest first.
fn bestiary(painter: &mut Painter, looks: &Looks) {
    let window = window_size();
    let tables = Tables::shipped();
    let mut enemies: Vec<_> = tables
        .rules()
        .enemy
        .iter()
        .map(|(_, name, it)| (it.radius.get() * ENEMY_WIDTH * looks.enemy(name).size, name))
        .collect();
    enemies.sort_by(|a, b| a.0.total_cmp(&b.0));
    begin_sheet(painter);
    let sheet = VIEW_SIZE * 1.2;
    painter.set_camera(sheet / 2.0, window / 2.0, (window.x / sheet.x).min(window.y / sheet.y));
    let font = Font::body(15.0);
    let mut corner = vec2(10.0, 10.0);
    let mut tallest = 0.0;
    for (width, name) in enemies {
        let side = f32::max(width * 1.05, 110.0);
        if corner.x + side > sheet.x {
            corner = vec2(10.0, corner.y + tallest + 20.0);
        }
        let pose = Pose::resting(corner + Vec2::splat(side / 2.0), width, 0.0);
        figure::draw(painter, looks.enemy(name), pose);
        let pen = corner + vec2((side - painter.text_width(name, font)) / 2.0, side + 6.0);
        painter.text(name, font, pen, palette::MUTED);
        corner.x += side;
        tallest = side;
    }
    painter.submit();
}

/// macroquad's `get_screen_data` gives black under OpenGL ES, which is what Wayland gets.
fn capture() -> Result<Vec<u8>, String> {
    let window = window_size();
    let size = IntSize::from_wh(window.x as u32, window.y as u32).ok_or(NO_PIXELS)?;
    let row = 4 * size.width() as usize;
    let mut bytes = vec![0u8; row * size.height() as usize];
    // SAFETY: nothing else holds macroquad's context, and the buffer has four bytes for each pixel.
    unsafe {
        mq::get_internal_gl().flush();
        gl::glReadPixels(
            0,
            0,
            size.width() as i32,
            size.height() as i32,
            gl::GL_RGBA,
            gl::GL_UNSIGNED_BYTE,
            bytes.as_mut_ptr().cast(),
        );
    }
    let pixels = bytes.chunks(row).rev().flat_map(|row| row.chunks(4));
    let opaque = pixels.flat_map(|it| [it[0], it[1], it[2], u8::MAX]).collect();
    let picture = Pixmap::from_vec(opaque, size).ok_or(NO_PIXELS)?;
    picture.encode_png().map_err(|error| error.to_string())
}
