//! `ten-rounds test`

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::failure::{Failure, Outcome, progress_bar, say, say_json, shown};
use super::options::{TableOptions, read_file, write_file};
use crate::balance::{Fault, TablesError, files};
use crate::harness::scenario::{self, Miss, Scenario, Verdict};
use crate::package::{SCENARIOS, is_litter};
use crate::replay::file_name;
use crate::text::{counted, printable};

#[derive(Args, Debug)]
pub struct Test {
    /// Scenario files, folders of them, or a mod's folder, whose own scenarios then play under it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Play only the scenarios whose names hold this text
    #[arg(long, value_name = "TEXT")]
    named: Option<String>,
    /// The folder for the replays of those that fail
    #[arg(long, value_name = "DIR", default_value = "failed")]
    out: PathBuf,
    /// Print one line of JSON for each scenario
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Tally {
    passed: u64,
    failed: u64,
    /// The names of the replays that have been written.
    replays: Vec<String>,
}

impl Test {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        let mut tally = Tally::default();
        for path in &self.paths {
            // Results for a reader who has left are dropped, but the exit code must still be true.
            match self.run_path(path, options, &mut tally) {
                Err(Failure::PipeClosed) if tally.failed > 0 => break,
                other => other?,
            }
        }
        let Tally { passed, failed, .. } = tally;
        let all = counted(passed + failed, "scenario");
        match (passed, failed) {
            (0, 0) => Err(Failure::Usage("no scenario was found".into())),
            (_, 0) if self.json => Ok(()),
            (_, 0) => say(format_args!("\n{all} passed")),
            _ => Err(Failure::Check(format!("{failed} of {all} failed"))),
        }
    }

    fn run_path(&self, path: &Path, options: &TableOptions, tally: &mut Tally) -> Outcome {
        let own = path.join(SCENARIOS);
        let is_a_mod = own.is_dir() && files::list(path).is_ok_and(|tables| !tables.is_empty());
        let builder = options.builder_with(is_a_mod.then_some(path));
        let tables = builder.build()?;
        let mut scenarios = Vec::new();
        for file in scenario_files(if is_a_mod { &own } else { path })? {
            let read = scenario::read(&file.display().to_string(), &read_file(&file)?);
            scenarios.extend(read.map_err(unplayable)?);
        }
        scenarios.retain(|it| self.named.as_ref().is_none_or(|text| it.name.contains(text)));
        let bar = progress_bar(scenarios.len() as u64);
        for scenario in &scenarios {
            let verdict = scenario.run(&builder, &tables).map_err(unplayable)?;
            bar.inc(1);
            *if verdict.misses.is_empty() { &mut tally.passed } else { &mut tally.failed } += 1;
            let replay = self.leave_replay(scenario, &verdict, tally)?;
            bar.suspend(|| self.print(scenario, &verdict, replay.as_deref()))?;
        }
        Ok(())
    }

    fn leave_replay(
        &self,
        scenario: &Scenario,
        verdict: &Verdict,
        tally: &mut Tally,
    ) -> Outcome<Option<PathBuf>> {
        let Some(replay) = &verdict.replay else { return Ok(None) };
        // Two files may each have a scenario of one name.
        let name = match tally.replays.iter().filter(|it| **it == scenario.name).count() {
            0 => scenario.name.clone(),
            earlier => format!("{}-{}", scenario.name, earlier + 1),
        };
        tally.replays.push(scenario.name.clone());
        let path = self.out.join(file_name(&name));
        write_file(&path, replay.to_bytes()).map(|()| Some(path))
    }

    fn print(&self, scenario: &Scenario, verdict: &Verdict, replay: Option<&Path>) -> Outcome {
        if self.json {
            let miss = |Miss { key, place, expected, actual, seed }: &Miss| json!({ "key": key, "line": place.line(), "expected": expected, "actual": actual, "seed": seed });
            return say_json(&json!({
                "scenario": scenario.name,
                "file": scenario.place.source.name,
                "line": scenario.place.line(),
                "runs": verdict.runs,
                "passed": verdict.misses.is_empty(),
                "failures": Vec::from_iter(verdict.misses.iter().map(miss)),
                "replay": replay.map(|path| path.display().to_string()),
            }));
        }
        let name = printable(&scenario.name);
        let Some(replay) = replay else { return say(format_args!("ok      {name}")) };
        say(format_args!("\x1b[1;91mFAILED\x1b[0m  {name}"))?;
        for Miss { key, place, expected, actual, seed } in &verdict.misses {
            let cause = format!("`{key}`: expected {expected}, but got {actual}");
            let fault =
                Fault::new(cause, Some(place.clone())).help(format!("the seed is `{seed}`"));
            say(fault.render(true))?;
        }
        say(format_args!(
            "`ten-rounds watch` shows {}, and `inspect --events` lists what happened\n",
            shown(replay)
        ))
    }
}

fn unplayable(error: TablesError) -> Failure {
    Failure::Faults(error, "the scenarios")
}

/// The file itself, or all `*.toml` files in a folder and those within it.
fn scenario_files(path: &Path) -> Outcome<Vec<PathBuf>> {
    let unreadable = |error| Failure::file("open", path, error);
    let mut found = files::list(path).map_err(unreadable)?;
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let is_a_folder = |it: &fs::DirEntry| {
        it.file_type().is_ok_and(|kind| kind.is_dir())
            && !is_litter(&it.file_name().to_string_lossy())
    };
    let mut folders: Vec<_> = entries.filter(is_a_folder).map(|it| it.path()).collect();
    folders.sort();
    for folder in folders {
        found.extend(scenario_files(&folder)?);
    }
    Ok(found)
}
