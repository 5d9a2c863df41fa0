//! What a run of the usual length costs, and one of ten times that.
//!
//! `cargo bench --bench length`

mod memory;

use std::time::{Duration, Instant};

use ten_rounds::{Bot, Replay, Run, Setup, Tables, Ticks};

const MINUTES: [f32; 2] = [8.0, 80.0];
const SEEKS: u32 = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Endless with enemies that do not grow, so that little changes but the length.
    let level = "player = { health = 1000000, bullets = 900000 }
        [endless]
        health_percent = 0
        damage_percent = 0
        compound_percent = 0
        crowd_percent = 0";
    let tables = Tables::builder().toml("level", level).build()?;
    let mut run = Run::new(&tables, Setup::new("long").shop(20).endless())?;
    let mut bot = Bot::default();
    for minutes in MINUTES {
        while run.tick() < Ticks::from_seconds(minutes * 60.0) {
            if run.outcome().is_some() {
                return Err(format!("it has ended early: {run:?}").into());
            }
            let input = bot.input(run.view());
            run.step(input);
        }
        println!("{minutes} minutes, to room {}", run.view().room());
        measure(&run)?;
    }
    Ok(())
}

fn measure(run: &Run) -> Result<(), Box<dyn std::error::Error>> {
    let started = Instant::now();
    let file = Replay::of(run).to_bytes();
    println!("  saving        {} ms, {} KB", started.elapsed().as_millis(), file.len() / 1000);

    let started = Instant::now();
    let replay = Replay::from_bytes(&file)?;
    replay.seek(run.tick())?;
    println!("  resuming      {} ms", started.elapsed().as_millis());

    let mut longest = Duration::ZERO;
    for step in 0..SEEKS {
        let started = Instant::now();
        replay.seek(Ticks(run.tick().0 / SEEKS * step))?;
        longest = longest.max(started.elapsed());
    }
    println!("  longest seek  {} ms", longest.as_millis());

    let started = Instant::now();
    replay.verify()?;
    let pace = f64::from(run.tick().0) / started.elapsed().as_secs_f64();
    println!("  verifying     {pace:.0} ticks a second");
    println!("  memory        {:.0} MB", memory::peak_megabytes());
    Ok(())
}
