//! One group of the tables as CSV, and an edited one back as an overlay.

mod cells;
mod import;

use std::collections::{BTreeMap, BTreeSet};

pub use import::import;
use toml::Value;

use super::table::Table;
use crate::balance::Tables;
use crate::text::{printable, suggestion};

/// The headings of a sheet with a row for each key.
const KEY: &str = "key";
const VALUE: &str = "value";

/// A row for each entry and a column for each key, or with `by_key` a row for each key.
/// It has the keys that are written somewhere, and not those that all leave at their defaults.
pub fn export(tables: &Tables, group: &str, by_key: bool) -> Result<Table, String> {
    let values = tables.values();
    let prefix = format!("{group}.");
    // A map is a drawing, which no cell can hold.
    let fits_a_cell =
        |value: &Value| !value.is_table() && !cells::write(value).contains(char::is_control);
    let own = values.iter().filter(|(key, value)| key.starts_with(&prefix) && fits_a_cell(value));
    let written: Vec<_> = own.filter(|(key, _)| tables.origin(key).is_some()).collect();
    if written.is_empty() {
        let help = suggestion(group, groups(&values));
        return Err(format!(
            "there is no group `{}` with keys for a sheet; {help}",
            printable(group)
        ));
    }
    let split: Option<Vec<_>> =
        written.iter().map(|(key, _)| key[prefix.len()..].split_once('.')).collect();
    let Some(split) = split.filter(|_| !by_key) else {
        let rows = written.iter().map(|(key, value)| vec![key.to_string(), cells::write(value)]);
        return Ok(Table::new(&[KEY, VALUE], rows));
    };

    let mut entries = Vec::from_iter(BTreeSet::from_iter(split.iter().map(|(entry, _)| *entry)));
    entries.sort_by_key(|entry| entry.parse::<u32>().ok());
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    split.iter().for_each(|(_, column)| *uses.entry(column).or_default() += 1);
    // One entry's own states and rules would each add columns that are empty for all others.
    uses.retain(|column, count| !column.contains('.') || 4 * *count >= entries.len());
    let mut columns = Vec::from_iter(uses.keys().copied());
    columns.sort_by_key(|column| (column.contains('.'), std::cmp::Reverse(uses[column])));
    let row = |entry: &&str| {
        let cell = |column: &&str| {
            let value = values.get(&format!("{prefix}{entry}.{column}"));
            value.filter(|it| fits_a_cell(it)).map(cells::write).unwrap_or_default()
        };
        [entry.to_string()].into_iter().chain(columns.iter().map(cell)).collect()
    };
    Ok(Table::new(&[&[group][..], &columns].concat(), entries.iter().map(row)))
}

fn groups(values: &BTreeMap<String, Value>) -> BTreeSet<&str> {
    values.keys().filter_map(|key| key.split('.').next()).collect()
}
