//! The groups of flags that several commands share.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};

use super::failure::{Failure, Outcome, shown};
use crate::balance::{Tables, TablesBuilder};
use crate::bot::{Build, Habit, Skill};
use crate::package::Package;
use crate::progress::{Course, Day};
use crate::replay::{Mode, Replay};
use crate::rng::seed_from;
use crate::sim::{MOST_SEATS, Setup};
use crate::store::read_limited;
use crate::text::printable;

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Tables")]
pub struct TableOptions {
    /// Lay a mod, a folder of tables or one file over the shipped game (repeatable)
    #[arg(long, value_name = "PATH")]
    pub balance: Vec<PathBuf>,
    /// Set one key, after all of --balance (repeatable)
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
}

impl TableOptions {
    /// Gives each command flags of its own. Of a global flag, clap would keep only the innermost uses.
    pub fn offer_to(command: Command) -> Command {
        Self::augment_args(command).mut_subcommands(Self::offer_to)
    }

    /// From all levels of the command line, in order.
    pub fn gather(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut all = Self::from_arg_matches(matches)?;
        if let Some((_, inner)) = matches.subcommand() {
            let inner = Self::gather(inner)?;
            all.balance.extend(inner.balance);
            all.set.extend(inner.set);
        }
        Ok(all)
    }

    pub fn builder(&self) -> TablesBuilder {
        self.builder_with(None)
    }

    /// With one more layer between `--balance` and `--set`.
    pub fn builder_with(&self, more: Option<&Path>) -> TablesBuilder {
        let paths = self.balance.iter().map(PathBuf::as_path).chain(more);
        let layered = paths.fold(Tables::builder(), TablesBuilder::path);
        self.set.iter().fold(layered, |builder, (key, value)| builder.set(key, value))
    }

    pub fn tables(&self) -> Outcome<Tables> {
        Ok(self.builder().build()?)
    }

    pub fn art(&self) -> Outcome<Vec<Package>> {
        read_art(&self.balance).map_err(Failure::Check)
    }

    pub fn refuse(&self) -> Outcome {
        if self.builder().is_empty() {
            Ok(())
        } else {
            Err(Failure::Usage(
                "this shows recorded runs, which carry their own tables, so it takes no --balance or --set; \
                 `simulate --inputs FILE` plays a replay's inputs under other tables"
                    .into(),
            ))
        }
    }
}

pub fn key_and_value(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Run")]
pub struct RunOptions {
    /// Any text [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The level of difficulty [default: normal, or in the window the one last chosen]
    #[arg(long, value_name = "NAME")]
    pub tier: Option<String>,
    /// Play under these pacts, at rank 1 if none is given (repeatable) [default: none, or in the window those last chosen]
    #[arg(long, value_name = "NAME[=RANK]", num_args = 1.., value_parser = pact_and_rank)]
    pub pact: Vec<(String, u32)>,
    /// The way to play
    #[arg(long, value_name = "NAME", default_value = "trial")]
    pub mode: Mode,
    /// The number of seats, 1 to 4, in trial and endless; with no window, each is a bot [default: 1]
    #[arg(long, value_name = "N", value_parser = players)]
    pub players: Option<u32>,
    /// How well the bot plays
    #[arg(long, value_name = "NAME", default_value = "average")]
    pub skill: Skill,
    /// Start in this room, with a fitting build
    #[arg(long, value_name = "N")]
    room: Option<u32>,
    /// With --mode campaign, play only this sector's mission, with a fitting build
    #[arg(long, value_name = "N", conflicts_with = "room")]
    pub sector: Option<u32>,
    /// Start with this many shop ranks of each attribute
    #[arg(long, value_name = "RANKS")]
    shop: Option<u32>,
    /// Start with these weapons, buildings, relics, spells or perks (repeatable)
    #[arg(long, value_name = "NAME", num_args = 1..)]
    give: Vec<String>,
    /// Fly this drone
    #[arg(long, value_name = "NAME")]
    drone: Option<String>,
    /// Give the first room this twist
    #[arg(long, value_name = "NAME")]
    twist: Option<String>,
    /// Replace the first room's waves with these enemies (repeatable)
    #[arg(long, value_name = "ENEMY[=COUNT]", num_args = 1..,
          value_parser = clap::builder::StringValueParser::new().try_map(enemy_and_count))]
    spawn: Vec<(String, u32)>,
}

impl RunOptions {
    /// Such a run never changes the profile.
    pub fn is_arranged(&self) -> bool {
        self.room.is_some()
            || self.sector.is_some()
            || self.shop.is_some()
            || !self.spawn.is_empty()
            || !self.give.is_empty()
            || self.drone.is_some()
            || self.twist.is_some()
    }

