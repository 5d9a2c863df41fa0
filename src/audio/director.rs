//! The game's sound, for as long as there is a device to play it.

use super::connection::Connection;
use super::output::Output;
use super::performance::Performance;
use crate::app::{App, Cue};
use crate::art::Assets;

/// Plays whenever there is a sound device.
pub struct Director(Connection<Performance<Output>>);

impl Director {
    pub fn open(assets: &Assets) -> Self {
        let assets = assets.clone();
        Self(Connection::new(move || Performance::open(&assets)))
    }

    pub fn set_assets(&mut self, assets: &Assets) {
        // Some devices cannot be opened twice.
        self.0.close();
        *self = Self::open(assets);
    }

    pub fn follow(&mut self, app: &App, cues: &[Cue], dt: f32) {
        self.0.maintain(|performance| performance.mixer.is_lost());
        if let Some(performance) = self.0.device() {
            performance.follow(app, cues, dt);
            #[cfg(target_arch = "wasm32")]
            performance.mixer.feed_page();
        }
    }

    /// The coins' flight is the window's own business, so it says when they land.
    pub fn coin_landed(&mut self) {
        if let Some(performance) = self.0.device() {
            performance.mixer.play("coin", 1.0, 0.0);
        }
    }
}
