//! What a tick costs when the wildest builds meet a horde, alone and four at once.
//!
//! `cargo bench --bench builds`

use std::time::Instant;

use ten_rounds::{Bot, Build, Phase, Run, Seat, Setup, Skill, Tables};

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
    let room = Setup::new("wild").room(9).shop(10).bullets(9999).spawn("husk", 400);
    let room = RELICS.split_whitespace().fold(room, Setup::give);
    println!("weapon           enemies  shots  mean ms  99th percentile");
    for weapon in WEAPONS {
        measure(weapon, Run::new(&tables, room.clone().give(weapon))?)?;
    }
    for (first, weapons) in WEAPONS.windows(4).enumerate() {
        let seats = Seat::ALL.into_iter().zip(weapons);
        let team = seats.fold(room.clone().players(4), |it, (seat, gun)| it.give_to(seat, gun));
        measure(&format!("team of {} to {}", first + 1, first + 4), Run::new(&tables, team)?)?;
    }
    Ok(())
}

fn measure(name: &str, mut run: Run) -> Result<(), &'static str> {
    let mut bot = Bot::new(Build::Mixed, Skill::Expert);
    let mut times = Vec::new();
    let mut most_enemies = 0;
    let mut most_shots = 0;
    while times.len() < TICKS && matches!(run.view().phase(), Phase::Approach | Phase::Fight) {
        let inputs = Vec::from_iter(run.view().seats().map(|seat| bot.input(seat).firing(true)));
        let started = Instant::now();
        run.step_all(&inputs);
        let time = started.elapsed().as_secs_f64() * 1000.0;
        let enemies = run.view().enemies().count();
        times.extend((enemies >= 120).then_some(time));
        most_enemies = most_enemies.max(enemies);
        most_shots = most_shots.max(run.view().shots().count());
    }
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let high = times.get(times.len() * 99 / 100).ok_or("the horde never came")?;
    println!("{name:16} {most_enemies:7} {most_shots:6} {mean:8.2} {high:8.2}");
    Ok(())
}
