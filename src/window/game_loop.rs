//! The loop: devices into the app, and the app out to the screen and the speakers.

use std::path::Path;

use macroquad::prelude as mq;

use super::frame::Renderer;
use super::gfx::{Painter, Refused};
use super::platform::{self, Clipboard, Devices, Host, Opened, Wanted, WindowOptions, WindowState};
use super::platform::{today, window_size};
use crate::app::{App, Cue, Errand};
use crate::audio::Director;
use crate::sim::VIEW_SIZE;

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
    let options =
        WindowOptions { size: None, fullscreen, ..WindowOptions::new(VIEW_SIZE, app.assets()) };
    let played = platform::open(options, async move |opened| {
        let mut game = GameLoop::new(&mut app, opened)?;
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
    host: Box<dyn Host>,
    window: WindowState,
    devices: Devices,
    clipboard: Box<dyn Clipboard>,
    painter: Painter,
    renderer: Renderer,
    sound: Director,
}

impl GameLoop {
    pub fn new(app: &mut App, opened: Opened) -> Result<Self, String> {
        let painter = Painter::new(app.assets())?;
        if let Some(refused) = painter.refused() {
            app.hear_of_basic_graphics(match refused {
                Refused::Shader => "shader",
                Refused::RenderTarget => "target",
            });
        }
        mq::prevent_quit();
        mq::show_mouse(false);
        let Opened { mut host, is_fullscreen, windowed_size } = opened;
        let devices = Devices::new(&mut *host);
        app.place_stored_keys(host.quirks().names_keys_by_layout.then_some(devices.layout()));
        let setting = app.settings().fullscreen;
        Ok(Self {
            window: WindowState::new(host.quirks(), setting, is_fullscreen, windowed_size),
            devices,
            clipboard: host.clipboard(),
            host,
            renderer: Renderer::new(&painter),
            painter,
            sound: Director::open(app.assets()),
        })
    }

    pub fn frame(&mut self, app: &mut App) {
        let dt = mq::get_frame_time();
        app.set_day(today());
        for mq::DroppedFile { path, bytes } in mq::get_dropped_files() {
            let name = path.as_deref().and_then(Path::file_name).unwrap_or_default();
            app.open_file(&name.to_string_lossy(), &bytes.unwrap_or_default());
        }
        if let Some(reply) = self.clipboard.late_reply() {
            app.hear_clipboard(reply);
        }
        let events = self.devices.poll(&mut *self.host);
        app.set_key_layout(self.devices.layout());
        let cues = app.frame(dt, window_size(), &events);
        cues.iter().for_each(|cue| self.run_errand(app, cue));
        if !app.assets().is(self.painter.assets()) {
            self.painter.set_assets(app.assets());
            self.renderer = Renderer::new(&self.painter);
            self.sound.set_assets(app.assets());
        }
        let coin_landed = self.renderer.advance(app, &cues, dt);
        self.sound.follow(app, &cues, dt);
        if coin_landed {
            self.sound.coin_landed();
        }
        self.renderer.draw(&mut self.painter, app);

        let wanted = Wanted {
            fullscreen: app.settings().fullscreen,
            keeps_pointer: app.is_flying() && self.devices.has_focus(),
        };
        for request in self.window.follow(wanted, window_size()) {
            request.send(&mut self.devices.pointer);
        }
        if mq::is_quit_requested() {
            app.quit();
        }
    }

    fn run_errand(&mut self, app: &mut App, cue: &Cue) {
        let reply = match cue {
            #[cfg(target_arch = "wasm32")]
            Cue::Errand(Errand::Download { name, bytes }) => {
                return crate::browser::tell("download", name, bytes);
            }
            #[cfg(target_arch = "wasm32")]
            Cue::Errand(Errand::PickFile) => return crate::browser::tell("pick_file", "", &[]),
            Cue::Errand(Errand::Copy(text)) => self.clipboard.copy(text),
            Cue::Errand(Errand::Paste) => self.clipboard.paste(),
            _ => None,
        };
        if let Some(reply) = reply {
            app.hear_clipboard(reply);
        }
    }
}