    pub fn course(&self) -> Outcome<Course> {
        let mut named = BTreeSet::new();
        if let Some((name, _)) = self.pact.iter().find(|(name, _)| !named.insert(name)) {
            let name = printable(name);
            return Err(Failure::Usage(format!(
                "the pact `{name}` is named twice; write --pact {name}=RANK once"
            )));
        }
        let is_campaign = self.mode == Mode::Campaign;
        let clash = if self.sector.is_some() && !is_campaign {
            "--sector needs --mode campaign"
        } else if is_campaign && self.room.is_some() {
            "a campaign has no rooms; give --sector"
        } else if is_campaign && self.twist.is_some() {
            "a mission has no door, and so no --twist"
        } else if is_campaign && !self.spawn.is_empty() {
            "a mission has no waves for --spawn to replace"
        } else if self.players > Some(1) && !Course::new(self.mode, 1).takes_teams() {
            "--players needs --mode trial or endless"
        } else {
            return Ok(Course::new(self.mode, self.sector.or(self.room).unwrap_or(1)));
        };
        Err(Failure::Usage(clash.into()))
    }

    /// Anything but the seed is asked for.
    pub fn is_particular(&self) -> bool {
        self.is_arranged()
            || self.tier.is_some()
            || self.players.is_some()
            || !self.pact.is_empty()
            || self.mode != Mode::Trial
            || self.skill != Skill::Average
    }

    /// The one that was given, or else the mode's own, or else a fresh one.
    pub fn seed_or_any(&self, tables: &Tables) -> Outcome<String> {
        let own = self.course()?.own_seed(tables, today());
        Ok(self.seed.clone().or(own).unwrap_or_else(|| seed_from(entropy())))
    }

    /// For one run, which a whole campaign is not.
    pub fn setup(&self, tables: &Tables, seed: String) -> Outcome<Setup> {
        if self.mode == Mode::Campaign && self.sector.is_none() {
            return Err(Failure::Usage(
                "this plays one mission of a campaign; give --sector".into(),
            ));
        }
        Ok(self.arrange(self.course()?.setup(tables, Setup::new(seed))?))
    }

    pub fn arrange(&self, mut setup: Setup) -> Setup {
        if let Some(tier) = &self.tier {
            setup = setup.tier(tier);
        }
        if let Some(room) = self.room {
            setup = setup.room(room).with_fitting_cards();
        }
        if let Some(ranks) = self.shop {
            setup = setup.shop(ranks);
        }
        if let Some(drone) = &self.drone {
            setup = setup.drone(drone);
        }
        setup = self.players.into_iter().fold(setup, Setup::players);
        setup = self.pact.iter().fold(setup, |setup, (name, rank)| setup.pact(name, *rank));
        setup = self.twist.iter().fold(setup, |setup, name| setup.twist(name));
        setup = self.give.iter().fold(setup, |setup, card| setup.give(card));
        self.spawn.iter().fold(setup, |setup, (enemy, count)| setup.spawn(enemy, *count))
    }
}

fn players(text: &str) -> Result<u32, String> {
    let count = text.trim().parse().ok().filter(|it| (1..=MOST_SEATS as u32).contains(it));
    count.ok_or_else(|| format!("a run has 1 to {MOST_SEATS} players"))
}

fn pact_and_rank(text: &str) -> Result<(String, u32), &'static str> {
    let (name, rank) = text.split_once('=').unwrap_or((text, "1"));
    let rank = rank.parse().map_err(|_| "RANK must be a whole number, from 1 on")?;
    Ok((name.into(), rank))
}

fn enemy_and_count(text: String) -> Result<(String, u32), String> {
    let (enemy, count) = text.split_once('=').unwrap_or((&text, "1"));
    let count = count.parse().map_err(|_| "COUNT must be a whole number, and at most 5000")?;
    Ok((enemy.into(), count))
}

macro_rules! named_values {
    ($($choice:ty),*) => {$(
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.name()))
            }
        }
    )*};
}

named_values!(Build, Habit, Mode, Skill);

pub fn data_folder(data_dir: Option<PathBuf>) -> Outcome<PathBuf> {
    let usual = || {
        directories::ProjectDirs::from("", "", "ten-rounds").map(|dirs| dirs.data_dir().to_owned())
    };
    data_dir
        .or_else(usual)
        .ok_or_else(|| Failure::Usage("there is no home folder; give --data-dir".into()))
}

/// The assets of each folder or packed mod.
pub fn read_art(layers: &[PathBuf]) -> Result<Vec<Package>, String> {
    let read =
        |path: &PathBuf| Package::open_assets(path).map_err(|it| format!("{}: {it}", shown(path)));
    layers.iter().map(read).collect()
}

pub fn today() -> Day {
    Day::at(SystemTime::UNIX_EPOCH.elapsed().map_or(0.0, |since| since.as_secs_f64()))
}

/// Randomness from the operating system, which the standard library's hashers are keyed with.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

pub fn read_file(path: &Path) -> Outcome<Vec<u8>> {
    read_limited(path).map_err(|error| Failure::file("open", path, error))
}

pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    crate::store::write_atomically(path, bytes.as_ref())
        .map_err(|error| Failure::file("write", path, error))
}

pub fn read_replay(path: &Path) -> Outcome<Replay> {
    Replay::from_bytes(&read_file(path)?).map_err(|error| faulty_replay(path, error))
}

pub fn faulty_replay(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Check(format!("{}: {cause}", shown(path)))
}
