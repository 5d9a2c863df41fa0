//! The window: macroquad's devices in, pixels out. No rule of the game lives here.

#[cfg(not(target_arch = "wasm32"))]
pub mod benchmark;
mod bodies;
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

use devices::Devices;
use painter::{BATCH_VERTICES, Painter};
use picture::Picture;

use crate::app::{App, Cue, Errand};
use crate::art::Sprite;
use crate::audio::Director;
use crate::math::{Vec2, vec2};
use crate::progress::Day;
use crate::sim::VIEW_SIZE;

const NO_DISPLAY: &str = "cannot open a window, because there is no display; \
    `simulate`, `verify`, `inspect` and `balance` need none";

/// Plays until the app quits. `each_frame` may change the app, as hot reload does.
pub fn play(
    mut app: App,
    windowed: bool,
    mut each_frame: impl FnMut(&mut App) + 'static,
) -> Result<(), String> {
    let mut wanted_fullscreen = app.settings().fullscreen;
    open(VIEW_SIZE, wanted_fullscreen && !windowed, async move |mut painter| {
        let (mut devices, mut picture, mut sound) =
            (Devices::new(), Picture::new(), Director::open());
        let mut is_grabbed = false;
        mq::prevent_quit();
        mq::show_mouse(false);
        while !app.wants_to_quit() {
            let dt = mq::get_frame_time();
            app.set_day(today());
            each_frame(&mut app);
            mq::get_dropped_files()
                .pop()
                .and_then(|file| file.bytes)
                .inspect(|bytes| app.open_replay(bytes));
            let cues = app.frame(dt, window_size(), &devices.poll());
            cues.iter().for_each(|cue| run_errand(&mut app, cue));
            let coin_landed = picture.advance(&app, &cues, dt);
            if let Some(sound) = &mut sound {
                sound.follow(&app, &cues, dt);
                coin_landed.then(|| sound.coin_landed());
            }
            picture.draw(&mut painter, &app);

            if std::mem::replace(&mut wanted_fullscreen, app.settings().fullscreen)
                != wanted_fullscreen
            {
                mq::set_fullscreen(wanted_fullscreen);
            }
            // Through miniquad, which only confines the pointer. On macOS that would freeze it.
            let confines = cfg!(any(target_os = "linux", target_os = "windows"));
            if confines && std::mem::replace(&mut is_grabbed, app.is_flying()) != is_grabbed {
                miniquad::window::set_cursor_grab(is_grabbed);
            }
            if mq::is_quit_requested() {
                app.quit();
            }
            mq::next_frame().await;
        }
        Ok(())
    })
}

pub fn today() -> Day {
    Day::at(miniquad::date::now())
}

fn run_errand(app: &mut App, cue: &Cue) {
    match cue {
        #[cfg(target_arch = "wasm32")]
        Cue::Errand(Errand::Download(name, bytes)) => crate::browser::tell("download", name, bytes),
        #[cfg(target_arch = "wasm32")]
        Cue::Errand(Errand::Copy(text)) => crate::browser::tell("copy", text, &[]),
        #[cfg(not(target_arch = "wasm32"))]
        Cue::Errand(Errand::Copy(text)) => miniquad::window::clipboard_set(text),
        Cue::Errand(Errand::Paste) => {
            app.type_text(&miniquad::window::clipboard_get().unwrap_or_default())
        }
        _ => {}
    }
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
        Sprite::named("window_icon").render(side)?.take_demultiplied().try_into().ok()
    }
    Some(conf::Icon { small: pixels(16)?, medium: pixels(32)?, big: pixels(64)? })
}
