//! The command line. Each command has a file.

mod balance;
mod describe;
mod drive;
mod events;
mod failure;
#[cfg(feature = "window")]
mod gallery;
mod inputs;
mod inspect;
mod mods;
mod options;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod race;
#[cfg(feature = "window")]
mod signals;
mod simulate;
mod test;
mod verify;
#[cfg(feature = "window")]
mod watch;
#[cfg(feature = "window")]
mod watcher;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use failure::Outcome;
use options::TableOptions;
#[cfg(feature = "window")]
use play::Opening;

/// A top-down roguelite arena shooter. With no command, opens the game.
#[derive(Parser, Debug)]
#[command(name = "ten-rounds", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Keep the profile, settings and replays here instead of in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language of the window, such as `de`, instead of the setting or the system's
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Go straight into a run
    #[cfg(feature = "window")]
    Play(play::Play),
    /// Play runs with no window, by a bot or from recorded inputs
    Simulate(simulate::Simulate),
    /// Play scenarios, which are tests written in TOML
    Test(test::Test),
    /// Step a run from another program, over JSON lines on standard input and output
    Drive(drive::Drive),
    /// Play replays again and check that every second goes as recorded
    Verify(verify::Verify),
    /// Show a replay's header, its state at a tick, or its inputs, tables or hashes
    Inspect(inspect::Inspect),
    /// Show a replay in the window, or take a picture of one moment
    #[cfg(feature = "window")]
    Watch(watch::Watch),
    /// Play against a replay's ghost, on its own setup and tables
    #[cfg(feature = "window")]
    Race(race::Race),
    /// Edit, check and measure the tables
    #[command(subcommand)]
    Balance(balance::Balance),
    /// Make, check, pack and install mods
    #[command(subcommand)]
    Mod(mods::Mods),
    /// Take pictures of every screen, every sprite and some busy fights
    #[cfg(feature = "window")]
    Gallery(gallery::Gallery),
}

pub fn main() -> ExitCode {
    let matches = TableOptions::offer_to(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let tables = TableOptions::gather(&matches).unwrap_or_else(|error| error.exit());
    run(cli, tables).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli { command, data_dir, language }: Cli, tables: TableOptions) -> Outcome {
    #[cfg_attr(not(feature = "window"), expect(unused_variables))]
    let language = language.as_deref();
    match command {
        #[cfg(feature = "window")]
        None => play::open_game(Opening::Title, &tables, data_dir, language),
        #[cfg(feature = "window")]
        Some(Command::Play(play)) => {
            play::open_game(Opening::Run(Box::new(play)), &tables, data_dir, language)
        }
        #[cfg(feature = "window")]
        Some(Command::Watch(watch)) => tables.refuse().and_then(|()| watch.run(data_dir, language)),
        #[cfg(feature = "window")]
        Some(Command::Race(race)) => {
            tables.refuse().and_then(|()| race.run(&tables, data_dir, language))
        }
        #[cfg(feature = "window")]
        Some(Command::Gallery(gallery)) => gallery.run(&tables, language),
        #[cfg(not(feature = "window"))]
        None => Err(failure::Failure::Usage("this build has no window; see --help".into())),
        Some(Command::Balance(balance)) => balance.run(&tables),
        Some(Command::Simulate(simulate)) => simulate.run(&tables.tables()?),
        Some(Command::Test(test)) => test.run(&tables),
        Some(Command::Drive(drive)) => drive.run(&tables.tables()?),
        Some(Command::Mod(mods)) => mods.run(&tables, data_dir),
        Some(Command::Verify(verify)) => tables.refuse().and_then(|()| verify.run()),
        Some(Command::Inspect(inspect)) => tables.refuse().and_then(|()| inspect.run()),
    }
}
