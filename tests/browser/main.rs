//! The browser build in a real browser: `web/build`, then `cargo test --test browser -- --ignored`.
//!
//! That is Chromium, with chromedriver. With `TEST_BROWSER=firefox` it is Firefox, with geckodriver,
//! Xvfb and PulseAudio.

mod failures;
mod input;
mod mods;
mod phone;
mod play;
mod player;
mod saving;
mod server;
mod teams;
mod webdriver;

use std::path::Path;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}
