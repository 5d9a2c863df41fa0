//! The clipboard. Each request gets a reply, at once or in a later frame.

use crate::app::ClipboardReply;

pub trait Clipboard {
    fn copy(&mut self, text: &str) -> Option<ClipboardReply>;

    fn paste(&mut self) -> Option<ClipboardReply>;

    fn late_reply(&mut self) -> Option<ClipboardReply> {
        None
    }
}

/// It stays open, because on X11 what was copied lasts only as long as its owner.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

#[cfg(not(target_arch = "wasm32"))]
impl SystemClipboard {
    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> Option<ClipboardReply> {
        Some(match self.opened().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => ClipboardReply::Copied,
            Err(error) => ClipboardReply::CopyFailed(error.to_string()),
        })
    }

    fn paste(&mut self) -> Option<ClipboardReply> {
        Some(match self.opened().and_then(arboard::Clipboard::get_text) {
            Ok(text) => ClipboardReply::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => ClipboardReply::Pasted(String::new()),
            Err(error) => ClipboardReply::PasteFailed(error.to_string()),
        })
    }
}
