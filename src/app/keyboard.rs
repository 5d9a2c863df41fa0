//! What the window tells the app about the keyboard's layout and the clipboard.

use crate::app::cue::ClipboardReply;
use crate::app::screens::seed::SeedScreen;
use crate::app::shell::{App, mend_bindings};
use crate::controls::KeyLayout;
use crate::language::say;

const COPIED_SECONDS: f32 = 1.5;

impl App {
    pub fn set_key_layout(&mut self, layout: &KeyLayout) {
        if self.cx.input.layout != *layout {
            self.cx.input.layout = layout.clone();
        }
    }

    /// Moves the bindings of release 1.0 to their positions, once. On some systems that release
    /// stored a key's name in the player's layout, which is then `named_by`.
    pub fn place_stored_keys(&mut self, named_by: Option<&KeyLayout>) {
        self.cx.change_settings(|settings| {
            if !std::mem::replace(&mut settings.keys_by_position, true) {
                settings.bindings.place_named_keys(named_by);
            }
        });
        mend_bindings(&mut self.cx);
    }

    pub fn hear_clipboard(&mut self, reply: ClipboardReply) {
        let notices = &mut self.cx.notices;
        match reply {
            ClipboardReply::Copied => notices.flash(say!("seed-copied"), COPIED_SECONDS),
            ClipboardReply::CopyFailed(cause) => notices.post(failure("cannot-copy", &cause)),
            ClipboardReply::PasteFailed(cause) => notices.post(failure("cannot-paste", &cause)),
            ClipboardReply::Pasted(text) => {
                if let Some(open) = self.stack.top_as::<SeedScreen>() {
                    open.screen.paste(&text, &mut self.cx);
                }
            }
        }
    }
}

fn failure(message: &str, cause: &str) -> String {
    say!(message, cause = cause.trim_end_matches('.'))
}
