//! `balance export` and `balance import`

use std::path::PathBuf;

use clap::Args;

use super::require_own;
use crate::balance::{FORMAT, Tables};
use crate::cli::failure::{Failure, Outcome, say, shown};
use crate::cli::options::{TableOptions, read_file, write_file};
use crate::text::counted;
use crate::workbench::spreadsheet;

/// An overlay that begins with this may be replaced by the next.
const HEADING: &str = "# Written by `ten-rounds balance import`";

#[derive(Args, Debug)]
pub struct Export {
    /// The first part of a key, such as `enemy`, `weapon`, `room` or `player`
    group: String,
    /// Where to write it
    #[arg(long, value_name = "FILE.csv")]
    out: PathBuf,
    /// Write a row for each key, with every state and rule, instead of a row for each entry
    #[arg(long)]
    by_key: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(&self, tables: &Tables) -> Outcome {
        let sheet =
            spreadsheet::export(tables, &self.group, self.by_key).map_err(Failure::Usage)?;
        let bytes = sheet.to_csv();
        let holds_other_work =
            || read_file(&self.out).is_ok_and(|old| !old.is_empty() && old != bytes);
        if !self.force && self.out.is_file() && holds_other_work() {
            return Err(Failure::file(
                "write",
                &self.out,
                "it exists and may hold edits; give --force",
            ));
        }
        write_file(&self.out, &bytes)?;
        say(format_args!(
            "Wrote {} to {}.",
            counted(sheet.rows.len() as u64, "row"),
            shown(&self.out)
        ))
    }
}

#[derive(Args, Debug)]
pub struct Import {
    #[arg(value_name = "FILE.csv")]
    file: PathBuf,
    /// Where to write the overlay
    #[arg(long, value_name = "FILE.toml")]
    out: PathBuf,
}

impl Import {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        require_own(&self.out, HEADING, "import")?;
        let lines =
            spreadsheet::import(&read_file(&self.file)?, &options.builder(), &options.tables()?)
                .map_err(|cause| Failure::Check(format!("{}:{cause}", shown(&self.file))))?;
        let overlay: String = lines.iter().map(|line| format!("{line}\n")).collect();
        write_file(&self.out, format!("{HEADING}\nformat = {FORMAT}\n{overlay}"))?;
        say(format_args!(
            "{overlay}Wrote {} to {}.",
            counted(lines.len() as u64, "key"),
            shown(&self.out)
        ))
    }
}
