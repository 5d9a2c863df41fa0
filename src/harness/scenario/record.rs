//! Playing one of a scenario's runs, and keeping what its expectations may ask about.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::arrangement::Arrangement;
use crate::balance::Tables;
use crate::bot::PATIENCE;
use crate::harness::Frame;
use crate::math::Ticks;
use crate::replay::Summary;
use crate::sim::{Event, Input, Run};

/// The fields by which an event names a piece of content.
const NAMING: [&str; 7] = ["kind", "weapon", "relic", "spell", "status", "name", "by"];

/// In `counts`, in place of the name, for a kind of event that never has one.
pub const NAMELESS: &str = "";

pub struct Record {
    pub run: Run,
    pub summary: Value,
    /// By event, as `killed`, and by what it names, as `killed.chaser`.
    pub counts: BTreeMap<String, u64>,
    /// The ticks that were asked for and reached.
    pub moments: BTreeMap<Ticks, Value>,
    pub end: Value,
}

impl Record {
    pub fn play(
        arrangement: &Arrangement,
        tables: &Tables,
        seed: &str,
        wanted: &[Ticks],
    ) -> Result<Self, String> {
        let run = arrangement.setup(tables, seed).and_then(|setup| Run::new(tables, setup));
        let mut record = Self {
            run: run.map_err(|error| error.to_string())?,
            summary: Value::Null,
            counts: BTreeMap::new(),
            moments: BTreeMap::new(),
            end: Value::Null,
        };
        record.note_moment(wanted);
        let limit = arrangement.limit().unwrap_or(PATIENCE);
        let goes_on = |run: &Run| run.outcome().is_none() && run.tick() < limit;
        if let Some(script) = &arrangement.script {
            for inputs in
                script.iter().flat_map(|it| std::iter::repeat_n(&it.inputs, it.ticks as usize))
            {
                if !goes_on(&record.run) {
                    break;
                }
                record.step(inputs, wanted);
            }
        } else {
            let mut bot = arrangement.bot();
            while goes_on(&record.run) {
                let inputs = bot.inputs(record.run.view());
                record.step(&inputs, wanted);
            }
        }
        record.summary = json!(Summary::of(&record.run));
        record.end = json!(Frame::of(&record.run, &[]));
        Ok(record)
    }

    fn step(&mut self, inputs: &[Input], wanted: &[Ticks]) {
        for event in self.run.step_all(inputs) {
            keys_of(event).for_each(|key| *self.counts.entry(key).or_default() += 1);
        }
        self.note_moment(wanted);
    }

    fn note_moment(&mut self, wanted: &[Ticks]) {
        if wanted.contains(&self.run.tick()) {
            self.moments.insert(self.run.tick(), json!(Frame::of(&self.run, &[])));
        }
    }
}

fn keys_of(event: &Event) -> impl Iterator<Item = String> {
    let fields = json!(event);
    let kind = fields["event"].as_str().unwrap_or_default();
    let blamed = fields["cause"].as_object().and_then(|cause| cause.values().next());
    let named =
        NAMING.iter().filter_map(|key| fields.get(key)).chain(blamed).find_map(Value::as_str);
    let can_name = NAMING.iter().chain(&["cause"]).any(|key| fields.get(key).is_some());
    let named = named.or((!can_name).then_some(NAMELESS));
    [Some(kind.to_owned()), named.map(|name| format!("{kind}.{name}"))].into_iter().flatten()
}
