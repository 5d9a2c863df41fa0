//! How long a board and a mission's map take to make, and what a tick costs deep in Endless and
//! at the cap on effects.
//!
//! `cargo bench --bench modes`

use std::time::{Duration, Instant};

use ten_rounds::internal::{Campaign, Survey, rules};
use ten_rounds::{Bot, Command, Input, Replay, Run, Setup, Tables};

const SEEDS: u32 = 50;
const DEEPEST: u32 = 50;
/// Each tick counts with its least time over this many plays, which leaves the scheduler out.
const PLAYS: u32 = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (tables, mut boards, mut maps) = (Tables::shipped(), Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let campaign = timed(&mut boards, || Campaign::new(rules(&tables), &seed.to_string()))?;
        for sector in campaign.board.ids() {
            timed(&mut maps, || Survey::new(rules(&tables), &campaign, sector))?;
        }
    }
    print("a board", boards);
    print("a mission's map", maps);

    // A player who cannot die or run dry, and is slow enough to let the rooms fill.
    let sturdy = Tables::builder().set("player.health", 1_000_000).set("player.bullets", 900_000);
    let mut run = Run::new(&sturdy.build()?, Setup::new("deep").shop(20).endless())?;
    let mut bot = Bot::default();
    run.step(Command::Assist(90));
    while run.view().room() <= DEEPEST && run.outcome().is_none() {
        let input = bot.input(run.view());
        run.step(input);
    }
    let replay = Replay::of(&run);
    let mut ticks = vec![Duration::MAX; replay.inputs().len()];
    for _ in 0..PLAYS {
        let (mut run, mut times) = (Run::new(replay.tables(), replay.setup().clone())?, Vec::new());
        replay.inputs().iter().for_each(|input| _ = timed(&mut times, || run.step(*input).len()));
        ticks.iter_mut().zip(times).for_each(|(least, time)| *least = time.min(*least));
    }
    print(&format!("a tick to room {}", run.view().room() - 1), ticks);
    for (name, rule) in RUINOUS_RULES {
        print(&format!("a tick of {name}"), at_the_cap(rule)?);
    }
    Ok(())
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let (started, result) = (Instant::now(), work());
    times.push(started.elapsed());
    result
}

fn print(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, longest] =
        [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1e3);
    println!("{what:<18} median {median:.3} ms, longest {longest:.3} ms, of {}", times.len());
}

/// Rules that set themselves off, each by an effect whose work grows with the room.
const RUINOUS_RULES: [(&str, &str); 5] = [
    ("chains", "then.chain = { range = 10000, leaps = 100, damage = 0.01 }"),
    ("blasts", "then.explode = { radius = 10000, damage = 0.01 }"),
    ("beams", "then.beam = { length = 10000, rays = 100, fan_degrees = 3, damage = 0.01 }"),
    ("shots", "then = [{ fire.weapon = \"slug_gun\" }, { erase = 1 }]"),
    ("zones", "then.zone = { name = \"exhaust\", count = 100, spread = 50 }"),
];

/// Ticks among 300 enemies that cannot die, with the cap on effects reached in each.
fn at_the_cap(rule: &str) -> Result<Vec<Duration>, Box<dyn std::error::Error>> {
    let text = format!(
        "enemy.chaser.health = 1000000
        player = {{ health = 1000000, damage = 0.01 }}
        relic.ruin.rule.again = {{ on = \"hit\", at = \"other\", {rule} }}
        relic.ruin.rule.spark = {{ on = \"pulse\", then.explode = {{ radius = 10000, damage = 0.01 }} }}"
    );
    let tables = Tables::builder().toml("ruin", &text).build()?;
    let mut run = Run::new(&tables, Setup::new("s").give("ruin").spawn("chaser", 300))?;
    let mut times = Vec::new();
    while times.len() < 120 {
        let view = run.view();
        if view.report().kills > 0 || run.outcome().is_some() {
            return Err(format!("something has died of `{rule}`").into());
        }
        let input = Input::idle().moving(view.pad() - view.player().position);
        if view.enemies().count() < 300 {
            run.step(input);
        } else {
            timed(&mut times, || run.step(input).len());
        }
    }
    Ok(times)
}
