//! One line that `drive` reads: the controls to hold, and for how long.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::TimedEvent;
use crate::balance::schema::MOST_ACTIVES;
use crate::math::{Vec2, vec2};
use crate::replay::script;
use crate::sim::{Input, MOST_TICKS, Phase, Run};
use crate::text::{printable, suggestion};

const KEYS: [&str; 8] = ["move", "aim", "fire", "thrust", "cast", "build", "command", "ticks"];

#[derive(Clone, Copy, Debug)]
pub struct Order {
    input: Input,
    ticks: u32,
}

impl Order {
    pub fn parse(line: &[u8]) -> Result<Self, String> {
        let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line);
        let fields: Map<String, Value> = serde_json::from_slice(line)
            .map_err(|error| format!("a line must be one JSON object: {error}"))?;
        let mut order = Self { input: Input::idle(), ticks: 1 };
        for (key, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
            order.set(key, value).map_err(|cause| format!("`{}` {cause}", printable(key)))?;
        }
        Ok(order)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let flag = || read::<bool>(value, "true or false");
        let input = self.input;
        self.input = match key {
            "move" => input.moving(pair(value)?),
            "aim" => input.aiming(pair(value)?),
            "fire" => input.firing(flag()?),
            "thrust" => input.thrusting(flag()?),
            "build" => input.building(flag()?),
            "cast" => slots(value)?.into_iter().fold(input, |it, slot| it.casting(slot - 1, true)),
            "command" => {
                let text: String = read(value, "text, such as \"take 1\"")?;
                input.commanding(script::command(&text).map_err(|it| format!("is wrong: {it}"))?)
            }
            "ticks" => {
                let wanted = format!("a whole number from 1 to {}", MOST_TICKS.0);
                let is_sound = |it: &u32| (1..=MOST_TICKS.0).contains(it);
                self.ticks = read(value, &wanted)
                    .ok()
                    .filter(is_sound)
                    .ok_or(format!("must be {wanted}"))?;
                input
            }
            _ => return Err(format!("is no key; {}", suggestion(key, KEYS))),
        };
        Ok(())
    }

    /// It stops early when cards are dealt or the run ends. A command is given only once.
    pub fn obey(self, run: &mut Run, events: &mut Vec<TimedEvent>) -> Result<(), String> {
        let waits = |run: &Run| {
            matches!(
                run.view().phase(),
                Phase::Vault | Phase::Upgrade | Phase::Mutate | Phase::Over
            )
        };
        if waits(run) && self.input.command.is_none() {
            return Err("no time passes at the cards, so the line needs a `command`".into());
        }
        let mut input = self.input;
        for _ in 0..self.ticks {
            let happened = run.step(input).to_vec();
            events.extend(happened.into_iter().map(|event| TimedEvent { tick: run.tick(), event }));
            input.command = None;
            if waits(run) {
                break;
            }
        }
        Ok(())
    }
}

fn read<T: DeserializeOwned>(value: &Value, wanted: &str) -> Result<T, String> {
    T::deserialize(value).map_err(|_| format!("must be {wanted}"))
}

fn pair(value: &Value) -> Result<Vec2, String> {
    const LARGEST: f32 = 1e9;
    let Vec2 { x, y } = read(value, "two numbers, as [x, y]")?;
    let fits = x.abs() <= LARGEST && y.abs() <= LARGEST;
    fits.then(|| vec2(x, y)).ok_or_else(|| "has a number over a billion".into())
}

/// Counted from 1, as in a script.
fn slots(value: &Value) -> Result<Vec<usize>, String> {
    let slots = read(value, "").or_else(|_| read(value, "").map(|slot: usize| vec![slot]));
    let is_a_slot = |slot: &usize| (1..=MOST_ACTIVES).contains(slot);
    let slots = slots.ok().filter(|slots: &Vec<usize>| slots.iter().all(is_a_slot));
    slots.ok_or_else(|| format!("must be a slot from 1 to {MOST_ACTIVES}, or a list of them"))
}
