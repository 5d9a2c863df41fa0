//! What the system provides: the window itself, the date, the keyboard, the mouse and pads.

mod devices;
#[cfg(target_os = "linux")]
mod keymap;

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{self, conf};

pub use devices::Devices;

use crate::art::{Assets, Sprite};
use crate::math::{Vec2, vec2};
use crate::progress::Day;

/// The most that one draw call can take.
pub const BATCH_VERTICES: usize = 16_000;

const NO_DISPLAY: &str = "cannot open a window, because there is no display; \
    `simulate`, `verify`, `inspect` and `balance` need none";

pub struct WindowOptions {
    pub size: Vec2,
    pub fullscreen: bool,
    pub icon: Option<conf::Icon>,
}

impl WindowOptions {
    /// Not fullscreen, and with the game's icon.
    pub fn new(size: Vec2, assets: &Assets) -> Self {
        Self { size, fullscreen: false, icon: icon(assets) }
    }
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
pub fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height)
}

/// Opens the window, runs `body` in it, and closes it.
pub fn open<T: 'static>(
    options: WindowOptions,
    body: impl AsyncFnOnce() -> Result<T, String> + 'static,
) -> Result<T, String> {
    check_display()?;
    let miniquad_conf = conf::Conf {
        window_title: "Ten Rounds".into(),
        window_width: options.size.x as i32,
        window_height: options.size.y as i32,
        high_dpi: true,
        fullscreen: options.fullscreen,
        icon: options.icon,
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
        let outcome = body().await;
        #[cfg(target_arch = "wasm32")]
        outcome.as_ref().err().inspect(|cause| crate::browser::tell("fail", cause, &[]));
        *slot.borrow_mut() = outcome;
    });
    result.replace(Err(String::new()))
}

fn icon(assets: &Assets) -> Option<conf::Icon> {
    fn pixels<const BYTES: usize>(assets: &Assets, side: u32) -> Option<[u8; BYTES]> {
        let picture = assets.sprites().render(Sprite::named("window_icon"), side)?;
        picture.take_demultiplied().try_into().ok()
    }
    Some(conf::Icon {
        small: pixels(assets, 16)?,
        medium: pixels(assets, 32)?,
        big: pixels(assets, 64)?,
    })
}
