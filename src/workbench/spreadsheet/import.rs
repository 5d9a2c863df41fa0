//! Reading a sheet, and finding the fewest keys that make the tables agree with it.

use std::collections::{BTreeMap, BTreeSet};

use toml::Value;

use super::{KEY, VALUE, cells, groups};
use crate::balance::files::text_of;
use crate::balance::{FORMAT, Tables, TablesBuilder};
use crate::text::{printable, suggestion};

const MOST_BYTES: usize = 4 << 20;
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

struct Cell {
    line: usize,
    value: Value,
}

type Row = (usize, Vec<String>);

/// Returns the overlay's lines. An error begins with a line's number and a colon, or with a space.
pub fn import(bytes: &[u8], base: &TablesBuilder, tables: &Tables) -> Result<Vec<String>, String> {
    if bytes.len() > MOST_BYTES {
        return Err(" a sheet is limited to 4 MiB".into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(" this is a workbook; save it as CSV".into());
    }
    let values = tables.values();
    let cells = read_cells(&text_of(bytes), &values).map_err(|cause| printable(&cause))?;
    smallest_overlay(&cells, base, values)
}

fn read_cells(
    text: &str,
    values: &BTreeMap<String, Value>,
) -> Result<BTreeMap<String, Cell>, String> {
    let (separator, rows) = read_rows(text, &groups(values))?;
    let Some(((_, headings), rows)) = rows.split_first() else { return Ok(BTreeMap::new()) };
    let headings = Vec::from_iter(headings.iter().map(|it| it.to_lowercase().replace(' ', "_")));
    let mut cells = BTreeMap::new();
    for (line, row) in rows {
        let name = row[0].to_lowercase();
        for (column, text) in row.iter().enumerate().skip(1).filter(|(_, text)| !text.is_empty()) {
            let heading = headings.get(column).filter(|it| !it.is_empty());
            let heading = heading
                .ok_or_else(|| format!("{line}: `{text}` is in a column with no heading"))?;
            let located = |cause: String| format!("{line}: {cause}");
            let Some((key, like)) =
                key_of(&headings[0], &name, heading, values).map_err(located)?
            else {
                continue;
            };
            let value = cells::read(text, like, separator != ',')
                .map_err(|cause| located(format!("`{key}` is `{text}`; {cause}")))?;
            if let Some(first) = cells.insert(key.clone(), Cell { line: *line, value }) {
                return Err(located(format!("`{key}` is also given in line {}", first.line)));
            }
        }
    }
    Ok(cells)
}

/// From the headings on, without empty rows, and with the column of names first.
fn read_rows(text: &str, groups: &BTreeSet<&str>) -> Result<(char, Vec<Row>), String> {
    // `weapon` is a group, and also a key of drones, so the leftmost such heading decides.
    let heads_a_sheet = |line: &str| {
        let separator = line.chars().find(|it| SEPARATORS.contains(it))?;
        let cells = Vec::from_iter(
            line.split(separator).map(|it| it.trim_matches(['"', ' ']).to_lowercase()),
        );
        let names = cells.iter().position(|cell| cell == KEY || groups.contains(cell.as_str()))?;
        (cells.iter().filter(|cell| !cell.is_empty()).count() > 1).then_some((separator, names))
    };
    let found =
        text.lines().enumerate().find_map(|(index, line)| Some((index, heads_a_sheet(line)?)));
    let (skipped, (separator, names)) = found.ok_or(
        " no column is headed with a group's name or `key`, as one from `balance export` is",
    )?;
    let body: String = text.split_inclusive('\n').skip(skipped).collect();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut rows: Vec<Row> = Vec::new();
    for record in reader.from_reader(body.as_bytes()).records() {
        let record = record.map_err(|error| format!(" {error}"))?;
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let blank_lines = body[start..].bytes().take_while(|byte| *byte == b'\n').count();
        let line = skipped + blank_lines + record.position().map_or(0, |it| it.line() as usize);
        let cells = Vec::from_iter(record.iter().map(|cell| cell.trim().to_owned()));
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push((line, cells));
        }
    }
    for (_, cells) in &mut rows {
        cells.resize(cells.len().max(names + 1), String::new());
        cells.swap(0, names);
    }
    Ok((separator, rows))
}

