//! After a panic: writing what can still be written, at once, and saying where it is.

use std::io;

use super::{HISTORY, Saves};
use crate::replay::Replay;
use crate::sim::Run;

impl Saves {
    pub fn rescue_profile(&mut self) -> String {
        self.flush();
        if !self.profile.is_saved() {
            return "Your profile is as it was before this launch.".into();
        }
        let saved = self.profile.save(self.writer.store().as_mut());
        self.whereabouts("Your profile", &self.profile.file(), saved)
    }

    pub fn rescue_run(&mut self, run: &Run) -> String {
        let file = self.path(&format!("{HISTORY}/crash.replay"));
        let written = self.writer.store().write(&file, &Replay::of(run).to_bytes());
        self.whereabouts("The run so far", &file, written)
    }

    fn whereabouts(&self, what: &str, file: &str, written: io::Result<()>) -> String {
        match written {
            _ if self.guest.is_some() => {
                format!("{what} was not saved, because this copy saves nothing.")
            }
            Ok(()) => format!("{what} is saved in {}", self.writer.store().locate(file)),
            Err(error) => format!("{what} could not be saved: {error}."),
        }
    }
}
