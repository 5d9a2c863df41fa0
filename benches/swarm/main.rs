//! N chasers that push each other apart and 4N shots tested against them: through `Run::step`, on
//! plain arrays, and on rapier2d.
//!
//! `cargo bench --bench swarm --features peer`

mod floor;
mod game;
mod heap;
#[cfg(feature = "peer")]
mod peer;
mod scene;

use std::time::Instant;

use scene::{Scene, Swarm};

const SIZES: [usize; 3] = [200, 2_000, 20_000];
/// Each play is one second from the same start, so that the swarm has no time to pile up.
const TICKS: usize = 60;

struct Reading {
    millis: f64,
    bytes: usize,
    hits: usize,
}

fn play<S: Swarm>(scene: &Scene) -> Reading {
    let before = heap::restart_peak();
    let (mut swarm, mut times, mut hits) = (S::new(scene), Vec::new(), 0);
    for _ in 0..TICKS {
        let started = Instant::now();
        hits += swarm.step();
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    // Nothing is ever added, so counts that hold at the end have held throughout.
    let (chasers, shots) = swarm.counts();
    assert!(20 * chasers >= 19 * scene.chasers.len() && 20 * shots >= 19 * scene.shots.len());
    Reading { millis: times.iter().sum::<f64>() / TICKS as f64, bytes: heap::peak() - before, hits }
}

fn main() {
    let ways = [
        ("game", play::<game::Game> as fn(&Scene) -> Reading),
        ("floor", play::<floor::Floor>),
        #[cfg(feature = "peer")]
        ("rapier2d", play::<peer::Peer>),
    ];
    println!(
        "{:>6}  {:<9} {:>9} {:>12} {:>9} {:>12}",
        "N", "", "ms a tick", "game / this", "heap MB", "hits a tick"
    );
    for size in SIZES {
        let (scene, mut readings) = (Scene::new(size), ways.map(|_| Vec::new()));
        // In turn, so that all meet the same machine.
        for _ in 0..(20_000 / size).clamp(5, 25) {
            ways.iter()
                .zip(&mut readings)
                .for_each(|((_, play), readings)| readings.push(play(&scene)));
        }
        let medians = readings.map(|mut readings| {
            readings.sort_by(|a, b| a.millis.total_cmp(&b.millis));
            readings.swap_remove(readings.len() / 2)
        });
        for ((name, _), Reading { millis, bytes, hits }) in ways.iter().zip(&medians) {
            let (ratio, megabytes) = (medians[0].millis / millis, *bytes as f64 / 1e6);
            println!(
                "{size:>6}  {name:<9} {millis:>9.3} {ratio:>12.2} {megabytes:>9.2} {:>12}",
                hits / TICKS
            );
        }
    }
}
