use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::report::{self, QUICK_RUNS};
use super::studies::Bots;
use super::{MOST_RUNS, prepare_folder, say_table, write_files};
use crate::bot::Build;
use crate::cli::failure::{Failure, Outcome, progress_bar, say};
use crate::cli::options::TableOptions;
use crate::workbench::{Lab, compare};

const NO_CHANGE: &str = "shipped";

#[derive(Args, Debug)]
pub struct Compare {
    /// A folder or file of tables, or the word `shipped`
    old: PathBuf,
    /// The same
    new: PathBuf,
    /// Seeds for each kind of bot
    #[arg(long, value_name = "N", default_value_t = QUICK_RUNS, value_parser = value_parser!(u32).range(1..=MOST_RUNS))]
    runs: u32,
    /// Also write a page and CSV files into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    bots: Bots,
}

impl Compare {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        report::seed(self.bots.seed())
            .map_err(|cause| Failure::Usage(format!("--seed has {cause}")))?;
        let bar = progress_bar(0);
        let lab = |path: &Path| -> Outcome<Lab<'_>> {
            let layer = Some(path).filter(|path| *path != Path::new(NO_CHANGE) || path.exists());
            Ok(Lab::new(options.builder_with(layer).build()?, self.bots.seed(), self.runs, &bar))
        };
        let mut old = lab(&self.old)?;
        let mut new = lab(&self.new)?;
        self.out.as_deref().map(prepare_folder).transpose()?;
        if old.tables.differences(&new.tables).is_empty() && self.out.is_none() {
            return say("No key differs, so every run would go the same way.");
        }
        let comparison = if self.bots.run.is_particular() || self.bots.bot != Build::Mixed {
            let study = |lab: Lab<'_>| self.bots.study(lab.tables, self.runs, &bar);
            compare::compare_runs(&study(old)?, &study(new)?, &self.bots.evidence(self.runs))?
        } else {
            compare::compare(&mut old, &mut new)
        };
        bar.finish_and_clear();
        self.out.as_deref().map(|folder| write_files(folder, comparison.files())).transpose()?;
        say(format_args!("{}\n", comparison.keys))?;
        say_table(&comparison.figures)?;
        say(format_args!("\n{}\n{}", comparison.headline, compare::NOTE))
    }
}
