//! How fast bots play first runs on all cores, how fast a won run verifies on one, and how long seeking takes.
//!
//! `cargo bench --bench runs`, or `cargo bench --bench runs -- FILE.replay...` to seek in those alone.

mod memory;

use std::time::Instant;

use rayon::prelude::*;
use ten_rounds::{Bot, Replay, Run, Setup, Tables, Ticks};

const WIN: &[u8] = include_bytes!("../tests/replays/win.replay");
const LONG_MISSION: &[u8] = include_bytes!("../tests/replays/long-mission.replay");
const RUNS: u32 = 1000;
const VERIFICATIONS: u32 = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files: Vec<_> = std::env::args().filter(|it| it.ends_with(".replay")).collect();
    if !files.is_empty() {
        return files.iter().try_for_each(|file| time_seeks(file, &std::fs::read(file)?));
    }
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

    let win = Replay::from_bytes(WIN)?;
    let started = Instant::now();
    (0..VERIFICATIONS).try_for_each(|_| win.verify().map(drop))?;
    let pace = f64::from(win.summary().ticks.0 * VERIFICATIONS) / started.elapsed().as_secs_f64();
    println!("verify          {pace:.0} ticks a second, {:.0} times real time", pace / 60.0);

    time_seeks("a won run", WIN)?;
    time_seeks("a mission at the rim", LONG_MISSION)
}

/// The longest of the seeks to moments five seconds apart, and resuming at the end.
fn time_seeks(name: &str, file: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
    // The viewer too has played the whole of it once.
    let opened = Replay::of(&Replay::from_bytes(file)?.verify()?);
    let length = opened.summary().ticks;
    let (mut in_viewer, mut from_file) = (Vec::new(), Vec::new());
    for tick in (0..=length.0).rev().step_by(300).map(Ticks) {
        let started = Instant::now();
        opened.seek(tick)?;
        in_viewer.push(started.elapsed());
        let started = Instant::now();
        Replay::from_bytes(file)?.seek(tick)?;
        from_file.push(started.elapsed());
    }
    let resuming = from_file[0].as_millis();
    let [in_viewer, from_file] =
        [in_viewer, from_file].map(|it| it.into_iter().max().unwrap_or_default().as_millis());
    println!(
        "{name} of {length}: resuming {resuming} ms; longest seek {in_viewer} ms in the viewer, {from_file} ms from the file"
    );
    Ok(())
}
