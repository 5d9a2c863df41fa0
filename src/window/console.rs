//! The screen, the speakers and the devices, and one frame of the app through them.

use macroquad::{miniquad, prelude as mq};

use super::devices::Devices;
use super::painter::Painter;
use super::picture::Picture;
use super::{today, window_size};
use crate::app::{App, Cue, Errand};
use crate::audio::Director;

/// miniquad only confines the pointer. On macOS that would freeze it.
const CONFINES_POINTER: bool = cfg!(any(target_os = "linux", target_os = "windows"));

pub struct Console {
    painter: Painter,
    picture: Picture,
    devices: Devices,
    sound: Option<Director>,
    /// The setting as it was last followed.
    wants_fullscreen: bool,
    is_grabbed: bool,
}

impl Console {
    pub fn new(painter: Painter, app: &App) -> Self {
        mq::prevent_quit();
        mq::show_mouse(false);
        Self {
            painter,
            picture: Picture::new(),
            devices: Devices::new(),
            sound: Director::open(crate::art::shipped_assets()),
            wants_fullscreen: app.settings().fullscreen,
            is_grabbed: false,
        }
    }

    pub fn frame(&mut self, app: &mut App) {
        let dt = mq::get_frame_time();
        app.set_day(today());
        if let Some(bytes) = mq::get_dropped_files().pop().and_then(|file| file.bytes) {
            app.open_replay(&bytes);
        }
        let cues = app.frame(dt, window_size(), &self.devices.poll());
        cues.iter().for_each(|cue| run_errand(app, cue));
        let coin_landed = self.picture.advance(app, &cues, dt);
        if let Some(sound) = &mut self.sound {
            sound.follow(app, &cues, dt);
            coin_landed.then(|| sound.coin_landed());
        }
        self.picture.draw(&mut self.painter, app);

        let (fullscreen, is_flying) = (app.settings().fullscreen, app.is_flying());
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
