//! macOS.

use std::ffi::{c_ulong, c_void};

use super::{Host, Quirks};
use crate::controls::KeyLayout;
use crate::window::platform::clipboard::{Clipboard, SystemClipboard};

/// The position of each virtual key code from 0 on. A space stands for any other key.
const POSITIONS: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
const ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

type Object = *const c_void;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, key: Object) -> Object;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: &mut u32,
        capacity: c_ulong,
        length: &mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFRelease(object: Object);
}

pub struct MacOs;

impl Host for MacOs {
    fn quirks(&self) -> Quirks {
        Quirks::MACOS
    }

    fn key_layout(&mut self) -> KeyLayout {
        // SAFETY: this is the main thread. The source owns the data, and is released last.
        unsafe {
            let source = TISCopyCurrentKeyboardLayoutInputSource();
            if source.is_null() {
                return KeyLayout::default();
            }
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            let keys = (0..).zip(POSITIONS.chars()).filter(|(_, it)| *it != ' ' && !data.is_null());
            let typed =
                |(code, position)| Some((position, typed_by(CFDataGetBytePtr(data), code)?));
            let layout = keys.filter_map(typed).collect();
            CFRelease(source);
            layout
        }
    }

    fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::<SystemClipboard>::default()
    }
}

/// # Safety
/// `layout` must point to a `UCKeyboardLayout`.
unsafe fn typed_by(layout: *const u8, key_code: u16) -> Option<char> {
    let mut text = [0; 4];
    let mut length = 0;
    // SAFETY: the buffer is as long as it is said to be.
    let status = unsafe {
        UCKeyTranslate(
            layout,
            key_code,
            ACTION_DISPLAY,
            0,
            LMGetKbdType().into(),
            NO_DEAD_KEYS,
            &mut 0,
            text.len() as c_ulong,
            &mut length,
            text.as_mut_ptr(),
        )
    };
    char::from_u32(text[0].into()).filter(|_| status == 0 && length == 1)
}
