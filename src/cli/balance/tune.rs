use std::path::PathBuf;

use clap::{Args, value_parser};

use super::range::{KeyRange, parameter, range};
use super::{MOST_RUNS, require_own, say_table};
use crate::balance::Tables;
use crate::cli::failure::{Failure, Outcome, progress_bar, say, shown, tell};
use crate::cli::options::{TableOptions, write_file};
use crate::text::{counted, printable, suggestion};
use crate::workbench::tune::Tuner;
use crate::workbench::{Judgement, Strictness};

/// An overlay that begins with this may be replaced by the next.
const HEADING: &str = "# Written by `ten-rounds balance tune`";

#[derive(Args, Debug)]
pub struct Tune {
    /// A key to search, and its range (repeatable)
    #[arg(long, value_name = "KEY=LOW..HIGH", required = true, num_args = 1.., value_parser = range)]
    vary: Vec<KeyRange>,
    /// A target that must hold (repeatable)
    #[arg(long, value_name = "NAME", required = true, num_args = 1..)]
    target: Vec<String>,
    /// Where to write the overlay
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Seeds for each kind of bot while searching; confirming takes four times as many
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=MOST_RUNS / 4))]
    runs: u32,
    /// How many candidates to try before giving up
    #[arg(long, value_name = "N", default_value_t = 40)]
    tries: u32,
}

impl Tune {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        let base = options.builder();
        let tables = options.tables()?;
        self.check_usage(&tables)?;
        let parameters =
            self.vary.iter().map(|it| parameter(it, &base, &tables)).collect::<Outcome<_>>()?;

        let bar = progress_bar(0);
        let log = |line: String| bar.suspend(|| tell(line));
        let targets = self.target.clone();
        let runs = self.runs;
        let tries = self.tries;
        let tuning =
            Tuner { base, parameters, targets, runs, tries, progress: &bar, log: &log }.tune();
        bar.finish_and_clear();

        let overlay: String =
            tuning.changes.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        if tuning.confirmed {
            write_file(
                &self.out,
                format!("{HEADING} to meet: {}\n{overlay}", self.target.join(", ")),
            )?;
        }
        say_table(&Judgement::table(&tuning.confirmation, Strictness::Figure))?;
        let seeds = counted(4 * runs, "fresh seed");
        let keys = counted(tuning.changes.len() as u64, "key");
        match (tuning.confirmed, overlay.is_empty()) {
            (true, true) => say(format_args!(
                "\nThe targets already hold on {seeds}, so {} changes nothing.",
                shown(&self.out)
            )),
            (true, false) => say(format_args!(
                "\n{overlay}\nConfirmed on {seeds}. Wrote {keys} to {}.",
                shown(&self.out)
            )),
            (false, _) => {
                say(format_args!(
                    "\nThe nearest miss:\n{}",
                    if overlay.is_empty() { "the tables as they are\n" } else { &overlay }
                ))?;
                Err(Failure::Check("found no values that meet the targets, and wrote nothing; widen a range or vary other keys".into()))
            }
        }
    }

    fn check_usage(&self, tables: &Tables) -> Outcome {
        let judged = || {
            tables
                .rules()
                .target
                .iter()
                .filter(|(.., target)| target.enabled)
                .map(|(_, name, _)| name)
        };
        if let Some(name) = self.target.iter().find(|name| !judged().any(|known| known == *name)) {
            return Err(Failure::Usage(format!(
                "there is no target `{}`; {}",
                printable(name),
                suggestion(name, judged())
            )));
        }
        let mut keys = self.vary.iter().map(|it| &it.key).enumerate();
        if let Some((_, key)) =
            keys.find(|(at, key)| self.vary[..*at].iter().any(|earlier| earlier.key == **key))
        {
            return Err(Failure::Usage(format!("`{}` is varied twice", printable(key))));
        }
        require_own(&self.out, HEADING, "tune")
    }
}
