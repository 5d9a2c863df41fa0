//! One `expect` line: where it looks in a run, and how it is judged over the seeds.

use serde_json::{Value as Json, json};
use strum::VariantNames;

use super::Miss;
use super::condition::{Condition, WORDS, shown};
use super::record::{NAMELESS, Record};
use crate::balance::tree::{Node, Value};
use crate::balance::{Fault, Place, Tables};
use crate::math::Ticks;
use crate::sim::Event;
use crate::statistics::{mean, median};
use crate::text::suggestion;

const OVER_SEEDS: [&str; 3] = ["median", "mean", "percent"];

pub struct Expectation {
    key: String,
    pub place: Place,
    subject: Subject,
    condition: Condition,
    over: Over,
}

/// Each list is a path into JSON.
enum Subject {
    Summary(Vec<String>),
    /// A kind of event, and perhaps what it names.
    Events(String, Option<String>),
    Moment(Ticks, Vec<String>),
    End(Vec<String>),
}

enum Over {
    Every,
    Median,
    Mean,
    /// The percentage of the runs in which the condition holds must meet this one.
    Percent(Condition),
}

/// The value in one run, or why it has none.
pub type Reading = Result<Json, String>;

pub fn read(expect: &Node, into: &mut Vec<Expectation>, faults: &mut Vec<Fault>) {
    let mut open = vec![(Vec::new(), expect)];
    while let Some((path, node)) = open.pop() {
        let is_a_word = |key: &str| WORDS.contains(&key) || OVER_SEEDS.contains(&key);
        match &node.value {
            Value::Table(entries) if !entries.is_empty() && !node.keys().any(is_a_word) => {
                let deeper = |key: &String| [&path[..], std::slice::from_ref(key)].concat();
                open.extend(entries.iter().map(|(key, child)| (deeper(key), child)));
            }
            _ => match Expectation::all_at(&path, node) {
                Ok(found) => into.extend(found),
                Err(fault) => faults.push(fault),
            },
        }
    }
}

impl Subject {
    fn of(path: &[String]) -> Result<Self, String> {
        let steps = Vec::from_iter(path.iter().map(String::as_str));
        match steps[..] {
            [] => Err("`expect` needs a field, as in `expect.coins = 200`".into()),
            ["events", kind, ..] if !Event::VARIANTS.contains(&kind) => {
                let help = suggestion(kind, Event::VARIANTS.iter().copied());
                Err(format!("there is no event `{kind}`; {help}"))
            }
            ["events", kind] => Ok(Self::Events(kind.into(), None)),
            ["events", kind, name] => Ok(Self::Events(kind.into(), Some(name.into()))),
            ["events", ..] => Err("write `events.KIND` or `events.KIND.NAME`".into()),
            ["at", "end", ..] => Ok(Self::End(path[2..].into())),
            ["at", ..] => match steps.get(1).and_then(|tick| tick.parse().ok()) {
                Some(tick) => Ok(Self::Moment(Ticks(tick), path[2..].into())),
                None => Err("`at` needs a tick or `end`, as in `at.120.player.health`".into()),
            },
            _ => Ok(Self::Summary(path.into())),
        }
    }
}

impl Expectation {
    fn all_at(path: &[String], node: &Node) -> Result<Vec<Self>, Fault> {
        let new = |place: &Place, condition: &Node, over| {
            let subject = Subject::of(path).map_err(|it| Fault::new(it, Some(place.clone())))?;
            let condition = Condition::read(condition)?;
            Ok(Self { key: path.join("."), place: place.clone(), subject, condition, over })
        };
        let mut own = node.clone();
        let [median, mean, percent] = OVER_SEEDS.map(|word| own.take(word));
        let mut all = Vec::new();
        for (figure, over) in [(&median, Over::Median), (&mean, Over::Mean)] {
            all.extend(figure.as_ref().map(|it| new(&it.place, it, over)).transpose()?);
        }
        match percent {
            Some(share) => {
                all.push(new(&share.place, &own, Over::Percent(Condition::read(&share)?))?)
            }
            None if all.is_empty() || own.keys().next().is_some() => {
                all.push(new(&node.place, &own, Over::Every)?);
            }
            None => {}
        }
        Ok(all)
    }

    pub fn tick(&self) -> Option<Ticks> {
        if let Subject::Moment(tick, _) = self.subject { Some(tick) } else { None }
    }

