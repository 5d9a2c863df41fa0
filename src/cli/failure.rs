//! How a command fails, and how results reach standard output.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

use crate::balance::TablesError;
use crate::mods::ModError;
use crate::sim::SetupError;
use crate::text::{counted, printable, printable_json};

#[derive(Debug)]
pub enum Failure {
    /// A check failed: a faulty table, a damaged replay, a missed target.
    Check(String),
    /// Wrong usage, or a file that cannot be opened.
    Usage(String),
    /// With what they are in, such as `the tables`.
    Faults(TablesError, &'static str),
    /// The game has panicked. The text says what was saved.
    Crash(String),
    /// Whoever read the output has seen enough.
    PipeClosed,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::Usage(format!("cannot {verb} {}: {cause}", shown(path)))
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (text, code) = match self {
            Self::PipeClosed => return ExitCode::SUCCESS,
            Self::Check(cause) => (cause, 1),
            Self::Usage(cause) => (cause, 2),
            Self::Crash(report) => (report, 101),
            Self::Faults(error, _) if error.unreadable => (error.faults[0].brief(), 2),
            Self::Faults(error, files) => {
                error
                    .faults
                    .iter()
                    .for_each(|fault| tell(format_args!("{}\n", fault.render(true))));
                (format!("{files} have {}", counted(error.faults.len() as u64, "fault")), 1)
            }
        };
        tell(format_args!("\x1b[1;91merror\x1b[0m: {text}"));
        ExitCode::from(code)
    }
}

impl From<TablesError> for Failure {
    fn from(error: TablesError) -> Self {
        Self::Faults(error, "the tables")
    }
}

impl From<ModError> for Failure {
    fn from(error: ModError) -> Self {
        match error {
            ModError::Tables(error) => error.into(),
            ModError::Other(cause) => Self::Check(cause),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Usage(error.to_string())
    }
}

#[cfg(feature = "window")]
impl From<crate::window::Stop> for Failure {
    fn from(stop: crate::window::Stop) -> Self {
        match stop {
            crate::window::Stop::NoWindow(cause) => Self::Usage(cause),
            crate::window::Stop::Crash(report) => Self::Crash(report),
        }
    }
}

pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// A result, on standard output. Colour is dropped in a pipe and under `NO_COLOR`.
pub fn say(line: impl Display) -> Outcome {
    writeln!(anstream::stdout().lock(), "{line}").map_err(unwritten)
}

/// One line of JSON, on standard output.
pub fn say_json(line: &impl Serialize) -> Outcome {
    let line = serde_json::to_string(line).expect("results hold only plain data");
    // It has no colour to drop, and one write a line keeps `drive` quick.
    io::stdout().write_all((printable_json(&line) + "\n").as_bytes()).map_err(unwritten)
}

fn unwritten(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Usage(format!("cannot write the output: {error}")),
    }
}

/// Something that may not have been meant, though the command goes on.
pub fn warn(cause: impl Display) {
    tell(format_args!("\x1b[1;93mwarning\x1b[0m: {cause}"));
}

/// A remark, on standard error. If that is closed there is nobody to tell.
pub fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

/// A bar on standard error, if that is a terminal.
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    if !io::stderr().is_terminal() {
        return indicatif::ProgressBar::hidden();
    }
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {pos}/{len}  {elapsed}  {msg}");
    let style = style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar());
    indicatif::ProgressBar::new(length)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
