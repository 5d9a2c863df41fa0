//! How fast bots play first runs on all cores, how fast a won run verifies on one, and how long seeking takes.
//!
//! `cargo bench --bench runs`

mod memory;

use std::time::Instant;

use rayon::prelude::*;
use ten_rounds::{Bot, Replay, Run, Setup, Tables, Ticks};

const RUNS: u32 = 1000;
const VERIFICATIONS: u32 = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (tables, started) = (Tables::shipped(), Instant::now());
    let play = |number| {
        let mut run = Run::new(&tables, Setup::new(format!("bench-{number}")))?;
        Bot::default().play(&mut run);
        Ok::<_, ten_rounds::SetupError>(f64::from(run.tick().0))
    };
    let ticks: f64 = (0..RUNS).into_par_iter().map(play).sum::<Result<_, _>>()?;
    let (seconds, threads) = (started.elapsed().as_secs_f64(), rayon::current_num_threads());
    println!(
        "first runs  {:.0} a minute on {threads} threads, {:.0} ticks a second",
        f64::from(RUNS) * 60.0 / seconds,
        ticks / seconds
    );
    println!("memory      {:.0} MB", memory::peak_megabytes());

    let win = Replay::from_bytes(include_bytes!("../tests/replays/win.replay"))?;
    let started = Instant::now();
    (0..VERIFICATIONS).try_for_each(|_| win.verify().map(drop))?;
    let pace = f64::from(win.summary().ticks.0 * VERIFICATIONS) / started.elapsed().as_secs_f64();
    println!("verify          {pace:.0} ticks a second, {:.0} times real time", pace / 60.0);

    let mission = Replay::from_bytes(include_bytes!("../tests/replays/long-mission.replay"))?;
    for (name, replay) in [("a won run", win), ("a mission at the rim", mission)] {
        println!(
            "longest seek    {:.0} ms in {name} of {}",
            longest_seek(&replay.to_bytes())? * 1e3,
            replay.summary().ticks
        );
    }
    Ok(())
}

/// In seconds, from the file's bytes as a resumed run is, to moments five seconds apart.
fn longest_seek(bytes: &[u8]) -> Result<f64, Box<dyn std::error::Error>> {
    let mut longest = 0.0f64;
    let length = Replay::from_bytes(bytes)?.summary().ticks;
    for tick in (0..=length.0).rev().step_by(300) {
        let (started, replay) = (Instant::now(), Replay::from_bytes(bytes)?);
        replay.seek(Ticks(tick))?;
        longest = longest.max(started.elapsed().as_secs_f64());
    }
    Ok(longest)
}
