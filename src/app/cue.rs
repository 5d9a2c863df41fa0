//! What a frame asks of the window.

use crate::sim::Event;

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Copy(String),
    /// Answered with `App::type_text`.
    Paste,

    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

/// Something for the window to show or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Menu(Chime),
    /// Another run is on screen, so the last one's debris can go.
    NewRun,
    Run(Event),
    Errand(Errand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    Move,
    Accept,
    Back,
    Refuse,
    Purchase,
    Refund,
}
