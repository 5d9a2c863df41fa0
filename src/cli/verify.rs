//! `ten-rounds verify`

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::describe;
use super::failure::{Failure, Outcome, say, shown};
use super::options::{faulty_replay, read_replay};
use crate::math::Ticks;
use crate::replay::{Desync, Replay, Summary};
use crate::text::printable_json;

#[derive(Args, Debug)]
pub struct Verify {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the line that `simulate --json` printed for each, with `desync` if it now goes differently
    #[arg(long)]
    json: bool,
}

/// What came of one file.
struct Verdict {
    /// For standard output.
    line: Option<String>,
    failure: Option<Failure>,
}

impl Verify {
    pub fn run(&self) -> Outcome {
        let verdicts: Vec<_> = self.files.par_iter().map(|path| self.judge(path)).collect();
        let printed = verdicts.iter().flat_map(|it| &it.line).try_for_each(say);
        let mut failures: Vec<_> = verdicts.into_iter().flat_map(|it| it.failure).collect();
        // A file that cannot be opened decides the exit code, so it is told last.
        failures.sort_by_key(|failure| matches!(failure, Failure::Usage(_)));
        let last = failures.pop();
        for failure in failures {
            failure.report();
        }
        last.map_or(printed, Err)
    }

    fn judge(&self, path: &Path) -> Verdict {
        let replay = match read_replay(path) {
            Ok(replay) => replay,
            Err(failure) => return Verdict { line: None, failure: Some(failure) },
        };
        match replay.verify().map(|run| Summary::of(&run)) {
            Ok(summary) if self.json => Verdict { line: Some(summary.to_json()), failure: None },
            Ok(summary) => {
                let line = format!("ok  {}  {}", shown(path), describe::headline(&summary));
                Verdict { line: Some(line), failure: None }
            }
            Err(desync) => Verdict {
                line: self.json.then(|| desync_line(&replay, desync)).flatten(),
                failure: Some(faulty_replay(path, desync)),
            },
        }
    }
}

/// What the inputs come to now, and where that first parts from the recording.
fn desync_line(replay: &Replay, desync: Desync) -> Option<String> {
    let run = replay.play_regardless(Ticks(replay.inputs().len() as u32))?;
    let mut line = json!(Summary::of(&run));
    line["desync"] = json!(desync);
    Some(printable_json(&line.to_string()))
}
