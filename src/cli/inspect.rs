//! `ten-rounds inspect`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::failure::{Failure, Outcome, say, say_json, shown, warn};
use super::options::{faulty_replay, read_replay};
use super::{describe, events};
use crate::balance::{Attribute, FORMAT, Tables};
use crate::math::Ticks;
use crate::replay::{Desync, Replay, transcript};
use crate::sim::{EnemyView, Run, View};
use crate::text::{printable, variant_name, whole_or_one};

#[derive(Args, Debug)]
pub struct Inspect {
    file: PathBuf,
    /// Show the state after this many ticks instead of the header
    #[arg(long, value_name = "N", group = "part")]
    tick: Option<u32>,
    /// Print its inputs as a script
    #[arg(long, group = "part")]
    inputs: bool,
    /// Print its tables as TOML
    #[arg(long, group = "part")]
    tables: bool,
    /// Print one line of JSON for each event
    #[arg(long, group = "part")]
    events: bool,
    /// Print the hash that it recorded for each second
    #[arg(long, group = "part")]
    hashes: bool,
    /// Print one line of JSON
    #[arg(long, conflicts_with_all = ["inputs", "tables"])]
    json: bool,
}

impl Inspect {
    pub fn run(&self) -> Outcome {
        let replay = read_replay(&self.file)?;
        if self.inputs {
            let seed = printable(replay.setup().seed());
            say(format_args!("# seed {seed}; `inspect --json` has the rest of its setup"))?;
            return transcript::lines(&Vec::from_iter(replay.rows())).try_for_each(say);
        } else if self.tables {
            return say(format_args!(
                "format = {FORMAT}\nstandalone = true\n\n{}",
                replay.tables().text()
            ));
        } else if self.events {
            return events::print(&replay);
        } else if self.hashes {
            return (1..).zip(replay.hashes()).try_for_each(|(second, hash): (u32, _)| {
                let hash = format!("{hash:08x}");
                if self.json {
                    say_json(&json!({ "second": second, "hash": hash }))
                } else {
                    say(format_args!("{second} {hash}"))
                }
            });
        }
        let Some(tick) = self.tick else { return self.header(&replay) };
        let length = replay.inputs().len();
        if tick as usize > length {
            return Err(Failure::Usage(format!(
                "there is no tick {tick}; the replay has {length}"
            )));
        }
        let (run, desync) = self.state_at(&replay, Ticks(tick))?;
        if !self.json {
            return say(state_as_text(&run));
        }
        let mut state = state_as_json(&run);
        if let Some(desync) = desync {
            state["desync"] = json!(desync);
        }
        say_json(&state)
    }

    /// Past a desync, it is the state that the inputs lead to now.
    fn state_at(&self, replay: &Replay, tick: Ticks) -> Outcome<(Run, Option<Desync>)> {
        let met = match replay.seek(tick) {
            Ok(run) => return Ok((run, None)),
            Err(desync) => desync,
        };
        // A seek begins at the room's door, and the first difference may lie before that.
        let desync = replay.verify().err().unwrap_or(met);
        let run = replay.play_regardless(tick).ok_or_else(|| faulty_replay(&self.file, desync))?;
        warn(format_args!(
            "{}: {desync}, so this is not the state that was recorded",
            shown(&self.file)
        ));
        Ok((run, Some(desync)))
    }

    fn header(&self, replay: &Replay) -> Outcome {
        let summary = replay.summary();
        let setup = replay.setup();
        let changed = Tables::shipped().differences(replay.tables());
        if self.json {
            let mut header = json!(summary);
            header["setup"] = json!(setup);
            header["changed_keys"] = changed.iter().map(|change| change.key.as_str()).collect();
            return say_json(&header);
        }
        let ranks =
            Attribute::ALL.map(|it| format!("{} {}", it.name(), setup.ranks[it])).join(", ");
        let tables = match changed.len() {
            0 => "the same as the shipped ones".into(),
            count => format!(
                "differ from the shipped ones in {}",
                crate::text::counted(count as u64, "key")
            ),
        };
        say(describe::headline(summary))?;
        say(format_args!("ticks: {}\nshop ranks: {ranks}\ntables: {tables}", summary.ticks.0))?;
        say(format_args!("\n{}", describe::rooms(summary)))
    }
}

fn state_as_json(run: &Run) -> Value {
    let view = run.view();
    let player = |seat: View<'_>| {
        let player = seat.player();
        json!({
            "x": player.position.x, "y": player.position.y, "health": player.health,
            "bullets": player.bullets, "heat": player.heat, "core": variant_name(&player.core),
        })
    };
    let enemy = |enemy: EnemyView<'_>| {
        let EnemyView { id, kind, state, position, health, .. } = enemy;
        json!({ "id": id.0, "kind": kind, "state": state, "x": position.x, "y": position.y, "health": health })
    };
    let mut state = json!({
        "tick": run.tick(),
        "room": view.room(),
        "phase": variant_name(&view.phase()),
        "wave": view.waves().0,
        "coins": view.coins(),
        "score": view.score(),
        "hash": format!("{:016x}", run.hash()),
        "player": player(view),
        "carried": view.carried(),
        "enemies": view.enemies().map(enemy).collect::<Vec<_>>(),
        "shots": view.shots().count(),
    });
    if view.is_a_team() {
        let seat = |it: View<'_>| json!({ "seat": it.seat(), "player": player(it), "carried": it.carried() });
        state["seats"] = view.seats().map(seat).collect();
    }
    state
}

fn state_as_text(run: &Run) -> String {
    let view = run.view();
    let tick = run.tick();
    let (wave, waves) = view.waves();
    let phase = variant_name(&view.phase());
    let whose =
        |it: View<'_>| if view.is_a_team() { format!(" {}", it.seat()) } else { String::new() };
    let player = |it: View<'_>| {
        let player = it.player();
        format!(
            "player{} at ({:.0}, {:.0}): health {} of {}, {} bullets, heat {:.0}, core {}",
            whose(it),
            player.position.x,
            player.position.y,
            whole_or_one(player.health),
            whole_or_one(player.max_health),
            player.bullets,
            player.heat,
            variant_name(&player.core),
        )
    };
    let mut lines = vec![format!(
        "tick {} ({tick}): room {}, {phase}, wave {wave} of {waves}",
        tick.0,
        view.room()
    )];
    lines.extend(view.seats().map(player));
    let shots = view.shots().count();
    lines.push(format!("coins {}, score {}, shots in flight {shots}", view.coins(), view.score()));
    lines.extend(view.seats().map(|it| match whose(it).as_str() {
        "" => format!("carrying {}", it.carried().join(", ")),
        number => format!("player{number} carrying {}", it.carried().join(", ")),
    }));
    lines.extend(view.enemies().map(|EnemyView { kind, state, position, health, .. }| {
        format!("  {kind} at ({:.0}, {:.0}): health {health:.0}, {state}", position.x, position.y)
    }));
    lines.join("\n")
}
