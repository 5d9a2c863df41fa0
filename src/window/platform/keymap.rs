//! On X11, miniquad has no name for a Cyrillic letter or an AZERTY digit, and cannot even say which
//! one was released. The server can, so such keys are named by their place on a US keyboard.

use std::ffi::{c_char, c_int, c_void};

use libloading::Library;

use crate::controls::{Button, DeviceEvent, Key};

/// The X key code at which each row starts.
const ROWS: [(usize, &str); 4] =
    [(10, "1234567890-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (52, "ZXCVBNM,./")];

type Display = *mut c_void;
type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type QueryKeymap = unsafe extern "C" fn(Display, *mut [u8; 32]) -> c_int;
type CloseDisplay = unsafe extern "C" fn(Display) -> c_int;

pub struct Keymap {
    display: Display,
    query: QueryKeymap,
    close: CloseDisplay,
    down: Vec<char>,
    /// The keys that were reported as pressed from here.
    named: Vec<char>,
    _library: Library,
}

impl Keymap {
    /// `None` if there is no X server to talk to.
    pub fn open() -> Option<Self> {
        // SAFETY: the types above are those of X11/Xlib.h, and the library outlives the pointers.
        unsafe {
            let library = Library::new("libX11.so.6").ok()?;
            let query = *library.get::<QueryKeymap>("XQueryKeymap").ok()?;
            let close = *library.get::<CloseDisplay>("XCloseDisplay").ok()?;
            let display = library.get::<OpenDisplay>("XOpenDisplay").ok()?(std::ptr::null());
            (!display.is_null()).then(|| Self {
                display,
                query,
                close,
                down: Vec::new(),
                named: Vec::new(),
                _library: library,
            })
        }
    }

    /// Call it after any key event. New keys count only if one of them came without a name.
    pub fn name_by_position(&mut self, saw_nameless_press: bool, events: &mut Vec<DeviceEvent>) {
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the server fills exactly 32 bytes.
        unsafe { (self.query)(self.display, &mut bits) };
        let keys = ROWS.iter().flat_map(|(first, signs)| (*first..).zip(signs.chars()));
        let down: Vec<char> = keys
            .filter(|(code, _)| bits[code / 8] >> (code % 8) & 1 == 1)
            .map(|key| key.1)
            .collect();

        let button = |sign| Button::Key(Key::Char(sign));
        events.extend(
            self.named
                .extract_if(.., |sign| !down.contains(sign))
                .map(|it| DeviceEvent::Released(button(it))),
        );
        for sign in down.iter().filter(|sign| saw_nameless_press && !self.down.contains(sign)) {
            self.named.push(*sign);
            events.push(DeviceEvent::Pressed(button(*sign)));
        }
        self.down = down;
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.close)(self.display) };
    }
}
