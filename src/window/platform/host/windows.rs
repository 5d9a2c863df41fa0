//! Windows.

use macroquad::miniquad::conf;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware,
};

use super::{Host, Quirks};
use crate::controls::{KeyLayout, scan_codes};
use crate::math::{Vec2, vec2};
use crate::window::platform::clipboard::{Clipboard, SystemClipboard};

pub struct Windows;

impl Host for Windows {
    fn quirks(&self) -> Quirks {
        Quirks::WINDOWS
    }

    fn key_layout(&mut self) -> KeyLayout {
        scan_codes().filter_map(|(code, position)| Some((position, typed_by(code)?))).collect()
    }

    fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::<SystemClipboard>::default()
    }

    fn screen_size(&self) -> Option<Vec2> {
        // SAFETY: these take no pointers. Without the first, the sizes would be scaled down.
        unsafe {
            SetProcessDPIAware();
            Some(vec2(GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32))
        }
    }

    fn prepare(&self, _: &mut conf::Conf) {
        close_own_console();
    }
}

fn typed_by(scan_code: u8) -> Option<char> {
    // SAFETY: it takes no pointers.
    let answer = unsafe {
        MapVirtualKeyW(MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
    };
    // The high word marks a dead key.
    char::from_u32(answer & 0xffff).filter(|letter| *letter != '\0')
}

/// The game is a console program, so that a shell waits for its commands and shows what they print.
/// Started from a shortcut it gets a console to itself, which nobody would read.
fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