    /// A misspelt name would count no events, and so could pass.
    pub fn unknown_name(&self, tables: &Tables) -> Option<Fault> {
        let Subject::Events(_, Some(name)) = &self.subject else { return None };
        let names = || tables.entry_names();
        names().all(|known| known != name).then(|| {
            Fault::new(format!("nothing in the tables is named `{name}`"), Some(self.place.clone()))
                .help(suggestion(name, names()))
        })
    }

    pub fn read(&self, record: &Record) -> Reading {
        match &self.subject {
            Subject::Summary(path) => follow(&record.summary, path),
            Subject::End(path) => follow(&record.end, path),
            Subject::Events(kind, Some(_))
                if record.counts.contains_key(&format!("{kind}.{NAMELESS}")) =>
            {
                Err(format!("`{kind}` events name nothing"))
            }
            Subject::Events(kind, name) => {
                let key = name.as_ref().map_or(kind.clone(), |name| format!("{kind}.{name}"));
                Ok(json!(record.counts.get(&key).unwrap_or(&0)))
            }
            Subject::Moment(tick, path) => match record.moments.get(tick) {
                Some(frame) => follow(frame, path),
                None => Err(format!("the run has only {} ticks", record.run.tick().0)),
            },
        }
    }

    /// `readings` has one for each seed.
    pub fn judge(&self, seeds: &[String], readings: &[&Reading]) -> Option<Miss> {
        let holds = |it: &&Reading| it.as_ref().is_ok_and(|value| self.condition.holds(value));
        let said = |it: &Reading| it.as_ref().map_or_else(|why| format!("nothing: {why}"), shown);
        let numbers = || readings.iter().filter_map(|it| it.as_ref().ok()?.as_f64());
        let condition = &self.condition;
        // The run to watch is the first that goes against what was expected.
        let mut shown_run = readings.iter().position(|it| !holds(it)).unwrap_or(0);
        let (expected, actual) = match &self.over {
            _ if readings.iter().all(|it| it.is_err()) => {
                (condition.to_string(), said(readings[0]))
            }
            Over::Every => {
                let failed = readings.iter().filter(|it| !holds(it)).count();
                let tally = format!(" ({failed} of {} seeds fail)", seeds.len());
                let tally = if seeds.len() > 1 { tally } else { String::new() };
                (failed > 0).then(|| (condition.to_string(), said(readings[shown_run]) + &tally))?
            }
            Over::Median | Over::Mean => {
                let (word, figure) = match self.over {
                    Over::Median => ("median", json!(median(numbers()))),
                    _ => ("mean", json!(mean(numbers()))),
                };
                (!condition.holds(&figure))
                    .then(|| (format!("a {word} of {condition}"), shown(&figure)))?
            }
            Over::Percent(share) => {
                let percent = 100.0 * mean(readings.iter().map(|it| f64::from(holds(it))));
                if share.holds(&json!(percent)) {
                    return None;
                }
                if share.holds(&json!(0)) {
                    shown_run = readings.iter().position(holds).unwrap_or(0);
                }
                (
                    format!("{condition} in {share}% of the runs"),
                    format!("{}%", shown(&json!(percent))),
                )
            }
        };
        let seed = seeds[shown_run].clone();
        Some(Miss { key: self.key.clone(), place: self.place.clone(), expected, actual, seed })
    }
}

/// In a list, a step is a place from 1, `last`, `count`, or a kind, which keeps only those items.
fn follow(value: &Json, path: &[String]) -> Reading {
    let Some((step, rest)) = path.split_first() else { return Ok(value.clone()) };
    match value {
        Json::Object(fields) => follow(
            fields.get(step).ok_or_else(|| {
                format!(
                    "there is no `{step}`; {}",
                    suggestion(step, fields.keys().map(String::as_str))
                )
            })?,
            rest,
        ),
        Json::Array(items) => {
            let place = if step == "last" { Some(items.len()) } else { step.parse().ok() };
            let is_of_kind = |it: &&Json| it["kind"] == **step || it["weapon"] == **step;
            match place {
                Some(place) => match items.get(usize::wrapping_sub(place, 1)) {
                    Some(item) => follow(item, rest),
                    None => Err(format!("there is no item {step}; the list has {}", items.len())),
                },
                None if step == "count" => follow(&json!(items.len()), rest),
                None => follow(&items.iter().filter(is_of_kind).cloned().collect(), rest),
            }
        }
        _ => Err(format!("{} has no `{step}`", shown(value))),
    }
}
