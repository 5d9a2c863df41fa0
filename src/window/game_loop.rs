//! The loop: devices into the app, and the app out to the screen and the speakers.

use macroquad::{miniquad, prelude as mq};

use super::frame::Renderer;
use super::gfx::Painter;
use super::platform::{self, Devices, WindowOptions, today, window_size};
use crate::app::{App, Cue, Errand};
use crate::audio::Director;
use crate::sim::VIEW_SIZE;

/// miniquad only confines the pointer. On macOS that would freeze it.
const CONFINES_POINTER: bool = cfg!(any(target_os = "linux", target_os = "windows"));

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
    let fullscreen = app.settings().fullscreen && !windowed;
    let options = WindowOptions { fullscreen, ..WindowOptions::new(VIEW_SIZE, app.assets()) };
    let played = platform::open(options, async move || {
        let mut game = GameLoop::new(&app)?;
        let mut played = Ok(());
        while played.is_ok() && !app.wants_to_quit() {
            played = app.guarded(|app| {
                each_frame(app);
                game.frame(app);
            });
            mq::next_frame().await;
        }
        Ok(played)
    });
    played.map_err(Stop::NoWindow)?.map_err(Stop::Crash)
}

pub struct GameLoop {
    painter: Painter,
    renderer: Renderer,
    devices: Devices,
    sound: Option<Director>,
    /// The setting as it was last followed.
    wants_fullscreen: bool,
    is_grabbed: bool,
}

impl GameLoop {
    pub fn new(app: &App) -> Result<Self, String> {
        let painter = Painter::new(app.assets())?;
        mq::prevent_quit();
        mq::show_mouse(false);
        Ok(Self {
            painter,
            renderer: Renderer::new(app.assets()),
            devices: Devices::new(),
            sound: Director::open(app.assets()),
            wants_fullscreen: app.settings().fullscreen,
            is_grabbed: false,
        })
    }

    pub fn frame(&mut self, app: &mut App) {
        let dt = mq::get_frame_time();
        app.set_day(today());
        if let Some(bytes) = mq::get_dropped_files().pop().and_then(|file| file.bytes) {
            app.open_replay(&bytes);
        }
        let cues = app.frame(dt, window_size(), &self.devices.poll());
        cues.iter().for_each(|cue| run_errand(app, cue));
        let coin_landed = self.renderer.advance(app, &cues, dt);
        if let Some(sound) = &mut self.sound {
            sound.follow(app, &cues, dt);
            coin_landed.then(|| sound.coin_landed());
        }
        self.renderer.draw(&mut self.painter, app);

        let fullscreen = app.settings().fullscreen;
        let is_flying = app.is_flying();
        if std::mem::replace(&mut self.wants_fullscreen, fullscreen) != fullscreen {
            mq::set_fullscreen(fullscreen);
        }
        if CONFINES_POINTER && std::mem::replace(&mut self.is_grabbed, is_flying) != is_flying {
            miniquad::window::set_cursor_grab(is_flying);
        }
        if mq::is_quit_requested() {
            app.quit();
        }
    }
}

fn run_errand(app: &mut App, cue: &Cue) {
    match cue {
        #[cfg(target_arch = "wasm32")]
        Cue::Errand(Errand::Download { name, bytes }) => {
            crate::browser::tell("download", name, bytes)
        }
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
