//! A recorded run's events, a line of JSON each.

use serde::Serialize;

use super::failure::{Outcome, say_json};
use crate::harness::TimedEvent;
use crate::replay::Replay;
use crate::sim::Run;

#[derive(Serialize)]
struct Line<'a> {
    seed: &'a str,
    #[serde(flatten)]
    event: TimedEvent,
}

pub fn print(replay: &Replay) -> Outcome {
    let mut run = Run::new(replay.tables(), replay.setup().clone())?;
    for inputs in replay.rows() {
        for event in run.step_all(&inputs).to_vec() {
            let event = TimedEvent { tick: run.tick(), event };
            say_json(&Line { seed: replay.setup().seed(), event })?;
        }
    }
    Ok(())
}
