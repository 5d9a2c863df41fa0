use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use super::{MOST_RUNS, prepare_folder, say_table, write_files};
use crate::balance::Tables;
use crate::cli::failure::{Failure, Outcome, progress_bar, say, say_json, shown};
use crate::text::printable;
use crate::workbench::{CHECK_RUNS, CHECK_SEED, Judgement, Lab, Strictness, judge, report};

pub const QUICK_RUNS: u32 = 40;
/// Leaves room within a seed's 200 characters for the numbers that are added to it.
const LONGEST_SEED: usize = 150;

#[derive(Args, Debug)]
pub struct Report {
    /// Seeds for each kind of bot [default: 40, or 200 with --check]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_RUNS))]
    runs: Option<u32>,
    /// The folder for the page and the CSV files
    #[arg(long, value_name = "DIR", default_value = "report")]
    out: PathBuf,
    /// Exit with 1 if a target is missed
    #[arg(long)]
    check: bool,
    /// Also measure each card on paired seeds, and play campaigns and five levels of the shop at every skill
    #[arg(long)]
    full: bool,
    /// Play the seeds TEXT-1, TEXT-2 ... instead of the fixed ones
    #[arg(long, value_name = "TEXT", value_parser = seed, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Print the judgements as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Report {
    pub fn run(&self, tables: Tables) -> Outcome {
        prepare_folder(&self.out)?;
        let runs = self.runs.unwrap_or(if self.check { CHECK_RUNS } else { QUICK_RUNS });
        let strictness = if self.check && self.seed.is_none() {
            Strictness::Figure
        } else {
            Strictness::Interval
        };
        let bar = progress_bar(0);
        let mut lab =
            Lab::new(tables.clone(), self.seed.as_deref().unwrap_or(CHECK_SEED), runs, &bar);
        let is_wanted =
            |name: &str| self.full || tables.rules().target.get(name).is_some_and(|it| !it.full);
        let judgements = judge(&mut lab, is_wanted);
        write_files(&self.out, report::files(&mut lab, &judgements, strictness, self.full))?;
        bar.finish_and_clear();

        let mut missed: Vec<&str> = judgements
            .iter()
            .filter(|it| !it.is_met(strictness))
            .map(|it| it.target.as_str())
            .collect();
        missed.dedup();
        let printed = if self.json {
            let checks: Vec<_> = judgements.iter().map(|it| it.to_json(strictness)).collect();
            let seed = &lab.seed;
            let careers = lab.career_count();
            let mid_shop = lab.mid_shop;
            say_json(
                &json!({ "seed": seed, "runs": runs, "careers": careers, "mid_shop": mid_shop, "missed": missed, "checks": checks }),
            )
        } else {
            let headline = printable(&report::headline(&lab, &judgements, strictness));
            let page = shown(&self.out.join("index.html"));
            say_table(&Judgement::table(&judgements, strictness))
                .and_then(|()| say(format_args!("\n{headline}\nCharts: {page}")))
        };
        // A miss fails the check even if nobody read to the end.
        if self.check && !missed.is_empty() {
            Err(Failure::Check(format!("missed: {}", missed.join(", "))))
        } else {
            printed
        }
    }
}

pub fn seed(text: &str) -> Result<String, String> {
    (text.chars().count() <= LONGEST_SEED)
        .then(|| text.into())
        .ok_or(format!("at most {LONGEST_SEED} characters"))
}
