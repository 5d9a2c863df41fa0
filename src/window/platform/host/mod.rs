//! The system that the window opens on. All that differs between systems is behind [`Host`].

#[cfg(target_os = "linux")]
mod keymap;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "windows")]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::miniquad::conf;

use super::clipboard::Clipboard;
use super::report::Report;
use crate::controls::KeyLayout;
use crate::math::Vec2;

pub trait Host {
    fn quirks(&self) -> Quirks;

    fn key_layout(&mut self) -> KeyLayout;

    fn clipboard(&self) -> Box<dyn Clipboard>;

    /// In real pixels, on a system that does not scale a window to its screen by itself.
    fn screen_size(&self) -> Option<Vec2> {
        None
    }

    /// The window is about to open.
    fn prepare(&self, _conf: &mut conf::Conf) {}

    /// Mends what miniquad has wrong on this system. Afterwards keys go by position.
    fn correct(&mut self, _reports: &mut Vec<Report>) {}
}

/// How miniquad behaves on a system.
#[derive(Clone, Copy, Debug)]
pub struct Quirks {
    pub grab: Grab,
    /// The window stays as large as the screen when it leaves fullscreen.
    pub keeps_fullscreen_size: bool,
    /// It names a key after what it types, and not after its position.
    pub names_keys_by_layout: bool,
}

/// What grabbing the pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    /// It moves as ever, but not out of the window.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    Confines,
    /// It stands still, and the window hears how far the mouse moves.
    #[cfg_attr(target_os = "windows", allow(dead_code))]
    Locks,
    #[cfg_attr(any(target_os = "macos", target_os = "windows"), allow(dead_code))]
    Unavailable,
}

impl Quirks {
    #[cfg(any(target_os = "windows", test))]
    pub const WINDOWS: Self =
        Self { grab: Grab::Confines, keeps_fullscreen_size: true, names_keys_by_layout: false };
    #[cfg(any(target_os = "macos", test))]
    pub const MACOS: Self =
        Self { grab: Grab::Locks, keeps_fullscreen_size: false, names_keys_by_layout: false };
}

/// Fails where miniquad would panic. X11 comes first, for miniquad does more with it.
#[cfg(target_os = "linux")]
pub fn connect() -> Result<Box<dyn Host>, String> {
    match x11::X11::connect() {
        Some(x11) => Ok(Box::new(x11)),
        None => Ok(Box::new(wayland::Wayland::connect()?)),
    }
}

#[cfg(not(target_os = "linux"))]
pub fn connect() -> Result<Box<dyn Host>, String> {
    #[cfg(target_os = "windows")]
    let host = windows::Windows;
    #[cfg(target_os = "macos")]
    let host = macos::MacOs;
    #[cfg(target_arch = "wasm32")]
    let host = page::Page;
    Ok(Box::new(host))
}
