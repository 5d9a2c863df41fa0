//! X11, through a connection of our own beside miniquad's. Xlib is loaded at run time, as there.

use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::{ptr, slice};

use libloading::Library;

use super::keymap::{Keymap, Order, key_codes};
use super::{Grab, Host, Quirks};
use crate::controls::{KeyLayout, MouseButton};
use crate::math::{Vec2, vec2};
use crate::window::platform::clipboard::{Clipboard, SystemClipboard};
use crate::window::platform::report::Report;

type Display = *mut c_void;
type Window = c_ulong;
type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type CloseDisplay = unsafe extern "C" fn(Display) -> c_int;
type DefaultScreen = unsafe extern "C" fn(Display) -> c_int;
type DefaultRootWindow = unsafe extern "C" fn(Display) -> Window;
type ScreenSide = unsafe extern "C" fn(Display, c_int) -> c_int;
type GetKeyboardMapping = unsafe extern "C" fn(Display, u8, c_int, &mut c_int) -> *mut c_ulong;
type Free = unsafe extern "C" fn(*mut c_void) -> c_int;
type QueryKeymap = unsafe extern "C" fn(Display, &mut [u8; 32]) -> c_int;
type QueryPointer = unsafe extern "C" fn(
    Display,
    Window,
    *mut Window,
    *mut Window,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    &mut c_uint,
) -> c_int;

pub struct X11 {
    server: Server,
    keymap: Keymap,
}

impl X11 {
    /// `None` if there is no X server to talk to.
    pub fn connect() -> Option<Self> {
        Some(Self { server: Server::connect()?, keymap: Keymap::default() })
    }
}

impl Host for X11 {
    fn quirks(&self) -> Quirks {
        Quirks { grab: Grab::Confines, keeps_fullscreen_size: false, names_keys_by_layout: true }
    }

    fn key_layout(&mut self) -> KeyLayout {
        let (first, keysyms) = self.server.keyboard_mapping();
        self.keymap.load(|code| keysyms.get(usize::from(code - first)).cloned().unwrap_or_default())
    }

    fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::<SystemClipboard>::default()
    }

    fn screen_size(&self) -> Option<Vec2> {
        Some(self.server.screen_size)
    }

    fn correct(&mut self, reports: &mut Vec<Report>) {
        self.keymap.place(reports, Order::CharFirst, || self.server.keys_down());
        // macroquad reports a release whenever the pointer enters with a button held. That also
        // happens in a fight, when the pointer slips out between one frame's grab and the next.
        reports.retain(|report| match report {
            Report::Mouse { button, is_down: false, .. } => !self.server.is_down(*button),
            _ => true,
        });
    }
}

struct Server {
    display: Display,
    root: Window,
    screen_size: Vec2,
    get_keyboard_mapping: GetKeyboardMapping,
    query_keymap: QueryKeymap,
    query_pointer: QueryPointer,
    free: Free,
    close: CloseDisplay,
    _library: Library,
}

impl Server {
    fn connect() -> Option<Self> {
        // SAFETY: the types above are those of X11/Xlib.h, and the library outlives the pointers.
        unsafe {
            let library = Library::new("libX11.so.6").ok()?;
            let display = library.get::<OpenDisplay>("XOpenDisplay").ok()?(ptr::null());
            if display.is_null() {
                return None;
            }
            let screen = library.get::<DefaultScreen>("XDefaultScreen").ok()?(display);
            let side = |name| Some(library.get::<ScreenSide>(name).ok()?(display, screen) as f32);
            Some(Self {
                display,
                root: library.get::<DefaultRootWindow>("XDefaultRootWindow").ok()?(display),
                screen_size: vec2(side("XDisplayWidth")?, side("XDisplayHeight")?),
                get_keyboard_mapping: *library.get("XGetKeyboardMapping").ok()?,
                query_keymap: *library.get("XQueryKeymap").ok()?,
                query_pointer: *library.get("XQueryPointer").ok()?,
                free: *library.get("XFree").ok()?,
                close: *library.get("XCloseDisplay").ok()?,
                _library: library,
            })
        }
    }

    /// The first key code that we use, and the keysyms of each key from there to the last.
    fn keyboard_mapping(&self) -> (u8, Vec<Vec<u32>>) {
        let first = key_codes().next().map_or(0, |(code, _)| code);
        let count = key_codes().last().map_or(0, |(code, _)| code - first + 1);
        let mut per_key = 0;
        // SAFETY: the display is open, and the list has `per_key` keysyms for each key until it is freed.
        unsafe {
            let list = (self.get_keyboard_mapping)(self.display, first, count.into(), &mut per_key);
            if list.is_null() {
                return (first, Vec::new());
            }
            let keysyms = slice::from_raw_parts(list, usize::from(count) * per_key as usize);
            let keys = keysyms.chunks(per_key.max(1) as usize);
            let keys = keys.map(|key| key.iter().map(|keysym| *keysym as u32).collect()).collect();
            (self.free)(list.cast());
            (first, keys)
        }
    }

    fn keys_down(&self) -> Vec<char> {
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the server fills exactly 32 bytes.
        unsafe { (self.query_keymap)(self.display, &mut bits) };
        let is_down = |code: u8| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1;
        key_codes().filter(|(code, _)| is_down(*code)).map(|(_, position)| position).collect()
    }

    fn is_down(&self, button: MouseButton) -> bool {
        let mut unused_window = 0;
        let mut unused_place = 0;
        let window = &raw mut unused_window;
        let at = &raw mut unused_place;
        let mut mask = 0;
        // SAFETY: the display is open, and Xlib only writes through the pointers.
        unsafe {
            (self.query_pointer)(self.display, self.root, window, window, at, at, at, at, &mut mask)
        };
        let bit = match button {
            MouseButton::Left => 8,
            MouseButton::Middle => 9,
            MouseButton::Right => 10,
        };
        mask >> bit & 1 == 1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.close)(self.display) };
    }
}
