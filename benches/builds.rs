//! What a tick costs when the wildest builds meet a horde.
//!
//! `cargo bench --bench builds`

use std::time::Instant;

use ten_rounds::{Bot, Build, Phase, Run, Setup, Skill, Tables};

const WEAPONS: [&str; 6] =
    ["pinball", "hornet_nest", "spectrum", "firework", "saturn", "decimator"];
/// More than a run has picks for: every shot relic, and what fires them fastest.
const RELICS: &str = "twin_feed tail_gun splinter rubber_rounds lodestone snowball big_bore \
    gravity_well flak_rounds napalm live_wire point_defence carousel leaky_magazine";
/// Tough enough to stay a horde under such fire.
const HORDE: &str = "enemy.husk = { health = 20000, damage = 0 }";
const TICKS: usize = 1200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tables = Tables::builder().toml("horde", &format!("format = 2\n{HORDE}")).build()?;
    println!("weapon       enemies  shots  mean ms  99th percentile");
    for weapon in WEAPONS {
        let room = Setup::new("wild").room(9).shop(10).bullets(9999).spawn("husk", 400);
        let setup = RELICS.split_whitespace().fold(room.give(weapon), Setup::give);
        let mut run = Run::new(&tables, setup)?;
        let mut bot = Bot::new(Build::Mixed, Skill::Expert);
        let mut times = Vec::new();
        let mut most_enemies = 0;
        let mut most_shots = 0;
        while times.len() < TICKS && matches!(run.view().phase(), Phase::Approach | Phase::Fight) {
            let input = bot.input(run.view()).firing(true);
            let started = Instant::now();
            run.step(input);
            let time = started.elapsed().as_secs_f64() * 1000.0;
            let enemies = run.view().enemies().count();
            times.extend((enemies >= 120).then_some(time));
            most_enemies = most_enemies.max(enemies);
            most_shots = most_shots.max(run.view().shots().count());
        }
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let high = times.get(times.len() * 99 / 100).ok_or("the horde never came")?;
        println!("{weapon:12} {most_enemies:7} {most_shots:6} {mean:8.2} {high:8.2}");
    }
    Ok(())
}
