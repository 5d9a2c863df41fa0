//! `ten-rounds drive`

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Outcome, say_json};
use super::options::{RunOptions, write_file};
use crate::balance::Tables;
use crate::harness::{Frame, Order};
use crate::replay::Replay;
use crate::sim::Run;

const LONGEST_LINE: u64 = 64 << 10;

#[derive(Args, Debug)]
pub struct Drive {
    /// Write the replay here, when the run or the input ends
    #[arg(long, value_name = "PATH")]
    record: Option<PathBuf>,
    #[command(flatten)]
    run: RunOptions,
}

impl Drive {
    pub fn run(&self, tables: &Tables) -> Outcome {
        let mut run = Run::new(tables, self.run.setup(tables, self.run.seed_or_any(tables)?)?)?;
        // Also now, so that a path that cannot be written is found before a long run.
        self.write_replay(&run)?;
        let conversation = self.converse(&mut run);
        if run.outcome().is_none() {
            self.write_replay(&run)?;
        }
        conversation
    }

    fn write_replay(&self, run: &Run) -> Outcome {
        self.record.iter().try_for_each(|path| write_file(path, Replay::of(run).to_bytes()))
    }

    fn converse(&self, run: &mut Run) -> Outcome {
        let mut events = Vec::new();
        let mut error = None;
        let mut room_shown = None;
        loop {
            // Whoever reads the last line may open the replay at once.
            if run.outcome().is_some() {
                self.write_replay(run)?;
            }
            let frame = Frame::of(run, &events).with_error(error.as_deref());
            let is_new = room_shown.replace(run.view().room()) != Some(run.view().room());
            say_json(&if is_new { frame.with_walls(run) } else { frame })?;
            if run.outcome().is_some() {
                return Ok(());
            }
            let read = next_order(&mut io::stdin().lock());
            let order =
                read.map_err(|it| Failure::Usage(format!("cannot read the input: {it}")))?;
            let Some(order) = order else { return Ok(()) };
            events.clear();
            error = order.and_then(|order| order.obey(run, &mut events)).err();
        }
    }
}

/// `None` at the end of the input.
fn next_order(input: &mut impl BufRead) -> io::Result<Option<Result<Order, String>>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
    if length == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("a line is limited to 64 KiB".into())));
    }
    Ok((length > 0).then(|| Order::parse(&line)))
}
