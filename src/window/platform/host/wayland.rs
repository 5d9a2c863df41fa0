//! Wayland. miniquad keeps the keymap to itself, so a connection of our own asks for it again.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr;

use libloading::Library;
use macroquad::miniquad::{self, conf};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum};
use xkbcommon_dl::{xkb_context_flags, xkb_keymap_compile_flags, xkb_keymap_format};

use super::keymap::{Keymap, Order, key_codes};
use super::{Grab, Host, Quirks};
use crate::app::ClipboardReply;
use crate::controls::KeyLayout;
use crate::window::platform::clipboard::Clipboard;
use crate::window::platform::report::Report;

const NO_DISPLAY: &str = "there is no display";
/// What miniquad loads.
const LIBRARIES: [&str; 4] =
    ["libwayland-client.so.0", "libwayland-egl.so.1", "libxkbcommon.so.0", "libEGL.so.1"];
/// What it needs to lock the pointer.
const LOCKING: [&str; 2] = ["zwp_pointer_constraints_v1", "zwp_relative_pointer_manager_v1"];
/// Plain, Shift, AltGr, and both.
const LEVELS: u32 = 4;
/// The most that xkb keeps at once.
const LAYOUTS: u32 = 4;

pub struct Wayland {
    queue: EventQueue<Seat>,
    seat: Seat,
    can_lock: bool,
    keymap: Keymap,
}

#[derive(Default)]
struct Seat {
    has_pointer: bool,
    keyboard: Option<WlKeyboard>,
    /// By key code.
    keysyms: BTreeMap<u8, Vec<u32>>,
}

impl Wayland {
    pub fn connect() -> Result<Self, String> {
        let connection = Connection::connect_to_env().map_err(|_| NO_DISPLAY)?;
        let (globals, mut queue) = registry_queue_init(&connection).map_err(|_| NO_DISPLAY)?;
        for name in LIBRARIES {
            // SAFETY: miniquad is about to load the same libraries.
            unsafe { Library::new(name) }.map_err(|_| format!("{name} is not installed"))?;
        }
        let _: WlSeat = (globals.bind(&queue.handle(), 1..=4, ()))
            .map_err(|_| "the Wayland compositor has no seat for a keyboard or a mouse")?;
        let mut seat = Seat::default();
        queue.roundtrip(&mut seat).map_err(|error| error.to_string())?;
        let globals = globals.contents().clone_list();
        let can_lock = LOCKING.iter().all(|name| globals.iter().any(|it| it.interface == *name));
        Ok(Self { queue, seat, can_lock, keymap: Keymap::default() })
    }
}

impl Host for Wayland {
    fn quirks(&self) -> Quirks {
        let can_lock = self.can_lock && self.seat.has_pointer;
        let grab = if can_lock { Grab::Locks } else { Grab::Unavailable };
        Quirks { grab, keeps_fullscreen_size: false, names_keys_by_layout: true }
    }

    fn key_layout(&mut self) -> KeyLayout {
        // If this connection fails so does miniquad's, and until then the last keymap will do.
        let _ = self.queue.roundtrip(&mut self.seat);
        self.keymap.load(|code| self.seat.keysyms.get(&code).cloned().unwrap_or_default())
    }

    fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::new(WindowClipboard)
    }

    fn prepare(&self, conf: &mut conf::Conf) {
        // miniquad's own fallback from X11 panics before it gets here.
        conf.platform.linux_backend = conf::LinuxBackend::WaylandOnly;
        // EGL takes the default of one sample to mean multisampling, which we have no use for.
        conf.sample_count = 0;
    }

    fn correct(&mut self, reports: &mut Vec<Report>) {
        // Only the connection that owns the window hears which keys are down.
        self.keymap.place(reports, Order::KeyFirst, Vec::new);
    }
}

/// Only a window may use Wayland's clipboard, so this one is miniquad's.
struct WindowClipboard;

impl Clipboard for WindowClipboard {
    fn copy(&mut self, text: &str) -> Option<ClipboardReply> {
        miniquad::window::clipboard_set(text);
        Some(ClipboardReply::Copied)
    }

    fn paste(&mut self) -> Option<ClipboardReply> {
        Some(ClipboardReply::Pasted(miniquad::window::clipboard_get().unwrap_or_default()))
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Seat {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for Seat {
    fn event(
        seat: &mut Self,
        proxy: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event {
            seat.has_pointer = has.contains(Capability::Pointer);
            let keyboard = seat.keyboard.take();
            if has.contains(Capability::Keyboard) {
                seat.keyboard = keyboard.or_else(|| Some(proxy.get_keyboard(queue, ())));
            }
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Seat {
    fn event(
        seat: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            seat.keysyms = read_keymap(&File::from(fd), size).unwrap_or_default();
        }
    }
}

fn read_keymap(file: &File, size: u32) -> Option<BTreeMap<u8, Vec<u32>>> {
    let mut bytes = vec![0; size as usize];
    file.read_exact_at(&mut bytes, 0).ok()?;
    bytes.push(0);
    let text = CStr::from_bytes_until_nul(&bytes).ok()?;
    let xkb = xkbcommon_dl::xkbcommon_option()?;
    // SAFETY: each object is checked for null, and is used only until it is released. The keymap
    // keeps its context alive, and owns the keysyms.
    unsafe {
        let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES);
        if context.is_null() {
            return None;
        }
        let keymap = (xkb.xkb_keymap_new_from_string)(
            context,
            text.as_ptr(),
            xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1,
            xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS,
        );
        (xkb.xkb_context_unref)(context);
        if keymap.is_null() {
            return None;
        }
        let keysym = |code: u8, layout, level| {
            let mut list = ptr::null();
            let by_level = &xkb.xkb_keymap_key_get_syms_by_level;
            let count = by_level(keymap, code.into(), layout, level, &mut list);
            if count > 0 { *list } else { 0 }
        };
        let keysyms = |code| {
            let slots = 0..LAYOUTS * LEVELS;
            slots.map(|slot| keysym(code, slot / LEVELS, slot % LEVELS)).collect()
        };
        let keys = key_codes().map(|(code, _)| (code, keysyms(code))).collect();
        (xkb.xkb_keymap_unref)(keymap);
        Some(keys)
    }
}
