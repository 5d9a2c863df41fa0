//! Gamepads. Each platform's driver reports raw states, and one watcher makes events of them.

#[cfg(any(target_os = "linux", target_arch = "wasm32", test))]
mod axes;
#[cfg(target_os = "linux")]
mod evdev_driver;
#[cfg(target_os = "linux")]
mod evdev_mapping;
#[cfg(any(target_os = "windows", target_os = "macos"))]
mod gilrs_driver;
#[cfg(any(target_arch = "wasm32", test))]
mod page_driver;
mod state;
#[cfg(test)]
mod tests;
mod watcher;

#[cfg(test)]
pub use state::{PadDriver, PadReport, PadState};
pub use watcher::PadWatcher;

impl PadWatcher {
    /// Watches the pads of this platform.
    pub fn native() -> Self {
        #[cfg(target_os = "linux")]
        let driver = evdev_driver::start();
        #[cfg(any(target_os = "windows", target_os = "macos"))]
        let driver = gilrs_driver::GilrsDriver::start();
        #[cfg(target_arch = "wasm32")]
        let driver = page_driver::PageDriver::new(|| crate::browser::ask("pads"));
        #[cfg(not(any(
            target_os = "linux",
            target_os = "windows",
            target_os = "macos",
            target_arch = "wasm32"
        )))]
        let (_, driver) = std::sync::mpsc::channel();
        Self::new(driver)
    }
}
