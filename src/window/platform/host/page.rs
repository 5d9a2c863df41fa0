//! A browser. These are the requests that `web/host.js` answers:
//!
//! | request | what the page does |
//! |---|---|
//! | `layout` | answers with what it knows of the keys as JSON, by `code`: `{"KeyW": "z"}` |
//! | `copy` | writes the request's name to the clipboard |
//! | `paste` | reads the clipboard |
//! | `clipboard` | answers with the oldest [`ClipboardReply`] as JSON, or with nothing |
//!
//! A reply follows each `copy`, `paste` and `paste` event: `"copied"`, `{"pasted": TEXT}`,
//! `{"copy_failed": CAUSE}` or `{"paste_failed": CAUSE}`. The page also captures the pointer itself.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::{Grab, Host, Quirks};
use crate::app::ClipboardReply;
use crate::browser;
use crate::controls::KeyLayout;
use crate::window::platform::clipboard::Clipboard;

const SIGNS: [(&str, char); 11] = [
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Backquote", '`'),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

pub struct Page;

impl Host for Page {
    fn quirks(&self) -> Quirks {
        Quirks {
            grab: Grab::Unavailable,
            keeps_fullscreen_size: false,
            names_keys_by_layout: false,
        }
    }

    fn key_layout(&mut self) -> KeyLayout {
        let keys: BTreeMap<String, String> = ask_for("layout").unwrap_or_default();
        // A dead key's value is a word, and does not parse.
        keys.iter().filter_map(|(code, key)| Some((position(code)?, key.parse().ok()?))).collect()
    }

    fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::new(Self)
    }
}

impl Clipboard for Page {
    fn copy(&mut self, text: &str) -> Option<ClipboardReply> {
        browser::tell("copy", text, &[]);
        None
    }

    fn paste(&mut self) -> Option<ClipboardReply> {
        browser::tell("paste", "", &[]);
        None
    }

    fn late_reply(&mut self) -> Option<ClipboardReply> {
        ask_for("clipboard")
    }
}

fn ask_for<T: DeserializeOwned>(verb: &str) -> Option<T> {
    serde_json::from_slice(&browser::ask(verb)?).ok()
}

fn position(code: &str) -> Option<char> {
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(letter) => letter.parse().ok(),
        None => SIGNS.into_iter().find(|(name, _)| *name == code).map(|(_, sign)| sign),
    }
}
