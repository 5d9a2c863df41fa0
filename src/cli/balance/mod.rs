//! `ten-rounds balance`

mod compare;
mod init;
mod range;
mod report;
mod sheets;
mod show;
mod studies;
mod tune;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use indicatif::ProgressBar;

use super::failure::{Failure, Outcome, say, tell};
use super::options::{TableOptions, write_file};
use crate::text::counted;
use crate::workbench::{OutputFile, Progress, Table, reference};

/// A row's results stay in memory, so this bounds what a report can take.
const MOST_RUNS: i64 = 10_000;

#[derive(Subcommand, Debug)]
pub enum Balance {
    /// Write the commented tables into a folder, to edit
    Init { dir: PathBuf },
    /// Report every fault in the tables
    Check,
    /// Show a key's value and where it was set, or with no key each room on paper
    Show { key: Option<String> },
    /// Let bots play, judge the targets, and write a page with charts
    Report(report::Report),
    /// Play two sets of tables on the same seeds, and show what moved
    Compare(compare::Compare),
    /// Measure what one card is worth, and with which others
    Card(studies::Card),
    /// Chart the main figures against one key
    Sweep(studies::Sweep),
    /// Write one group of the tables as CSV, for a spreadsheet
    Export(sheets::Export),
    /// Turn an edited CSV file into the smallest overlay
    Import(sheets::Import),
    /// Search keys until targets hold, and write the change as an overlay
    Tune(tune::Tune),
    /// Print the tables' JSON Schema, for editors
    Schema,
    /// Print every key and verb as Markdown
    Reference,
}

impl Balance {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        match self {
            Self::Init { dir } => init::run(dir, options),
            Self::Check => check(options),
            Self::Show { key } => show::run(key.as_deref(), &options.tables()?),
            Self::Report(report) => report.run(options.tables()?),
            Self::Compare(compare) => compare.run(options),
            Self::Card(card) => card.run(options.tables()?),
            Self::Sweep(sweep) => sweep.run(options),
            Self::Export(export) => export.run(&options.tables()?),
            Self::Import(import) => import.run(options),
            Self::Tune(tune) => tune.run(options),
            Self::Schema => say(reference::schema()),
            Self::Reference => say(reference::markdown().trim_end()),
        }
    }
}

fn check(options: &TableOptions) -> Outcome {
    let tables = options.tables()?;
    tables.warnings().iter().for_each(|warning| tell(format_args!("{}\n", warning.render(true))));
    let rules = tables.rules();
    let warnings = counted(tables.warnings().len() as u64, "warning");
    let rooms = counted(rules.last_room(), "room");
    let enemies = counted(rules.enemy.names().count() as u64, "kind");
    say(format_args!("ok: {rooms}, {enemies} of enemy, {warnings}"))
}

impl Progress for ProgressBar {
    fn begin(&self, what: &str, count: u32) {
        self.set_length(count.into());
        self.set_position(0);
        self.set_message(what.to_owned());
    }

    fn one_done(&self) {
        self.inc(1);
    }
}

/// Prints a table with the rows that need attention in colour.
fn say_table(table: &Table) -> Outcome {
    table.to_string().lines().try_for_each(|line| match line.rsplit("  ").next() {
        Some("MISSED") => say(format_args!("\x1b[1;91m{line}\x1b[0m")),
        Some("moved" | "more than their sum" | "met within noise") => {
            say(format_args!("\x1b[93m{line}\x1b[0m"))
        }
        _ => say(line),
    })
}

fn write_files(folder: &Path, files: Vec<OutputFile>) -> Outcome {
    files.into_iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))
}

/// A command replaces only a file that begins with its own heading.
fn require_own(file: &Path, heading: &str, command: &str) -> Outcome {
    let is_ours = || {
        std::fs::read(file).is_ok_and(|old| old.is_empty() || old.starts_with(heading.as_bytes()))
    };
    if file.is_dir() || file.is_file() && !is_ours() {
        return Err(Failure::file(
            "write",
            file,
            format!("it exists, and `{command}` did not write it"),
        ));
    }
    Ok(())
}

/// So that a folder that cannot be made is found before the bots play, and not after.
fn prepare_folder(folder: &Path) -> Outcome {
    std::fs::create_dir_all(folder).map_err(|error| Failure::file("write", folder, error))
}
