//! The window: macroquad's devices in, pixels out. No rule of the game lives here.

#[cfg(not(target_arch = "wasm32"))]
pub mod benchmark;
mod bodies;
mod console;
mod debug;
mod devices;
mod effects;
mod fight;
mod floor;
#[cfg(not(target_arch = "wasm32"))]
pub mod gallery;
mod hangar;
mod ink;
#[cfg(target_os = "linux")]
mod keymap;
mod pages;
mod painter;
mod particles;
mod picture;
mod reactions;
mod signs;
mod warnings;
mod water;

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{self, conf};
use macroquad::prelude as mq;

use console::Console;
use painter::{BATCH_VERTICES, Painter};

use crate::app::App;
use crate::art::Sprite;
use crate::math::{Vec2, vec2};
use crate::progress::Day;
use crate::sim::VIEW_SIZE;

const NO_DISPLAY: &str = "cannot open a window, because there is no display; \
    `simulate`, `verify`, `inspect` and `balance` need none";

/// Why play has ended without the player asking.
#[derive(Debug)]
pub enum Stop {
    NoWindow(String),
    /// With what was saved, and where.
    Crash(String),
}

/// Plays until the app quits. `each_frame` may change the app, as hot reload does.
pub fn play(
    mut app: App,
    windowed: bool,
    mut each_frame: impl FnMut(&mut App) + 'static,
) -> Result<(), Stop> {
    let played = open(VIEW_SIZE, app.settings().fullscreen && !windowed, async move |painter| {
        let (mut console, mut played) = (Console::new(painter, &app), Ok(()));
        while played.is_ok() && !app.wants_to_quit() {
            played = app.guarded(|app| {
                each_frame(app);
                console.frame(app);
            });
            mq::next_frame().await;
        }
        Ok(played)
    });
    played.map_err(Stop::NoWindow)?.map_err(Stop::Crash)
}

pub fn today() -> Day {
    Day::at(miniquad::date::now())
}

/// Without a display miniquad would panic.
pub fn check_display() -> Result<(), String> {
    // The connection stays open, because a server may reset when its last client leaves.
    #[cfg(target_os = "linux")]
    std::mem::forget(keymap::Keymap::open().ok_or(NO_DISPLAY)?);
    Ok(())
}

/// In real pixels.
fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height)
}

/// Opens the window, runs `body` in it, and closes it.
fn open<T: 'static>(
    size: Vec2,
    fullscreen: bool,
    body: impl AsyncFnOnce(Painter) -> Result<T, String> + 'static,
) -> Result<T, String> {
    check_display()?;
    let miniquad_conf = conf::Conf {
        window_title: "Ten Rounds".into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        platform: conf::Platform { linux_wm_class: "ten-rounds", ..Default::default() },
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: BATCH_VERTICES,
        draw_call_index_capacity: BATCH_VERTICES / 4 * 6,
        ..miniquad_conf.into()
    };
    let result = Rc::new(RefCell::new(Err(NO_DISPLAY.to_owned())));
    let slot = result.clone();
    macroquad::Window::from_config(conf, async move {
        let outcome = match Painter::new() {
            Ok(painter) => body(painter).await,
            Err(cause) => Err(cause),
        };
        #[cfg(target_arch = "wasm32")]
        outcome.as_ref().err().inspect(|cause| crate::browser::tell("fail", cause, &[]));
        *slot.borrow_mut() = outcome;
    });
    result.replace(Err(String::new()))
}

fn icon() -> Option<conf::Icon> {
    fn pixels<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
        crate::art::shipped_assets()
            .sprites()
            .render(Sprite::named("window_icon"), side)?
            .take_demultiplied()
            .try_into()
            .ok()
    }
    Some(conf::Icon { small: pixels(16)?, medium: pixels(32)?, big: pixels(64)? })
}
