//! `ten-rounds simulate`

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, value_parser};
use rayon::prelude::*;

use super::failure::{Failure, Outcome, progress_bar, say, warn};
use super::inputs::Inputs;
use super::options::{RunOptions, entropy, today, write_file};
use super::{describe, events};
use crate::balance::{Rules, Tables};
use crate::bot::{Bot, Build, DoorKind, Habit, play_campaign};
use crate::math::Ticks;
use crate::replay::{Mode, Replay, Summary, file_name};
use crate::rng::seed_from;
use crate::sim::{MOST_TICKS, Run, Setup};
use crate::text::{counted, printable, suggestion};

/// Runs are played this many at a time, so that lines appear as they go and memory stays flat.
const BATCH: u32 = 64;

#[derive(Args, Debug)]
pub struct Simulate {
    /// Which upgrades the bot buys
    #[arg(long, value_name = "BUILD", default_value = "mixed")]
    bot: Build,
    /// Make the bot play one-sidedly, as the balance report does
    #[arg(long, value_name = "NAME")]
    habit: Option<Habit>,
    /// Make the bot take the vault's cards of this family when it can
    #[arg(long, value_name = "FAMILY")]
    favour: Option<String>,
    /// Make the bot take doors with this twist, or `plain` ones, when it can
    #[arg(long, value_name = "TWIST")]
    doors: Option<String>,
    /// Play the inputs of a replay or a script instead of a bot
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bot", "skill", "habit", "favour", "doors"])]
    inputs: Option<PathBuf>,
    /// Play the seeds TEXT-1 to TEXT-N
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Stop each run after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_TICKS.0)))]
    max_ticks: Option<u32>,
    /// Write the replay here; with --runs or a whole campaign, a folder
    #[arg(long, value_name = "PATH")]
    record: Option<PathBuf>,
    /// Print one line of JSON for each run
    #[arg(long)]
    json: bool,
    /// Print one line of JSON for each event; with --json, each run's own line follows its events
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    run: RunOptions,
}

struct Played {
    summary: Summary,
    /// Only if its events are wanted.
    replay: Option<Replay>,
}

impl Simulate {
    pub fn run(&self, tables: &Tables) -> Outcome {
        let families = || tables.rules().techs().filter_map(|card| tables.rules().family(card));
        if let Some(family) = self.favour.as_ref().filter(|it| families().all(|known| known != *it))
        {
            let help = suggestion(family, BTreeSet::from_iter(families()));
            return Err(Failure::Usage(format!(
                "there is no family named `{}`; {help}",
                printable(family)
            )));
        }
        self.check_doors(tables.rules())?;
        let inputs = self.inputs.as_deref().map(Inputs::read).transpose()?;
        let course = self.run.course()?;
        let recorded = inputs.as_ref().and_then(Inputs::setup).cloned();
        if let count @ 1.. = tables.warnings().len() {
            let warnings = counted(count as u64, "warning");
            warn(format_args!("the tables have {warnings}; `balance check` shows why"));
        }
        if let Some(inputs) = &inputs {
            inputs.warn_of_other_tables(tables);
        }
        let own_seed =
            recorded.as_ref().map(|it| it.seed().into()).or(course.own_seed(tables, today()));
        let seed = self.run.seed.clone().or(own_seed).unwrap_or_else(|| seed_from(entropy()));
        if self.run.mode == Mode::Campaign && self.run.sector.is_none() && inputs.is_none() {
            if self.events {
                return Err(Failure::Usage(
                    "--events shows one mission at a time; give --sector".into(),
                ));
            }
            return self.play_campaigns(tables, seed);
        }
        let play = |seed: String, record: Option<PathBuf>| -> Outcome<Played> {
            let setup = match recorded.clone() {
                Some(setup) => Setup { seed, ..setup },
                None => course.setup(tables, Setup::new(seed))?,
            };
            let mut run = Run::new(tables, self.run.arrange(setup))?;
            self.play(&mut run, inputs.as_ref());
            record.map(|path| write_file(&path, Replay::of(&run).to_bytes())).transpose()?;
            Ok(Played { summary: Summary::of(&run), replay: self.events.then(|| Replay::of(&run)) })
        };

        let Some(runs) = self.runs else {
            let played = play(seed, self.record.clone())?;
            self.print_run(&played)?;
            return if self.json || self.events {
                Ok(())
            } else {
                say(format_args!("\n{}", describe::rooms(&played.summary)))
            };
        };
        let bar = progress_bar(runs.into());
        let mut wins = 0u32;
        for batch in batches(runs) {
            let numbered = |number: u32| {
                let seed = format!("{seed}-{number}");
                let record = self.record.as_ref().map(|folder| folder.join(file_name(&seed)));
                play(seed, record).inspect(|_| bar.inc(1))
            };

            for played in batch.into_par_iter().map(numbered).collect::<Vec<_>>() {
                let played = played?;
                wins += u32::from(played.summary.is_victory());
                bar.suspend(|| self.print_run(&played))?;
            }
        }
        drop(bar);
        if self.json || self.events { Ok(()) } else { say(format_args!("\n{wins} of {runs} won")) }
    }

