//! Steps a second through `drive`, with the example bot. It needs `python3`.
//!
//! `cargo bench --bench drive`

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: [(&str, &str); 2] =
    [("first runs", "--shop 0"), ("the crowds of room 8 on", "--shop 20 --room 8")];
const SEEDS: u32 = 5;

fn main() {
    let folder = Path::new(env!("CARGO_BIN_EXE_ten-rounds")).parent().map(Path::to_owned);
    let usual = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths(folder.into_iter().chain(std::env::split_paths(&usual))).unwrap();
    for (name, flags) in RUNS {
        let steps_of = |seed: u32| -> f64 {
            let mut bot = Command::new("python3");
            bot.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/bot.py"))
                .env("PATH", &path);
            let output =
                bot.args(flags.split(' ')).arg(format!("--seed=bench-{seed}")).output().unwrap();
            let line = String::from_utf8_lossy(&output.stdout);
            line.split_whitespace()
                .nth_back(1)
                .and_then(|it| it.parse().ok())
                .expect("the bot has failed")
        };
        let started = Instant::now();
        let steps: f64 = (1..=SEEDS).map(steps_of).sum();
        println!(
            "{name}: {:.0} steps a second, over {steps}",
            steps / started.elapsed().as_secs_f64()
        );
    }
}
