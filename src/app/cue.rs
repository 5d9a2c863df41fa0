//! What a frame asks of the window.

use serde::Deserialize;

use crate::sim::{BodyId, Event};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// This and `Paste` are answered with a [`ClipboardReply`].
    Copy(String),
    Paste,
    /// Has a browser ask for a file, which then arrives as a dropped one would.
    PickFile,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

/// How an errand to the clipboard went. A browser also pastes unasked, at Ctrl+V.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClipboardReply {
    Copied,
    /// Empty if the clipboard holds no text.
    Pasted(String),
    /// With the cause.
    CopyFailed(String),
    PasteFailed(String),
}

/// Something for the window to show or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Menu(Chime),
    /// Another run is on screen, so the last one's debris can go.
    NewRun,
    Run(Event),
    Beat(Beat),
    Errand(Errand),
}

/// A moment of a boss's entrance or death that the run has no event for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Landed(BodyId),
    Detonated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    Move,
    Accept,
    Back,
    Refuse,
    Purchase,
    Refund,
    /// A feat is earned.
    Feat,
    /// In an ending, a god or a monolith falls.
    Toll,
    Launch,
    Daybreak,
}
