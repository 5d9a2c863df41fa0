//! How long a room takes to generate. It fails if the slowest takes 20 ms.
//!
//! `cargo bench --bench floors`

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use ten_rounds::Tables;
use ten_rounds::internal::{generate_floor, rules};

const SEEDS: u64 = 2000;
/// Each room counts with its least time over this many makings, which leaves the scheduler out.
const MAKINGS: u32 = 3;
const LIMIT: Duration = Duration::from_millis(20);

fn main() -> ExitCode {
    let tables = Tables::shipped();
    let rules = rules(&tables);
    let mut slowest = Duration::ZERO;
    for (floor, name, _) in rules.floors.iter() {
        let time = |seed| {
            let started = Instant::now();
            black_box(generate_floor(rules, floor, seed));
            started.elapsed()
        };
        let least = |seed| (0..MAKINGS).map(|_| time(seed)).min();
        let mut times: Vec<Duration> = (0..SEEDS).filter_map(least).collect();
        times.sort();
        let [median, longest] = [times[times.len() / 2], times[times.len() - 1]];
        println!("{name:<12} median {median:.2?}, longest {longest:.2?}, of {SEEDS}");
        slowest = slowest.max(longest);
    }
    if slowest < LIMIT { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
