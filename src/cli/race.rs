//! `ten-rounds race`

use std::path::PathBuf;

use clap::Args;

use super::failure::Outcome;
use super::options::{TableOptions, faulty_replay, read_replay};
use super::play::{Opening, open_game};
use crate::replay::Ghost;

#[derive(Args, Debug)]
pub struct Race {
    /// The replay of a run with one player
    file: PathBuf,
}

impl Race {
    pub fn run(
        self,
        options: &TableOptions,
        data_dir: Option<PathBuf>,
        language: Option<&str>,
    ) -> Outcome {
        let replay = read_replay(&self.file)?;
        let ghost = Ghost::of(&replay).map_err(|cause| faulty_replay(&self.file, cause))?;
        open_game(Opening::Race(Box::new(ghost)), options, data_dir, language)
    }
}
