//! `KEY=LOW..HIGH`

use super::show::unknown_key;
use crate::balance::{Tables, TablesBuilder};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::options::key_and_value;
use crate::workbench::tune::Parameter;

#[derive(Clone, Debug)]
pub struct KeyRange {
    pub key: String,
    low: f64,
    high: f64,
}

pub fn range(text: &str) -> Result<KeyRange, &'static str> {
    let end = |digits: &str| digits.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let parsed = key_and_value(text).ok().and_then(|(key, range)| {
        let (low, high) = range.split_once("..")?;
        Some(KeyRange { key, low: end(low)?, high: end(high)? })
    });
    parsed
        .filter(|it| it.low < it.high)
        .ok_or("write it as room.3.income=40..160, the lower end first")
}

/// `tables` are what `base` builds.
pub fn parameter(range: &KeyRange, base: &TablesBuilder, tables: &Tables) -> Outcome<Parameter> {
    let KeyRange { key, low, high } = range.clone();
    let start = tables.number(&key).ok_or_else(|| {
        if tables.values().contains_key(&key) {
            Failure::Usage(format!("`{key}` is not a number"))
        } else {
            unknown_key(&key, tables)
        }
    })?;
    let refusal = |value: f64| {
        let error = base.clone().set(&key, value).build().err()?;
        Some(error.faults[0].cause.clone()).filter(|cause| cause.contains("expected"))
    };
    // A key that takes whole numbers refuses a half on either side of its value.
    let whole = [-0.5, 0.5].iter().all(|half| refusal(start + half).is_some());
    match [low, high].into_iter().find_map(refusal) {
        Some(cause) => Err(Failure::Usage(format!("that range does not suit {cause}"))),
        None => Ok(Parameter { key, low, high, start, whole }),
    }
}
