//! What the system provides: the window itself, the date, the keyboard, the mouse and pads.

mod clipboard;
mod devices;
mod host;
mod pointer;
mod report;
mod requests;

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{self, conf};

pub use clipboard::Clipboard;
pub use devices::Devices;
pub use host::Host;
pub use requests::{Wanted, WindowState};

use crate::art::{Assets, Sprite};
use crate::math::{Vec2, vec2};
use crate::progress::Day;
use crate::sim::VIEW_SIZE;

/// The most that one draw call can take.
pub const BATCH_VERTICES: usize = 6_000;

pub struct WindowOptions {
    /// With `None` it suits the screen.
    pub size: Option<Vec2>,
    pub fullscreen: bool,
    pub icon: Option<conf::Icon>,
}

impl WindowOptions {
    /// Not fullscreen, and with the game's icon.
    pub fn new(size: Vec2, assets: &Assets) -> Self {
        Self { size: Some(size), fullscreen: false, icon: icon(assets) }
    }
}

/// A window that has just opened.
pub struct Opened {
    pub host: Box<dyn Host>,
    pub is_fullscreen: bool,
    pub windowed_size: Vec2,
}

pub fn today() -> Day {
    Day::at(miniquad::date::now())
}

/// Without a display miniquad would panic.
pub fn check_display() -> Result<(), String> {
    // The connection stays open, because a server may reset when its last client leaves.
    connect().map(std::mem::forget)
}

fn connect() -> Result<Box<dyn Host>, String> {
    host::connect().map_err(|cause| no_window(&cause))
}

fn no_window(cause: &str) -> String {
    format!(
        "cannot open a window, because {cause}; \
        `simulate`, `verify`, `inspect` and `balance` need none"
    )
}

/// In real pixels.
pub fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height)
}

/// Opens the window, runs `body` in it, and closes it.
pub fn open<T: 'static>(
    options: WindowOptions,
    body: impl AsyncFnOnce(Opened) -> Result<T, String> + 'static,
) -> Result<T, String> {
    let host = connect()?;
    let suited = || host.screen_size().map(requests::first_size);
    let size = options.size.or_else(suited).unwrap_or(VIEW_SIZE);
    let mut miniquad_conf = conf::Conf {
        window_title: "Ten Rounds".into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen: options.fullscreen,
        icon: options.icon,
        platform: conf::Platform { linux_wm_class: "ten-rounds", ..Default::default() },
        ..Default::default()
    };
    host.prepare(&mut miniquad_conf);
    let opened = Opened { host, is_fullscreen: options.fullscreen, windowed_size: size };
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: BATCH_VERTICES,
        draw_call_index_capacity: BATCH_VERTICES / 4 * 6,
        ..miniquad_conf.into()
    };
    let result = Rc::new(RefCell::new(Err(no_window("it closed as it opened"))));
    let slot = result.clone();
    // In a browser miniquad sets a hook of its own, which tells only the console.
    let panic_hook = std::panic::take_hook();
    macroquad::Window::from_config(conf, async move {
        std::panic::set_hook(panic_hook);
        let outcome = body(opened).await;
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