    /// Prints a line for each mission.
    fn play_campaigns(&self, tables: &Tables, seed: String) -> Outcome {
        let fly = |run: &mut Run| {
            self.play(run, None);
            let file = self.record.as_ref().map(|it| it.join(file_name(run.setup().seed())));
            file.map_or(Ok(()), |path| write_file(&path, Replay::of(run).to_bytes()))
        };
        let play = |number: u32| {
            let seed = if self.runs.is_some() { format!("{seed}-{number}") } else { seed.clone() };
            play_campaign(tables, &seed, |own| self.run.arrange(own), fly)
                .map(|played| (seed, played))
        };
        let runs = self.runs.unwrap_or(1);
        let bar = progress_bar(runs.into());
        for batch in batches(runs) {
            let played: Vec<_> = batch.into_par_iter().map(play).inspect(|_| bar.inc(1)).collect();
            for campaign in played {
                let (seed, (attempts, is_complete)) = campaign?;
                bar.suspend(|| attempts.iter().try_for_each(|attempt| self.print(attempt)))?;
                if !self.json {
                    bar.suspend(|| say(describe::campaign(&seed, &attempts, is_complete)))?;
                }
            }
        }
        Ok(())
    }

    fn door(&self, rules: &Rules) -> Option<DoorKind> {
        DoorKind::all(rules).find(|kind| Some(kind.name(rules)) == self.doors.as_deref())
    }

    fn check_doors(&self, rules: &Rules) -> Outcome {
        let Some(name) = self.doors.as_ref().filter(|_| self.door(rules).is_none()) else {
            return Ok(());
        };
        let help = suggestion(name, DoorKind::all(rules).map(|kind| kind.name(rules)));
        Err(Failure::Usage(format!("no door has a twist named `{}`; {help}", printable(name))))
    }

    fn play(&self, run: &mut Run, inputs: Option<&Inputs>) {
        let limit = self.max_ticks.map(Ticks);
        let door = self.door(run.tables().rules());
        let bot = Bot::new(self.bot, self.run.skill).with_habit(self.habit).preferring(door);
        let mut bot = self.favour.iter().fold(bot, |bot, family| bot.favouring(family));
        match (inputs, limit) {
            (None, None) => bot.play(run),
            (None, Some(limit)) => bot.play_until(run, limit),
            (Some(inputs), _) => {
                for warning in inputs.play(run, limit.unwrap_or(MOST_TICKS)) {
                    match self.runs {
                        None => warn(warning),
                        Some(_) => {
                            warn(format_args!("seed {}: {warning}", printable(run.setup().seed())))
                        }
                    }
                }
            }
        }
    }

    /// Its events are found by playing it again, since a batch of them would fill the memory.
    fn print_run(&self, Played { summary, replay }: &Played) -> Outcome {
        let Some(replay) = replay else { return self.print(summary) };
        events::print(replay)?;
        if self.json { self.print(summary) } else { Ok(()) }
    }

    fn print(&self, summary: &Summary) -> Outcome {
        say(if self.json { summary.to_json() } else { describe::headline(summary) })
    }
}

fn batches(runs: u32) -> impl Iterator<Item = RangeInclusive<u32>> {
    (1..=runs)
        .step_by(BATCH as usize)
        .map(move |first| first..=first.saturating_add(BATCH - 1).min(runs))
}