/// A cell's key, and a value of the kind that it takes. `None` for a column of remarks.
fn key_of<'a>(
    group: &str,
    name: &str,
    heading: &str,
    values: &'a BTreeMap<String, Value>,
) -> Result<Option<(String, Option<&'a Value>)>, String> {
    if heading.starts_with('#')
        || ["note", "notes", "remarks", "comment", "comments"].contains(&heading)
    {
        return Ok(None);
    }
    if name.is_empty() {
        return Err(format!("this row has values, but nothing under `{group}`"));
    }
    if group == KEY && heading != VALUE {
        return Err(format!(
            "there is no column `{heading}`; write `{VALUE}`, or `notes` for remarks"
        ));
    }
    let key = if group == KEY { name.to_owned() } else { format!("{group}.{name}.{heading}") };
    if let Some(old) = values.get(&key) {
        return Ok(Some((key, Some(old))));
    }
    let is_bare = |step: &str| {
        !step.is_empty() && step.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    let in_group = |group: &str| {
        let prefix = format!("{group}.");
        values
            .iter()
            .filter_map(move |(key, it)| Some((key.strip_prefix(&prefix)?.split_once('.')?, it)))
    };
    if group != KEY && in_group(group).all(|((entry, _), _)| entry != name) {
        let help =
            suggestion(name, BTreeSet::from_iter(in_group(group).map(|((entry, _), _)| entry)));
        return Err(format!("there is no {group} `{name}`, and a sheet cannot add one; {help}"));
    }
    if !key.split('.').all(is_bare) {
        return Err(format!("`{key}` is no key; a column of remarks is headed `notes`"));
    }
    Ok(Some((key, in_group(group).find(|((_, column), _)| *column == heading).map(|(_, it)| it))))
}

/// An heir follows its parent. So parents are changed first, and heirs only if they still differ.
fn smallest_overlay(
    cells: &BTreeMap<String, Cell>,
    base: &TablesBuilder,
    values: BTreeMap<String, Value>,
) -> Result<Vec<String>, String> {
    let differing = |values: &BTreeMap<String, Value>| -> BTreeSet<&String> {
        let agrees =
            |key: &String| values.get(key).is_some_and(|it| cells::is_same(it, &cells[key].value));
        cells.keys().filter(|key| !agrees(key)).collect()
    };
    let mut keys = BTreeSet::new();
    let mut wanted = differing(&values);
    while !wanted.is_subset(&keys) {
        keys.extend(wanted);
        wanted = differing(&build(&keys, cells, base)?.values());
    }
    let before = base.build().map_err(|error| format!(" {error}"))?;
    let origin = |key: &str| before.origin(key).map(|it| (it.source.name.clone(), it.span.start));
    for key in keys.clone() {
        let has_a_twin = |other: &&String| {
            *other != key && origin(other).is_some() && origin(other) == origin(key)
        };
        let rest = BTreeSet::from_iter(keys.iter().copied().filter(|other| *other != key));
        if keys.iter().any(has_a_twin)
            && build(&rest, cells, base).is_ok_and(|tables| differing(&tables.values()).is_empty())
        {
            keys = rest;
        }
    }
    Ok(lines(&keys, cells))
}

fn lines(keys: &BTreeSet<&String>, cells: &BTreeMap<String, Cell>) -> Vec<String> {
    let line = |key: &&String| match &cells[*key].value {
        text @ Value::String(_) => format!("{key} = {text}"),
        other => format!("{key} = {}", cells::write(other)),
    };
    keys.iter().map(line).collect()
}

/// A fault is blamed on the sheet's line.
fn build(
    keys: &BTreeSet<&String>,
    cells: &BTreeMap<String, Cell>,
    base: &TablesBuilder,
) -> Result<Tables, String> {
    const NAME: &str = "the sheet";
    let text = format!("{}\nformat = {FORMAT}", lines(keys, cells).join("\n"));
    base.clone().toml(NAME, &text).build().map_err(|error| {
        let fault = &error.faults[0];
        let place = fault.place.as_ref().filter(|place| place.source.name == NAME);
        let Some(key) = place.and_then(|place| keys.iter().nth(place.line() - 1)) else {
            return format!(" {}", fault.brief());
        };
        let unplaced = crate::balance::Fault { place: None, ..fault.clone() };
        format!("{}: {}", cells[*key].line, unplaced.brief())
    })
}
