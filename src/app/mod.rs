//! The game as plain state: device events and time in, a draw list and cues out. It knows no window.

// Each module uses only those above it; a test holds that.
mod ui;

mod cue;

mod settings;

mod play;

mod context;

mod stack;

mod screens;

mod shell;

mod routing;

mod keyboard;

mod files;

mod touch;

pub mod scenes;

#[cfg(test)]
mod tests;

pub use context::{Mods, choose_language};
pub use cue::{Beat, Chime, ClipboardReply, Cue, Errand};
pub use play::{Demo, Pilot, Plan, Session};
pub use settings::{Quality, Settings, fraction};
pub use shell::App;
pub use stack::Station;
pub use ui::{DrawList, Escape, Film, Item, Plot, Shape, Story, Sunrise, Text, Viewport};
