//! Frame times in the busiest room against an empty window, time to the first frame, and memory.
//! With `-- career`, the memory in use as 50 runs go by.
//!
//! `xvfb-run -s "-screen 0 1280x720x24" cargo bench --bench frames`

mod memory;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ten_rounds::internal::benchmark::{Frames, busiest_room, career, empty_window};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A process can open only one window, and memory is counted by process.
    match std::env::args().nth(1).as_deref() {
        Some("empty") => return Ok(empty_window(|| println!("{}", memory::peak_megabytes()))?),
        Some("busy") => return Ok(busiest_room(|| println!(), print_frames)?),
        Some("career") => return Ok(career(50, print_memory)?),
        _ => {}
    }
    let child = |mode: &str| {
        Command::new(std::env::current_exe()?).arg(mode).stdout(Stdio::piped()).spawn()
    };
    let empty: f64 =
        String::from_utf8(child("empty")?.wait_with_output()?.stdout)?.trim().parse()?;

    let launched = Instant::now();
    let mut busy = child("busy")?;
    let mut lines = BufReader::new(busy.stdout.take().ok_or("no output")?).lines();
    lines.next().ok_or("no first frame")??;
    println!("first frame     {:.2} s after launch", launched.elapsed().as_secs_f64());
    for line in lines {
        let line = line?;
        match line.parse::<f64>() {
            Ok(peak) => println!(
                "memory          {peak:.0} MB, or {:.0} MB more than an empty window",
                peak - empty
            ),
            Err(_) => println!("{line}"),
        }
    }
    busy.wait()?;
    Ok(())
}

fn print_memory(run: u32) {
    if run == 1 || run.is_multiple_of(10) {
        println!("after run {run:>2}    at most {:.0} MB so far", memory::peak_megabytes());
    }
}

fn print_frames(frames: &Frames) {
    let millis = |times: &[Duration], percent: usize| {
        let mut sorted = times.to_vec();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    };
    for (name, times) in [
        ("empty frame", &frames.empty),
        ("busy frame", &frames.busy),
        ("fullest 4 s", &frames.fullest),
        ("our own work", &frames.own_work),
    ] {
        println!(
            "{name:<15} median {:.2} ms, 95th percentile {:.2} ms",
            millis(times, 50),
            millis(times, 95)
        );
    }
    let [busy, fullest] =
        [&frames.busy, &frames.fullest].map(|it| millis(it, 50) / millis(&frames.empty, 50));
    println!(
        "busy / empty    {busy:.2} over {} frames, and {fullest:.2} in the fullest 4 s",
        frames.busy.len()
    );
    println!("{}", memory::peak_megabytes());
}
