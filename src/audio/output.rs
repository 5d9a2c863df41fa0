//! The way to the speakers on each platform, and whether its device is still there.

use kira::backend::Backend;

#[cfg(target_os = "linux")]
pub type Output = super::alsa::Alsa;
#[cfg(any(target_os = "windows", target_os = "macos"))]
pub type Output = kira::backend::cpal::CpalBackend;
#[cfg(target_arch = "wasm32")]
pub type Output = super::page::Page;
#[cfg(not(any(
    target_os = "linux",
    target_os = "windows",
    target_os = "macos",
    target_arch = "wasm32"
)))]
pub type Output = kira::backend::mock::MockBackend;

pub trait Speakers: Backend {
    /// Once this is so, only a new output will play again.
    fn is_lost(&mut self) -> bool {
        false
    }
}

impl Speakers for kira::backend::mock::MockBackend {}

#[cfg(any(target_os = "windows", target_os = "macos"))]
impl Speakers for kira::backend::cpal::CpalBackend {
    /// kira looks for another device just once, and stays idle if there is none.
    fn is_lost(&mut self) -> bool {
        use kira::backend::cpal::cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
        let mut errors = std::iter::from_fn(|| self.pop_error());
        errors.any(|error| matches!(error.kind(), DeviceNotAvailable | StreamInvalidated))
    }
}
