//! A test with no Rust: how a run begins, who plays it, and what must come of it.

mod arrangement;
mod condition;
mod expectation;
mod record;

use rayon::prelude::*;

use arrangement::Arrangement;
use expectation::Expectation;
use record::Record;

use crate::balance::decode::decode;
use crate::balance::tree::{Node, Value};
use crate::balance::{Fault, Place, Tables, TablesBuilder, TablesError, read_document};
use crate::replay::Replay;
use crate::text::suggestion;

const FORMAT: f64 = 1.0;
const GROUP: &str = "scenario";

pub struct Scenario {
    pub name: String,
    pub place: Place,
    arrangement: Arrangement,
    /// What it lays over the tables.
    tables: Option<Node>,
    expectations: Vec<Expectation>,
}

/// An expectation that has not held.
pub struct Miss {
    pub key: String,
    pub place: Place,
    pub expected: String,
    pub actual: String,
    /// The run that shows it.
    pub seed: String,
}

pub struct Verdict {
    pub runs: usize,
    pub misses: Vec<Miss>,
    /// Of the first miss.
    pub replay: Option<Replay>,
}

/// In the order of the file.
pub fn read(file_name: &str, bytes: &[u8]) -> Result<Vec<Scenario>, TablesError> {
    let mut file = read_document(file_name, bytes)?;
    let mut faults = Vec::new();
    if let Some(Node { value, place, .. }) = file.take("format")
        && !matches!(value, Value::Number(FORMAT))
    {
        let cause = format!("this version of the game reads only scenarios of `format = {FORMAT}`");
        faults.push(Fault::new(cause, Some(place)));
    }
    let entries = match file.take(GROUP) {
        Some(Node { value: Value::Table(entries), .. }) if !entries.is_empty() => entries,
        _ => {
            let fault = Fault::new(format!("{file_name} has no `[{GROUP}.NAME]` table"), None);
            return Err(vec![fault].into());
        }
    };
    for key in file.keys() {
        let place = file.find_nearest(key).key_place.clone();
        let fault = Fault::new(format!("`{key}` is no part of a scenario"), Some(place));
        faults.push(fault.help(suggestion(key, [GROUP, "format"])));
    }
    let read = entries.into_iter().map(|(name, table)| Scenario::new(name, table));
    let mut scenarios: Vec<_> =
        read.filter_map(|it| it.map_err(|it| faults.extend(it)).ok()).collect();
    scenarios.sort_by_key(|it| it.place.span.start);
    if faults.is_empty() { Ok(scenarios) } else { Err(faults.into()) }
}

impl Scenario {
    fn new(name: String, mut table: Node) -> Result<Self, Vec<Fault>> {
        let place = table.key_place.clone();
        let tables = table.take("tables");
        let expect = table.take("expect");
        let mut decoded = decode::<Arrangement>(&table, || None);
        let mut expectations = Vec::new();
        expect.iter().for_each(|it| expectation::read(it, &mut expectations, &mut decoded.faults));
        if expectations.is_empty() && decoded.faults.is_empty() {
            let fault = Fault::new(format!("`{name}` expects nothing"), Some(place.clone()));
            decoded.faults.push(fault.help("add a line such as `expect.outcome = \"victory\"`"));
        }
        let Some(arrangement) = decoded.value.filter(|_| decoded.faults.is_empty()) else {
            return Err(decoded.faults);
        };
        let arrangement = arrangement.checked(&table).map_err(|fault| vec![fault])?;
        expectations.sort_by_key(|it| it.place.span.start);
        Ok(Self { name, place, arrangement, tables, expectations })
    }

    /// `base` is what `builder` builds. The error means that it cannot be played as it is written.
    pub fn run(&self, builder: &TablesBuilder, base: &Tables) -> Result<Verdict, TablesError> {
        let own = self.tables.clone().map(|tree| builder.clone().tree(tree).build()).transpose()?;
        let tables = own.as_ref().unwrap_or(base);
        let unknown = self.expectations.iter().filter_map(|it| it.unknown_name(tables));
        if let Some(fault) = unknown.into_iter().next() {
            return Err(vec![fault].into());
        }
        let moments: Vec<_> = self.expectations.iter().filter_map(Expectation::tick).collect();
        let play = |seed: &str| {
            Record::play(&self.arrangement, tables, seed, &moments).map_err(|cause| {
                let cause = format!("`{}` cannot be played: {cause}", self.name);
                TablesError::from(vec![Fault::new(cause, Some(self.place.clone()))])
            })
        };
        // Only what is asked about is kept, so that memory does not grow with whole runs.
        let read = |seed: &String| {
            let record = play(seed)?;
            Ok(Vec::from_iter(self.expectations.iter().map(|it| it.read(&record))))
        };
        let seeds = self.arrangement.seeds(&self.name);
        let readings = seeds.par_iter().map(read).collect::<Result<Vec<_>, TablesError>>()?;
        let judge = |(index, expectation): (usize, &Expectation)| {
            expectation.judge(&seeds, &Vec::from_iter(readings.iter().map(|run| &run[index])))
        };
        let misses: Vec<Miss> = self.expectations.iter().enumerate().filter_map(judge).collect();
        let replay = misses.first().map(|miss| play(&miss.seed)).transpose()?;
        Ok(Verdict { runs: seeds.len(), misses, replay: replay.map(|it| Replay::of(&it.run)) })
    }
}
