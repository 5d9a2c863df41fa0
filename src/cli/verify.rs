//! `ten-rounds verify`

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;

use super::describe;
use super::failure::{Failure, Outcome, say, shown};
use super::options::{faulty_replay, read_replay};
use crate::replay::Summary;

#[derive(Args, Debug)]
pub struct Verify {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the line that `simulate --json` printed for each
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(&self) -> Outcome {
        let results: Vec<_> = self.files.par_iter().map(|path| play_back(path)).collect();
        let mut failures = Vec::new();
        let mut printed = Ok(());
        for (path, result) in self.files.iter().zip(results) {
            match result {
                Ok(summary) if self.json => printed = printed.and_then(|()| say(summary.to_json())),
                Ok(summary) => {
                    let line = format!("ok  {}  {}", shown(path), describe::headline(&summary));
                    printed = printed.and_then(|()| say(line));
                }
                Err(failure) => failures.push(failure),
            }
        }
        // A file that cannot be opened decides the exit code, so it is told last.
        failures.sort_by_key(|failure| matches!(failure, Failure::Usage(_)));
        let last = failures.pop();
        for failure in failures {
            failure.report();
        }
        last.map_or(printed, Err)
    }
}

fn play_back(path: &Path) -> Outcome<Summary> {
    let run = read_replay(path)?.verify().map_err(|desync| faulty_replay(path, desync))?;
    Ok(Summary::of(&run))
}
