//! One line that `drive` reads: the controls to hold, and for how long.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::TimedEvent;
use crate::balance::schema::MOST_ACTIVES;
use crate::math::{Vec2, vec2};
use crate::replay::script;
use crate::sim::{Input, MOST_SEATS, MOST_TICKS, PerSeat, Run};
use crate::text::{printable, suggestion};

const CONTROLS: [&str; 7] = ["move", "aim", "fire", "thrust", "cast", "build", "command"];

type Fields = Map<String, Value>;

#[derive(Clone, Debug)]
pub struct Order {
    /// Later seats are idle.
    inputs: PerSeat<Input>,
    ticks: u32,
}

impl Order {
    pub fn parse(line: &[u8]) -> Result<Self, String> {
        let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line);
        let mut fields: Fields = serde_json::from_slice(line)
            .map_err(|error| format!("a line must be one JSON object: {error}"))?;
        fields.retain(|_, value| !value.is_null());
        let ticks = fields.remove("ticks").map_or(Ok(1), |it| ticks(&it))?;
        let inputs = match fields.remove("seats") {
            None => [controls(&fields, &["ticks", "seats"])?].into_iter().collect(),
            Some(list) if fields.is_empty() => seats(&list)?,
            Some(_) => return Err("a line with `seats` has no other key but `ticks`".into()),
        };
        Ok(Self { inputs, ticks })
    }

    /// It stops early when cards are dealt or the run ends. A command is given only once.
    pub fn obey(mut self, run: &mut Run, events: &mut Vec<TimedEvent>) -> Result<(), String> {
        let (given, players) = (self.inputs.len(), run.seats().count());
        if given > players {
            return Err(format!("`seats` has {given} entries, and the run has {players}"));
        }
        let waits = |run: &Run| run.view().phase().is_at_cards() || run.outcome().is_some();
        if waits(run) && self.inputs.iter().all(|input| input.command.is_none()) {
            return Err("no time passes at the cards, so the line needs a `command`".into());
        }
        for _ in 0..self.ticks {
            let happened = run.step_all(&self.inputs).to_vec();
            events.extend(happened.into_iter().map(|event| TimedEvent { tick: run.tick(), event }));
            self.inputs.iter_mut().for_each(|input| input.command = None);
            if waits(run) {
                break;
            }
        }
        Ok(())
    }
}

fn ticks(value: &Value) -> Result<u32, String> {
    let ticks = read(value, "").ok().filter(|it| (1..=MOST_TICKS.0).contains(it));
    ticks.ok_or_else(|| format!("`ticks` must be a whole number from 1 to {}", MOST_TICKS.0))
}

fn seats(value: &Value) -> Result<PerSeat<Input>, String> {
    let list = read::<Vec<Option<Fields>>>(value, "").ok().filter(|it| it.len() <= MOST_SEATS);
    let list = list.ok_or(format!("`seats` must be a list of at most {MOST_SEATS} objects"))?;
    let of_seat = |(number, fields): (u32, Option<Fields>)| {
        controls(&fields.unwrap_or_default(), &[]).map_err(|it| format!("in seat {number}, {it}"))
    };
    (1..).zip(list).map(of_seat).collect()
}

/// `others` are the keys that could have stood beside these.
fn controls(fields: &Fields, others: &[&str]) -> Result<Input, String> {
    let set = |input: Input, key: &str, value: &Value| {
        let flag = || read::<bool>(value, "true or false");
        Ok(match key {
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
            _ => {
                let keys = CONTROLS.iter().chain(others).copied();
                return Err(format!("is no key; {}", suggestion(key, keys)));
            }
        })
    };
    let mut given = fields.iter().filter(|(_, value)| !value.is_null());
    given.try_fold(Input::idle(), |input, (key, value)| {
        set(input, key, value).map_err(|cause| format!("`{}` {cause}", printable(key)))
    })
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
