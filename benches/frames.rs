//! Frame times against one full-screen textured pass, time to the first frame, and memory.
//! With `-- career`, the memory in use as 50 runs go by.
//!
//! `xvfb-run -s "-screen 0 1280x720x24" cargo bench --bench frames`

mod memory;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ten_rounds::internal::benchmark::{Frames, career, empty_window, fights};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A process can open only one window, and memory is counted by process.
    match std::env::args().nth(1).as_deref() {
        Some("empty") => return Ok(empty_window(|| println!("{}", memory::peak_megabytes()))?),
        Some("busy") => {
            fights(|| println!(), print_frames)?;
            println!("{}", memory::peak_megabytes());
            return Ok(());
        }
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

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}

fn print_frames(frames: &Frames) {
    let millis = |times: &[Duration], percent| {
        percentile(times.iter().map(|it| it.as_secs_f64() * 1e3), percent)
    };
    let passes = |percent| {
        let ratios = frames
            .whole
            .iter()
            .zip(&frames.passes)
            .map(|(frame, pass)| frame.div_duration_f64(*pass));
        percentile(ratios, percent)
    };
    println!(
        "{:<22} a pass {:.1} ms; median {:.2} passes, 95th percentile {:.2}; longest {:.0} ms; \
         own work {:.2} and {:.2} ms; {} frames",
        frames.name,
        millis(&frames.passes, 50),
        passes(50),
        passes(95),
        millis(&frames.whole, 100),
        millis(&frames.own_work, 50),
        millis(&frames.own_work, 95),
        frames.whole.len()
    );
}
