//! What to ask of the window after each frame, so that it is as the app wants it.

use macroquad::{miniquad, prelude as mq};

use super::host::{Grab, Quirks};
use super::pointer::Pointer;
use crate::math::Vec2;
use crate::sim::VIEW_SIZE;

/// A new window takes this much of the screen's width or height.
const SHARE_OF_SCREEN: f32 = 2.0 / 3.0;

/// For a system that sizes windows in real pixels, however small those are.
pub fn first_size(screen: Vec2) -> Vec2 {
    let fit = (screen.x / VIEW_SIZE.x).min(screen.y / VIEW_SIZE.y);
    let size = VIEW_SIZE * (fit * SHARE_OF_SCREEN).max(1.0);
    Vec2 { x: size.x.round(), y: size.y.round() }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub fullscreen: bool,
    pub keeps_pointer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// An input method would take the keys that steer, and miniquad opens one on Windows.
    CloseInputMethod,
    Fullscreen(bool),
    Resize(Vec2),
    /// For one frame, after which macroquad lets the pointer go.
    ConfinePointer,
    LockPointer(bool),
}

pub struct WindowState {
    quirks: Quirks,
    /// As it was last followed.
    wanted: Wanted,
    is_fullscreen: bool,
    windowed_size: Vec2,
    is_new: bool,
}

impl WindowState {
    /// The setting and the window differ under `--windowed`.
    pub fn new(quirks: Quirks, setting: bool, is_fullscreen: bool, windowed_size: Vec2) -> Self {
        let wanted = Wanted { fullscreen: setting, keeps_pointer: false };
        Self { quirks, wanted, is_fullscreen, windowed_size, is_new: true }
    }

    pub fn follow(&mut self, wanted: Wanted, size: Vec2) -> Vec<Request> {
        let before = std::mem::replace(&mut self.wanted, wanted);
        let mut requests = Vec::new();
        if std::mem::take(&mut self.is_new) {
            requests.push(Request::CloseInputMethod);
        }
        if wanted.fullscreen != before.fullscreen {
            requests.push(Request::Fullscreen(wanted.fullscreen));
            if !std::mem::replace(&mut self.is_fullscreen, wanted.fullscreen) {
                self.windowed_size = size;
            } else if self.quirks.keeps_fullscreen_size {
                requests.push(Request::Resize(self.windowed_size));
            }
        }
        match self.quirks.grab {
            Grab::Confines if wanted.keeps_pointer => requests.push(Request::ConfinePointer),
            Grab::Locks if wanted.keeps_pointer != before.keeps_pointer => {
                requests.push(Request::LockPointer(wanted.keeps_pointer));
            }
            _ => {}
        }
        requests
    }
}

impl Request {
    pub fn send(self, pointer: &mut Pointer) {
        match self {
            Self::CloseInputMethod => miniquad::window::set_ime_enabled(false),
            Self::Fullscreen(is_on) => mq::set_fullscreen(is_on),
            Self::Resize(size) => miniquad::window::set_window_size(size.x as u32, size.y as u32),
            Self::ConfinePointer => miniquad::window::set_cursor_grab(true),
            Self::LockPointer(true) => {
                mq::set_cursor_grab(true);
                pointer.lock(miniquad::window::dpi_scale());
            }
            Self::LockPointer(false) => {
                mq::set_cursor_grab(false);
                pointer.unlock();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    const UHD: Vec2 = vec2(3840.0, 2160.0);
    const FULLSCREEN: Wanted = Wanted { fullscreen: true, keeps_pointer: false };
    const FIGHTING: Wanted = Wanted { fullscreen: false, keeps_pointer: true };

    #[test]
    fn a_new_window_grows_with_the_screen() {
        let screens = [vec2(1366.0, 768.0), vec2(1920.0, 1080.0), vec2(3840.0, 1080.0), UHD];
        assert_eq!(screens.map(first_size), [VIEW_SIZE, VIEW_SIZE, VIEW_SIZE, VIEW_SIZE * 2.0]);
    }

    #[test]
    fn on_windows_the_input_method_is_closed_and_fullscreen_gives_the_size_back() {
        let mut window = WindowState::new(Quirks::WINDOWS, true, true, first_size(UHD));
        assert_eq!(window.follow(FULLSCREEN, UHD), [Request::CloseInputMethod]);
        let leaving = |size| [Request::Fullscreen(false), Request::Resize(size)];
        assert_eq!(window.follow(Wanted::default(), UHD), leaving(first_size(UHD)));
        let dragged = vec2(1000.0, 900.0);
        assert_eq!(window.follow(FULLSCREEN, dragged), [Request::Fullscreen(true)]);
        assert_eq!(window.follow(Wanted::default(), UHD), leaving(dragged));
    }

    #[test]
    fn a_fight_confines_the_pointer_each_frame_on_windows_and_locks_it_once_on_macos() {
        let requests = |quirks| {
            let mut window = WindowState::new(quirks, false, false, VIEW_SIZE);
            window.follow(Wanted::default(), VIEW_SIZE);
            [FIGHTING, FIGHTING, Wanted::default()].map(|it| window.follow(it, VIEW_SIZE).pop())
        };
        let confine = Some(Request::ConfinePointer);
        let lock = |is_on| Some(Request::LockPointer(is_on));
        assert_eq!(requests(Quirks::WINDOWS), [confine, confine, None]);
        assert_eq!(requests(Quirks::MACOS), [lock(true), None, lock(false)]);
    }
}
