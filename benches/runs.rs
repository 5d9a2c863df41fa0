//! How fast bots play first runs on all cores, and how fast a won run verifies on one.
//!
//! `cargo bench --bench runs`

mod memory;

use std::time::Instant;

use rayon::prelude::*;
use ten_rounds::{Bot, Replay, Run, Setup, Tables};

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

    let (win, started) =
        (Replay::from_bytes(include_bytes!("../tests/replays/win.replay"))?, Instant::now());
    (0..VERIFICATIONS).try_for_each(|_| win.verify().map(drop))?;
    let played = win.summary().ticks.seconds() * VERIFICATIONS as f32;
    println!("verify      {:.0} times real time", played / started.elapsed().as_secs_f32());
    Ok(())
}
