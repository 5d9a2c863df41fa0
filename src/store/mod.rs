//! Keeping things between launches: named blobs behind one trait, and what the game stores in them.

mod batch;
mod document;
#[cfg(not(target_arch = "wasm32"))]
mod drafts;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(target_arch = "wasm32")]
mod local;
mod memory;
mod saves;
#[cfg(test)]
mod tests;
mod transfer;
mod writer;

use std::io;

pub use document::Document;
#[cfg(not(target_arch = "wasm32"))]
pub use drafts::write_atomically;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, read_limited};
#[cfg(target_arch = "wasm32")]
pub use local::Local;
pub use memory::Memory;
pub use saves::{SaveState, Saves, Takeover};
pub use transfer::{SaveFile, SaveFileError};

/// The name of the list of installed mods, and of the folder that holds them.
pub const MODS: &str = "mods";

/// Names look like relative paths, and come only from this module's callers, never from a user.
pub trait Store: Send {
    /// Makes this copy of the game the one that writes, until it ends. Otherwise it says, in a
    /// sentence, why not. Until it has succeeded, every change may be refused.
    fn claim(&mut self) -> Result<(), String> {
        Ok(())
    }

    /// `None` if there is no such blob.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// All or nothing: after a failure or a crash the blob is either the old one or the new one.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The names of the blobs in a folder, without the folder.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Where a person would look for a blob.
    fn locate(&self, name: &str) -> String {
        name.into()
    }

    /// How many of the latest runs keep their replays.
    fn room_for_replays(&self) -> usize {
        crate::progress::LONGEST_HISTORY
    }

    /// Whether a write may wait for a device, and so must be made on another thread.
    fn is_slow(&self) -> bool {
        true
    }
}
