//! `balance card` and `balance sweep`, which play one kind of run.

use std::path::PathBuf;

use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::range::{KeyRange, parameter, range};
use super::{MOST_RUNS, prepare_folder, say_table, write_files};
use crate::balance::Tables;
use crate::bot::Build;
use crate::cli::failure::{Failure, Outcome, progress_bar, say, shown};
use crate::cli::options::{RunOptions, TableOptions};
use crate::text::{counted, printable, suggestion};
use crate::workbench::{self, CHECK_SEED, Cohort, Study, Worth};

const RUNS: u32 = 60;

#[derive(Args, Debug)]
pub struct Bots {
    /// Which upgrades the bots buy
    #[arg(long, value_name = "BUILD", default_value = "mixed")]
    pub bot: Build,
    #[command(flatten)]
    pub run: RunOptions,
}

impl Bots {
    pub fn seed(&self) -> &str {
        self.run.seed.as_deref().unwrap_or(CHECK_SEED)
    }

    pub fn study<'a>(&self, tables: Tables, runs: u32, bar: &'a ProgressBar) -> Outcome<Study<'a>> {
        let setups =
            (1..=runs).map(|number| self.run.setup(&tables, format!("{}-{number}", self.seed())));
        let setups = setups.collect::<Outcome<_>>()?;
        let cohort = Cohort { build: self.bot, skill: self.run.skill, ..Cohort::default() };
        Ok(Study { tables, setups, cohort, progress: bar })
    }

    pub fn evidence(&self, runs: u32) -> String {
        let seed = printable(self.seed());
        format!(
            "By {} {} bots, on seeds {seed}-1 to {seed}-{runs}.",
            self.run.skill.name(),
            self.bot.name()
        )
    }
}

#[derive(Args, Debug)]
pub struct Card {
    /// A weapon, building, relic, spell, perk or drone
    name: String,
    /// Try it beside these [default: six likely ones]
    #[arg(long, value_name = "NAME", num_args = 1..)]
    with: Vec<String>,
    /// Seeds for each set of cards
    #[arg(long, value_name = "N", default_value_t = RUNS, value_parser = value_parser!(u32).range(2..=MOST_RUNS))]
    runs: u32,
    /// Also write a page and CSV files into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    bots: Bots,
}

impl Card {
    pub fn run(&self, tables: Tables) -> Outcome {
        let rules = tables.rules();
        let find = |name: &String| {
            // As the tables and the report spell it, with its group.
            let name = name.rsplit('.').next().unwrap_or(name);
            rules.card(name).ok_or_else(|| {
                let help = suggestion(name, rules.cards().map(|it| rules.card_name(it)));
                Failure::Usage(format!("there is no card named `{}`; {help}", printable(name)))
            })
        };
        let card = find(&self.name)?;
        let partners = self.with.iter().map(find).collect::<Outcome<Vec<_>>>()?;
        self.out.as_deref().map(prepare_folder).transpose()?;
        let bar = progress_bar(0);
        let worth = Worth::of(self.bots.study(tables.clone(), self.runs, &bar)?, card, &partners)?;
        bar.finish_and_clear();

        let mut lead = format!(
            "{} is given from the start, and otherwise never taken.",
            rules.card_name(card)
        );
        if !worth.shared.is_empty() {
            lead += &format!(" All runs start with {}.", worth.shared.join(", "));
        }
        lead += &format!(
            " It does {}% of all damage. {}",
            worth.damage_percent,
            self.bots.evidence(self.runs)
        );
        self.out.as_deref().map(|folder| write_files(folder, worth.files(&lead))).transpose()?;
        say_table(&worth.figures)?;
        say(format_args!("\n{lead}\n"))?;
        say_table(&worth.partners)?;
        say(format_args!("\n{}", workbench::PAIRS_NOTE))
    }
}

#[derive(Args, Debug)]
pub struct Sweep {
    /// The key, and the values to try it at
    #[arg(value_name = "KEY=LOW..HIGH", value_parser = range)]
    range: KeyRange,
    /// How many values, evenly spaced
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u32).range(2..=100))]
    steps: u32,
    /// Seeds for each value
    #[arg(long, value_name = "N", default_value_t = RUNS, value_parser = value_parser!(u32).range(2..=MOST_RUNS))]
    runs: u32,
    /// The folder for the page and the CSV file
    #[arg(long, value_name = "DIR", default_value = "sweep")]
    out: PathBuf,
    #[command(flatten)]
    bots: Bots,
}

impl Sweep {
    pub fn run(&self, options: &TableOptions) -> Outcome {
        let base = options.builder();
        let varied = parameter(&self.range, &base, &options.tables()?)?;
        let at = |step: u32| {
            let value = varied.low
                + (varied.high - varied.low) * f64::from(step) / f64::from(self.steps - 1);
            // Four significant digits keep the values readable.
            if varied.whole {
                value.round()
            } else {
                format!("{value:.3e}").parse().unwrap_or(value)
            }
        };
        let mut values: Vec<f64> = (0..self.steps).map(at).collect();
        values.dedup();
        // All are built first, so that a faulty one is found before the bots play.
        let built = values.iter().map(|value| base.clone().set(&varied.key, value).build());
        let built = built.collect::<Result<Vec<_>, _>>()?;
        prepare_folder(&self.out)?;

        let bar = progress_bar(0);
        let mut sweep = workbench::Sweep::new(&varied.key);
        for (place, (value, tables)) in (1..).zip(values.iter().zip(built)) {
            let what = format!("{value}, {place} of {}", values.len());
            sweep.add(*value, &self.bots.study(tables, self.runs, &bar)?.play(&what, |it| it)?);
        }
        bar.finish_and_clear();
        let tried = counted(values.len() as u64, "value");
        let lead = format!(
            "{} at {tried}; it is {} now. {}",
            varied.key,
            varied.start as f32,
            self.bots.evidence(self.runs)
        );
        write_files(&self.out, sweep.files(&lead))?;
        say_table(&sweep.table())?;
        say(format_args!(
            "\n{lead} Brackets hold 95% intervals.\nCharts: {}",
            shown(&self.out.join("index.html"))
        ))
    }
}
